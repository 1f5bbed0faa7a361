//! The squares that a piece attacks, and the lines that join squares.
//!
//! A sliding piece's attack includes the first occupied square in each direction.
//!
//! ```
//! use torres_common::{Square, attacks};
//!
//! let seen = attacks::bishop(Square::A1, Square::C3.into());
//! assert_eq!(seen, [Square::B2, Square::C3].into_iter().collect());
//! ```

use crate::{Bitboard, Color, Piece, Role, Square};

type Step = (i32, i32);

const KNIGHT_STEPS: [Step; 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
const KING_STEPS: [Step; 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

static PAWN: [[u64; 64]; 2] = [reach(&[(-1, 1), (1, 1)], 1), reach(&[(-1, -1), (1, -1)], 1)];
static KNIGHT: [u64; 64] = reach(&KNIGHT_STEPS, 1);
static KING: [u64; 64] = reach(&KING_STEPS, 1);
static LINES: [[u64; 64]; 4] = [
    reach(&[(0, 1), (0, -1)], 7),
    reach(&[(1, 0), (-1, 0)], 7),
    reach(&[(1, 1), (-1, -1)], 7),
    reach(&[(1, -1), (-1, 1)], 7),
];

const fn reach(steps: &[Step], range: i32) -> [u64; 64] {
    let mut table = [0; 64];
    let mut i = 0;
    while i < 64 * steps.len() {
        let (files, ranks) = steps[i / 64];
        let mut distance = 1;
        while distance <= range {
            if let Some(to) = Square::ALL[i % 64].offset(files * distance, ranks * distance) {
                table[i % 64] |= 1 << to.index();
            }
            distance += 1;
        }
        i += 1;
    }
    table
}

#[inline]
fn slide(line: usize, square: Square, occupied: Bitboard) -> Bitboard {
    let line = LINES[line][square.index()];
    let below = (1 << square.index()) - 1;
    let lower = (line & occupied.0 & below | 1).ilog2();
    let upper = line & occupied.0 & !below;
    Bitboard(line & (upper ^ upper.wrapping_sub(1 << lower)))
}

/// The two squares on which a pawn captures.
#[inline]
pub fn pawn(color: Color, square: Square) -> Bitboard {
    Bitboard(PAWN[color.index()][square.index()])
}

/// The squares that a knight attacks.
#[inline]
pub fn knight(square: Square) -> Bitboard {
    Bitboard(KNIGHT[square.index()])
}

/// The squares that a king attacks.
#[inline]
pub fn king(square: Square) -> Bitboard {
    Bitboard(KING[square.index()])
}

/// The squares that a bishop attacks.
#[inline]
pub fn bishop(square: Square, occupied: Bitboard) -> Bitboard {
    slide(2, square, occupied) | slide(3, square, occupied)
}

/// The squares that a rook attacks.
#[inline]
pub fn rook(square: Square, occupied: Bitboard) -> Bitboard {
    slide(0, square, occupied) | slide(1, square, occupied)
}

/// The squares that a queen attacks.
#[inline]
pub fn queen(square: Square, occupied: Bitboard) -> Bitboard {
    bishop(square, occupied) | rook(square, occupied)
}

/// The squares that any piece attacks.
#[inline]
pub fn of(piece: Piece, square: Square, occupied: Bitboard) -> Bitboard {
    match piece.role {
        Role::Pawn => pawn(piece.color, square),
        Role::Knight => knight(square),
        Role::Bishop => bishop(square, occupied),
        Role::Rook => rook(square, occupied),
        Role::Queen => queen(square, occupied),
        Role::King => king(square),
    }
}

/// The whole rank, file or diagonal through both squares, or nothing if they share none.
#[inline]
pub fn line(a: Square, b: Square) -> Bitboard {
    let mut lines = LINES.iter().map(|lines| Bitboard(lines[a.index()]));
    lines.find(|line| line.contains(b)).map_or(Bitboard::EMPTY, |line| line | a)
}

/// The squares strictly between two squares on one rank, file or diagonal.
#[inline]
pub fn between(a: Square, b: Square) -> Bitboard {
    let span = Bitboard(u64::MAX << a.index() ^ u64::MAX << b.index());
    line(a, b) & span & !(Bitboard::from(a) | b)
}
