//! The input is a FEN.

use torres_common::{Position, Variant, perft};

/// A FEN that is accepted is written back as the same position, and is safe to play from.
pub fn check(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let as_variant = |variant| Position::from_fen_as(&text, variant);
    for read in
        [Position::from_fen(&text), as_variant(Variant::Standard), as_variant(Variant::Chess960)]
    {
        match read {
            Ok(position) => check_position(&position),
            Err(error) => assert!(error.to_string().len() < 600, "a long message: {error}"),
        }
    }
}

fn check_position(position: &Position) {
    assert_round_trip(position);
    assert_eq!(position.count_legal_moves(), position.legal_moves().len());
    let mut replies = 0;
    for mv in position.legal_moves() {
        assert!(position.is_legal(mv));
        let child = position.after(mv);
        assert_round_trip(&child);
        replies += child.legal_moves().len() as u64;
    }
    assert_eq!(perft(position, 2), replies);
}

/// Reading computes the hash and the checks afresh, where playing only updates them.
fn assert_round_trip(position: &Position) {
    let read = Position::from_fen_as(&position.fen(), position.variant());
    assert_eq!(read.as_ref(), Ok(position));
    assert_eq!(read.map(|read| read.hash()), Ok(position.hash()));
}
