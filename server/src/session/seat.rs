//! Who plays a side.

use torres_engine::Level;

use super::KeyHash;

/// One side of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    /// The name to show.
    pub name: String,
    /// Where its moves come from.
    pub player: Player,
}

/// Where a side's moves come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// A person who moves the pieces on the game's board.
    Board,
    /// Whoever has the key. Nobody can move until there is one.
    Browser(Option<KeyHash>),
    /// The server itself.
    Engine(Brain),
    /// Someone in a game that was played elsewhere.
    Imported,
}

/// What finds the moves of an engine's seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brain {
    /// The engine, at a level.
    Torres(Level),
    /// The net that has taught itself chess in the lab.
    AlphaZero,
}

impl Seat {
    /// A person at the board.
    pub fn at_board() -> Self {
        Self { name: "Player".into(), player: Player::Board }
    }

    /// A person in a browser.
    pub fn in_browser(key: Option<KeyHash>) -> Self {
        Self { name: "Player".into(), player: Player::Browser(key) }
    }

    /// The engine.
    pub fn engine(level: Level) -> Self {
        let name = format!("Torres level {}", level.get());
        Self { name, player: Player::Engine(Brain::Torres(level)) }
    }

    /// The lab's chess net.
    pub fn alphazero() -> Self {
        Self { name: "AlphaZero".into(), player: Player::Engine(Brain::AlphaZero) }
    }

    /// Whether the engine sits here.
    pub fn is_engine(&self) -> bool {
        matches!(self.player, Player::Engine(_))
    }

    /// Whether this is a person at the board.
    pub fn is_at_board(&self) -> bool {
        self.player == Player::Board
    }

    /// Whether this is a person in a browser.
    pub(crate) fn is_in_browser(&self) -> bool {
        matches!(self.player, Player::Browser(_))
    }
}
