//! Correction history: by how much searches have lately exceeded the static evaluation, in
//! positions with the same pawns or the same other pieces, or after the same two moves.

use torres_common::{Bitboard, Color, Position, Role};

use super::history::{HistoryEntry, Recent};
use super::params;
use crate::score::Value;

const KEY_BITS: u32 = 12;
/// The units, summed over all the keys, in one centipawn.
const GRAIN: i32 = 256;

/// By kind of key, then key, then side to move.
pub(super) struct CorrectionHistory([Vec<[HistoryEntry; 2]>; 4]);

impl Default for CorrectionHistory {
    fn default() -> Self {
        Self(std::array::from_fn(|_| vec![[HistoryEntry::default(); 2]; 1 << KEY_BITS]))
    }
}

impl CorrectionHistory {
    #[inline(always)]
    pub(super) fn get(&self, position: &Position, recent: Recent) -> Value {
        let (keys, turn) = (keys(position, recent), position.turn().index());
        let of = |kind: usize| self.0[kind][keys[kind]][turn].get();
        (of(0) * params::correction_by_pawns()
            + (of(1) + of(2)) * params::correction_by_pieces()
            + of(3) * params::correction_by_moves())
            / (64 * GRAIN)
    }

    pub(super) fn update(&mut self, position: &Position, recent: Recent, error: Value, depth: i32) {
        let bonus = (error * depth * params::correction_rate() / 4)
            .clamp(-HistoryEntry::LIMIT / 4, HistoryEntry::LIMIT / 4);
        for (entries, key) in self.0.iter_mut().zip(keys(position, recent)) {
            entries[key][position.turn().index()].add(bonus);
        }
    }
}

/// The pawn key, each side's non-pawn key, and that of the last two moves.
#[inline(always)]
fn keys(position: &Position, recent: Recent) -> [usize; 4] {
    let pieces = |color| position.by_color(color) & !position.by_role(Role::Pawn);
    let moves = Bitboard((recent[0].index() << 16 | recent[1].index()) as u64);
    [
        hash(position.by_role(Role::Pawn), position.pieces(Color::White, Role::Pawn)),
        hash(pieces(Color::White), Bitboard::EMPTY),
        hash(pieces(Color::Black), Bitboard::EMPTY),
        hash(moves, Bitboard::EMPTY),
    ]
}

#[inline(always)]
pub(super) fn hash(first: Bitboard, second: Bitboard) -> usize {
    // Any large odd numbers will do. A product carries bits only upward, hence the folding.
    let mixed =
        first.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ second.0.wrapping_mul(0xd1b5_4a32_d192_ed03);
    ((mixed ^ mixed >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - KEY_BITS)) as usize
}
