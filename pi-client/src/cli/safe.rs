//! `torres-pi safe`

use anyhow::Result;

use crate::config::Config;
use crate::gpio;

pub(super) fn run(config: &Config) -> Result<()> {
    gpio::switch_off(config)?;
    let (coil, motors) = (config.wiring.coil.pin, config.wiring.motors.enable_pin);
    println!("The magnet (pin {coil}) and the motors (pin {motors}) are off.");
    Ok(())
}
