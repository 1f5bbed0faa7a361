//! The king's moves. Castling follows the rules of Chess960, of which ordinary castling is a case.

use crate::{
    Bitboard, Color, File, Move, MoveSet, Position, Role, Square,
    attacks::{self, Zone},
    cpu::Cpu,
    moves::Kind,
};

/// Where the king and the rook stand after castling with each other.
#[inline(always)]
fn destinations(color: Color, king: Square, rook: Square) -> (Square, Square) {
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
        let rooks = self.castling_rooks & self.turn.back_rank();
        let rook = if mv.to().file() == File::G { rooks.last() } else { rooks.first() }?;
        Some((rook, destinations(self.turn, mv.from(), rook).1))
    }

    #[inline(always)]
    pub(super) fn king_moves(
        &self,
        cpu: Cpu,
        us: Color,
        steps: Bitboard,
        may_castle: bool,
        visit: &mut impl FnMut(MoveSet),
    ) {
        let king = self.king(us);
        let others = self.occupied() ^ king;
        let rights = self.castling_rooks & us.back_rank();
        let unblocked = if may_castle && !rights.is_empty() {
            rights & cpu.along_rank(king, others)
        } else {
            Bitboard::EMPTY
        };
        if (steps | unblocked).is_empty() {
            return;
        }

        let zone = if unblocked.is_empty() { Zone::around(king) } else { &Zone::EVERYWHERE };
        let danger = self.attacked_by(cpu, !us, zone, others);
        visit(MoveSet::of_piece(Kind::King, king, steps & !danger));
        for rook in unblocked {
            let (king_to, rook_to) = destinations(us, king, rook);
            let king_path = attacks::between(king, king_to) | king_to;
            // In Chess960 the rook may be all that shields the king's target along the rank.
            let is_shield = self.pinned.contains(rook);
            if !(others ^ rook).intersects(king_path | rook_to)
                && !danger.intersects(king_path)
                && !is_shield
            {
                visit(MoveSet::of_piece(Kind::Castling, king, king_to.into()));
            }
        }
    }

    /// What `them` attack, leaving out the pieces that stand outside `zone`.
    #[inline(always)]
    fn attacked_by(&self, cpu: Cpu, them: Color, zone: &Zone, occupied: Bitboard) -> Bitboard {
        let ahead = self.pieces(them, Role::Pawn).forward(them);
        let mut attacked = ahead.west() | ahead.east() | attacks::king(self.king(them));
        for knight in self.pieces(them, Role::Knight) & zone.knights {
            attacked |= attacks::knight(knight);
        }
        for slider in self.diagonal_sliders() & self.by_color(them) & zone.bishops {
            attacked |= cpu.bishop(slider, occupied);
        }
        for slider in self.straight_sliders() & self.by_color(them) & zone.rooks {
            attacked |= cpu.rook(slider, occupied);
        }
        attacked
    }
}
