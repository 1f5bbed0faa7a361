//! Portable Game Notation.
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

mod record;
mod write;

pub use record::{Ply, Record};
