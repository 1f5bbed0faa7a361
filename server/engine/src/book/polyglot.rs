//! How the Polyglot format writes positions and moves.

use torres_common::{Color, Game, Move, Position, Role, Square};

use super::keys::KEYS;

const CASTLING_KEYS: usize = 768;
const EN_PASSANT_KEYS: usize = 772;
const WHITE_TO_MOVE_KEY: usize = 780;

pub(super) struct Entry {
    pub(super) key: u64,
    pub(super) mv: u16,
    pub(super) weight: u16,
}

impl Entry {
    /// The last four bytes are for programs that learn, and are ignored.
    pub(super) fn from_bytes(bytes: &[u8; 16]) -> Self {
        let bits = u128::from_be_bytes(*bytes);
        Self { key: (bits >> 64) as u64, mv: (bits >> 48) as u16, weight: (bits >> 32) as u16 }
    }

    pub(super) fn names_a_move(&self) -> bool {
        self.mv & 63 != self.mv >> 6 & 63 && self.mv >> 12 <= 4
    }
}

pub(super) fn key(game: &Game) -> u64 {
    let position = game.position();
    let pieces = position.occupied().into_iter().filter_map(|square| {
        let piece = position.piece_at(square)?;
        Some(
            (2 * piece.role.index() + usize::from(piece.color == Color::White)) * 64
                + square.index(),
        )
    });
    let rights = position.castling_rooks().into_iter().map(|rook| {
        let color = if position.by_color(Color::White).contains(rook) {
            Color::White
        } else {
            Color::Black
        };
        CASTLING_KEYS + 2 * color.index() + usize::from(rook < position.king(color))
    });
    let en_passant = en_passant(game).map(|square| EN_PASSANT_KEYS + square.file().index());
    let turn = (position.turn() == Color::White).then_some(WHITE_TO_MOVE_KEY);
    pieces.chain(rights).chain(en_passant).chain(turn).fold(0, |key, index| key ^ KEYS[index])
}

/// A square on the file of a pawn that has just passed an enemy one. Unlike our positions, the
/// format counts that even if the capture is illegal.
fn en_passant(game: &Game) -> Option<Square> {
    let position = game.position();
    let Some(&mv) = game.moves().last() else { return position.en_passant() };
    let (from, to) = (mv.from(), mv.to());
    let is_beside =
        |pawn: Square| pawn.rank() == to.rank() && pawn.index().abs_diff(to.index()) == 1;
    let has_passed = mv.role() == Role::Pawn
        && from.index().abs_diff(to.index()) == 16
        && position.pieces(position.turn(), Role::Pawn).into_iter().any(is_beside);
    has_passed.then_some(to)
}

/// Castling is written as king takes rook.
pub(super) fn encode(position: &Position, mv: Move) -> u16 {
    let to = position.castling_rook(mv).map_or(mv.to(), |(rook, _)| rook);
    (mv.promotion().map_or(0, |role| role.index()) << 12 | mv.from().index() << 6 | to.index())
        as u16
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_those_of_the_format() {
        for (moves, expected) in [
            ("", 0x463b_9618_1691_fc9c),
            ("e4 d5 e5 f5", 0x22a4_8b5a_8e47_ff78),
            ("e4 d5 e5 f5 Ke2 Kf7", 0x00fd_d303_c946_bdd9),
            ("a4 b5 h4 b4 c4 bxc3 Ra3", 0x5c3f_9b82_9b27_9560),
            // The pawn on d5 is pinned, and still counts.
            ("d4 e5 d5 Ke7 Kd2 Qe8 Kd3 Kf6 a3 Qe6 a4 Qd6 a5 c5", 0x51ef_399a_95e7_5469),
        ] {
            let mut game = Game::default();
            for san in moves.split_whitespace() {
                game.try_play(game.position().parse_san(san).unwrap()).unwrap();
            }
            assert_eq!(key(&game), expected, "{moves}");
        }
    }
}
