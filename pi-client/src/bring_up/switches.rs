//! Has a person press each switch, and watches its pin.

use anyhow::Result;
use torres_pi_core::rig::{Active, Wire, Wiring};

use super::Workbench;
use super::person::Request;
use super::workbench::{diagnose, opposite};

/// An end stop, the emergency stop or the button.
pub(super) struct Switch {
    pub(super) wire: Wire,
    /// The name of its pin.
    pub(super) pin: String,
    active: Active,
    active_key: &'static str,
    /// What it reads while nothing touches it.
    rests_pressed: bool,
}

/// Comes before any move: an end stop that is shorted would let the head run into the frame.
pub(super) fn ensure_stops_work(bench: &mut Workbench, wiring: &Wiring) -> Result<()> {
    let switches = Switch::all_at_rest(bench, wiring)?;
    for stop in switches.iter().filter(|switch| switch.is_stop()) {
        stop.test(bench, &switches)?.map_or(Ok(()), diagnose)?;
    }
    Ok(())
}

impl Switch {
    /// Every switch that the board has, once the person has released them.
    pub(super) fn all_at_rest(bench: &mut Workbench, wiring: &Wiring) -> Result<Vec<Self>> {
        if wiring.has_robot {
            if wiring.motors.enable_pins.is_empty() {
                bench.request(Request::SwitchMotorSupply { on: false })?;
            }
            bench.request(Request::ReleaseSwitches)?;
        }
        let switch = |(wire, pin)| {
            let (active, active_key) = match wire {
                Wire::EndStop(_) => (wiring.end_stops.active, "end_stops.active"),
                Wire::EmergencyStop => {
                    (wiring.panel.emergency_stop_active, "panel.emergency_stop_active")
                }
                Wire::Button => (wiring.panel.button_active, "panel.button_active"),
                _ => return None,
            };
            let rests_pressed = bench.hardware.is_pressed(wire);
            Some(Self { wire, pin: wiring.pin_name(pin), active, active_key, rests_pressed })
        };
        Ok(wiring.wires().into_iter().filter_map(switch).collect())
    }

    /// Whether it guards the gantry.
    pub(super) fn is_stop(&self) -> bool {
        self.wire != Wire::Button
    }

    /// Has it pressed, and says what is wrong with it.
    pub(super) fn test(&self, bench: &mut Workbench, all: &[Self]) -> Result<Option<String>> {
        let mut has_changed = vec![false; all.len()];
        bench.watch(Request::Press(self.wire), |hardware| {
            for (has_changed, other) in has_changed.iter_mut().zip(all) {
                *has_changed |= hardware.is_pressed(other.wire) != other.rests_pressed;
            }
        })?;
        let changed = all.iter().zip(has_changed).filter(|(_, has_changed)| *has_changed);
        Ok(self.fault(&changed.map(|(other, _)| other).collect::<Vec<_>>()))
    }

    /// What is wrong, given the inputs that changed while this switch was pressed.
    fn fault(&self, changed: &[&Self]) -> Option<String> {
        let Self { wire, ref pin, active, active_key, rests_pressed } = *self;
        let has_answered = changed.iter().any(|other| other.wire == wire);
        let rests_open = bool::from(active.level(rests_pressed));
        let if_absent = match wire {
            Wire::EndStop(_) => String::new(),
            _ => format!(" If the board has none, set {} = \"none\".", wire.key()),
        };
        Some(match changed.first() {
            _ if has_answered && !rests_pressed => return None,
            _ if has_answered => format!(
                "Pin {pin} follows {wire} the wrong way round. Set {active_key} = {}.",
                opposite(active)
            ),
            Some(other) => format!(
                "Pressing {wire} changes pin {}, which is meant for {}. Swap the two wires, or \
                 their pins in the configuration.",
                other.pin, other.wire
            ),
            None if rests_open => format!(
                "Pin {pin} does not follow {wire}, and stays high: the wire to the switch, or on \
                 to ground, is broken.{if_absent}"
            ),
            None => {
                format!("Pin {pin} does not follow {wire}, and stays low: it is shorted to ground.")
            }
        })
    }
}
