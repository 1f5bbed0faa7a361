//! The tables, all made by the compiler.

use crate::{Bitboard, Square, cpu::BitField};

/// Files to the right and ranks up.
type Step = (i32, i32);

const KNIGHT_STEPS: [Step; 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
const KING_STEPS: [Step; 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

pub(super) static PAWN: [[u64; 64]; 2] =
    [reach(&[(-1, 1), (1, 1)], 1), reach(&[(-1, -1), (1, -1)], 1)];
pub(super) static KNIGHT: [u64; 64] = reach(&KNIGHT_STEPS, 1);
pub(super) static KING: [u64; 64] = reach(&KING_STEPS, 1);
pub(super) static BISHOP_RAYS: [u64; 64] = reach(&[(1, 1), (1, -1), (-1, -1), (-1, 1)], 7);
pub(super) static ROOK_RAYS: [u64; 64] = reach(&[(0, 1), (1, 0), (0, -1), (-1, 0)], 7);

/// The line through each square without that square: files, ranks and both kinds of diagonal.
const AXES: [[u64; 64]; 4] = [
    reach(&[(0, 1), (0, -1)], 7),
    reach(&[(1, 0), (-1, 0)], 7),
    reach(&[(1, 1), (-1, -1)], 7),
    reach(&[(1, -1), (-1, 1)], 7),
];

pub(super) static FILE: Slide = Slide::along(&AXES[0]);
pub(super) static RANK: Slide = Slide::along(&AXES[1]);
pub(super) static RISING: Slide = Slide::along(&AXES[2]);
pub(super) static FALLING: Slide = Slide::along(&AXES[3]);
pub(super) static LINE: [[u64; 64]; 64] = lines(false);
pub(super) static BETWEEN: [[u64; 64]; 64] = lines(true);

/// A slider's attacks along one axis. A table for each axis costs a second look-up, but takes a
/// sixth of the usual room, needs no magic numbers and is the same with and without PEXT.
pub(super) struct Slide {
    /// The squares of each square's line that can block: all but the two ends.
    pub(super) blockers: [BitField; 64],
    /// By square, then by which of its blockers are occupied.
    pub(super) attacks: [[u64; 64]; 64],
}

impl Slide {
    const fn along(axis: &[u64; 64]) -> Self {
        let mut slide = Self { blockers: [BitField::new(0); 64], attacks: [[0; 64]; 64] };
        let mut square = 0;
        while square < 64 {
            let (line, below) = (axis[square] | 1 << square, (1 << square) - 1);
            let inner = line & (line - 1) & !(1 << line.ilog2());
            slide.blockers[square] = BitField::new(inner);
            // Counting through the subsets of `inner` visits them in the order of their index.
            let (mut occupied, mut index) = (0_u64, 0);
            while index < 1 << inner.count_ones() {
                let nearest_below = 1 << (occupied & below | 1).ilog2();
                let above = occupied & axis[square] & !below;
                slide.attacks[square][index] =
                    axis[square] & (above ^ above.wrapping_sub(nearest_below));
                occupied = occupied.wrapping_sub(inner) & inner;
                index += 1;
            }
            square += 1;
        }
        slide
    }
}

/// Where a piece must stand to have any chance of attacking certain squares.
#[derive(Clone, Copy)]
pub(crate) struct Zone {
    pub(crate) knights: Bitboard,
    pub(crate) bishops: Bitboard,
    pub(crate) rooks: Bitboard,
}

impl Zone {
    pub(crate) const EVERYWHERE: Self =
        Self { knights: Bitboard::FULL, bishops: Bitboard::FULL, rooks: Bitboard::FULL };

    /// For the squares next to a king.
    #[inline(always)]
    pub(crate) fn around(king: Square) -> &'static Self {
        static ZONES: [Zone; 64] = {
            let mut zones = [Zone::EVERYWHERE; 64];
            let mut king = 0;
            while king < 64 {
                zones[king] = Zone {
                    knights: union(&KNIGHT, KING[king]),
                    bishops: union(&BISHOP_RAYS, KING[king]),
                    rooks: union(&ROOK_RAYS, KING[king]),
                };
                king += 1;
            }
            zones
        };
        &ZONES[king.index()]
    }
}

const fn union(table: &[u64; 64], mut squares: u64) -> Bitboard {
    let mut all = 0;
    while squares != 0 {
        all |= table[squares.trailing_zeros() as usize];
        squares &= squares - 1;
    }
    Bitboard(all)
}

const fn reach(steps: &[Step], range: i32) -> [u64; 64] {
    let mut table = [0; 64];
    let mut i = 0;
    while i < 64 * steps.len() {
        let (files, ranks) = steps[i / 64];
        let mut distance = 1;
        while distance <= range
            && let Some(to) = Square::ALL[i % 64].offset(files * distance, ranks * distance)
        {
            table[i % 64] |= 1 << to.index();
            distance += 1;
        }
        i += 1;
    }
    table
}

const fn lines(only_between: bool) -> [[u64; 64]; 64] {
    let mut table = [[0; 64]; 64];
    let mut i = 0;
    while i < 64 * AXES.len() {
        let (a, line) = (i % 64, AXES[i / 64][i % 64]);
        let mut others = line;
        while others != 0 {
            let b = others.trailing_zeros() as usize;
            let span = (u64::MAX << a ^ u64::MAX << b) & !(1 << b);
            table[a][b] = if only_between { line & span } else { line | 1 << a };
            others &= others - 1;
        }
        i += 1;
    }
    table
}
