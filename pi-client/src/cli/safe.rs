//! `torres-pi safe`

use anyhow::{Result, anyhow};

use crate::config::Config;
use crate::stdout::say;
use crate::{gpio, serial};

pub(super) fn run(config: Result<Config>) -> Result<()> {
    if config.as_ref().is_ok_and(|config| !config.wiring.has_robot) {
        // An earlier configuration may have had a robot.
        gpio::switch_off_recorded()?;
        say("With robot = false, this board has no magnet or motors to switch off.");
        return Ok(());
    }
    let mcu = config.as_ref().ok().and_then(|config| Some((config.wiring.mcu.as_ref()?, config)));
    let Some((mcu, config)) = mcu else { return gpio::switch_off(config).map(say) };
    // An earlier configuration may have had the Pi's own pins.
    gpio::switch_off_recorded()?;
    serial::switch_off(mcu, config).map_err(|error| {
        anyhow!(
            "Nothing was switched. The firmware switches the magnet and the motors off by itself \
             when no torres-pi talks to it. {error:#}"
        )
    })?;
    say("The magnet and the motors on the microcontroller are off.");
    Ok(())
}
