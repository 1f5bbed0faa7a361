//! The tokens that fit on a line. Each scanner takes the rest of the line, and gives what it found
//! with the text that follows.

use super::record::RESULTS;
use crate::{ParseError, San};

/// A tag is not searched further for its end, so a long line of broken tags takes linear time.
const MAX_TAG_BYTES: usize = 1 << 14;

/// What a word processor makes of quotes.
const CURLY_QUOTES: &[char] = &['“', '”', '„'];

/// What people type among the moves that says nothing about them.
const REMARKS: [&str; 14] = [
    "e.p",
    "ep",
    "n",
    "tn",
    "white",
    "black",
    "resigns",
    "resigned",
    "wins",
    "draw",
    "drawn",
    "check",
    "mate",
    "checkmate",
];

#[derive(Debug)]
pub(super) enum Token {
    /// The value is missing if the tag has no end.
    Tag(String, Option<String>),
    Number(u32),
    Move(San),
    /// A word that should have been a move.
    Word {
        error: ParseError,
        has_digit: bool,
    },
    Comment(String),
    UnclosedComment,
    Open,
    Close,
    Result(&'static str),
}

/// Takes at least one character off `text`. An annotation gives no token.
pub(super) fn scan(text: &str) -> (Option<Token>, &str) {
    let found = match text.as_bytes() {
        [b'(', ..] => Some((Token::Open, &text[1..])),
        [b')', ..] => Some((Token::Close, &text[1..])),
        [b'[', ..] => tag(text),
        [b'$', ..] => return (None, split_digits(&text[1..]).1),
        [b'a'..=b'z' | b'A'..=b'Z', ..] => None,
        _ => result(text).or_else(|| number(text)),
    };
    found.map_or_else(|| word(text), |(token, rest)| (Some(token), rest))
}

/// Includes what editors leave unseen, such as the byte order mark of a file that was appended.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || c.is_control() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{feff}')
}

pub(super) fn tag(text: &str) -> Option<(Token, &str)> {
    let inside = text.strip_prefix('[')?.trim_start_matches(is_space);
    let name_end = inside.find(|c: char| !c.is_alphanumeric() && !"_+#=:-".contains(c))?;
    let (name, after_name) = inside.split_at(name_end);
    let opening = after_name.trim_start_matches(is_space);
    let (quoted, quotes) = match opening.strip_prefix('"') {
        _ if name.is_empty() => return None,
        Some(quoted) => (quoted, &['"'][..]),
        None => (opening.strip_prefix(CURLY_QUOTES)?, CURLY_QUOTES),
    };
    let (value, rest) = tag_value(quoted, quotes).unzip();
    Some((Token::Tag(name.to_owned(), value), rest.unwrap_or("")))
}

/// Many programs escape neither quotes nor backslashes, so the value runs to a quote before a
/// bracket: the first that is not escaped, or else the last that seems to be.
fn tag_value<'a>(quoted: &'a str, quotes: &[char]) -> Option<(String, &'a str)> {
    let after_end = |quote: usize| {
        quoted[quote..].strip_prefix(quotes)?.trim_start_matches(is_space).strip_prefix(']')
    };
    let mut value = String::new();
    let mut seemingly_escaped = None;
    let mut chars = quoted.char_indices().take_while(|&(at, _)| at < MAX_TAG_BYTES).peekable();
    while let Some((at, c)) = chars.next() {
        if let Some(rest) = after_end(at) {
            return Some((value, rest));
        }
        match chars.next_if(|&(_, next)| c == '\\' && matches!(next, '"' | '\\')) {
            Some((at, escaped)) => {
                let end = after_end(at).map(|rest| (value.len(), rest));
                seemingly_escaped = end.or(seemingly_escaped);
                value.push(escaped);
            }
            // Who escapes one quote escapes them all, so this one belongs to the next tag.
            None if c == '"' && seemingly_escaped.is_some() => break,
            None => value.push(c),
        }
    }
    seemingly_escaped.map(|(length, rest)| (format!("{}\\", &value[..length]), rest))
}

fn result(text: &str) -> Option<(Token, &str)> {
    RESULTS.iter().find_map(|&(written, result)| {
        let rest = text.strip_prefix(written)?;
        let goes_on = rest.starts_with(|c: char| c.is_alphanumeric() || matches!(c, '-' | '/'));
        (!goes_on).then_some((Token::Result(result), rest))
    })
}

fn number(text: &str) -> Option<(Token, &str)> {
    let (digits, rest) = split_digits(text);
    // A zero starts castling.
    let number = digits.parse().ok().filter(|&number| number > 0 || rest.starts_with('.'))?;
    Some((Token::Number(number), rest))
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

fn word(text: &str) -> (Option<Token>, &str) {
    if let Some(rest) = text.strip_prefix(['.', '…', ',']) {
        return (None, rest);
    }
    let mut pairs = text.chars().zip(text.char_indices().skip(1));
    let boundary = pairs.find(|&(last, (_, next))| ends_word(last, next));
    let mut end = boundary.map_or(text.len(), |(_, (at, _))| at);
    if let [b'1' | b'8', b'(', b'Q' | b'R' | b'B' | b'N', b')', ..] = text.as_bytes()[end - 1..] {
        end += "(Q)".len();
    }
    let (word, rest) = text.split_at(end);
    let is_annotation = |c: char| !c.is_alphanumeric() && !matches!(c, ')' | '}');
    let bare = word.trim_end_matches(is_annotation);
    let is_null_move = word == "--";
    let token = match word.parse().or_else(|error| bare.parse().map_err(|_| error)) {
        Ok(san) => Some(Token::Move(san)),
        Err(_) if bare.is_empty() && !is_null_move => None,
        Err(_) if REMARKS.iter().any(|remark| remark.eq_ignore_ascii_case(bare)) => None,
        Err(error) => {
            Some(Token::Word { error, has_digit: word.contains(|c: char| c.is_ascii_digit()) })
        }
    };
    (token, rest)
}

/// The space after a move's signs may be missing, as in `Qf7#1-0` and `Bb5!N`.
fn ends_word(last: char, next: char) -> bool {
    is_space(next)
        || matches!(next, '(' | ')' | '{' | '[' | ';' | '$' | '*' | ',')
        || matches!(last, '+' | '#' | '!' | '?') && next.is_alphanumeric()
}
