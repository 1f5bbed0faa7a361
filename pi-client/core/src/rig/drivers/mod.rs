//! Drivers for the parts of a board, over the pins of embedded-hal.

mod gantry;
mod line;
mod motors;
mod panel;
mod sensors;

use std::convert::Infallible;

use embedded_hal::delay::DelayNs;
use embedded_hal::digital::{InputPin, OutputPin, PinState};

use super::Wiring;

pub use gantry::Gantry;
pub use panel::Panel;
pub use sensors::Sensors;

/// A source of pins: a Raspberry Pi, or the simulator.
pub trait Gpio {
    /// A pin that is driven.
    type Output: OutputPin<Error = Infallible>;
    /// A pin that is read.
    type Input: InputPin<Error = Infallible>;
    /// A wait of microseconds.
    type Delay: DelayNs;
    /// Why a pin cannot be had.
    type Error;

    /// Claims an output. It starts at `rest`, the level at which it does no harm.
    fn output(&mut self, pin: u8, rest: PinState) -> Result<Self::Output, Self::Error>;

    /// Claims an input, pulled to this level.
    fn input(&mut self, pin: u8, pull: PinState) -> Result<Self::Input, Self::Error>;

    /// A way to wait.
    fn delay(&mut self) -> Self::Delay;
}

/// The drivers of a whole board, in groups that share no pin and may go to different threads.
pub struct Parts<G: Gpio> {
    /// The motors, the magnet and the switches that guard them.
    pub gantry: Gantry<G>,
    /// The 64 sensors.
    pub sensors: Sensors<G>,
    /// The button and the buzzer.
    pub panel: Panel<G>,
}

impl<G: Gpio> Parts<G> {
    /// Claims every pin of a valid wiring, with everything switched off.
    pub fn claim(gpio: &mut G, wiring: &Wiring) -> Result<Self, G::Error> {
        Ok(Self {
            gantry: Gantry::claim(gpio, wiring)?,
            sensors: Sensors::claim(gpio, &wiring.sensors)?,
            panel: Panel::claim(gpio, &wiring.panel)?,
        })
    }
}
