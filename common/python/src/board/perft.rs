use pyo3::prelude::*;
use torres_common::{Position, perft};

use super::Board;
use crate::convert::value_error;

/// Far beyond what can be counted, and far within the stack.
const MAX_DEPTH: u32 = 32;
/// A count this deep takes a fraction of a second, after which Ctrl-C is looked for.
const UNINTERRUPTED_DEPTH: u32 = 5;

#[pymethods]
impl Board {
    /// Counts the sequences of `depth` legal moves. Other threads run meanwhile.
    fn perft(this: &Bound<'_, Self>, depth: i64) -> PyResult<u64> {
        let error = || value_error(format!("the depth is from 0 to {MAX_DEPTH}, not {depth}"));
        let depth =
            u32::try_from(depth).ok().filter(|&depth| depth <= MAX_DEPTH).ok_or_else(error)?;
        let position = this.try_borrow()?.position().clone();
        count(this.py(), &position, depth)
    }
}

fn count(py: Python<'_>, position: &Position, depth: u32) -> PyResult<u64> {
    py.check_signals()?;
    if depth <= UNINTERRUPTED_DEPTH {
        return Ok(py.detach(|| perft(position, depth)));
    }
    position
        .legal_moves()
        .into_iter()
        .map(|mv| count(py, &position.after_unchecked(mv), depth - 1))
        .sum()
}
