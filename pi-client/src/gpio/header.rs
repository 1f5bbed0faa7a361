//! The pin header of a Raspberry Pi. This is the one file that names rppal.

use anyhow::{Context, Error, Result, anyhow};
use embedded_hal::digital::PinState;
use rppal::gpio;
use torres_pi_core::rig::Gpio;

use super::failsafe::GuardedOutput;
use super::realtime::Delay;

pub(crate) struct Header(gpio::Gpio);

impl Header {
    pub(super) fn open() -> Result<Self> {
        gpio::Gpio::new().map(Self).map_err(|error| match error {
            gpio::Error::UnknownModel => anyhow!(
                "This machine is not a Raspberry Pi that Torres knows, so it has no pins to drive. \
                 `run`, `doctor` and `calibrate` take --sim for a simulated board."
            ),
            // rppal turns to /dev/mem only where /dev/gpiomem is missing, which no group mends.
            gpio::Error::PermissionDenied(path) if path == "/dev/mem" => anyhow!(
                "There is no /dev/gpiomem. It takes the kernel of Raspberry Pi OS, since Debian's \
                 own has no driver for it."
            ),
            gpio::Error::PermissionDenied(path) => anyhow!(
                "This user may not open {path}. Run `sudo usermod -aG gpio $USER`, and log in again."
            ),
            other => anyhow!(
                "Cannot open the GPIO pins: {other}. They need /dev/gpiomem (/dev/gpiomem0 on a \
                 Pi 5) and /dev/gpiochip*, also in a container."
            ),
        })
    }

    /// Whether a pin is switched to one of its other functions, such as SPI.
    pub(super) fn serves_kernel(&self, pin: u8) -> bool {
        use gpio::Mode::{Input, Null, Output};
        self.claim(pin).is_ok_and(|pin| !matches!(pin.mode(), Input | Output | Null))
    }

    fn claim(&self, pin: u8) -> Result<gpio::Pin> {
        self.0.get(pin).with_context(|| format!("Cannot claim pin {pin}"))
    }
}

impl Gpio for Header {
    type Output = GuardedOutput;
    type Input = gpio::InputPin;
    type Delay = Delay;
    type Error = Error;

    fn output(&mut self, pin: u8, rest: PinState) -> Result<GuardedOutput> {
        // These set the level before the mode, so the pin never shows the other level.
        let mut output = match rest {
            PinState::Low => self.claim(pin)?.into_output_low(),
            PinState::High => self.claim(pin)?.into_output_high(),
        };
        // Turned back into an input, the pin would float, and a floating ENABLE means on.
        output.set_reset_on_drop(false);
        Ok(GuardedOutput::new(output, rest))
    }

    fn input(&mut self, pin: u8, pull: PinState) -> Result<gpio::InputPin> {
        let mut input = match pull {
            PinState::Low => self.claim(pin)?.into_input_pulldown(),
            PinState::High => self.claim(pin)?.into_input_pullup(),
        };
        // Turned back into the output that it may have been, the pin would fight its switch.
        input.set_reset_on_drop(false);
        Ok(input)
    }

    fn delay(&mut self) -> Delay {
        Delay
    }
}
