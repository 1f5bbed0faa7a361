//! What stands where.

use pyo3::{prelude::*, sync::PyOnceLock, types::PyDict};
use torres_common::{Bitboard, Color, Piece, Role, Square, attacks};

use super::Board;
use crate::convert::{self, class};

fn piece_object(py: Python<'_>, Piece { color, role }: Piece) -> PyResult<Py<PyAny>> {
    static OBJECTS: [[PyOnceLock<Py<PyAny>>; 6]; 2] =
        [const { [const { PyOnceLock::new() }; 6] }; 2];
    let arguments = (convert::piece_type(role), color == Color::White);
    let make = || PyResult::Ok(class(py, "Piece")?.call1(arguments)?.unbind());
    Ok(OBJECTS[color.index()][role.index()].get_or_try_init(py, make)?.clone_ref(py))
}

fn numbers(squares: Bitboard) -> Vec<usize> {
    squares.into_iter().map(Square::index).collect()
}

impl Board {
    fn rights(&self, color: &Bound<'_, PyAny>) -> PyResult<(Square, Bitboard)> {
        let (position, color) = (self.position(), convert::color(color)?);
        Ok((position.king(color), position.castling_rooks() & color.back_rank()))
    }

    fn piece(&self, square: i64) -> PyResult<Option<Piece>> {
        Ok(self.position().piece_at(convert::square(square)?))
    }
}

#[pymethods]
impl Board {
    /// The piece on a square, or `None`.
    fn piece_at(&self, py: Python<'_>, square: i64) -> PyResult<Option<Py<PyAny>>> {
        self.piece(square)?.map(|piece| piece_object(py, piece)).transpose()
    }

    /// The type of the piece on a square, or `None`.
    fn piece_type_at(&self, square: i64) -> PyResult<Option<u8>> {
        Ok(self.piece(square)?.map(|piece| convert::piece_type(piece.role)))
    }

    /// The colour of the piece on a square, or `None`.
    fn color_at(&self, square: i64) -> PyResult<Option<bool>> {
        Ok(self.piece(square)?.map(|piece| piece.color == Color::White))
    }

    /// Every piece, by its square.
    fn piece_map<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let map = PyDict::new(py);
        for square in Square::ALL {
            if let Some(piece) = self.position().piece_at(square) {
                map.set_item(square.index(), piece_object(py, piece)?)?;
            }
        }
        Ok(map)
    }

    /// The squares of one side's pieces of one type.
    fn pieces(&self, piece_type: i64, color: &Bound<'_, PyAny>) -> PyResult<Vec<usize>> {
        Ok(numbers(Bitboard(self.pieces_mask(piece_type, color)?)))
    }

    /// The same squares as a bitboard: bit 0 is a1.
    fn pieces_mask(&self, piece_type: i64, color: &Bound<'_, PyAny>) -> PyResult<u64> {
        let role = convert::role(piece_type)?;
        Ok(self.position().pieces(convert::color(color)?, role).0)
    }

    /// The square of one side's king.
    fn king(&self, color: &Bound<'_, PyAny>) -> PyResult<usize> {
        Ok(self.position().king(convert::color(color)?).index())
    }

    /// The squares that the piece on a square attacks.
    fn attacks(&self, square: i64) -> PyResult<Vec<usize>> {
        let (from, occupied) = (convert::square(square)?, self.position().occupied());
        let reach = self.piece(square)?.map(|piece| attacks::of(piece, from, occupied));
        Ok(numbers(reach.unwrap_or_default()))
    }

    /// The squares of one side's pieces that attack a square, pinned or not.
    fn attackers(&self, color: &Bound<'_, PyAny>, square: i64) -> PyResult<Vec<usize>> {
        let position = self.position();
        let attackers = position.attackers(convert::square(square)?, position.occupied());
        Ok(numbers(attackers & position.by_color(convert::color(color)?)))
    }

    /// Whether there are any `attackers`.
    fn is_attacked_by(&self, color: &Bound<'_, PyAny>, square: i64) -> PyResult<bool> {
        Ok(!self.attackers(color, square)?.is_empty())
    }

    /// The squares of the pieces that give check.
    fn checkers(&self) -> Vec<usize> {
        numbers(self.position().checkers())
    }

    /// The square that a pawn has just passed, or `None`.
    #[getter]
    fn ep_square(&self) -> Option<usize> {
        let Some(&(_, Some(mv))) = self.0.earlier.last() else {
            return self.position().en_passant().map(Square::index);
        };
        let (from, to) = (mv.from().index(), mv.to().index());
        (mv.role() == Role::Pawn && from.abs_diff(to) == 16).then_some(from.midpoint(to))
    }

    /// Whether a pawn can capture en passant.
    fn has_legal_en_passant(&self) -> bool {
        self.position().en_passant().is_some()
    }

    /// A bitboard of the rooks that may still castle.
    #[getter]
    fn castling_rights(&self) -> u64 {
        self.position().castling_rooks().0
    }

    /// Whether this side may still castle with either rook.
    fn has_castling_rights(&self, color: &Bound<'_, PyAny>) -> PyResult<bool> {
        Ok(!self.rights(color)?.1.is_empty())
    }

    /// Whether this side may still castle toward the h-file.
    fn has_kingside_castling_rights(&self, color: &Bound<'_, PyAny>) -> PyResult<bool> {
        let (king, rooks) = self.rights(color)?;
        Ok(rooks.into_iter().any(|rook| rook > king))
    }

    /// Whether this side may still castle toward the a-file.
    fn has_queenside_castling_rights(&self, color: &Bound<'_, PyAny>) -> PyResult<bool> {
        let (king, rooks) = self.rights(color)?;
        Ok(rooks.into_iter().any(|rook| rook < king))
    }
}
