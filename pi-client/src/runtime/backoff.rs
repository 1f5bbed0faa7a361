//! How long to wait before dialling again.

use std::time::Duration;

const SHORTEST: Duration = Duration::from_millis(100);
const LONGEST: Duration = Duration::from_secs(5);

/// Waits that double, each cut by up to half at random, so that a club's boards do not all dial a
/// restarted server at once.
pub(super) struct Backoff {
    ceiling: Duration,
    random: fastrand::Rng,
}

impl Backoff {
    pub(super) fn new(random: fastrand::Rng) -> Self {
        Self { ceiling: SHORTEST, random }
    }

    /// The wait after a stream that was up for so long. Only one that lasted starts afresh.
    pub(super) fn wait_after(&mut self, was_up_for: Duration) -> Duration {
        let ceiling = if was_up_for >= LONGEST { SHORTEST } else { self.ceiling };
        self.ceiling = (ceiling * 2).min(LONGEST);
        ceiling.mul_f64(1.0 - self.random.f64() / 2.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waits_grow_to_a_limit_vary_and_start_afresh_after_a_good_stream() {
        let mut backoff = Backoff::new(fastrand::Rng::with_seed(1));
        let waits: Vec<_> = (0..20).map(|_| backoff.wait_after(Duration::ZERO)).collect();
        assert!(waits[..6].is_sorted() && waits[0] <= SHORTEST);
        assert!(waits[6..].iter().all(|wait| (LONGEST / 2..=LONGEST).contains(wait)));
        assert_ne!(waits[18], waits[19]);
        assert!(backoff.wait_after(Duration::from_secs(60)) <= SHORTEST);
    }
}
