//! How a machine learns a game, in four steps over one [`Game`] trait: [`search`] through a game
//! tree, [`matchboxes`] that learn Hexapawn, Reversi [`players`] in a [`tournament`] with
//! [`q_learning`] among them, and AlphaZero in [`zero`].
//!
//! A player is one function:
//!
//! ```
//! use torres_lab::players::{AlphaBeta, Player, play};
//! use torres_lab::{Game, Outcome, Rng, Side, games::TicTacToe};
//!
//! struct Hasty;
//!
//! impl<G: Game> Player<G> for Hasty {
//!     fn choose(&mut self, game: &G, _: &mut Rng) -> Option<G::Move> {
//!         game.moves().next()
//!     }
//! }
//!
//! let players: [&mut dyn Player<_>; 2] = [&mut AlphaBeta::perfect(), &mut Hasty];
//! let outcome = play(TicTacToe::default(), players, &mut Rng::with_seed(1));
//! assert_ne!(outcome, Outcome::Win(Side::Second));
//! ```

mod board;
mod curve;
mod deadline;
mod error;
mod game;
pub mod games;
pub mod matchboxes;
pub mod players;
pub mod q_learning;
pub mod search;
mod store;
pub mod tournament;
mod view;
pub mod zero;

use torres_message::{message, verbatim};

pub use board::{Cell, Piece, Route};
pub use curve::{Point, plot};
pub use deadline::{Deadline, Scheduler};
pub use error::Error;
pub use fastrand::Rng;
pub use game::{Game, Outcome, Side, Style};
pub use games::GameName;
pub use view::{MoveView, PositionView, ask, read_move};

torres_message::catalogue!["lab"];

fn thread_pool(threads: usize) -> Result<rayon::ThreadPool, Error> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.max(1)).build();
    pool.map_err(|cause| {
        Error::Invalid(message!("lab-no-threads", threads, cause = verbatim(cause)))
    })
}

/// The random numbers of one part of a run, which do not depend on when or where it is done.
fn rng_for(seed: u64, part: u64) -> Rng {
    Rng::with_seed(split_mix(split_mix(seed) ^ part))
}

/// SplitMix64. Stored tables depend on it.
fn split_mix(number: u64) -> u64 {
    let mut bits = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
