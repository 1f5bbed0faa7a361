use thiserror::Error;

use crate::{San, Square};

/// Text that is not in the notation it should be in, whatever the position.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{text:?} is not {expected}")]
pub struct ParseError {
    text: String,
    expected: &'static str,
}

impl ParseError {
    pub(crate) fn new(text: &str, expected: &'static str) -> Self {
        Self { text: excerpt(text), expected }
    }
}

/// Why a move cannot be played.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum MoveError {
    /// The text is not a move at all.
    #[error(transparent)]
    Syntax(#[from] ParseError),
    /// The rules do not allow the move in this position.
    #[error("{written} is illegal here: {cause}")]
    Illegal {
        /// The move, in UCI or SAN.
        written: String,
        /// What stands against it, in words.
        cause: String,
    },
    /// Several pieces could make the move.
    #[error("{san} is ambiguous: say whether it starts on {} or {}", origins[0], origins[1])]
    Ambiguous {
        /// The move as written.
        san: San,
        /// Two of the squares from which it could start.
        origins: [Square; 2],
    },
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}

/// The start of `text`, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const MAX_CHARS: usize = 32;
    match text.char_indices().nth(MAX_CHARS) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
