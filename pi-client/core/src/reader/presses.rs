//! The presses of the button that follow a move.
//!
//! After a promotion, one press is the queen, two the rook, three the bishop and four the knight.
//! Some people also press it after every move, like a clock.

use std::time::Duration;

use torres_common::{Move, Role};

use super::turn::LastMove;
use crate::timing::{Timing, ms};

/// Counts the presses for one move, however often that move is corrected.
#[derive(Debug, Default)]
pub(super) struct Presses {
    count: usize,
}

impl Presses {
    /// Whether a press at this time only ends the turn of a move that has been read already.
    pub(super) fn is_clock_press(&self, now: Duration, last: &LastMove, timing: &Timing) -> bool {
        self.count == 0 && now < last.accepted_at + ms(2 * timing.settle_ms)
    }

    /// Counts a press. Gives the one of the open `promotions`, queen first, that it chooses.
    pub(super) fn add(&mut self, promotions: &[Move]) -> Option<Move> {
        let chosen = promotions.get(self.count % Role::PROMOTIONS.len());
        self.count += 1;
        chosen.copied()
    }
}
