//! A queue of the lab's jobs, which run on a thread that serves no live game.

use std::{sync::Arc, thread, time::Duration};

use tokio::{
    sync::{Semaphore, oneshot},
    time::timeout,
};
use torres_lab::{Deadline, Error};

use crate::{
    Code, Refusal,
    courtesy::{Courtesy, give_way},
};

const MAX_WAITING: usize = 128;
const MAX_WAIT: Duration = Duration::from_secs(20);

/// Does one job at a time, in the order of their arrival.
pub(crate) struct Lane {
    turn: Arc<Semaphore>,
    queue: Semaphore,
    max_work: Duration,
}

impl Lane {
    pub(super) fn new(max_work: Duration) -> Self {
        Self { turn: Arc::new(Semaphore::new(1)), queue: Semaphore::new(MAX_WAITING), max_work }
    }

    pub(crate) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(Deadline) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Refusal> {
        let busy = || Code::Busy.because("The lab has too much to do. Try again shortly.");
        let _place = self.queue.try_acquire().map_err(|_| busy())?;
        let turn = timeout(MAX_WAIT, Arc::clone(&self.turn).acquire_owned()).await;
        let turn = turn.ok().and_then(Result::ok).ok_or_else(busy)?;
        let deadline = Deadline::after(self.max_work);
        // The job holds the turn, for it goes on when its caller has left.
        let (sender, answer) = oneshot::channel();
        let work = move || {
            give_way(Courtesy::Lab);
            sender.send((job(deadline), turn).0).ok();
        };
        thread::Builder::new().name("lab".into()).spawn(work).map_err(|_| busy())?;
        Ok(answer.await.map_err(|_| Refusal::internal())??)
    }
}
