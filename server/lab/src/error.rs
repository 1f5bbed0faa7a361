use std::{io, path::PathBuf};

use crate::GameName;

/// Why the lab turned something down.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum Error {
    #[error(
        "There is no game {0:?}. The games are tictactoe, hexapawn, chess, \
         and reversi4, reversi6 and so on to reversi26."
    )]
    UnknownGame(String),
    #[error("A Reversi board cannot have the size {0}. The size must be even, from 4 to 26.")]
    BadSize(u64),
    #[error("There is no player {name:?} for {game}. The players are {}.", known.join(", "))]
    UnknownPlayer { name: String, game: GameName, known: Vec<&'static str> },
    #[error("{name:?} is not a legal move here. The moves are {}.", legal.join(", "))]
    IllegalMove { name: String, legal: Vec<String> },
    #[error("AlphaZero has not learnt {0} yet. Train it with `torres lab zero {0}`.")]
    Untrained(GameName),
    #[error("The game is over.")]
    GameOver,
    #[error("The tree of {0} is too big to solve. Try tictactoe, hexapawn or reversi4.")]
    TooBigToSolve(GameName),
    #[error("This tree is too big to draw: it has over {0} nodes. Stop at a smaller depth.")]
    TooBigToDraw(usize),
    #[error("The tree cannot be read at character {place}: {cause}.")]
    BadTree { place: usize, cause: &'static str },
    #[error("This takes too long for the page. Ask for less, or run it with `torres lab`.")]
    OutOfTime,
    #[error("Cannot use {}: {cause}. The file was left as it is.", path.display())]
    BadFile { path: PathBuf, cause: String },
    #[error("Cannot write {}: {cause}.", path.display())]
    Write { path: PathBuf, cause: io::Error },
    /// A setting or a request that makes no sense, with the cause.
    #[error("{0}")]
    Invalid(String),
}
