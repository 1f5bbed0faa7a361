//! The moves of all pawns at once.

use super::passed_pawn;
use crate::{Bitboard, Color, MoveSet, Position, Rank, Role, Scope, Square, attacks, moves::Kind};

impl Position {
    #[inline(always)]
    pub(super) fn pawn_moves(
        &self,
        us: Color,
        king: Square,
        scope: Scope,
        movers: Bitboard,
        parries: Bitboard,
        visit: &mut impl FnMut(MoveSet),
    ) {
        let pawns = movers & self.by_role(Role::Pawn);
        let free = (pawns & !self.pinned).forward(us);
        let (mut ahead, mut west, mut east) = (free, free.west(), free.east());
        for pawn in pawns & self.pinned {
            let (next, line) = (Bitboard::from(pawn).forward(us), attacks::line(king, pawn));
            ahead |= next & line;
            west |= next.west() & line;
            east |= next.east() & line;
        }

        let empty = !self.occupied();
        let ahead = ahead & empty;
        let double = (ahead & Rank::Third.relative_to(us)).forward(us) & empty & parries;
        let prey = self.by_color(!us) & parries;
        let (ahead, west, east) = (ahead & parries, west & prey, east & prey);
        let last_rank = Bitboard::from(Rank::Eighth.relative_to(us));
        let up = if us == Color::White { 8 } else { -8 };

        if scope != Scope::Quiet {
            if (ahead | west | east).intersects(last_rank) {
                for kind in [
                    Kind::PromoteQueen,
                    Kind::PromoteRook,
                    Kind::PromoteBishop,
                    Kind::PromoteKnight,
                ] {
                    for (step, targets) in [(up - 1, west), (up + 1, east), (up, ahead)] {
                        visit(MoveSet::of_pawns(kind, step, targets & last_rank));
                    }
                }
            }
            visit(MoveSet::of_pawns(Kind::Pawn, up - 1, west & !last_rank));
            visit(MoveSet::of_pawns(Kind::Pawn, up + 1, east & !last_rank));
            if let Some(target) = self.en_passant {
                for from in self.en_passant_capturers(target) & movers {
                    visit(MoveSet::of_piece(Kind::EnPassant, from, target.into()));
                }
            }
        }
        if scope != Scope::Tactical {
            visit(MoveSet::of_pawns(Kind::Pawn, up, ahead & !last_rank));
            visit(MoveSet::of_pawns(Kind::DoublePush, 2 * up, double));
        }
    }

    /// The pawns that may capture en passant on `target`. Two pawns leave one rank at once, which
    /// no pin mask describes, so each capture is tried.
    pub(super) fn en_passant_capturers(&self, target: Square) -> Bitboard {
        let (us, victim) = (self.turn, passed_pawn(target));
        let neighbours = attacks::pawn(!us, target) & self.pieces(us, Role::Pawn);
        let is_safe = |&from: &Square| {
            let occupied = self.occupied() ^ from ^ victim ^ target;
            !self.attackers(self.king(us), occupied).intersects(self.by_color(!us) ^ victim)
        };
        neighbours.into_iter().filter(is_safe).collect()
    }
}
