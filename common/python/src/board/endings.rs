//! Whether the game is over, and how.

use pyo3::prelude::*;

use super::Board;
use crate::convert::{class, color};

#[pymethods]
impl Board {
    /// How the game has ended, or `None`. `claim_draw` counts the draws that need a claim.
    #[pyo3(signature = (*, claim_draw = false))]
    fn outcome<'py>(
        &self,
        py: Python<'py>,
        claim_draw: bool,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        let Some(name) = self.0.ending(claim_draw) else { return Ok(None) };
        let winner = self.is_checkmate().then(|| !self.turn());
        class(py, "Outcome")?.call1((class(py, "Termination")?.getattr(name)?, winner)).map(Some)
    }

    /// Whether there is an `outcome`.
    #[pyo3(signature = (*, claim_draw = false))]
    fn is_game_over(&self, claim_draw: bool) -> bool {
        self.0.ending(claim_draw).is_some()
    }

    /// `1-0`, `0-1`, `1/2-1/2`, or `*` if the game goes on.
    #[pyo3(signature = (*, claim_draw = false))]
    fn result(&self, claim_draw: bool) -> &'static str {
        match (self.is_checkmate(), self.turn()) {
            (true, true) => "0-1",
            (true, false) => "1-0",
            _ if self.is_game_over(claim_draw) => "1/2-1/2",
            _ => "*",
        }
    }

    /// Whether the side to move is in check.
    fn is_check(&self) -> bool {
        self.position().is_check()
    }

    /// Whether the side to move is mated.
    fn is_checkmate(&self) -> bool {
        self.position().is_checkmate()
    }

    /// Whether the side to move has no move and is not in check.
    fn is_stalemate(&self) -> bool {
        self.position().is_stalemate()
    }

    /// Whether neither side has the pieces to mate.
    fn is_insufficient_material(&self) -> bool {
        self.position().is_insufficient_material()
    }

    /// Whether this side lacks the pieces to mate.
    fn has_insufficient_material(&self, color: &Bound<'_, PyAny>) -> PyResult<bool> {
        Ok(!self.position().has_mating_material(self::color(color)?))
    }

    /// Whether each side has made fifty moves without a capture or a pawn move.
    fn is_fifty_moves(&self) -> bool {
        self.0.has_quiet_plies(100)
    }

    /// Whether each side has made seventy-five such moves, which needs no claim.
    fn is_seventyfive_moves(&self) -> bool {
        self.0.has_quiet_plies(150)
    }

    /// Whether the position has stood on the board `count` times.
    #[pyo3(signature = (count = 3))]
    fn is_repetition(&self, count: i64) -> bool {
        self.0.repetitions() as i64 >= count
    }

    /// Whether it has stood there five times, which needs no claim.
    fn is_fivefold_repetition(&self) -> bool {
        self.is_repetition(5)
    }

    /// Whether fifty moves are complete, now or after a move that can be announced.
    fn can_claim_fifty_moves(&self) -> bool {
        self.0.can_claim_fifty_moves()
    }

    /// Whether a position arises for the third time, now or after a move that can be announced.
    fn can_claim_threefold_repetition(&self) -> bool {
        self.0.can_claim_threefold_repetition()
    }

    /// Whether either draw can be claimed.
    fn can_claim_draw(&self) -> bool {
        self.can_claim_fifty_moves() || self.can_claim_threefold_repetition()
    }
}
