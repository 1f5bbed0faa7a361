use super::{Discs, ReversiSize};
use crate::{Cell, Side};

const DIRECTIONS: [(i8, i8); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// A board of any size, as one value a cell.
#[derive(Clone, Debug)]
pub struct Grid {
    owners: Vec<Option<Side>>,
    places: Vec<Cell>,
    size: u8,
    turn: Side,
}

impl Grid {
    pub(super) fn new(size: ReversiSize) -> Self {
        let (opening, size) = (size.opening(), size.get());
        let owner = |cell| opening.iter().find(|it| it.0 == cell).map(|it| it.1);
        let owners = Cell::all(size).map(owner).collect();
        let mut grid = Self { owners, places: Vec::new(), size, turn: Side::First };
        grid.places = grid.places_of(Side::First).collect();
        grid
    }

    fn places_of(&self, side: Side) -> impl Iterator<Item = Cell> {
        let flanks = move |cell| DIRECTIONS.iter().any(|&way| self.run(side, cell, way) > 0);
        Cell::all(self.size).filter(move |&cell| self.owner(cell).is_none() && flanks(cell))
    }

    /// The number of discs that `side` would flip in one direction.
    fn run(&self, side: Side, mut cell: Cell, (files, ranks): (i8, i8)) -> u32 {
        let mut length = 0;
        while let Some(next) = cell.offset(files, ranks, self.size) {
            match self.owner(next) {
                None => break,
                Some(owner) if owner == side => return length,
                Some(_) => (cell, length) = (next, length + 1),
            }
        }
        0
    }
}

impl Discs for Grid {
    fn size(&self) -> u8 {
        self.size
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn owner(&self, cell: Cell) -> Option<Side> {
        self.owners[cell.index(self.size)]
    }

    fn count(&self, side: Side) -> u32 {
        self.owners.iter().map(|&owner| u32::from(owner == Some(side))).sum()
    }

    fn places(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.places.iter().copied()
    }

    fn count_replies(&self) -> usize {
        self.places_of(!self.turn).count()
    }

    fn count_flips(&self, cell: Cell) -> u32 {
        DIRECTIONS.iter().map(|&way| self.run(self.turn, cell, way)).sum()
    }

    fn play(&mut self, cell: Option<Cell>) {
        let size = self.size;
        if let Some(start) = cell {
            for (files, ranks) in DIRECTIONS {
                let flips = self.run(self.turn, start, (files, ranks)) as usize;
                let ray = std::iter::successors(cell, |it| it.offset(files, ranks, size));
                for gained in ray.take(1 + flips) {
                    self.owners[gained.index(size)] = Some(self.turn);
                }
            }
        }
        self.turn = !self.turn;
        self.places = self.places_of(self.turn).collect();
    }
}
