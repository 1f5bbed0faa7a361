//! Positions and moves as a net sees them. `arrays.py` gives the bytes their shape.

use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    types::{PyByteArray, PyString, PyTuple},
};
use torres_common::{Bitboard, Color, Position, Role, Square, Uci};

use crate::{
    board::Board,
    convert::{read_fen, value_error},
    moves::Move,
};

const PLANES: usize = 17;
const MOVE_KINDS: usize = 73;
/// As (files, ranks), clockwise from the top.
const DIRECTIONS: [(i32, i32); 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
const KNIGHT_LEAPS: [(i32, i32); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
const FIRST_LEAP: usize = 56;
const FIRST_UNDERPROMOTION: usize = 64;

/// The side whose back rank is row 0.
fn viewer(position: &Position, relative: bool) -> Color {
    if relative { position.turn() } else { Color::White }
}

#[pyfunction]
pub fn planes<'py>(
    boards: &Bound<'py, PyTuple>,
    relative: bool,
) -> PyResult<Bound<'py, PyByteArray>> {
    batch(boards, PLANES * 64, |board, bytes| {
        let position = board.position();
        let us = viewer(position, relative);
        let (planes, _) = bytes.as_chunks_mut::<64>();
        let mut mark = |plane: usize, squares: Bitboard| {
            for square in squares {
                planes[plane][square.relative_to(us).index()] = 1;
            }
        };
        for role in Role::ALL {
            mark(role.index(), position.pieces(us, role));
            mark(6 + role.index(), position.pieces(!us, role));
        }
        mark(12, position.castling_rooks());
        mark(13, position.en_passant().into_iter().collect());
        planes[14].fill(u8::from(position.turn() == Color::White));
        planes[15].fill(position.halfmove_clock().try_into().unwrap_or(u8::MAX));
        planes[16].fill((board.0.repetitions() - 1).try_into().unwrap_or(u8::MAX));
    })
}

#[pyfunction]
pub fn legal_masks<'py>(
    boards: &Bound<'py, PyTuple>,
    relative: bool,
) -> PyResult<Bound<'py, PyByteArray>> {
    batch(boards, MOVE_KINDS * 64, |board, bytes| {
        for &mv in &board.position().legal_moves() {
            bytes[index(board.position(), mv, relative)] = 1;
        }
    })
}

/// Where a legal move stands in its row of `legal_masks`.
#[pyfunction]
#[pyo3(signature = (board, r#move, *, relative = false))]
pub fn move_index(board: &Board, r#move: &Move, relative: bool) -> PyResult<usize> {
    Ok(index(board.position(), board.check(r#move)?, relative))
}

/// The legal move with this `move_index`.
#[pyfunction]
#[pyo3(signature = (board, index, *, relative = false))]
pub fn move_at(board: &Board, index: i64, relative: bool) -> PyResult<Move> {
    let position = board.position();
    let mut moves = position.legal_moves().into_iter();
    let found = moves.find(|&mv| self::index(position, mv, relative) as i64 == index);
    let error = || value_error(format!("no legal move has the index {index} (in {position})"));
    found.map(|mv| Move(position.uci(mv))).ok_or_else(error)
}

fn index(position: &Position, mv: torres_common::Move, relative: bool) -> usize {
    let Uci { from, to, promotion } = position.uci(mv);
    let [from, to] =
        [from, to].map(|square: Square| square.relative_to(viewer(position, relative)));
    let files = to.file() as i32 - from.file() as i32;
    let ranks = to.rank() as i32 - from.rank() as i32;
    let place = |steps: &[(i32, i32)], step| steps.iter().position(|&other| other == step);
    let kind = if let Some(role) = promotion.filter(|&role| role != Role::Queen) {
        FIRST_UNDERPROMOTION + 3 * (role.index() - Role::Knight.index()) + (files + 1) as usize
    } else if let Some(leap) = place(&KNIGHT_LEAPS, (files, ranks)) {
        FIRST_LEAP + leap
    } else {
        let direction = place(&DIRECTIONS, (files.signum(), ranks.signum())).unwrap_or_default();
        7 * direction + files.abs().max(ranks.abs()) as usize - 1
    };
    kind * 64 + from.index()
}

/// Gives `fill` each board with its zeroed share of the bytes.
fn batch<'py>(
    boards: &Bound<'py, PyTuple>,
    bytes_each: usize,
    fill: impl Fn(&Board, &mut [u8]),
) -> PyResult<Bound<'py, PyByteArray>> {
    PyByteArray::new_with(boards.py(), boards.len().saturating_mul(bytes_each), |bytes| {
        for (place, (item, share)) in boards.iter().zip(bytes.chunks_mut(bytes_each)).enumerate() {
            if let Ok(board) = item.cast::<Board>() {
                fill(&*board.try_borrow()?, share);
            } else if let Ok(fen) = item.cast::<PyString>() {
                let locate =
                    |error: PyErr| value_error(format!("item {place}: {}", error.value(item.py())));
                fill(&Board::at(read_fen(fen.to_str()?, None).map_err(locate)?), share);
            } else {
                return Err(PyTypeError::new_err(format!(
                    "item {place} is neither a Board nor a FEN"
                )));
            }
        }
        Ok(())
    })
}
