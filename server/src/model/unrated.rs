//! Why a game may not count for a rating.

use serde::Serialize;
use torres_common::Position;
use utoipa::ToSchema;

use super::{ClockTerms, Seat, rating::can_be_rated};

/// Why a game does not count for a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Unrated {
    /// It was imported, played online or kept from a board's record, or is no game.
    NotJudgedHere,
    /// A side is neither a listed player nor an engine of known strength, or both are engines.
    Opponent,
    /// Its rules of play allow hints.
    Hints,
    /// A move was taken back.
    Takeback,
    /// It was abandoned, and put back on its board.
    PutBack,
    /// It began from another position, as with a piece less.
    Start,
    /// The sides had different times.
    TimeOdds,
    /// It ended without a result, or before both sides had moved.
    NoResult,
}

impl Unrated {
    /// What rules out a rating before the first move, whatever the rules of play.
    pub(super) fn from_outset(
        seats: &[Seat; 2],
        start: &Position,
        terms: &ClockTerms,
    ) -> Option<Self> {
        let reasons = [
            (!can_be_rated(seats), Self::Opponent),
            (*start != Position::start(), Self::Start),
            (terms.black.is_some(), Self::TimeOdds),
        ];
        reasons.into_iter().find_map(|(holds, reason)| holds.then_some(reason))
    }
}
