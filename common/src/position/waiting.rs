//! The moves of the side that is not to move.

use crate::{Color, MoveList, Position, Role};

impl Position {
    /// The moves that `color` would have if it were its turn, even while it gives check. Taking
    /// the king is not among them.
    ///
    /// ```
    /// use torres_common::{Color, Position};
    ///
    /// let position = Position::from_fen("k7/8/8/8/8/8/8/R3K3 b Q - 0 1")?;
    /// assert_eq!(position.legal_moves_of(Color::White).len(), 15);
    /// # Ok::<(), torres_common::FenError>(())
    /// ```
    pub fn legal_moves_of(&self, color: Color) -> MoveList {
        if color == self.turn {
            return self.legal_moves();
        }
        let mut turned = Self { turn: color, en_passant: None, ..self.clone() };
        turned.find_checks_and_pins(color);
        let mut moves = turned.legal_moves();
        moves.retain(|mv| !self.pieces(!color, Role::King).contains(mv.to()));
        moves
    }
}
