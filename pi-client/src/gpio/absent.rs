//! What stands in for the pins in a program that was built without them.

use anyhow::{Result, bail};
use torres_pi_core::rig::Rig;

use crate::config::Config;

/// Fails, since this program was built without the `gpio` feature or not for Linux.
pub fn open_gpio(_: &Config) -> Result<Box<dyn Rig + Send>> {
    refuse()
}

pub(crate) fn switch_off(_: &Config) -> Result<()> {
    refuse()
}

fn refuse<T>() -> Result<T> {
    bail!(
        "this torres-pi cannot reach GPIO pins, which needs Linux on a Raspberry Pi and the \
         feature `gpio`. For a simulated board, use `torres-pi run --sim`."
    )
}
