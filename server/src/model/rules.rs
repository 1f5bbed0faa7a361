//! The rules of play, as they are chosen when a game starts. The arbiter applies them.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Seat, rating::can_be_rated};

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
    /// Those of a game for which nobody chose any: fair between two people, and otherwise free.
    /// A listed player has no hints, since they would leave the game unrated.
    pub fn usual_for(seats: &[Seat; 2]) -> Self {
        if seats.iter().any(Seat::is_engine) {
            Self { hints: !can_be_rated(seats), takebacks: Takebacks::Free, pauses: true }
        } else {
            Self { hints: false, takebacks: Takebacks::Consent, pauses: true }
        }
    }

    /// The same for a game that is unrated anyway, such as one with odds.
    pub fn usual_if_unrated(seats: &[Seat; 2]) -> Self {
        Self { hints: seats.iter().any(Seat::is_engine), ..Self::usual_for(seats) }
    }
}
