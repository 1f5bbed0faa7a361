//! Making moves.

use super::passed_pawn;
use crate::{
    Bitboard, Color, Move, MoveError, Position, Role, Square, attacks, moves::Kind, zobrist,
};

impl Position {
    /// Plays `mv` if it is legal, and otherwise changes nothing.
    pub fn try_play(&mut self, mv: Move) -> Result<(), MoveError> {
        if !self.is_legal(mv) {
            return Err(self.refusal(self.uci(mv)));
        }
        self.play_unchecked(mv);
        Ok(())
    }

    /// Plays a move that was generated or parsed in this position.
    ///
    /// # Panics
    ///
    /// If the move is illegal. Use [`Position::try_play`] where it may be.
    #[track_caller]
    pub fn play(&mut self, mv: Move) {
        assert!(self.is_legal(mv), "{mv:?} is illegal in {self}");
        self.play_unchecked(mv);
    }

    /// Plays a legal move without checking it. An illegal one leaves nonsense on the board, though
    /// never undefined behaviour.
    pub fn play_unchecked(&mut self, mv: Move) {
        let (us, from, to, role) = (self.turn, mv.from(), mv.to(), mv.role());
        self.halfmove_clock = self.halfmove_clock.saturating_add(1);
        if role == Role::Pawn {
            self.halfmove_clock = 0;
        }
        if let Some((square, victim)) = self.captured(mv) {
            self.toggle(!us, victim.role, square);
            self.halfmove_clock = 0;
        }
        if let Some((rook_from, rook_to)) = self.castling_rook(mv) {
            self.toggle(us, Role::Rook, rook_from);
            self.toggle(us, Role::Rook, rook_to);
        }
        self.toggle(us, role, from);
        self.toggle(us, mv.promotion().unwrap_or(role), to);

        let touched = if role == Role::King { us.back_rank().into() } else { Bitboard::from(from) };
        let lost_rights = self.castling_rooks & (touched | to);
        self.castling_rooks ^= lost_rights;
        self.hash ^= zobrist::castling(lost_rights);

        self.hand_over();
        if mv.kind() == Kind::DoublePush {
            self.offer_en_passant(passed_pawn(to));
        }
    }

    /// The position after the side to move does nothing (a null move), unless it is in check.
    pub fn pass(&self) -> Option<Self> {
        (!self.is_check()).then(|| {
            let mut next = self.clone();
            next.halfmove_clock = next.halfmove_clock.saturating_add(1);
            next.hand_over();
            next
        })
    }

    #[inline(always)]
    pub(super) fn toggle(&mut self, color: Color, role: Role, square: Square) {
        self.colors[color.index()] ^= square;
        self.roles[role.index()] ^= square;
        self.hash ^= zobrist::piece(color, role, square);
    }

    #[inline(always)]
    fn hand_over(&mut self) {
        if let Some(square) = self.en_passant.take() {
            self.hash ^= zobrist::en_passant(square);
        }
        self.fullmove_number = self.fullmove_number.saturating_add(self.turn as u16);
        self.turn = !self.turn;
        self.hash ^= zobrist::BLACK_TO_MOVE;
        self.find_checks_and_pins();
    }

    pub(super) fn offer_en_passant(&mut self, target: Square) {
        if !self.en_passant_capturers(target).is_empty() {
            self.en_passant = Some(target);
            self.hash ^= zobrist::en_passant(target);
        }
    }

    #[inline(always)]
    pub(super) fn find_checks_and_pins(&mut self) {
        let (us, king) = (self.turn, self.king(self.turn));
        let leapers = attacks::pawn(us, king) & self.by_role(Role::Pawn)
            | attacks::knight(king) & self.by_role(Role::Knight);
        let aligned = attacks::bishop(king, Bitboard::EMPTY) & self.diagonal_sliders()
            | attacks::rook(king, Bitboard::EMPTY) & self.straight_sliders();
        self.checkers = leapers & self.by_color(!us);
        self.pinned = Bitboard::EMPTY;
        for slider in aligned & self.by_color(!us) {
            let shields = attacks::between(king, slider) & self.occupied();
            if shields.is_empty() {
                self.checkers |= slider;
            } else if !shields.has_several() {
                self.pinned |= shields & self.by_color(us);
            }
        }
    }
}
