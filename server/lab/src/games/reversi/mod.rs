//! Reversi. The rules of turns and endings are here, and those of flipping are in each board.

mod bits;
mod grid;
mod lines;

pub use self::{bits::Bits, grid::Grid};
use crate::{Cell, Error, Game, Outcome, Piece, Route, Side, Style};

/// A corner is worth this many legal moves.
const CORNER_WORTH: i32 = 10;

/// The length of a Reversi board's edge: even, from 4 to 26.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReversiSize(u8);

impl ReversiSize {
    /// Checks a size.
    pub fn new(size: u64) -> Result<Self, Error> {
        match size {
            4..=26 if size.is_multiple_of(2) => Ok(Self(size as u8)),
            _ => Err(Error::BadSize(size)),
        }
    }

    /// The number of cells along an edge.
    pub fn get(self) -> u8 {
        self.0
    }

    fn opening(self) -> [(Cell, Side); 4] {
        let (low, high) = (self.0 / 2 - 1, self.0 / 2);
        [(low, low), (high, low), (low, high), (high, high)].map(|(file, rank)| {
            (Cell { file, rank }, if file == rank { Side::Second } else { Side::First })
        })
    }
}

/// A way to keep the discs of a board, and the side to move.
pub trait Discs: Clone + Send + Sync + 'static {
    /// The number of cells along an edge.
    fn size(&self) -> u8;
    /// The side to move.
    fn turn(&self) -> Side;
    /// Whose disc is on a cell.
    fn owner(&self, cell: Cell) -> Option<Side>;
    /// The number of a side's discs.
    fn count(&self, side: Side) -> u32;
    /// Where the side to move may put a disc.
    fn places(&self) -> impl ExactSizeIterator<Item = Cell>;
    /// In how many places the other side could, if it were to move.
    fn count_replies(&self) -> usize;
    /// The number of discs that a disc on one of the places would flip.
    fn count_flips(&self, cell: Cell) -> u32;
    /// Puts a disc on one of the places, or with `None` passes.
    fn play(&mut self, cell: Option<Cell>);
}

/// Reversi, which Black opens. A move is a cell, or `None` for the pass of a side that has no place.
#[derive(Clone, Debug)]
pub struct Reversi<D>(D);

impl Reversi<Bits> {
    /// The start on a bitboard, if the size fits one.
    pub fn on_bits(size: ReversiSize) -> Option<Self> {
        Bits::new(size).map(Self)
    }
}

impl Reversi<Grid> {
    /// The start on a grid.
    pub fn on_grid(size: ReversiSize) -> Self {
        Self(Grid::new(size))
    }
}

impl<D: Discs> Reversi<D> {
    /// The number of a side's discs.
    pub fn discs(&self, side: Side) -> u32 {
        self.0.count(side)
    }

    /// The number of discs that a legal move flips.
    #[inline(always)]
    pub fn flips(&self, mv: Option<Cell>) -> u32 {
        let Some(cell) = mv else { return 0 };
        self.0.count_flips(cell)
    }

    /// The number of cells without a disc.
    pub(crate) fn empty_cells(&self) -> u32 {
        u32::from(self.size()).pow(2) - self.discs(Side::First) - self.discs(Side::Second)
    }

    /// The four corners.
    pub(crate) fn corners(&self) -> [Cell; 4] {
        let far = self.size() - 1;
        [(0, 0), (far, 0), (0, far), (far, far)].map(|(file, rank)| Cell { file, rank })
    }
}

impl<D: Discs> Game for Reversi<D> {
    type Move = Option<Cell>;
    const STYLE: Style = Style::Placing;
    const KINDS: &'static [char] = &['o'];
    const SIDES: [&'static str; 2] = ["Black", "White"];

    fn turn(&self) -> Side {
        self.0.turn()
    }

    #[inline]
    fn moves(&self) -> impl ExactSizeIterator<Item = Option<Cell>> {
        let mut places = self.0.places();
        let must_pass = places.len() == 0 && self.0.count_replies() > 0;
        // Without places, the first `next` gives `None`, which is the pass.
        (0..places.len() + usize::from(must_pass)).map(move |_| places.next())
    }

    #[inline]
    fn play(&mut self, mv: Option<Cell>) {
        self.0.play(mv);
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        let is_over = self.0.places().next().is_none() && self.0.count_replies() == 0;
        is_over.then(|| Outcome::by_lead(self.margin()))
    }

    /// Corners and mobility.
    fn evaluate(&self) -> i32 {
        let owners = self.corners().into_iter().filter_map(|cell| self.0.owner(cell));
        let mobility = self.0.places().len() as i32 - self.0.count_replies() as i32;
        CORNER_WORTH * owners.map(Side::sign).sum::<i32>() + self.turn().sign() * mobility
    }

    fn size(&self) -> u8 {
        self.0.size()
    }

    fn piece_at(&self, cell: Cell) -> Option<Piece> {
        self.0.owner(cell).map(Piece::of)
    }

    fn route(&self, mv: Option<Cell>) -> Route {
        Route { from: None, to: mv }
    }

    fn margin(&self) -> i32 {
        self.discs(Side::First) as i32 - self.discs(Side::Second) as i32
    }
}
