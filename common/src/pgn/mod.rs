//! Portable Game Notation. A [`Reader`] makes [`Record`]s, and displaying one writes it.
//!
//! ```
//! use std::time::Duration;
//! use torres_common::{Game, Position, pgn::Record};
//!
//! let mut game = Game::new(Position::start());
//! game.try_play(game.position().parse_san("e4")?)?;
//! let mut record = Record::new(&game);
//! record.set_tag("White", "Torres");
//! record.set_clock(0, Duration::from_secs(298));
//! assert!(record.to_string().ends_with("1. e4 { [%clk 0:04:58] } *\n"));
//! # Ok::<(), torres_common::MoveError>(())
//! ```

mod draft;
mod error;
mod lexer;
mod lines;
mod ply;
mod read;
mod record;
mod start;
mod token;
mod write;

pub use error::{Cause, ReadError};
pub use ply::Ply;
pub use read::Reader;
pub use record::Record;

/// How deep the variations of a game that is read may be nested.
pub const MAX_VARIATION_DEPTH: usize = 256;
/// How long its main line may be. No game under FIDE's laws has more than 17,697 plies.
pub const MAX_PLIES: usize = 20_000;
/// How many tags it may have.
pub const MAX_TAGS: usize = 256;
