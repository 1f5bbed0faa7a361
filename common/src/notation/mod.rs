//! Positions and moves as text.

mod fen;
mod san;
mod uci;

pub use fen::FenError;
pub use san::San;
pub use uci::Uci;
