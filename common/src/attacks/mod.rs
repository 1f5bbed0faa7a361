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

mod tables;

pub(crate) use tables::Zone;
use tables::{
    BETWEEN, BISHOP_RAYS, FALLING, FILE, KING, KNIGHT, LINE, PAWN, RANK, RISING, ROOK_RAYS, Slide,
};

use crate::{Bitboard, Color, Piece, Role, Square, cpu::Cpu};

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
    Cpu::PORTABLE.bishop(square, occupied)
}

/// The squares that a rook attacks.
#[inline]
pub fn rook(square: Square, occupied: Bitboard) -> Bitboard {
    Cpu::PORTABLE.rook(square, occupied)
}

/// The squares that a queen attacks.
#[inline]
pub fn queen(square: Square, occupied: Bitboard) -> Bitboard {
    bishop(square, occupied) | rook(square, occupied)
}

/// The squares that any piece attacks.
#[inline(always)]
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
    Bitboard(LINE[a.index()][b.index()])
}

/// The squares strictly between two squares on one rank, file or diagonal.
#[inline]
pub fn between(a: Square, b: Square) -> Bitboard {
    Bitboard(BETWEEN[a.index()][b.index()])
}

/// What a bishop attacks on an empty board.
#[inline]
pub(crate) fn bishop_rays(square: Square) -> Bitboard {
    Bitboard(BISHOP_RAYS[square.index()])
}

/// What a rook attacks on an empty board.
#[inline]
pub(crate) fn rook_rays(square: Square) -> Bitboard {
    Bitboard(ROOK_RAYS[square.index()])
}

impl Cpu {
    #[inline(always)]
    pub(crate) fn bishop(self, square: Square, occupied: Bitboard) -> Bitboard {
        self.slide(&RISING, square, occupied) | self.slide(&FALLING, square, occupied)
    }

    #[inline(always)]
    pub(crate) fn rook(self, square: Square, occupied: Bitboard) -> Bitboard {
        self.slide(&FILE, square, occupied) | self.slide(&RANK, square, occupied)
    }

    #[inline(always)]
    pub(crate) fn along_rank(self, square: Square, occupied: Bitboard) -> Bitboard {
        self.slide(&RANK, square, occupied)
    }

    #[inline(always)]
    fn slide(self, axis: &Slide, square: Square, occupied: Bitboard) -> Bitboard {
        let index = self.extract(&axis.blockers[square.index()], occupied.0);
        Bitboard(axis.attacks[square.index()][index])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn walk(from: Square, steps: [(i32, i32); 4], occupied: Bitboard) -> Bitboard {
        let ray = |(files, ranks)| {
            std::iter::successors(from.offset(files, ranks), move |&square| {
                square.offset(files, ranks).filter(|_| !occupied.contains(square))
            })
        };
        steps.into_iter().flat_map(ray).collect()
    }

    #[test]
    fn sliders_match_a_walk_for_every_set_of_blockers() {
        for from in Square::ALL {
            for rays in [rook_rays(from), bishop_rays(from)] {
                let next =
                    |set: &u64| Some(set.wrapping_sub(rays.0) & rays.0).filter(|&set| set != 0);
                let sets = std::iter::successors(Some(0), next).map(Bitboard);
                for occupied in sets.flat_map(|set| [set, set | !rays]) {
                    let expected = [
                        walk(from, [(0, 1), (1, 0), (0, -1), (-1, 0)], occupied),
                        walk(from, [(1, 1), (1, -1), (-1, -1), (-1, 1)], occupied),
                    ];
                    let look_up = |cpu: Cpu| [cpu.rook(from, occupied), cpu.bishop(from, occupied)];
                    assert_eq!([look_up(Cpu::PORTABLE), Cpu::run(look_up)], [expected; 2]);
                }
            }
        }
    }
}
