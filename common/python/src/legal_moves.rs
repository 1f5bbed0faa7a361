use pyo3::{
    prelude::*,
    types::{PyIterator, PyList},
};

use crate::{
    board::Board,
    moves::{Move, MoveObjects},
};

/// A live view of a board's legal moves.
#[pyclass(module = "torres_chess", frozen)]
pub struct LegalMoveGenerator(pub Py<Board>);

#[pymethods]
impl LegalMoveGenerator {
    /// The number of legal moves, without listing them.
    fn count(&self, py: Python<'_>) -> PyResult<usize> {
        Ok(self.0.try_borrow(py)?.position().count_legal_moves())
    }

    fn __len__(&self, py: Python<'_>) -> PyResult<usize> {
        self.count(py)
    }

    fn __contains__(&self, item: &Bound<'_, PyAny>) -> PyResult<bool> {
        let Ok(mv) = item.cast::<Move>() else { return Ok(false) };
        Ok(self.0.try_borrow(item.py())?.is_legal(mv.get()))
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        let (objects, position) =
            (MoveObjects::get(py)?, self.0.try_borrow(py)?.position().clone());
        let moves = &position.legal_moves();
        PyList::new(py, moves.iter().map(|&mv| objects.of(&position, mv)))?.try_iter()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let position = self.0.try_borrow(py)?.position().clone();
        let names = position.legal_moves().into_iter().map(|mv| position.san(mv).to_string());
        Ok(format!("<LegalMoveGenerator ({})>", names.collect::<Vec<_>>().join(", ")))
    }
}
