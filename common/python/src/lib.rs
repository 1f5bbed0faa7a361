//! `torres_chess._rules`, the compiled part of the Python package. `_rules.pyi` gives its types.

mod arrays;
mod board;
mod convert;
mod history;
mod legal_moves;
mod moves;
mod pgn;

#[pyo3::pymodule]
mod _rules {
    #[pymodule_export]
    use crate::{
        arrays::{legal_masks, move_at, move_index, planes},
        board::Board,
        legal_moves::LegalMoveGenerator,
        moves::Move,
        pgn::{PgnReader, write_pgn},
    };
}
