//! Whether a move from elsewhere is legal here, and why not.

use crate::{
    Bitboard, Move, MoveError, Position, Rank, Role, Scope, Square, Uci, attacks, cpu::Cpu,
};

impl Position {
    /// Whether `mv`, which may come from any position or from a hash table, is legal in this one.
    pub fn is_legal(&self, mv: Move) -> bool {
        Cpu::run(
            #[inline(always)]
            move |cpu| {
                let mut found = false;
                self.generate(
                    cpu,
                    Scope::All,
                    mv.from().into(),
                    #[inline(always)]
                    |set| found |= set.contains(mv),
                );
                found
            },
        )
    }

    /// Explains why no legal move matches `uci`.
    pub(crate) fn refusal(&self, uci: Uci) -> MoveError {
        MoveError::Illegal { written: uci.to_string(), cause: self.obstacle(uci) }
    }

    pub(crate) fn obstacle(&self, Uci { from, to, promotion }: Uci) -> String {
        let Some(piece) = self.piece_at(from) else {
            return format!("there is no piece on {from}");
        };
        if piece.color != self.turn {
            return format!("it is {}'s turn", self.turn);
        }
        if self.legal_moves_from(from.into()).iter().any(|mv| mv.to() == to && !mv.is_castling()) {
            return match promotion {
                None => "say what the pawn becomes".to_owned(),
                Some(_) => "only a pawn that reaches the last rank is promoted".to_owned(),
            };
        }
        if self.could_reach(from, to) {
            "the king would be in check".to_owned()
        } else {
            format!("the {} on {from} cannot go to {to}", piece.role)
        }
    }

    /// Whether the piece on `from` could go to `to` if checks did not count.
    pub(crate) fn could_reach(&self, from: Square, to: Square) -> bool {
        let Some(piece) = self.piece_at(from) else { return false };
        let mut reach = attacks::of(piece, from, self.occupied()) & !self.by_color(piece.color);
        if piece.role == Role::Pawn {
            let step = Bitboard::from(from).forward(piece.color) & !self.occupied();
            let double = (step & Rank::Third.relative_to(piece.color)).forward(piece.color);
            let prey = self.occupied() | self.en_passant.map_or(Bitboard::EMPTY, Bitboard::from);
            reach = reach & prey | step | double & !self.occupied();
        }
        reach.contains(to)
    }
}
