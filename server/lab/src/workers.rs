//! Spreading jobs over threads.

use std::{
    panic,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
};

use crate::Error;

/// Does the jobs `0..jobs`, and gives their results in that order. Each worker first makes a state
/// of its own. No job starts after one has failed.
pub(crate) fn share<S, R: Send>(
    jobs: usize,
    workers: usize,
    prepare: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, usize) -> Result<R, Error> + Sync,
) -> Result<Vec<R>, Error> {
    let next = AtomicUsize::new(0);
    let drain = || {
        let mut state = prepare();
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let done = taken.take_while(|&job| job < jobs).map(|job| (job, work(&mut state, job)));
        let stop_on_failure = |(_, result): &(usize, Result<R, Error>)| {
            if result.is_err() {
                next.store(jobs, Ordering::Relaxed);
            }
        };
        done.inspect(stop_on_failure).collect::<Vec<_>>()
    };
    let mut results = thread::scope(|scope| {
        // A thread that the system refuses leaves its share to the others.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, drain).ok();
        let others: Vec<_> = (1..workers.min(jobs)).filter_map(spawn).collect();
        let mut results = drain();
        for other in others {
            results.extend(other.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        results
    });
    results.sort_by_key(|&(job, _)| job);
    results.into_iter().map(|(_, result)| result).collect()
}
