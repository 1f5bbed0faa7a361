//! What a disc flips on a bitboard. Each of the four lines through its cell is gathered into a
//! byte, and two small tables then give the flips without a branch.

use crate::Cell;

/// As a factor, it adds all ranks into the top byte, or copies a byte onto every rank.
const FILE_A: u64 = 0x0101_0101_0101_0101;
const RANK_1: u64 = 0xff;
/// Factors that lay the a-file along the top byte, and stand a byte's six inner bits up on it.
const FILE_TO_BYTE: u64 = 0x0102_0408_1020_4080;
const BYTE_TO_FILE: u64 = 0x0002_0408_1020_4081;

/// The flips along a cell's rank, its two diagonals and its file.
pub(super) struct Flips {
    cell: Cell,
    lines: [u8; 4],
}

impl Flips {
    #[inline(always)]
    pub(super) fn new(cell: Cell, ours: u64, theirs: u64) -> Self {
        let along = |place: u8, gather: &dyn Fn(u64) -> u64| {
            let (place, byte) = (usize::from(place % 8), |bits| (gather(bits) >> 56) as u8);
            let anchors = RUN_ENDS[place][usize::from(byte(theirs))] & byte(ours);
            BETWEEN[place][usize::from(anchors)]
        };
        let across = |line: u64| along(cell.file, &|bits| (bits & line).wrapping_mul(FILE_A));
        let [rank, rising, falling] = lines_across(cell);
        let file =
            along(cell.rank, &|bits| (bits >> cell.file & FILE_A).wrapping_mul(FILE_TO_BYTE));
        Self { cell, lines: [across(rank), across(rising), across(falling), file] }
    }

    #[inline]
    pub(super) fn count(self) -> u32 {
        u32::from_ne_bytes(self.lines).count_ones()
    }

    #[inline]
    pub(super) fn cells(self) -> u64 {
        let [across @ .., file] = self.lines.map(u64::from);
        let on_file = ((file * BYTE_TO_FILE) & FILE_A) << self.cell.file;
        let lines = across.into_iter().zip(lines_across(self.cell));
        lines.fold(on_file, |cells, (byte, line)| cells | (byte * FILE_A) & line)
    }
}

/// The lines through a cell that meet each file once at most.
#[inline]
fn lines_across(Cell { file, rank }: Cell) -> [u64; 3] {
    let [rising, falling] = [7 + file - rank, file + rank].map(|it| usize::from(it % 16));
    [RANK_1 << (8 * rank), DIAGONALS[0][rising], DIAGONALS[1][falling]]
}

static DIAGONALS: [[u64; 16]; 2] = {
    let (mut diagonals, mut index) = ([[0; 16]; 2], 0);
    while index < 64 {
        let (file, rank) = (index % 8, index / 8);
        diagonals[0][7 + file - rank] |= 1 << index;
        diagonals[1][file + rank] |= 1 << index;
        index += 1;
    }
    diagonals
};

/// A table of a function of a place on a line, and of some of that line's cells.
macro_rules! tabulate {
    ($function:ident) => {{
        let (mut table, mut index) = ([[0; 256]; 8], 0);
        while index < 8 * 256 {
            table[index / 256][index % 256] = $function(1 << (index / 256), index as u8);
            index += 1;
        }
        table
    }};
}

static RUN_ENDS: [[u8; 256]; 8] = tabulate!(run_ends);
static BETWEEN: [[u8; 256]; 8] = tabulate!(between);

/// The first cell on each side of a place that is not theirs.
const fn run_ends(place: u8, theirs: u8) -> u8 {
    let (mut above, mut below) = (place << 1, place >> 1);
    while above & theirs != 0 {
        above <<= 1;
    }
    while below & theirs != 0 {
        below >>= 1;
    }
    above | below
}

/// The cells between a place and its anchors, of which each side has one at most.
const fn between(place: u8, anchors: u8) -> u8 {
    let ends = place | anchors;
    let span = (1 << ends.ilog2()) - (1 << ends.trailing_zeros());
    span & !ends
}
