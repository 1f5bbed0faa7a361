use super::{Discs, ReversiSize, lines::Flips};
use crate::{Cell, Side, games, games::BitCells};

const WIDTH: u8 = 8;
/// A run of discs along a rank or a diagonal cannot include an outer file, so it cannot wrap.
const INNER_FILES: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// A board of up to 8 x 8, as one bit a cell and side.
#[derive(Clone, Debug)]
pub struct Bits {
    ours: u64,
    theirs: u64,
    places: u64,
    /// The cells of a smaller board are a corner of the 64.
    inside: u64,
    size: u8,
    turn: Side,
}

impl Bits {
    pub(super) fn new(size: ReversiSize) -> Option<Self> {
        let (opening, size) = (size.opening(), size.get());
        if size > WIDTH {
            return None;
        }
        let discs = |side| opening.iter().filter(|it| it.1 == side).map(|it| bit(it.0)).sum();
        let (ours, theirs) = (discs(Side::First), discs(Side::Second));
        let (inside, places) = (Cell::all(size).map(bit).sum(), places(ours, theirs));
        Some(Self { ours, theirs, places, inside, size, turn: Side::First })
    }
}

impl Discs for Bits {
    fn size(&self) -> u8 {
        self.size
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn owner(&self, cell: Cell) -> Option<Side> {
        let relative = games::owner([self.ours, self.theirs], cell.index(WIDTH))?;
        Some(if relative == Side::First { self.turn } else { !self.turn })
    }

    fn count(&self, side: Side) -> u32 {
        if side == self.turn { self.ours } else { self.theirs }.count_ones()
    }

    #[inline]
    fn places(&self) -> impl ExactSizeIterator<Item = Cell> {
        BitCells::<WIDTH>(self.places)
    }

    fn count_replies(&self) -> usize {
        (places(self.theirs, self.ours) & self.inside).count_ones() as usize
    }

    #[inline(always)]
    fn count_flips(&self, cell: Cell) -> u32 {
        Flips::new(cell, self.ours, self.theirs).count()
    }

    #[inline]
    fn play(&mut self, cell: Option<Cell>) {
        let gained = match cell {
            Some(cell) => Flips::new(cell, self.ours, self.theirs).cells() | bit(cell),
            None => 0,
        };
        (self.ours, self.theirs) = (self.theirs & !gained, self.ours | gained);
        self.places = places(self.ours, self.theirs) & self.inside;
        self.turn = !self.turn;
    }
}

fn bit(cell: Cell) -> u64 {
    1 << cell.index(WIDTH)
}

/// The empty cells that end a run of their discs which starts at one of ours.
#[inline]
fn places(ours: u64, theirs: u64) -> u64 {
    let inner = theirs & INNER_FILES;
    let mut ends = 0;
    for (step, run) in [(1, inner), (7, inner), (8, theirs), (9, inner)] {
        ends |= run_ends(ours, run, |bits| bits << step) | run_ends(ours, run, |bits| bits >> step);
    }
    ends & !(ours | theirs)
}

/// A run has six discs at most: two single steps, and two double ones.
#[inline]
fn run_ends(starts: u64, run: u64, step: impl Fn(u64) -> u64) -> u64 {
    let pairs = run & step(run);
    let mut reached = run & step(starts);
    reached |= run & step(reached);
    reached |= pairs & step(step(reached));
    reached |= pairs & step(step(reached));
    step(reached)
}
