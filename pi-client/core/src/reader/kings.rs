//! Resigning and offering a draw, with the kings.
//!
//! Lift one king, then the other, and nothing else, until the board signals. Both back is an offer
//! of a draw. The side whose king stays off resigns.

use std::time::Duration;

use torres_common::{Color, Position, Role};

use super::belief::Belief;
use super::timer::Timer;
use crate::timers::Timers;
use crate::timing::{Timing, ms};

/// Kings that leave closer together than this were knocked over.
const LEAST_GAP: Duration = Duration::from_millis(100);

/// What the kings were used to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gesture {
    Lifted,
    OfferDraw,
    Resign(Color),
}

/// Follows a gesture from its first half to its second.
#[derive(Debug, Default)]
pub(super) struct Kings {
    are_lifted: bool,
}

impl Kings {
    /// Whether the board has signalled, and waits to see which kings come back.
    pub(super) fn are_lifted(&self) -> bool {
        self.are_lifted
    }

    /// The gesture that is complete now. For one that has yet to last, it sets [`Timer::Kings`].
    /// `position` is the one on the table, if people here are playing it.
    pub(super) fn watch(
        &mut self,
        position: Option<&Position>,
        belief: &Belief,
        timing: &Timing,
        timers: &mut Timers<Timer>,
    ) -> Option<Gesture> {
        // Kings that fall along with other pieces say nothing.
        let touched = belief.evidence().touched() & belief.trusted();
        let Some(position) = position.filter(|it| it.by_role(Role::King) == touched) else {
            self.are_lifted = false;
            return None;
        };
        let gesture = self.shown(position, belief)?;
        timers.set(Timer::Kings, belief.still_since() + gesture.wait(timing));
        if timers.is_running(Timer::Kings) {
            return None;
        }
        self.are_lifted = gesture == Gesture::Lifted;
        Some(gesture)
    }

    /// The gesture that stands if nothing changes.
    fn shown(&self, position: &Position, belief: &Belief) -> Option<Gesture> {
        let (missing, king) = (belief.difference(), |side| position.king(side).into());
        if !self.are_lifted {
            let lifted_at = |side| belief.evidence().first_touch(king(side)).unwrap_or_default();
            let gap = lifted_at(Color::White).abs_diff(lifted_at(Color::Black));
            (missing == position.by_role(Role::King) && gap >= LEAST_GAP).then_some(Gesture::Lifted)
        } else if missing.is_empty() {
            Some(Gesture::OfferDraw)
        } else {
            Color::ALL.into_iter().find(|&side| missing == king(side)).map(Gesture::Resign)
        }
    }
}

impl Gesture {
    /// How long the table must be still before it counts.
    fn wait(self, timing: &Timing) -> Duration {
        match self {
            Self::Lifted => ms(timing.gesture_ms),
            Self::OfferDraw => Duration::ZERO,
            Self::Resign(_) => ms(2 * timing.gesture_ms),
        }
    }
}
