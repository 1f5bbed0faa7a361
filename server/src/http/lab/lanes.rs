//! Where the lab's work runs: on two threads at most, none of which serves a live game.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    thread,
    time::Duration,
};

use axum::Json;
use tokio::{
    sync::{Semaphore, oneshot},
    time::timeout,
};
use torres_lab::{Deadline, Error, players::Setup};

use crate::{
    Code, Refusal, alphazero,
    courtesy::{Courtesy, give_way},
    http::Answer,
};

/// Where in the data folder the learners keep their files.
pub(crate) const LAB_FOLDER: &str = "lab";
const MAX_WAITING: usize = 128;
const MAX_WAIT: Duration = Duration::from_secs(20);

/// The lab's share of a server.
pub(crate) struct Lab {
    pub(crate) folder: PathBuf,
    /// For moves and trees.
    pub(super) quick: Lane,
    /// For tournaments and training, which are also all that writes a file.
    pub(super) slow: Lane,
}

impl Lab {
    pub(crate) fn new(data: &Path) -> Self {
        let (quick, slow) = (Lane::new(Duration::from_secs(5)), Lane::new(Duration::from_secs(20)));
        Self { folder: data.join(LAB_FOLDER), quick, slow }
    }

    /// Refuses with the cause unless there is a net that can take an engine's seat.
    pub(crate) async fn check_chess_net(&self) -> Result<(), Refusal> {
        let folder = self.folder.clone();
        self.quick.run(move |_| alphazero::open(&folder).map(drop)).await.map(drop)
    }

    pub(super) fn setup(&self, game: &str, seed: u64) -> Result<Setup, Refusal> {
        Ok(Setup::new(game.parse()?, seed, &self.folder))
    }
}

/// Does one job at a time, in the order of their arrival.
pub(super) struct Lane {
    turn: Arc<Semaphore>,
    queue: Semaphore,
    max_work: Duration,
}

impl Lane {
    fn new(max_work: Duration) -> Self {
        Self { turn: Arc::new(Semaphore::new(1)), queue: Semaphore::new(MAX_WAITING), max_work }
    }

    pub(super) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(Deadline) -> Result<T, Error> + Send + 'static,
    ) -> Answer<T> {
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
        Ok(Json(answer.await.map_err(|_| Refusal::internal())??))
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let code = match error {
            Error::IllegalMove { .. } => Code::IllegalMove,
            Error::TooBigToSolve(_) | Error::TooBigToDraw(_) | Error::OutOfTime => Code::TooLarge,
            Error::BadFile { .. } | Error::Write { .. } => Code::Storage,
            _ => Code::Invalid,
        };
        code.because(error.to_string())
    }
}
