//! Patterns: the NNUE's second kind of input, such as mobility, threats and passed pawns.
//!
//! A net could work these out from the pieces' squares, but it would need far more positions to
//! learn that. Patterns change all over the board with each move, so most are found afresh for each
//! evaluation. To keep that quick, they feed only a few of the neurons.

mod attack;
mod board;
mod geometry;
mod layout;
mod material;
mod pawns;
mod pieces;

pub use board::Board;
pub use layout::ROWS as PATTERNS;
use torres_common::Color::{self, Black, White};

use self::pieces::{Attacks, KingPressure};
use crate::attack_map::AttackMap;

/// Calls `visit` with each pattern on the board, and the side that has it.
#[inline(always)]
pub fn find_patterns(board: &Board, mut visit: impl FnMut(Color, usize)) {
    find_pawn_patterns(board, &mut visit);
    find_piece_patterns(board, &mut visit);
}

/// Those that depend on nothing but the pawns.
#[inline(always)]
pub(super) fn find_pawn_patterns(board: &Board, visit: &mut impl FnMut(Color, usize)) {
    // Each side is spelt out, so that the compiler knows which way its pawns go.
    pawns::structure(
        board,
        White,
        #[inline(always)]
        |row| visit(White, row.into()),
    );
    pawns::structure(
        board,
        Black,
        #[inline(always)]
        |row| visit(Black, row.into()),
    );
}

/// All the others.
#[inline(always)]
pub(super) fn find_piece_patterns(board: &Board, visit: &mut impl FnMut(Color, usize)) {
    let white = pieces::find(
        board,
        White,
        #[inline(always)]
        |row| visit(White, row.into()),
    );
    let black = pieces::find(
        board,
        Black,
        #[inline(always)]
        |row| visit(Black, row.into()),
    );
    find_rest(View::new(board, White, &white, &black), visit);
    find_rest(View::new(board, Black, &black, &white), visit);
}

/// The board, with what each side attacks, from one side's point of view.
#[derive(Clone, Copy)]
struct View<'a> {
    board: &'a Board,
    us: Color,
    ours: &'a AttackMap,
    theirs: &'a AttackMap,
    pressure: KingPressure,
}

impl<'a> View<'a> {
    #[inline(always)]
    fn new(board: &'a Board, us: Color, ours: &'a Attacks, theirs: &'a Attacks) -> Self {
        Self { board, us, ours: &ours.map, theirs: &theirs.map, pressure: ours.on_king }
    }
}

#[inline(always)]
fn find_rest(view: View, visit: &mut impl FnMut(Color, usize)) {
    let mut visit = {
        #[inline(always)]
        |row: u16| visit(view.us, row.into())
    };
    attack::threats(view, &mut visit);
    attack::pins(view, &mut visit);
    attack::on_king(view, &mut visit);
    pawns::passers(view, &mut visit);
    material::find(view, &mut visit);
}

#[cfg(test)]
mod tests {
    use torres_common::{Piece, Position, Square};

    use super::layout::*;
    use super::*;

    fn patterns(board: &Board, side: Color) -> Vec<u16> {
        let mut found = Vec::new();
        find_patterns(board, |owner, row| found.extend((owner == side).then_some(row as u16)));
        found.sort_unstable();
        found
    }

    fn random_positions() -> impl Iterator<Item = Position> {
        let mut random = fastrand::Rng::with_seed(5);
        let next = move |position: &Position| {
            let mut moves = position.legal_moves().to_vec();
            moves.sort_unstable();
            let mv = random.choice(moves).filter(|_| position.occupied().count() > 5);
            Some(mv.map_or_else(Position::start, |mv| position.after(mv)))
        };
        std::iter::successors(Some(Position::start()), next).take(2000)
    }

    #[test]
    fn finds_what_a_player_would_point_out() {
        for (fen, pattern) in [
            // A knight on an outpost, with one of its eight squares guarded by a pawn.
            ("4k3/p7/8/3N4/4P3/8/8/4K3 w - -", KNIGHT.row([7, 2])),
            // A rook on a half-open file.
            ("4k3/p7/8/8/8/8/8/R3K3 w - -", ROOK.row([9, 0, 1])),
            // A pawn forks two pieces that nothing defends.
            ("7k/8/8/2n1n3/3P4/8/8/K7 w - -", THREATS.row([2, 2, 0, 0])),
            // A rook can check on the back rank, where the king has f8 and h8 left.
            ("6k1/5ppp/8/8/8/8/8/R3K3 w - -", SAFE_CHECKS.row([0, 0, 1, 0, 2])),
            // A pawn on the sixth rank has a free path, and outruns the king.
            ("7k/8/P7/8/8/8/8/4K3 w - -", PASSER.row([4, 0, 0, 2])),
            // Doubled, isolated pawns on a file that has no other.
            ("4k3/8/8/8/8/2P5/2P5/4K3 w - -", PAWN_FLAWS.row([2, 1, 2])),
            // A bishop pins a knight that no pawn defends.
            ("4k3/8/2n5/1B6/8/8/8/4K3 w - -", PINS.row([0, 2, 0, 0, 0])),
            // A defended pawn on the fifth rank of a centre file, which a pawn blocks.
            ("4k3/8/4p3/4P3/3P4/8/8/4K3 w - -", PAWN.row([3, 3, 1, 0, 2, 0])),
            // A rook is behind its passed pawn, and their king is two steps from it.
            ("8/2k5/8/P7/8/8/8/R3K3 w - -", PAWN_ESCORTS.row([1, 0, 0, 1, 0])),
            // Bishops of opposite colours, and nothing else but a pawn.
            ("2b1k3/8/8/8/8/8/P7/2B1K3 w - -", WINNING_CHANCES.row([1, 1, 2, 0])),
        ] {
            let board = Board::from(&Position::from_fen(fen).unwrap());
            assert!(patterns(&board, White).contains(&pattern), "{fen}");
        }
    }

    /// A stored net means the same only while this holds.
    #[test]
    fn the_rows_are_those_of_version_2() {
        let mut hasher = crc32fast::Hasher::new();
        for position in random_positions() {
            let rows = patterns(&Board::from(&position), White);
            hasher.update(&rows.into_iter().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
        }
        assert_eq!((PATTERNS, hasher.finalize()), (2240, 1_683_404_653));
    }

    #[test]
    fn neither_colour_nor_wing_matters() {
        for position in random_positions() {
            let turned = position.occupied().into_iter().map(|square| {
                let Piece { color, role } = position.piece_at(square).unwrap();
                (Piece { color: !color, role }, Square::ALL[63 - square.index()])
            });
            let (board, turned) = (Board::from(&position), turned.collect());
            for side in Color::ALL {
                assert_eq!(patterns(&board, side), patterns(&turned, !side), "{position}");
            }
        }
    }

    #[test]
    fn a_board_from_a_damaged_shard_has_patterns_too() {
        let mut random = fastrand::Rng::with_seed(6);
        for _ in 0..2000 {
            let squares = random.choose_multiple(Square::ALL, random.clone().usize(..=32));
            let board = squares
                .into_iter()
                .map(|square| {
                    let role = torres_common::Role::ALL[random.usize(..6)];
                    (Piece { color: Color::ALL[random.usize(..2)], role }, square)
                })
                .collect();
            find_patterns(&board, |_, row| assert!(row < PATTERNS));
        }
    }
}
