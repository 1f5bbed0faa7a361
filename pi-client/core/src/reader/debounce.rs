//! Filters out the flicker and bounce of hall sensors.

use std::time::Duration;

use torres_common::Bitboard;

use super::evidence::Snapshot;

/// Believes a sensor once it has read the same for a while.
#[derive(Clone, Debug)]
pub(crate) struct Debouncer {
    steady_for: Duration,
    raw: Bitboard,
    believed: Bitboard,
    raw_since: [Duration; 64],
}

impl Debouncer {
    /// Begins with `believed`, until the scans say otherwise.
    pub(crate) fn new(steady_for: Duration, believed: Bitboard) -> Self {
        Self { steady_for, raw: believed, believed, raw_since: [Duration::ZERO; 64] }
    }

    pub(crate) fn handle_scan(&mut self, now: Duration, scan: Bitboard) {
        for square in scan ^ self.raw {
            self.raw_since[square.index()] = now;
        }
        self.raw = scan;
    }

    /// The sensors that have just changed, and are not believed yet.
    pub(crate) fn pending(&self) -> Bitboard {
        self.raw ^ self.believed
    }

    /// When the next change will be believed, if it lasts.
    pub(crate) fn deadline(&self) -> Option<Duration> {
        self.oldest_change().map(|at| at + self.steady_for)
    }

    /// The oldest change that has lasted, dated from when it began.
    pub(crate) fn poll(&mut self, now: Duration) -> Option<Snapshot> {
        let at = self.oldest_change().filter(|&at| at + self.steady_for <= now)?;
        let pending = self.pending().into_iter();
        self.believed ^=
            pending.filter(|square| self.raw_since[square.index()] == at).collect::<Bitboard>();
        Some(Snapshot { at, occupied: self.believed })
    }

    fn oldest_change(&self) -> Option<Duration> {
        self.pending().into_iter().map(|square| self.raw_since[square.index()]).min()
    }
}
