//! The hand-written evaluation. Its numbers are chess judgement, not the result of tuning.
//!
//! It plays the levels below the top, and labels the data from which the first net learns.

mod endgame;
mod king;
mod pawns;
mod pieces;
mod placement;
mod weight;

use torres_common::{Bitboard, Color, Position, Role, attacks};

pub(crate) use self::endgame::{FORCED_WIN, against_bare_king};
use self::weight::Weight;
use crate::score::Value;

/// The worth of having the move.
const TEMPO: Value = 15;

/// The squares that one side attacks.
#[derive(Default)]
struct Reach {
    by_role: [Bitboard; 6],
    all: Bitboard,
    twice: Bitboard,
    /// How many pieces bear on the enemy king's surroundings, and how hard.
    king_attackers: i32,
    king_pressure: i32,
}

impl Reach {
    #[inline(always)]
    fn of_pawns_and_king(position: &Position, color: Color) -> Self {
        let ahead = position.pieces(color, Role::Pawn).forward(color);
        let mut reach = Self::default();
        reach.add(Role::Pawn, ahead.west());
        reach.add(Role::Pawn, ahead.east());
        reach.add(Role::King, attacks::king(position.king(color)));
        reach
    }

    #[inline(always)]
    fn add(&mut self, role: Role, squares: Bitboard) {
        self.by_role[role.index()] |= squares;
        self.twice |= self.all & squares;
        self.all |= squares;
    }

    #[inline(always)]
    fn of(&self, role: Role) -> Bitboard {
        self.by_role[role.index()]
    }
}

/// The value for the side to move.
pub(crate) fn evaluate(position: &Position) -> Value {
    against_bare_king(position).unwrap_or_else(|| {
        let for_white = torres_common::accelerated(
            #[inline(always)]
            || balance(position),
        );
        TEMPO + if position.turn() == Color::White { for_white } else { -for_white }
    })
}

#[inline(always)]
fn balance(position: &Position) -> Value {
    let mut white = Reach::of_pawns_and_king(position, Color::White);
    let mut black = Reach::of_pawns_and_king(position, Color::Black);
    let activity = pieces::activity(position, Color::White, &mut white, &black)
        - pieces::activity(position, Color::Black, &mut black, &white);
    let total = activity + standing(position, Color::White, &white, &black)
        - standing(position, Color::Black, &black, &white);
    endgame::discount_drawish(position, total.blend(position))
}

#[inline(always)]
fn standing(position: &Position, us: Color, ours: &Reach, theirs: &Reach) -> Weight {
    pawns::structure(position, us, ours, theirs)
        + pieces::threats(position, us, ours, theirs)
        + king::safety(position, us, ours, theirs)
}
