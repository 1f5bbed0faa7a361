//! The input is a line with a FEN, or else play is from the start, and then moves in SAN or UCI.

use torres_common::{Move, Position, San, Uci};

/// A move that is accepted is legal, and both notations write it so that it reads back.
pub fn check(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let set_up = text.split_once('\n').and_then(|(fen, moves)| Some((fen.parse().ok()?, moves)));
    let (mut position, moves) = set_up.unwrap_or((Position::start(), &text));
    for word in moves.split([' ', '\n']) {
        if let Ok(san) = word.parse::<San>() {
            assert_eq!(san.to_string().parse(), Ok(san), "{word}");
        }
        if let Ok(uci) = word.parse::<Uci>() {
            assert_eq!(uci.to_string().parse(), Ok(uci), "{word}");
        }
        match (position.parse_san(word), position.parse_uci(word)) {
            (Ok(a), Ok(b)) if a != b => panic!("{word} names two moves in {position}"),
            (Ok(mv), _) | (_, Ok(mv)) => play(&mut position, mv),
            (Err(a), Err(b)) => assert!(format!("{a}{b}").len() < 1200, "long messages: {a}; {b}"),
        }
    }
}

fn play(position: &mut Position, mv: Move) {
    assert!(position.legal_moves().contains(&mv));
    assert_eq!(position.parse_san(&position.san(mv).to_string()), Ok(mv), "{position}");
    assert_eq!(position.parse_uci(&position.uci(mv).to_string()), Ok(mv), "{position}");
    position.play(mv);
}
