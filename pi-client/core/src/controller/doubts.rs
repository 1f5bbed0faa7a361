//! Sensors cannot tell pieces apart, so the board asks people to look where it may be wrong.

use torres_common::Bitboard;

/// The squares that may hold a piece of the wrong kind.
#[derive(Debug, Default)]
pub(super) struct Doubts {
    squares: Bitboard,
    are_told: bool,
}

impl Doubts {
    pub(super) fn squares(&self) -> Bitboard {
        self.squares
    }

    pub(super) fn raise(&mut self, squares: Bitboard) {
        self.are_told &= squares.is_empty();
        self.squares |= squares;
    }

    /// They have been shown on a table at rest.
    pub(super) fn mark_told(&mut self) {
        self.are_told = true;
    }

    /// A person has played on. If they were not told, the doubtful piece may be anywhere by now.
    pub(super) fn handle_move(&mut self) {
        let is_settled = self.are_told || self.squares.is_empty();
        self.squares = if is_settled { Bitboard::EMPTY } else { Bitboard::FULL };
    }
}
