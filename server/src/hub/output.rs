//! What the hub asks of its driver.

use std::sync::Arc;

use thiserror::Error;
use torres_common::Game;
use torres_engine::Limits;
use torres_proto::v1;

use crate::session::{Brain, Session};

/// Names one stream from a board. A later stream has a greater number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LinkId(pub u64);

/// Names one search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SearchId(pub(super) u64);

/// One thing for the driver to do.
#[derive(Clone, Debug)]
pub enum Output {
    /// Send a message to a board.
    Send(LinkId, v1::ServerMessage),
    /// End a stream. The hub has already forgotten it.
    Close(LinkId, Closing),
    /// Find a move, and bring it to [`Hub::handle_reply`](super::Hub::handle_reply).
    Search(Search),
    /// Stop a search, whose answer would be ignored.
    CancelSearch(SearchId),
    /// Show this to the game's watchers.
    GameChanged(Arc<Session>),
    /// Show [`Hub::board`](super::Hub::board) of this id to its watchers.
    BoardChanged(String),
}

/// A request for the engine's move.
#[derive(Clone, Debug)]
pub struct Search {
    /// To be given back with the answer.
    pub id: SearchId,
    /// The game so far.
    pub game: Game,
    /// Who thinks.
    pub brain: Brain,
    /// How long to think.
    pub limits: Limits,
    /// Decides among moves that the level finds equally good.
    pub seed: u64,
    /// Whether the opponent is a person, who should not wait for games between engines.
    pub is_awaited: bool,
}

/// Why the hub ends a stream.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum Closing {
    /// The board does not follow the protocol.
    #[error("{0}")]
    Invalid(&'static str),
    /// A newer stream gave the same board id.
    #[error("another board connected with the same id: give each board its own")]
    Replaced,
    /// The server knows as many boards as it may.
    #[error("this server has no room for another board")]
    NoRoom,
}

impl Closing {
    pub(crate) const BAD_BOARD_ID: Self =
        Self::Invalid("a board id is 1 to 64 letters, digits, '-', '_' and '.'");
}
