//! The generator of legal moves. Pins and checks are masks on the targets, so no move is tried
//! and taken back.
//!
//! The order is fixed, since a search's node count depends on it: pawns, knights, bishops, rooks,
//! queens, the king, castling.

use super::passed_pawn;
use crate::{
    Bitboard, Color, MoveList, MoveSet, Position, Rank, Role, Scope, Square, attacks, moves::Kind,
};

impl Position {
    /// Every legal move.
    pub fn legal_moves(&self) -> MoveList {
        self.legal_moves_in(Scope::All)
    }

    /// The legal moves within `scope`.
    #[inline]
    pub fn legal_moves_in(&self, scope: Scope) -> MoveList {
        let mut moves = MoveList::default();
        self.for_each_move_set(scope, |set| moves.append(set));
        moves
    }

    /// The number of legal moves, without listing them.
    pub fn count_legal_moves(&self) -> usize {
        let mut count = 0;
        self.for_each_move_set(Scope::All, |set| count += set.len());
        count
    }

    /// Hands the legal moves within `scope` to `visit`, a set at a time. A set may be empty.
    ///
    /// ```
    /// use torres_common::{Position, Scope};
    ///
    /// let position = Position::from_fen("4k3/8/8/3p4/4P3/8/8/4K3 w - - 0 1")?;
    /// let mut captures = Vec::new();
    /// position.for_each_move_set(Scope::Tactical, |set| captures.extend(set));
    /// assert_eq!(captures, [position.parse_san("exd5")?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn for_each_move_set(&self, scope: Scope, mut visit: impl FnMut(MoveSet)) {
        self.generate(scope, Bitboard::FULL, &mut visit);
    }

    /// The legal moves of the pieces on `origins`.
    pub(crate) fn legal_moves_from(&self, origins: Bitboard) -> MoveList {
        let mut moves = MoveList::default();
        self.generate(Scope::All, origins, &mut |set| moves.append(set));
        moves
    }

    #[inline(always)]
    pub(super) fn generate(
        &self,
        scope: Scope,
        origins: Bitboard,
        visit: &mut impl FnMut(MoveSet),
    ) {
        // Inlined once for each colour, which turns every shift and rank into a constant.
        match self.turn {
            Color::White => self.generate_for(Color::White, scope, origins, visit),
            Color::Black => self.generate_for(Color::Black, scope, origins, visit),
        }
    }

    #[inline(always)]
    fn generate_for(
        &self,
        us: Color,
        scope: Scope,
        origins: Bitboard,
        visit: &mut impl FnMut(MoveSet),
    ) {
        let king = self.king(us);
        let occupied = self.occupied();
        let movers = self.by_color(us) & origins;
        let in_scope = match scope {
            Scope::All => !self.by_color(us),
            Scope::Tactical => self.by_color(!us),
            Scope::Quiet => !occupied,
        };

        if !self.checkers.has_several() {
            let parries = match self.checkers.first() {
                Some(checker) => attacks::between(king, checker) | checker,
                None => Bitboard::FULL,
            };
            self.pawn_moves(us, king, scope, movers, parries, visit);
            let targets = in_scope & parries;
            for from in movers & self.by_role(Role::Knight) & !self.pinned {
                visit(MoveSet::of_piece(Kind::Knight, from, attacks::knight(from) & targets));
            }
            for from in movers & self.by_role(Role::Bishop) {
                let reach = attacks::bishop(from, occupied) & self.pin_line(king, from);
                visit(MoveSet::of_piece(Kind::Bishop, from, reach & targets));
            }
            for from in movers & self.by_role(Role::Rook) {
                let reach = attacks::rook(from, occupied) & self.pin_line(king, from);
                visit(MoveSet::of_piece(Kind::Rook, from, reach & targets));
            }
            for from in movers & self.by_role(Role::Queen) {
                let reach = attacks::queen(from, occupied) & self.pin_line(king, from);
                visit(MoveSet::of_piece(Kind::Queen, from, reach & targets));
            }
        }

        if origins.contains(king) {
            let steps = (attacks::king(king) & in_scope).into_iter();
            let safe = steps.filter(|&to| !self.is_attacked(!us, to, occupied ^ king)).collect();
            visit(MoveSet::of_piece(Kind::King, king, safe));
            if scope != Scope::Tactical && !self.is_check() {
                visit(MoveSet::of_piece(Kind::Castling, king, self.castling_targets(us, king)));
            }
        }
    }

    #[inline(always)]
    fn pin_line(&self, king: Square, piece: Square) -> Bitboard {
        if self.pinned.contains(piece) { attacks::line(king, piece) } else { Bitboard::FULL }
    }

    #[inline(always)]
    fn pawn_moves(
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

    #[inline(always)]
    pub(super) fn is_attacked(&self, by: Color, square: Square, occupied: Bitboard) -> bool {
        self.attackers(square, occupied).intersects(self.by_color(by))
    }
}
