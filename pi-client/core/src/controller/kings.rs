//! Resigning and offering a draw, with the kings.
//!
//! Lift both kings, and nothing else, until the board signals. Both back is an offer of a draw.
//! The side whose king stays off resigns.

use torres_common::{Color, Position, Role};

use super::Timing;
use super::agenda::Agenda;
use super::belief::Belief;

/// What the kings were used to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gesture {
    Begun,
    OfferDraw,
    Resign(Color),
}

#[derive(Debug, Default)]
pub(super) struct Kings {
    lifted: bool,
}

impl Kings {
    pub(super) fn are_lifted(&self) -> bool {
        self.lifted
    }

    pub(super) fn cancel(&mut self) {
        self.lifted = false;
    }

    pub(super) fn watch(
        &mut self,
        position: &Position,
        belief: &Belief,
        timing: &Timing,
        agenda: &Agenda,
    ) -> Option<Gesture> {
        let (kings, missing) = (position.by_role(Role::King), belief.difference());
        // Kings that fall along with other pieces say nothing.
        if belief.evidence().touched() & belief.trusted() != kings {
            self.cancel();
            return None;
        }
        let gesture = if !self.lifted {
            (missing == kings && belief.is_still_for(timing.gesture_ms, agenda))
                .then_some(Gesture::Begun)
        } else if missing.is_empty() {
            Some(Gesture::OfferDraw)
        } else {
            let loser = Color::ALL.into_iter().find(|&side| missing == position.king(side).into());
            loser
                .filter(|_| belief.is_still_for(2 * timing.gesture_ms, agenda))
                .map(Gesture::Resign)
        }?;
        self.lifted = gesture == Gesture::Begun;
        Some(gesture)
    }
}
