//! What the patterns of pawns alone add to the accumulators. A search meets few pawn structures.

use torres_common::{Bitboard, Color, Position, Role};

use super::PatternSums;
use super::simd::Block;

#[derive(Clone)]
pub(super) struct PawnCache {
    /// White's pawns and Black's, for each entry.
    keys: Vec<[Bitboard; 2]>,
    sums: Vec<PatternSums>,
}

impl PawnCache {
    pub(super) fn new(entries: usize) -> Self {
        Self { keys: vec![[Bitboard::FULL; 2]; entries], sums: vec![[Block::ZERO; 2]; entries] }
    }

    /// The sums that are stored for the pawns of `position`, or else those of `find`.
    #[inline(always)]
    pub(super) fn get_or(
        &mut self,
        position: &Position,
        find: impl FnOnce() -> PatternSums,
    ) -> PatternSums {
        let key = Color::ALL.map(|color| position.pieces(color, Role::Pawn));
        // Any large odd number will do. The product's high bits are the well mixed ones.
        let hash = ((key[0] | key[1]).0 >> 8).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        let index = ((hash * self.keys.len() as u64) >> 32) as usize;
        if self.keys[index] != key {
            (self.keys[index], self.sums[index]) = (key, find());
        }
        self.sums[index]
    }
}
