//! Whose pins the parts hang on, and what those pins can do.

use std::ops::Range;
use std::path::PathBuf;
use std::time::Duration;

use serde::Deserialize;

/// A microcontroller on a serial port, whose pins take the place of the Pi's.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct McuWiring {
    /// What it is.
    pub board: McuBoard,
    /// Its serial port. Without it, that is the machine's only USB serial port.
    pub port: Option<PathBuf>,
}

/// The boards that run the firmware.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum McuBoard {
    /// An Arduino Nano with an ATmega328P.
    Nano,
    /// An Arduino Uno with an ATmega328P.
    Uno,
    /// An Arduino Mega, or another board with an ATmega2560.
    Mega,
    /// Any other board with an Arduino core. Only its firmware knows its pins.
    Other,
}

/// What the pins of a Pi or a microcontroller can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PinLimits {
    /// Whose they are, in the middle of a sentence.
    pub name: &'static str,
    /// The pins that can be inputs and outputs.
    pub digital: Range<u8>,
    /// The pins that can measure a voltage. An Arduino calls the first A0.
    pub analog: Range<u8>,
    /// The least time between two steps of a motor.
    pub shortest_step: Duration,
    /// How many WS2812 they can write.
    pub strip_leds: usize,
}

/// No board has a pin with this number, or a higher one.
pub const PIN_COUNT: usize = 70;

/// The pins that the firmware can hold at a level.
pub(super) const FIRMWARE_HELD_PINS: usize = 11;

/// The WS2812 that the firmware has room for.
const FIRMWARE_STRIP_LEDS: usize = 384;

impl PinLimits {
    /// Those of a Raspberry Pi. How fast it steps depends on the model, and `doctor` measures it.
    pub const PI: Self = Self {
        name: "a Raspberry Pi",
        digital: 0..28,
        analog: 0..0,
        shortest_step: Duration::ZERO,
        // As many as fit one SPI transfer of 4,096 bytes.
        strip_leds: 445,
    };
}

impl McuBoard {
    /// The pin that its bootloader drives.
    pub(super) fn boot_led_pin(self) -> Option<u8> {
        (self != Self::Other).then_some(13)
    }

    /// Which of its analog inputs a pin is, if that is known.
    pub(super) fn analog_input(self, pin: u8) -> Option<u8> {
        let analog = self.limits().analog;
        (self != Self::Other && analog.contains(&pin)).then(|| pin - analog.start)
    }

    /// What its firmware will say. Pins 0 and 1 of an ATmega are its serial port.
    pub fn limits(self) -> PinLimits {
        let any = 0..PIN_COUNT as u8;
        let (name, digital, analog, step_us) = match self {
            Self::Nano => ("a Nano", 2..20, 14..22, 70),
            Self::Uno => ("an Uno", 2..20, 14..20, 70),
            Self::Mega => ("a Mega", 2..70, 54..70, 70),
            Self::Other => ("a microcontroller", any.clone(), any, 100),
        };
        let shortest_step = Duration::from_micros(step_us);
        PinLimits {
            name,
            digital,
            analog,
            shortest_step,
            strip_leds: if self == Self::Other { 0 } else { FIRMWARE_STRIP_LEDS },
        }
    }
}
