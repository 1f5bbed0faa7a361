//! Castling, by the rules of Chess960, of which ordinary castling is a case.

use crate::{Bitboard, Color, File, Move, Position, Square, attacks};

/// Where the king and the rook stand after castling with each other.
#[inline]
pub(super) fn destinations(color: Color, king: Square, rook: Square) -> (Square, Square) {
    let (king, rook) =
        if rook > king { (Square::G1, Square::F1) } else { (Square::C1, Square::D1) };
    (king.relative_to(color), rook.relative_to(color))
}

impl Position {
    /// For a legal castling move, where the rook stands and where it lands. In Chess960 these may
    /// be one square, and either may be one of the king's.
    #[inline]
    pub fn castling_rook(&self, mv: Move) -> Option<(Square, Square)> {
        if !mv.is_castling() {
            return None;
        }
        let rooks = self.castling_rooks & self.by_color(self.turn);
        let rook = if mv.to().file() == File::G { rooks.last() } else { rooks.first() }?;
        Some((rook, destinations(self.turn, mv.from(), rook).1))
    }

    /// Where a king that is not in check may castle to.
    #[inline(always)]
    pub(super) fn castling_targets(&self, us: Color, king: Square) -> Bitboard {
        let mut targets = Bitboard::EMPTY;
        for rook in self.castling_rooks & self.by_color(us) {
            let (king_to, rook_to) = destinations(us, king, rook);
            let king_path = attacks::between(king, king_to) | king_to;
            let rook_path = attacks::between(rook, rook_to) | rook_to;
            // Without the rook, since in Chess960 it may be all that shields the king's target.
            let others = self.occupied() ^ king ^ rook;
            if !others.intersects(king_path | rook_path)
                && !king_path.into_iter().any(|square| self.is_attacked(!us, square, others))
            {
                targets |= king_to;
            }
        }
        targets
    }
}
