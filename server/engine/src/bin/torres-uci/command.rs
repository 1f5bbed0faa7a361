//! The words of a command.

use std::str::FromStr;

use torres_common::{Game, Position, Variant};

use crate::Refusal;

const VERBS: &str = "uci debug isready setoption register ucinewgame position go stop ponderhit \
                     quit see probe bench help";

/// UCI has an engine pass over words that it does not know, and obey the rest of the line.
pub(crate) fn from_first_verb(line: &str) -> &str {
    let mut rest = line.trim();
    loop {
        let (word, after) = first_word(rest);
        match word {
            "" => return line.trim(),
            _ if VERBS.split(' ').any(|verb| verb == word) => return rest,
            _ => rest = after,
        }
    }
}

/// The first word, and what follows it with its inner white space kept, as a path needs.
pub(crate) fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

pub(crate) fn number<T: FromStr>(name: &str, word: Option<&str>) -> Result<T, Refusal> {
    let word = word.ok_or_else(|| format!("{name} needs a number"))?;
    word.parse().map_err(|_| format!("{name} cannot be {}", quoted(word)).into())
}

/// A user's text, made safe and short enough for a message.
pub(crate) fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(40).collect::<String>())
}

/// Reads what follows `position`.
pub(crate) fn game(words: &[&str], is_chess960: bool) -> Result<Game, Refusal> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let fen = match parts.next() {
        Some(["startpos"]) => Position::start().fen(),
        Some(["fen", fields @ ..]) => fields.join(" "),
        _ => return Err("position needs startpos or fen FEN, then perhaps moves".into()),
    };
    let start = if is_chess960 {
        Position::from_fen_as(&fen, Variant::Chess960)
    } else {
        Position::from_fen(&fen)
    }?;
    let (mut position, mut moves) = (start.clone(), Vec::new());
    for word in parts.next().unwrap_or_default() {
        let mv = position.parse_uci(word)?;
        position.play_unchecked(mv);
        moves.push(mv);
    }
    Ok(Game::from_moves(start, moves)?)
}
