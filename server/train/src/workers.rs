//! Spreading jobs over threads.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use anyhow::Result;

/// The option that sets the number of threads.
#[derive(Clone, Copy, clap::Args)]
pub(crate) struct Threads {
    /// Threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    pub(crate) fn count(self) -> usize {
        self.threads
            .map_or_else(|| thread::available_parallelism().map_or(1, usize::from), usize::from)
    }

    /// Does every job, or starts no more after one has failed.
    pub(crate) fn share<J>(
        self,
        jobs: impl Iterator<Item = J> + Send,
        work: impl Fn(J) -> Result<()> + Sync,
    ) -> Result<()> {
        let queue = Mutex::new(Some(jobs));
        let next = || lock(&queue).as_mut()?.next();
        let drain =
            || std::iter::from_fn(next).try_for_each(&work).inspect_err(|_| *lock(&queue) = None);
        in_parallel(0..self.count(), |_| drain()).into_iter().collect()
    }
}

/// Does each job on a thread of its own, the first on this one.
pub(crate) fn in_parallel<J: Send, R: Send>(
    mut jobs: impl Iterator<Item = J>,
    work: impl Fn(J) -> R + Sync,
) -> Vec<R> {
    thread::scope(|scope| {
        let (first, work) = (jobs.next(), &work);
        let others: Vec<_> = jobs.map(|job| scope.spawn(move || work(job))).collect();
        let join = |thread: thread::ScopedJoinHandle<R>| {
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        first.map(work).into_iter().chain(others.into_iter().map(join)).collect()
    })
}

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
