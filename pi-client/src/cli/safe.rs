//! `torres-pi safe`

use anyhow::{Result, anyhow};

use crate::config::Config;
use crate::gpio;
use crate::stdout::say;

/// It takes the configuration's error too, so that no failure leaves the magnet's state unsaid.
pub(super) fn run(config: Result<Config>) -> Result<()> {
    let switch_off = |config| gpio::switch_off(&config).map(|()| config);
    let config = config.and_then(switch_off).map_err(|error| {
        anyhow!("Nothing was switched off, so cut the supply of magnet and motors. {error:#}")
    })?;
    gpio::hold_pins()
        .map_err(|error| anyhow!("Everything is off, but may come on again. {error:#}"))?;
    let (coil, motors) = (config.wiring.coil.pin, config.wiring.motors.enable_pin);
    say(format_args!("The magnet (pin {coil}) and the motors (pin {motors}) are off."));
    Ok(())
}
