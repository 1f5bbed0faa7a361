//! The rules of play, as they are chosen when a game starts. The arbiter applies them.

use serde::{Deserialize, Serialize};
use torres_common::Position;
use utoipa::ToSchema;

use super::{ClockTerms, Seat, Unrated};

/// What the players of one game may do besides moving.
// Its JSON is a stored format too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Rules {
    /// Whether the engine gives hints, evaluations and reviews while the game runs, to anyone.
    pub hints: bool,
    /// When a move may be taken back.
    pub takebacks: Takebacks,
    /// Whether the game may be paused.
    pub pauses: bool,
}

/// When a move may be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Takebacks {
    /// At once.
    Free,
    /// If the other side agrees.
    Consent,
    /// Not at all.
    Never,
}

impl Rules {
    /// Those of an even game for which nobody chose any.
    pub fn usual_for(seats: &[Seat; 2]) -> Self {
        Self::usual_with_odds(seats, &Position::start(), &ClockTerms::default())
    }

    /// Fair between two people, and otherwise free. A game that could be rated has no hints, since
    /// they would leave it unrated.
    pub(crate) fn usual_with_odds(seats: &[Seat; 2], start: &Position, terms: &ClockTerms) -> Self {
        if seats.iter().any(Seat::is_engine) {
            let hints = Unrated::from_outset(seats, start, terms).is_some();
            Self { hints, takebacks: Takebacks::Free, pauses: true }
        } else {
            Self { hints: false, takebacks: Takebacks::Consent, pauses: true }
        }
    }
}
