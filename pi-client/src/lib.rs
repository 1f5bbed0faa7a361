//! The client that runs in a Torres board.

mod bring_up;
pub mod cli;
pub mod client;
pub mod config;
mod file;
#[cfg_attr(not(all(feature = "gpio", target_os = "linux")), path = "gpio/absent.rs")]
mod gpio;
mod journal;
mod remote;
mod runtime;
mod simulated;
pub mod trace;

pub use gpio::open_gpio;
pub use runtime::{SimulatedBoard, run_simulated};
pub use simulated::open_simulated;
