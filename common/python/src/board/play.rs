//! Playing, reading and writing moves.

use pyo3::{exceptions::PyIndexError, prelude::*, types::PyIterator};
use torres_common::{Color, Position, Rank, Role};

use super::Board;
use crate::{
    convert::{IllegalMoveError, move_error},
    history::is_zeroing,
    legal_moves::LegalMoveGenerator,
    moves::Move,
};

/// A move that may be played, or `None` for a null move.
type Checked = Option<torres_common::Move>;

fn name(position: &Position, mv: Checked) -> Move {
    mv.map_or(Move::NULL, |mv| Move(position.uci(mv)))
}

impl Board {
    pub fn check(&self, mv: &Move) -> PyResult<torres_common::Move> {
        mv.0.to_move(self.position()).map_err(|error| move_error(error, self.position()))
    }

    fn check_or_null(&self, mv: &Move) -> PyResult<Checked> {
        if *mv != Move::NULL {
            self.check(mv).map(Some)
        } else if self.position().is_check() {
            Err(IllegalMoveError::new_err("a null move is illegal in check"))
        } else {
            Ok(None)
        }
    }
}

#[pymethods]
impl Board {
    #[getter]
    fn legal_moves(this: Py<Self>) -> LegalMoveGenerator {
        LegalMoveGenerator(this)
    }

    /// An iterator over `legal_moves`.
    fn generate_legal_moves<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyIterator>> {
        Bound::new(this.py(), LegalMoveGenerator(this.clone().unbind()))?.try_iter()
    }

    /// The legal move between two squares. A pawn becomes a queen unless `promotion` says otherwise.
    #[pyo3(signature = (from_square, to_square, promotion = None))]
    fn find_move(
        &self,
        from_square: i64,
        to_square: i64,
        promotion: Option<i64>,
    ) -> PyResult<Move> {
        let Move(mut uci) = Move::new(from_square, to_square, promotion)?;
        let is_pawn = self.position().role_at(uci.from) == Some(Role::Pawn);
        if is_pawn && matches!(uci.to.rank(), Rank::First | Rank::Eighth) {
            uci.promotion.get_or_insert(Role::Queen);
        }
        Ok(name(self.position(), Some(self.check(&Move(uci))?)))
    }

    /// A new list of the moves so far.
    #[getter]
    pub fn move_stack(&self) -> Vec<Move> {
        self.0.earlier.iter().map(|(position, mv)| name(position, *mv)).collect()
    }

    /// Plays a legal move or a null move. Any other raises `IllegalMoveError` and changes nothing.
    pub fn push(&mut self, r#move: &Move) -> PyResult<()> {
        self.0.push(self.check_or_null(r#move)?);
        Ok(())
    }

    /// Takes back the last move and returns it.
    fn pop(&mut self) -> PyResult<Move> {
        let last = self.peek()?;
        if let Some((position, _)) = self.0.earlier.pop() {
            self.0.position = position;
        }
        Ok(last)
    }

    /// The last move.
    fn peek(&self) -> PyResult<Move> {
        let last = self.0.earlier.last().map(|(position, mv)| name(position, *mv));
        last.ok_or_else(|| PyIndexError::new_err("no move has been played"))
    }

    /// The legal move that a text in SAN names.
    fn parse_san(&self, san: &str) -> PyResult<Move> {
        if san == "--" {
            return self.parse_uci("0000");
        }
        let position = self.position();
        let mv = position.parse_san(san).map_err(|error| move_error(error, position))?;
        Ok(name(position, Some(mv)))
    }

    /// The legal move that a text in UCI names.
    fn parse_uci(&self, uci: &str) -> PyResult<Move> {
        Ok(name(self.position(), self.check_or_null(&Move::from_uci(uci)?)?))
    }

    /// Plays a move given in SAN and returns it.
    fn push_san(&mut self, san: &str) -> PyResult<Move> {
        let mv = self.parse_san(san)?;
        self.push(&mv).map(|()| mv)
    }

    /// Plays a move given in UCI and returns it.
    fn push_uci(&mut self, uci: &str) -> PyResult<Move> {
        let mv = self.parse_uci(uci)?;
        self.push(&mv).map(|()| mv)
    }

    /// A legal move in SAN.
    fn san(&self, r#move: &Move) -> PyResult<String> {
        let mv = self.check_or_null(r#move)?;
        Ok(mv.map_or("--".to_owned(), |mv| self.position().san(mv).to_string()))
    }

    /// Plays a legal move and returns its SAN.
    fn san_and_push(&mut self, r#move: &Move) -> PyResult<String> {
        let san = self.san(r#move)?;
        self.push(r#move).map(|()| san)
    }

    /// A legal move in UCI, with castling as this board's variant writes it.
    fn uci(&self, r#move: &Move) -> PyResult<String> {
        Ok(name(self.position(), self.check_or_null(r#move)?).uci())
    }

    /// A line of moves from here with their numbers, such as `1...e5 2. Nf3`.
    fn variation_san(&self, variation: &Bound<'_, PyAny>) -> PyResult<String> {
        let mut board = Self::at(self.position().clone());
        let mut words = Vec::new();
        for mv in variation.try_iter()? {
            let mv = *mv?.cast::<Move>()?.get();
            let (number, san) = (board.fullmove_number(), board.san(&mv)?);
            words.push(match board.position().turn() {
                Color::White => format!("{number}. {san}"),
                Color::Black if words.is_empty() => format!("{number}...{san}"),
                Color::Black => san,
            });
            board.push(&mv)?;
        }
        Ok(words.join(" "))
    }

    /// Whether the move is among `legal_moves`.
    pub fn is_legal(&self, r#move: &Move) -> bool {
        r#move.0.to_move(self.position()).is_ok()
    }

    /// Whether a legal move takes a piece.
    fn is_capture(&self, r#move: &Move) -> PyResult<bool> {
        Ok(self.check_or_null(r#move)?.is_some_and(|mv| self.position().is_capture(mv)))
    }

    /// Whether a legal move is castling.
    fn is_castling(&self, r#move: &Move) -> PyResult<bool> {
        Ok(self.check_or_null(r#move)?.is_some_and(|mv| mv.is_castling()))
    }

    /// Whether a legal move captures en passant.
    fn is_en_passant(&self, r#move: &Move) -> PyResult<bool> {
        Ok(self.check_or_null(r#move)?.is_some_and(|mv| mv.is_en_passant()))
    }

    /// Whether a legal move is a capture or a pawn's.
    fn is_zeroing(&self, r#move: &Move) -> PyResult<bool> {
        Ok(self.check_or_null(r#move)?.is_some_and(|mv| is_zeroing(self.position(), mv)))
    }

    /// Whether a legal move gives check.
    fn gives_check(&self, r#move: &Move) -> PyResult<bool> {
        Ok(self
            .check_or_null(r#move)?
            .is_some_and(|mv| self.position().after_unchecked(mv).is_check()))
    }
}
