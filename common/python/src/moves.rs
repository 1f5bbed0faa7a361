use pyo3::{prelude::*, sync::PyOnceLock, types::PyType};
use torres_common::{Position, Role, Square, Uci};

use crate::convert::{self, InvalidMoveError};

/// A move from one square to another, which need not be legal anywhere. It cannot be changed.
#[pyclass(module = "torres_chess", frozen, eq, hash)]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(pub Uci);

impl Move {
    pub const NULL: Self = Self(Uci { from: Square::A1, to: Square::A1, promotion: None });
}

/// One object for each move, so that listing moves allocates nothing but the list.
pub struct MoveObjects(Vec<Py<Move>>);

impl MoveObjects {
    pub fn get(py: Python<'_>) -> PyResult<&'static Self> {
        static OBJECTS: PyOnceLock<MoveObjects> = PyOnceLock::new();
        OBJECTS.get_or_try_init(py, || {
            let mut objects = Vec::new();
            for promotion in
                [None, Some(Role::Knight), Some(Role::Bishop), Some(Role::Rook), Some(Role::Queen)]
            {
                for to in Square::ALL {
                    for from in Square::ALL {
                        objects.push(Py::new(py, Move(Uci { from, to, promotion }))?);
                    }
                }
            }
            Ok(Self(objects))
        })
    }

    pub fn of(&self, position: &Position, mv: torres_common::Move) -> &Py<Move> {
        let Uci { from, to, promotion } = position.uci(mv);
        &self.0[promotion.map_or(0, Role::index) << 12 | to.index() << 6 | from.index()]
    }
}

#[pymethods]
impl Move {
    #[new]
    #[pyo3(signature = (from_square, to_square, promotion = None))]
    pub fn new(from_square: i64, to_square: i64, promotion: Option<i64>) -> PyResult<Self> {
        let (from, to) = (convert::square(from_square)?, convert::square(to_square)?);
        Ok(Self(Uci { from, to, promotion: promotion.map(convert::role).transpose()? }))
    }

    /// Reads a move such as `e2e4`, `e7e8q` or `0000`.
    #[staticmethod]
    pub fn from_uci(uci: &str) -> PyResult<Self> {
        if uci == "0000" {
            return Ok(Self::NULL);
        }
        uci.parse().map(Self).map_err(|error| InvalidMoveError::new_err(error.to_string()))
    }

    /// The move that only hands over the turn. It is false.
    #[staticmethod]
    fn null() -> Self {
        Self::NULL
    }

    #[getter(from_square)]
    fn origin(&self) -> usize {
        self.0.from.index()
    }

    #[getter(to_square)]
    fn target(&self) -> usize {
        self.0.to.index()
    }

    #[getter]
    fn promotion(&self) -> Option<u8> {
        self.0.promotion.map(convert::piece_type)
    }

    /// The move as text, such as `e2e4`.
    pub fn uci(&self) -> String {
        if *self == Self::NULL { "0000".to_owned() } else { self.0.to_string() }
    }

    fn __bool__(&self) -> bool {
        *self != Self::NULL
    }

    fn __str__(&self) -> String {
        self.uci()
    }

    fn __repr__(&self) -> String {
        format!("Move.from_uci('{}')", self.uci())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (usize, usize, Option<u8>)) {
        (py.get_type::<Self>(), (self.origin(), self.target(), self.promotion()))
    }
}
