use std::io;

use thiserror::Error;

use super::{MAX_PLIES, MAX_TAGS, MAX_VARIATION_DEPTH};
use crate::{FenError, MoveError};

/// A game that cannot be read.
#[derive(Debug, Error)]
#[error("line {line}: {cause}")]
pub struct ReadError {
    /// Where the first thing that is wrong with it stands, counted from 1.
    pub line: usize,
    /// What is wrong.
    pub cause: Cause,
}

/// What is wrong with a game.
#[derive(Debug, Error)]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum Cause {
    #[error("move {number}: {error}")]
    Move { number: u32, error: MoveError },
    #[error("the FEN tag is wrong: {0}")]
    Fen(FenError),
    #[error("the variant {0:?} is not supported, only ordinary chess and Chess960")]
    Variant(String),
    #[error("the tag {0} does not end in \"]")]
    UnclosedTag(String),
    #[error("a comment opens with {{ and is never closed")]
    UnclosedComment,
    #[error("a variation opens with ( and is never closed")]
    UnclosedVariation,
    #[error("a ) closes no variation")]
    UnopenedVariation,
    #[error("a game starts at move {0}, with no FEN tag to say from where")]
    MissingStart(u32),
    #[error("variations are nested more than {MAX_VARIATION_DEPTH} deep")]
    TooDeep,
    #[error("a game may have {MAX_PLIES} plies at most")]
    TooManyPlies,
    #[error("a game may have {MAX_TAGS} tags at most")]
    TooManyTags,
    #[error("no game was found: PGN starts with a tag such as [Event \"?\"], or with 1. e4")]
    NoGame,
    /// Nothing more is read after this.
    #[error("the input cannot be read: {0}")]
    Io(io::Error),
}
