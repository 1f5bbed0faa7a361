//! Which part hangs on which pin. A Pi's pins go by their BCM numbers, and an Arduino's by its own.

mod active;
mod analog;
mod circuit;
mod gantry;
mod led_matrix;
mod lights;
mod mcu;
mod panel;
mod scan_plan;
mod sensors;
mod wire;

use std::ops::{Range, RangeInclusive};

use super::axis::Axis;
use crate::build::{Build, SettingError};
use mcu::FIRMWARE_HELD_PINS;
use wire::numbered;

pub use active::Active;
pub use analog::{AnalogWiring, Converter};
pub use circuit::Circuit;
pub use gantry::{CoilSwitch, CoilWiring, EndStopWiring, MotorWiring, Side};
pub use led_matrix::MatrixWiring;
pub use lights::{LightCircuit, LightWiring, SpiBus};
pub use mcu::{McuBoard, McuWiring, PIN_COUNT, PinLimits};
pub use panel::PanelWiring;
pub use scan_plan::{Round, ScanPlan, Selector};
pub use sensors::{SensorOrder, SensorWiring};
pub use wire::Wire;

/// The pins that a Raspberry Pi pulls up until a program claims them. It pulls the others down.
pub const PULLED_UP_AT_BOOT: RangeInclusive<u8> = 0..=8;

/// The electronics of one board. The defaults are those of `docs/hardware.md`.
#[derive(Clone, Debug, PartialEq)]
pub struct Wiring {
    /// The microcontroller that has the pins, unless they are the Pi's own.
    pub mcu: Option<McuWiring>,
    /// Whether it moves its pieces. If not, motors, stops and magnet have no pins, whatever is set.
    pub has_robot: bool,
    /// The two stepper drivers.
    pub motors: MotorWiring,
    /// The switches that the head is homed on.
    pub end_stops: EndStopWiring,
    /// What switches the magnet.
    pub coil: CoilWiring,
    /// The 64 sensors.
    pub sensors: SensorWiring,
    /// The button, the buzzer and the emergency stop.
    pub panel: PanelWiring,
    /// The LEDs, if there are any.
    pub lights: Option<LightWiring>,
}

impl Default for Wiring {
    fn default() -> Self {
        let (motors, end_stops, coil, sensors, panel) = Default::default();
        Self { mcu: None, has_robot: true, motors, end_stops, coil, sensors, panel, lights: None }
    }
}

impl Wiring {
    /// Every wire that goes to the Pi or the microcontroller, with its pin.
    pub fn wires(&self) -> Vec<(Wire, u8)> {
        let Self { sensors, panel, lights, .. } = self;
        let mut wires = if self.has_robot { self.robot_wires() } else { Vec::new() };
        wires.extend(sensors.wires());
        let stop_pin = panel.emergency_stop_pin.filter(|_| self.has_robot);
        wires.extend(stop_pin.map(|pin| (Wire::EmergencyStop, pin)));
        wires.extend(panel.button_pin.map(|pin| (Wire::Button, pin)));
        wires.extend(panel.buzzer_pin.map(|pin| (Wire::Buzzer, pin)));
        wires.extend(lights.iter().flat_map(LightWiring::wires));
        wires
    }

    fn robot_wires(&self) -> Vec<(Wire, u8)> {
        let Self { motors, end_stops, coil, .. } = self;
        let mut wires = vec![(Wire::Coil, coil.pin)];
        wires.extend(motors.enable_pins.iter().map(|&pin| (Wire::Enable, pin)));
        wires.extend(numbered(Wire::Step, &motors.step_pins));
        wires.extend(numbered(Wire::Dir, &motors.dir_pins));
        wires.extend(motors.high_pins.iter().map(|&pin| (Wire::HeldHigh, pin)));
        wires.extend(motors.low_pins.iter().map(|&pin| (Wire::HeldLow, pin)));
        wires.extend(Axis::ALL.map(Wire::EndStop).into_iter().zip(end_stops.pins));
        wires
    }

    /// What is printed beside a pin: its number, or on an Arduino a name such as A3.
    pub fn pin_name(&self, pin: u8) -> String {
        match self.mcu.as_ref().and_then(|mcu| mcu.board.analog_input(pin)) {
            Some(input) => format!("A{input}"),
            None => pin.to_string(),
        }
    }

    /// The end stop whose pin the button shares, if it does.
    pub fn button_stop(&self) -> Option<Axis> {
        let is_shared =
            |axis: &Axis| self.panel.button_pin == Some(self.end_stops.pins[axis.index()]);
        Axis::ALL.into_iter().find(is_shared).filter(|_| self.has_robot)
    }

    /// Whether a wire powers or moves something, and so must be off whenever nobody is in control.
    pub fn is_guarded(&self, wire: Wire) -> bool {
        match wire {
            Wire::Step(_) => self.motors.enable_pins.is_empty(),
            _ => matches!(wire, Wire::Coil | Wire::Enable),
        }
    }

    /// The same, with the heat budget that a real magnet has even if none is set.
    #[must_use]
    pub fn with_real_magnet(&self) -> Self {
        let max_on_s = Some(self.coil.real_budget().max_on_s);
        Self { coil: CoilWiring { max_on_s, ..self.coil.clone() }, ..self.clone() }
    }

    /// Refuses, by the name of its key, a setting that cannot work on this build.
    pub fn validate(&self, build: &Build) -> Result<(), SettingError> {
        self.motors.validate()?;
        self.end_stops.validate(&build.geometry)?;
        self.coil.validate(&build.magnet, self.mcu.is_some())?;
        self.sensors.validate(self.mcu.is_some())?;
        self.lights.iter().try_for_each(LightWiring::validate)?;
        let board = self.mcu.as_ref().map(|mcu| mcu.board);
        self.check_limits(build, &board.map_or(PinLimits::PI, McuBoard::limits))?;

        let wires = self.wires();
        let mut held = wires.iter().filter(|(wire, _)| wire.is_held() && board.is_some());
        if let Some((wire, _)) = held.nth(FIRMWARE_HELD_PINS) {
            let problem =
                format!("has too many pins: the firmware holds {FIRMWARE_HELD_PINS} in all");
            return Err(SettingError::new(wire.key(), problem));
        }
        let has_i2c = self.sensors.converter() == Some(Converter::Ads1015);
        for (index, &(wire, pin)) in wires.iter().enumerate() {
            let name = self.pin_name(pin);
            let problem = match wires[..index].iter().find(|&&(_, other)| other == pin) {
                Some((Wire::EndStop(_), _)) if wire == Wire::Button => {
                    if self.panel.button_active == self.end_stops.active {
                        continue;
                    }
                    format!(
                        "shares pin {name} with an end stop, so panel.button_active must be as end_stops.active"
                    )
                }
                Some((other, _)) if other.key() == wire.key() => format!("has pin {name} twice"),
                Some((other, _)) => format!("has pin {name}, which {} has too", other.key()),
                None if board.and_then(McuBoard::boot_led_pin) == Some(pin)
                    && self.is_guarded(wire) =>
                {
                    format!("has pin {name}, which the bootloader blinks after each reset")
                }
                None if has_i2c && analog::I2C_PINS.contains(&pin) => {
                    format!("has pin {name}, which the I²C bus to the ADS1015 takes")
                }
                None => continue,
            };
            return Err(SettingError::new(wire.key(), problem));
        }
        let on_pi = self.lights.as_ref().filter(|_| board.is_none());
        on_pi.map_or(Ok(()), |lights| lights.check_spi(&wires))
    }

    /// Refuses, by the name of its key, a setting that these pins cannot serve.
    pub fn check_limits(&self, build: &Build, limits: &PinLimits) -> Result<(), SettingError> {
        let PinLimits { name, digital, analog, shortest_step, .. } = limits;
        let names = |pin, free: &Range<u8>| {
            [pin, free.start, free.end.saturating_sub(1)].map(|pin| self.pin_name(pin))
        };
        let is_analog = |wire: &Wire| wire.is_sensor_input() && self.sensors.analog.is_some();
        let (measured, switched): (Vec<_>, Vec<_>) =
            self.wires().into_iter().partition(|(wire, _)| is_analog(wire));
        if let Some((wire, pin)) = measured.into_iter().find(|(_, pin)| !analog.contains(pin)) {
            let [pin, first, last] = names(pin, analog);
            let problem = format!(
                "has pin {pin}, which cannot measure a voltage: the analog inputs of {name} run \
                 from {first} to {last}"
            );
            return Err(SettingError::new(wire.key(), problem));
        }
        if let Some((wire, pin)) = switched.into_iter().find(|(_, pin)| !digital.contains(pin)) {
            let [pin, first, last] = names(pin, digital);
            let problem = match self.mcu {
                None => format!(
                    "has pin {pin}, but pins run from 0 to {last}: use the BCM (GPIO) number, not \
                     the place on the header"
                ),
                Some(_) => format!(
                    "has pin {pin}, but the free digital pins of {name} run from {first} to {last}"
                ),
            };
            return Err(SettingError::new(wire.key(), problem));
        }
        self.lights.iter().try_for_each(|lights| lights.check_limits(limits))?;
        let needed = build.motion.shortest_step();
        if self.has_robot && needed < *shortest_step {
            let [needed, most] = [needed, *shortest_step].map(|step| step.as_secs_f64().recip());
            let problem = format!(
                "needs {needed:.0} steps a second at top speed, but {name} gives {most:.0}: use \
                 fewer microsteps, or lower motion.travel_mm_s"
            );
            return Err(SettingError::new("motion.steps_per_mm", problem));
        }
        Ok(())
    }
}
