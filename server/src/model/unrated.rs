//! Which games count for a rating.

use serde::Serialize;
use torres_common::Position;
use utoipa::ToSchema;

use super::{ClockTerms, FREE_PLIES, GameRecord, Mode, Seat, rating::can_be_rated};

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
        first_that_holds([
            (!can_be_rated(seats), Self::Opponent),
            (*start != Position::start(), Self::Start),
            (terms.black.is_some(), Self::TimeOdds),
        ])
    }
}

impl GameRecord {
    /// Why it counts for no rating. A running game counts until something rules that out.
    pub fn why_unrated(&self) -> Option<Unrated> {
        let has_result = self.result() != "*" && self.game.ply() >= FREE_PLIES;
        if self.mode != Mode::Ordinary || self.kept_from.is_some() {
            return Some(Unrated::NotJudgedHere);
        }
        Unrated::from_outset(&self.seats, self.game.start(), &self.clock_terms).or(
            first_that_holds([
                (self.rules.hints, Unrated::Hints),
                (self.has_takeback, Unrated::Takeback),
                (self.was_put_back, Unrated::PutBack),
                (self.is_over() && !has_result, Unrated::NoResult),
            ]),
        )
    }
}

fn first_that_holds(reasons: impl IntoIterator<Item = (bool, Unrated)>) -> Option<Unrated> {
    reasons.into_iter().find_map(|(holds, reason)| holds.then_some(reason))
}
