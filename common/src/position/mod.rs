mod generate;
mod king;
mod legality;
mod pawns;
mod play;
mod setup;
mod waiting;

use std::fmt;

pub use setup::{PositionError, Setup};

use crate::{Bitboard, Color, Move, Piece, Role, Square, Variant, attacks};

/// The state of a game at one moment, without its history. It is always valid, and so cheap to
/// copy that a search clones it instead of taking moves back.
///
/// ```
/// use torres_common::Position;
///
/// let mut position = Position::start();
/// assert_eq!(position.legal_moves().len(), 20);
/// position.play(position.parse_uci("e2e4")?);
/// assert_eq!(position.fen(), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
/// # Ok::<(), torres_common::MoveError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Position {
    roles: [Bitboard; 6],
    colors: [Bitboard; 2],
    castling_rooks: Bitboard,
    checkers: Bitboard,
    pinned: Bitboard,
    hash: u64,
    halfmove_clock: u16,
    fullmove_number: u16,
    en_passant: Option<Square>,
    turn: Color,
    variant: Variant,
}

impl Position {
    /// The rules that it is played by.
    #[inline]
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// The squares with a piece on them.
    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.colors[0] | self.colors[1]
    }

    /// The squares of one side's pieces.
    #[inline]
    pub fn by_color(&self, color: Color) -> Bitboard {
        self.colors[color.index()]
    }

    /// The squares of both sides' pieces of one role.
    #[inline]
    pub fn by_role(&self, role: Role) -> Bitboard {
        self.roles[role.index()]
    }

    /// The squares of one side's pieces of one role.
    #[inline]
    pub fn pieces(&self, color: Color, role: Role) -> Bitboard {
        self.by_color(color) & self.by_role(role)
    }

    /// Where a side's king stands.
    #[inline]
    pub fn king(&self, color: Color) -> Square {
        Square::from_low_bits(self.pieces(color, Role::King).0.trailing_zeros())
    }

    /// The role of the piece on a square.
    #[inline]
    pub fn role_at(&self, square: Square) -> Option<Role> {
        self.occupied().contains(square).then(|| self.occupant(square))
    }

    /// The piece on a square.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let is_black = self.by_color(Color::Black).contains(square);
        let color = if is_black { Color::Black } else { Color::White };
        self.role_at(square).map(|role| Piece { color, role })
    }

    /// The pieces that give check.
    #[inline]
    pub fn checkers(&self) -> Bitboard {
        self.checkers
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn is_check(&self) -> bool {
        !self.checkers.is_empty()
    }

    /// The pieces of the side to move that alone shield their king from a sliding piece.
    #[inline]
    pub fn pinned(&self) -> Bitboard {
        self.pinned
    }

    /// A Zobrist hash of what makes positions the same for repetition: pieces, turn, castling
    /// rights and a possible capture en passant.
    #[inline]
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// Plies since the last capture or pawn move. It stops at 65,535.
    #[inline]
    pub fn halfmove_clock(&self) -> u32 {
        self.halfmove_clock.into()
    }

    /// The number of the move, from 1. It stops at 65,535.
    #[inline]
    pub fn fullmove_number(&self) -> u32 {
        self.fullmove_number.into()
    }

    /// The rooks, of both sides, that still have the right to castle.
    #[inline]
    pub fn castling_rooks(&self) -> Bitboard {
        self.castling_rooks
    }

    /// The square on which a pawn can capture en passant, only if that capture is legal.
    #[inline]
    pub fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    /// The pieces of both sides that attack `square`, if only `occupied` blocked their way.
    #[inline]
    pub fn attackers(&self, square: Square, occupied: Bitboard) -> Bitboard {
        attacks::pawn(Color::White, square) & self.pieces(Color::Black, Role::Pawn)
            | attacks::pawn(Color::Black, square) & self.pieces(Color::White, Role::Pawn)
            | attacks::knight(square) & self.by_role(Role::Knight)
            | attacks::bishop(square, occupied) & self.diagonal_sliders()
            | attacks::rook(square, occupied) & self.straight_sliders()
            | attacks::king(square) & self.by_role(Role::King)
    }

    /// Whether a legal move takes a piece.
    #[inline]
    pub fn is_capture(&self, mv: Move) -> bool {
        self.by_color(!self.turn).contains(mv.to()) || mv.is_en_passant()
    }

    /// The piece that a legal move takes, and where it stands.
    #[inline]
    pub fn captured(&self, mv: Move) -> Option<(Square, Piece)> {
        if !self.is_capture(mv) {
            return None;
        }
        let square = if mv.is_en_passant() { passed_pawn(mv.to()) } else { mv.to() };
        Some((square, Piece { color: !self.turn, role: self.occupant(square) }))
    }

    /// The role on an occupied square, put together bit by bit so that no branch is mispredicted.
    #[inline(always)]
    fn occupant(&self, square: Square) -> Role {
        let [_, knights, bishops, rooks, queens, kings] = self.roles;
        let bit = |set: Bitboard| usize::from(set.contains(square));
        let index =
            bit(knights | rooks | kings) | bit(bishops | rooks) << 1 | bit(queens | kings) << 2;
        Role::ALL[index.min(Role::King.index())]
    }

    #[inline]
    fn diagonal_sliders(&self) -> Bitboard {
        self.by_role(Role::Bishop) | self.by_role(Role::Queen)
    }

    #[inline]
    fn straight_sliders(&self) -> Bitboard {
        self.by_role(Role::Rook) | self.by_role(Role::Queen)
    }
}

/// Turns an en passant square into that of the pawn which passed it, and back.
#[inline]
fn passed_pawn(square: Square) -> Square {
    Square::from_low_bits(square.index() as u32 ^ 8)
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self}, {})", self.variant)
    }
}
