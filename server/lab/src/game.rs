//! What a game must tell the players.

use std::{fmt, ops::Not};

use serde::Serialize;
use utoipa::ToSchema;

use crate::{Cell, Piece, Route};

/// A position of a game for two, without chance or secrets, on a square board.
///
/// The sides take turns strictly: where a game has passing, a pass is a move.
pub trait Game: Clone + Send + Sync + 'static {
    /// One side's turn.
    type Move: Copy + Eq + fmt::Debug + Send + Sync;
    /// How pieces get to their cells.
    const STYLE: Style;
    /// A letter for each kind of piece.
    const KINDS: &'static [char];
    /// The names of the first side and of the second.
    const SIDES: [&'static str; 2];

    /// The side to move.
    fn turn(&self) -> Side;
    /// The legal moves. There are none exactly when the game is over.
    fn moves(&self) -> impl ExactSizeIterator<Item = Self::Move>;
    /// Makes one of [`moves`](Self::moves).
    fn play(&mut self, mv: Self::Move);
    /// How the game ended, if it has.
    fn outcome(&self) -> Option<Outcome>;
    /// A guess at the first side's advantage, between -10,000 and 10,000.
    fn evaluate(&self) -> i32;
    /// The number of cells along an edge.
    fn size(&self) -> u8;
    /// What stands on a cell.
    fn piece_at(&self, cell: Cell) -> Option<Piece>;
    /// The cells that a move joins.
    fn route(&self, mv: Self::Move) -> Route;

    /// The first side's lead in points, in a game that has points.
    fn margin(&self) -> i32 {
        0
    }

    /// A move as people write it. No two legal moves share a name.
    fn name_of(&self, mv: Self::Move) -> String {
        self.route(mv).to_string()
    }

    /// The legal move that a text names in some other way than [`name_of`](Self::name_of).
    fn read_other_name(&self, _text: &str) -> Option<Self::Move> {
        None
    }

    /// The position after a move.
    fn after(&self, mv: Self::Move) -> Self {
        let mut next = self.clone();
        next.play(mv);
        next
    }
}

/// How pieces get to their cells, which also tells the symmetries of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = LabStyle)]
pub enum Style {
    /// They are put down. The board may be turned or mirrored without changing the game.
    Placing,
    /// Two armies face each other, the first from rank 1.
    Marching,
}

/// One of the two who play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = LabSide)]
pub enum Side {
    /// The side that opens, and that wants high values: MAX.
    First,
    /// The other: MIN.
    Second,
}

impl Side {
    /// 0 or 1.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The factor that turns the first side's value into this side's.
    pub const fn sign(self) -> i32 {
        1 - 2 * self as i32
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This side won.
    Win(Side),
    /// Neither did.
    Draw,
}

impl Outcome {
    pub(crate) fn by_lead(first_sides_lead: i32) -> Self {
        match first_sides_lead {
            0 => Self::Draw,
            1.. => Self::Win(Side::First),
            _ => Self::Win(Side::Second),
        }
    }

    /// 1 if `side` won, -1 if it lost, and 0 for a draw.
    pub fn value_for(self, side: Side) -> i32 {
        match self {
            Self::Win(winner) => winner.sign() * side.sign(),
            Self::Draw => 0,
        }
    }
}
