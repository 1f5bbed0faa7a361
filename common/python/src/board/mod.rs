//! The `Board` class: here its making and copying, and in each module one kind of question.

mod bitboards;
mod endings;
mod perft;
mod pieces;
mod play;

use pyo3::{prelude::*, types::PyType};
use torres_common::{Color, File, Piece, Position, Rank, Setup, Square, Variant};

use crate::{
    convert::{read_fen, value_error},
    history::History,
    moves::Move,
};

/// A valid position, with the moves that led to it.
#[pyclass(module = "torres_chess")]
#[derive(Clone)]
pub struct Board(pub History);

impl Board {
    pub fn at(position: Position) -> Self {
        Self(History::new(position))
    }

    pub fn position(&self) -> &Position {
        &self.0.position
    }
}

const STARTING_FEN: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

#[pymethods]
impl Board {
    #[new]
    #[pyo3(signature = (fen = STARTING_FEN, *, chess960 = false))]
    fn new(fen: &str, chess960: bool) -> PyResult<Self> {
        let variant = if chess960 { Variant::Chess960 } else { Variant::Standard };
        read_fen(fen, Some(variant)).map(Self::at)
    }

    /// The start of Chess960 with this number, from 0 to 959.
    #[staticmethod]
    fn from_chess960_pos(scharnagl: i64) -> PyResult<Self> {
        let start = u32::try_from(scharnagl).ok().and_then(Position::chess960);
        let error = || value_error(format!("a Chess960 start is from 0 to 959, not {scharnagl}"));
        start.map(Self::at).ok_or_else(error)
    }

    /// Sets up a position and forgets the moves. A bad FEN changes nothing.
    fn set_fen(&mut self, fen: &str) -> PyResult<()> {
        *self = Self::new(fen, self.chess960())?;
        Ok(())
    }

    /// Sets up the ordinary start and forgets the moves.
    fn reset(&mut self) -> PyResult<()> {
        self.set_fen(STARTING_FEN)
    }

    /// The position's FEN. It names an en passant square only if the capture is legal.
    fn fen(&self) -> String {
        self.position().fen()
    }

    /// The FEN without its two counters.
    fn epd(&self) -> String {
        self.fen().split(' ').take(4).collect::<Vec<_>>().join(" ")
    }

    /// The first field of the FEN.
    fn board_fen(&self) -> String {
        self.fen().split(' ').take(1).collect()
    }

    #[getter]
    fn chess960(&self) -> bool {
        self.position().variant() == Variant::Chess960
    }

    #[getter]
    fn turn(&self) -> bool {
        self.position().turn() == Color::White
    }

    #[getter]
    fn fullmove_number(&self) -> u32 {
        self.position().fullmove_number()
    }

    #[getter]
    fn halfmove_clock(&self) -> u32 {
        self.position().halfmove_clock()
    }

    /// The number of plies since the start of the game, by the move number.
    fn ply(&self) -> u32 {
        2 * (self.fullmove_number() - 1) + u32::from(!self.turn())
    }

    /// A board of its own, with the moves so far: all, none, or the last `stack` of them.
    #[pyo3(signature = (*, stack = Stack::All(true)))]
    fn copy(&self, stack: Stack) -> Self {
        Self(self.0.tail(match stack {
            Stack::All(true) => usize::MAX,
            Stack::All(false) => 0,
            Stack::Last(plies) => plies,
        }))
    }

    /// A board with the ranks and the colours swapped, and no moves.
    fn mirror(&self) -> PyResult<Self> {
        let (position, flip) = (self.position(), |square: Square| square.relative_to(Color::Black));
        let recolor = |piece: Piece| Piece { color: !piece.color, ..piece };
        let setup = Setup {
            board: Square::ALL.map(|square| position.piece_at(flip(square)).map(recolor)),
            turn: !position.turn(),
            castling_rooks: position.castling_rooks().into_iter().map(flip).collect(),
            en_passant: position.en_passant().map(flip),
            ..position.to_setup()
        };
        Position::from_setup(&setup, Some(position.variant())).map(Self::at).map_err(value_error)
    }

    /// Always true, since a position that is not valid is refused.
    fn is_valid(&self) -> bool {
        true
    }

    /// A board with the position before the first move.
    fn root(&self) -> Self {
        Self::at(self.0.root().clone())
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.fen() == other.fen()
    }

    fn __str__(&self) -> String {
        let letter = |square| self.position().piece_at(square).map_or('.', Piece::to_char);
        let row =
            |rank| File::ALL.map(|file| letter(Square::new(file, rank)).to_string()).join(" ");
        Rank::ALL.into_iter().rev().map(row).collect::<Vec<_>>().join("\n")
    }

    fn __repr__(&self) -> String {
        let variant = if self.chess960() { ", chess960=True" } else { "" };
        format!("Board('{}'{variant})", self.fen())
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.clone()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (), Pickled) {
        (py.get_type::<Self>(), (), (self.0.root().fen(), self.chess960(), self.move_stack()))
    }

    fn __setstate__(&mut self, state: (String, bool, Bound<'_, PyAny>)) -> PyResult<()> {
        let (fen, chess960, moves) = state;
        let mut board = Self::new(&fen, chess960)?;
        for mv in moves.try_iter()? {
            board.push(mv?.cast::<Move>()?.get())?;
        }
        *self = board;
        Ok(())
    }
}

#[derive(FromPyObject)]
enum Stack {
    All(bool),
    Last(usize),
}

/// The root's FEN, whether it is Chess960, and the moves.
type Pickled = (String, bool, Vec<Move>);
