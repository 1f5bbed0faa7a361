//! The pieces as bitboards, in which bit 0 is a1.

use pyo3::prelude::*;
use torres_common::{Color, Role};

use super::Board;

#[pymethods]
impl Board {
    #[getter]
    fn occupied(&self) -> u64 {
        self.position().occupied().0
    }

    /// Indexed by colour, so Black's come first.
    #[getter]
    fn occupied_co(&self) -> (u64, u64) {
        (self.position().by_color(Color::Black).0, self.position().by_color(Color::White).0)
    }

    #[getter]
    fn pawns(&self) -> u64 {
        self.position().by_role(Role::Pawn).0
    }

    #[getter]
    fn knights(&self) -> u64 {
        self.position().by_role(Role::Knight).0
    }

    #[getter]
    fn bishops(&self) -> u64 {
        self.position().by_role(Role::Bishop).0
    }

    #[getter]
    fn rooks(&self) -> u64 {
        self.position().by_role(Role::Rook).0
    }

    #[getter]
    fn queens(&self) -> u64 {
        self.position().by_role(Role::Queen).0
    }

    #[getter]
    fn kings(&self) -> u64 {
        self.position().by_role(Role::King).0
    }
}
