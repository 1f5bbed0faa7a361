//! Where the evaluation errs: by how much searches have lately exceeded it in similar positions.

use torres_common::{Bitboard, Color, Position, Role};

use super::history::Counter;
use crate::score::Value;

const PATTERN_BITS: u32 = 12;
/// The counter units, over all the patterns, in one centipawn.
const GRAIN: i32 = 256;

/// By kind of pattern, then pattern, then side to move.
pub(super) struct Corrections([Vec<[Counter; 2]>; 3]);

impl Default for Corrections {
    fn default() -> Self {
        Self(std::array::from_fn(|_| vec![[Counter::default(); 2]; 1 << PATTERN_BITS]))
    }
}

impl Corrections {
    #[inline(always)]
    pub(super) fn get(&self, position: &Position) -> Value {
        let (patterns, turn) = (patterns(position), position.turn().index());
        let of = |kind: usize| self.0[kind][patterns[kind]][turn].get();
        (of(0) + of(1) + of(2)) / GRAIN
    }

    pub(super) fn learn(&mut self, position: &Position, error: Value, depth: i32) {
        let bonus = (error * depth * 4).clamp(-Counter::LIMIT / 4, Counter::LIMIT / 4);
        for (counters, pattern) in self.0.iter_mut().zip(patterns(position)) {
            counters[pattern][position.turn().index()].add(bonus);
        }
    }
}

/// The pawn structure, and where each side's other pieces stand.
#[inline(always)]
fn patterns(position: &Position) -> [usize; 3] {
    let pawns = position.by_role(Role::Pawn);
    let (white, black) = (position.by_color(Color::White), position.by_color(Color::Black));
    [
        scatter(pawns, white & pawns),
        scatter(white & !pawns, Bitboard::EMPTY),
        scatter(black & !pawns, Bitboard::EMPTY),
    ]
}

#[inline(always)]
fn scatter(first: Bitboard, second: Bitboard) -> usize {
    // Any large odd numbers will do. A product carries bits only upward, hence the folding.
    let mixed =
        first.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ second.0.wrapping_mul(0xd1b5_4a32_d192_ed03);
    ((mixed ^ mixed >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - PATTERN_BITS)) as usize
}
