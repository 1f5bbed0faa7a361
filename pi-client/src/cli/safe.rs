//! `torres-pi safe`

use anyhow::{Context, Result};

use crate::config::Config;
use crate::gpio;

/// It takes the configuration's error too, so that no failure leaves the magnet's state unsaid.
pub(super) fn run(config: Result<Config>) -> Result<()> {
    let config = config
        .and_then(|config| gpio::switch_off(&config).map(|()| config))
        .context("nothing was switched off, so cut the supply of the magnet and the motors")?;
    gpio::hold_pins().context("everything is off for now, but may be switched on again")?;
    let (coil, motors) = (config.wiring.coil.pin, config.wiring.motors.enable_pin);
    println!("The magnet (pin {coil}) and the motors (pin {motors}) are off.");
    Ok(())
}
