//! Cells, and what stands on them or moves between them.

use std::fmt;

use crate::Side;

/// A square of the board. Files and ranks count from 0, so `a1` is (0, 0).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    /// The column.
    pub file: u8,
    /// The row.
    pub rank: u8,
}

impl Cell {
    /// The ways to turn and mirror a square board, leaving it alone included.
    pub(crate) const SYMMETRIES: u8 = 8;

    /// Every cell of a board, in the order of their indices.
    pub fn all(size: u8) -> impl Iterator<Item = Self> {
        (0..size).flat_map(move |rank| (0..size).map(move |file| Self { file, rank }))
    }

    /// The cell's number, counting along rank 1 first.
    pub fn index(self, size: u8) -> usize {
        usize::from(self.rank) * usize::from(size) + usize::from(self.file)
    }

    pub(crate) fn offset(self, files: i8, ranks: i8, size: u8) -> Option<Self> {
        let (file, rank) =
            (self.file.checked_add_signed(files)?, self.rank.checked_add_signed(ranks)?);
        (file < size && rank < size).then_some(Self { file, rank })
    }

    /// The bits of `symmetry` mirror the files, mirror the ranks, and swap the two.
    pub(crate) fn image(self, symmetry: u8, size: u8) -> Self {
        let mirror = |line, bit: u8| if symmetry & bit == 0 { line } else { size - 1 - line };
        let (file, rank) = (mirror(self.file, 1), mirror(self.rank, 2));
        if symmetry & 4 == 0 { Self { file, rank } } else { Self { file: rank, rank: file } }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file), self.rank + 1)
    }
}

/// A mark, a disc or a chess piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Whose it is.
    pub side: Side,
    /// An index into [`Game::KINDS`](crate::Game::KINDS).
    pub kind: usize,
}

impl Piece {
    /// A piece of a game that has only one kind.
    pub(crate) const fn of(side: Side) -> Self {
        Self { side, kind: 0 }
    }
}

/// Where a move starts and ends. A piece that is put down has no start, and a pass has neither.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    /// The cell that is left.
    pub from: Option<Cell>,
    /// The cell that is taken.
    pub to: Option<Cell>,
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.from, self.to) {
            (Some(from), Some(to)) => write!(f, "{from}{to}"),
            (None, Some(to)) => write!(f, "{to}"),
            (_, None) => f.write_str("pass"),
        }
    }
}
