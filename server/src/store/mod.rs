//! Where games are kept: in SQLite, or for tests in memory.

pub(crate) mod backup;
mod claim;
mod database;
mod details;
mod error;
mod library;
mod logins;
mod memory;
mod pairings;
mod row;
mod schema;

pub(crate) use self::library::{Filter, Order};
pub(crate) use self::pairings::{Identity, PairedBoard};
pub use self::{database::Database, error::StoreError, memory::MemoryStore};
use crate::{hub::BoardRecord, session::GameRecord};

/// What the [hub](crate::hub) needs of storage.
pub trait Store {
    /// The games that are live or are a board's latest, and every board.
    fn load(&self) -> Result<(Vec<GameRecord>, Vec<BoardRecord>), StoreError>;

    /// Any game, by its id.
    fn game(&self, id: &str) -> Result<Option<GameRecord>, StoreError>;

    /// Writes all of these or none. After it succeeds, they survive a power cut.
    fn commit(&self, games: &[&GameRecord], board: Option<&BoardRecord>) -> Result<(), StoreError>;
}
