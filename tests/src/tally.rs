//! Counts what happened, to show that a run covered what it claims to.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::AddAssign;

use torres_common::{File, Game};

/// How often each thing happened.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally(BTreeMap<&'static str, u64>);

impl Tally {
    /// How often this happened.
    pub fn of(&self, what: &str) -> u64 {
        self.0.get(what).copied().unwrap_or_default()
    }

    pub(crate) fn count(&mut self, what: &'static str) {
        self.add(what, 1);
    }

    pub(crate) fn add(&mut self, what: &'static str, times: u64) {
        *self.0.entry(what).or_default() += times;
    }

    pub(crate) fn count_game(&mut self, game: &Game) {
        self.count("games");
        for (before, mv) in game.history() {
            self.count("plies");
            self.add("captures", before.is_capture(mv).into());
            self.add("captures en passant", mv.is_en_passant().into());
            self.add("promotions", mv.promotion().is_some().into());
            self.add("castlings short", (mv.is_castling() && mv.to().file() == File::G).into());
            self.add("castlings long", (mv.is_castling() && mv.to().file() == File::C).into());
        }
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        other.0.into_iter().for_each(|(what, times)| self.add(what, times));
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(what, times)| writeln!(f, "{times:>9} {what}"))
    }
}
