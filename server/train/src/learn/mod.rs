//! The trainer. It is written for this one architecture, and touches only the weights of the
//! pieces that stand on the board.

mod checkpoint;
mod gradient;
mod hindsight;
mod model;
mod optimiser;
mod plot;
mod settings;
mod start;
mod table;
mod train;

pub(crate) use settings::Settings;
pub(crate) use train::{NET_FILE, Train};
