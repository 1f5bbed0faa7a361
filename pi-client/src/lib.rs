//! The client that runs in a Torres board.

pub mod cli;
pub mod config;
mod file;
#[cfg_attr(not(all(feature = "gpio", target_os = "linux")), path = "gpio/absent.rs")]
mod gpio;
mod simulated;

pub use gpio::open_gpio;
pub use simulated::open_simulated;
