//! Resigning and offering a draw, with the kings.
//!
//! Lift one king, then the other, and nothing else, until the board signals. Both back is an offer
//! of a draw. The side whose king stays off resigns.

use std::time::Duration;

use torres_common::{Color, Position, Role};

use super::Timing;
use super::agenda::Agenda;
use super::belief::Belief;

/// Kings that leave closer together than this were knocked over.
const LEAST_GAP: Duration = Duration::from_millis(100);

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
            let [white, black] = Color::ALL.map(|side| {
                belief.evidence().first_touch(position.king(side).into()).unwrap_or_default()
            });
            let is_deliberate = white.abs_diff(black) >= LEAST_GAP;
            (missing == kings
                && is_deliberate
                && belief.waited_for_stillness(timing.gesture_ms, agenda))
            .then_some(Gesture::Begun)
        } else if missing.is_empty() {
            Some(Gesture::OfferDraw)
        } else {
            let loser = Color::ALL.into_iter().find(|&side| missing == position.king(side).into());
            loser
                .filter(|_| belief.waited_for_stillness(2 * timing.gesture_ms, agenda))
                .map(Gesture::Resign)
        }?;
        self.lifted = gesture == Gesture::Begun;
        Some(gesture)
    }
}
