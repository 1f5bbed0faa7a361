//! One labelled position, in the 28 bytes that it has in a shard.

use torres_common::{Bitboard, Color, Piece, Position, Role, Square};

const BLACK: u8 = 8;
const UNKNOWN_RESULT: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, packed(4))]
pub(crate) struct Sample {
    occupied: u64,
    /// Four bits for each occupied square, from a1: the role, plus [`BLACK`].
    pieces: u128,
    /// Centipawns for the side to move.
    score: i16,
    turn: Color,
    /// The half points that the side to move made in the end.
    result: u8,
}

impl Sample {
    pub(crate) const BYTES: usize = 28;

    pub(crate) fn new(position: &Position, score: i16) -> Self {
        let pieces = position.occupied().into_iter().filter_map(|square| position.piece_at(square));
        let code = |piece: Piece| piece.role.index() as u8 + BLACK * piece.color.index() as u8;
        let pieces =
            pieces.enumerate().fold(0, |all, (n, piece)| all | u128::from(code(piece)) << (4 * n));
        Self {
            occupied: position.occupied().0,
            pieces,
            score,
            turn: position.turn(),
            result: UNKNOWN_RESULT,
        }
    }

    pub(crate) fn set_winner(&mut self, winner: Option<Color>) {
        self.result = winner.map_or(1, |winner| 2 * u8::from(winner == self.turn));
    }

    pub(crate) fn set_score(&mut self, centipawns: i16) {
        self.score = centipawns;
    }

    /// Whether `later` can come from the same game: it has no more pieces, and ends alike.
    pub(crate) fn leads_to(self, later: Self) -> bool {
        let result = if self.turn == later.turn {
            later.points()
        } else {
            later.points().map(|points| 1.0 - points)
        };
        self.points() == result && later.occupied.count_ones() <= self.occupied.count_ones()
    }

    pub(crate) fn turn(self) -> Color {
        self.turn
    }

    pub(crate) fn score(self) -> i16 {
        self.score
    }

    /// The points that the side to move made, if the game says anything about the position.
    pub(crate) fn points(self) -> Option<f32> {
        (self.result != UNKNOWN_RESULT).then(|| f32::from(self.result) / 2.0)
    }

    #[inline(always)]
    pub(crate) fn pieces(self) -> impl ExactSizeIterator<Item = (Piece, Square)> {
        let mut codes = self.pieces;
        Bitboard(self.occupied).into_iter().map(move |square| {
            let code = codes as usize;
            codes >>= 4;
            (Piece { color: Color::ALL[code >> 3 & 1], role: Role::ALL[(code & 7).min(5)] }, square)
        })
    }

    pub(crate) fn to_bytes(self) -> impl Iterator<Item = u8> {
        let board = self.occupied.to_le_bytes().into_iter().chain(self.pieces.to_le_bytes());
        board.chain(self.score.to_le_bytes()).chain([self.turn.index() as u8, self.result])
    }

    pub(crate) fn from_bytes(bytes: &[u8; Self::BYTES]) -> Option<Self> {
        let (occupied, rest) = bytes.split_first_chunk()?;
        let (pieces, &[low, high, turn, result]) = rest.split_first_chunk()? else { return None };
        let sample = Self {
            occupied: u64::from_le_bytes(*occupied),
            pieces: u128::from_le_bytes(*pieces),
            score: i16::from_le_bytes([low, high]),
            turn: *Color::ALL.get(usize::from(turn))?,
            result,
        };
        (result <= UNKNOWN_RESULT && sample.occupied.count_ones() <= 32).then_some(sample)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sample_keeps_its_position_and_labels() {
        let position =
            Position::from_fen("r3k2r/ppqnbppp/2p1pnb1/3p4/3P4/2NBPN2/PPPBQPPP/R3K2R b - -")
                .unwrap();
        let mut sample = Sample::new(&position, -35);
        assert_eq!(sample.points(), None);
        sample.set_winner(Some(Color::Black));
        let bytes: Vec<_> = sample.to_bytes().collect();
        let read = Sample::from_bytes(&bytes.try_into().unwrap()).unwrap();
        assert_eq!((read.turn(), read.score(), read.points()), (Color::Black, -35, Some(1.0)));
        assert_eq!(read.pieces().len(), 32);
        assert!(read.pieces().all(|(piece, square)| position.piece_at(square) == Some(piece)));
    }
}
