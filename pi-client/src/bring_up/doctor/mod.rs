//! Checks a board part by part, and names the likely fault.

mod gantry;
mod server;
mod setup;
mod switches;

use std::fmt::Display;

use anyhow::{Result, bail};
use clap::ValueEnum;

use super::Workbench;
use super::lights;
use super::route::Route;
use super::screen::say_beside;
use super::sweep::{Picture, Sweep};
use super::switches::ensure_stops_work;
use super::workbench::Diagnosis;
use crate::config::Config;
use crate::stdout::say;

pub(crate) use server::check_server;
pub(crate) use setup::{check_machine, check_mcu, check_settings};

/// What can be checked on its own.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Part {
    /// The settings, the permissions, the step timing, the pairing and the server; it asks nothing
    Setup,
    /// The end stops, the emergency stop, the button and the buzzer
    Switches,
    /// Each sensor, on a live display
    Sensors,
    /// The LEDs, and their order
    Lights,
    /// The motors and the magnet
    Gantry,
}

impl Part {
    /// Whether this is checked, when `only` one part is asked for or else all.
    pub(crate) fn is_within(self, only: Option<Self>) -> bool {
        only.is_none_or(|only| only == self)
    }
}

/// Prints what is found, and counts the faults.
#[derive(Default)]
pub(crate) struct Findings {
    faults: u32,
}

impl Findings {
    pub(crate) fn begin(&self, title: &str) {
        say(format_args!("\n{title}"));
    }

    pub(crate) fn ok(&self, text: impl Display) {
        say_beside("  ok   ", text);
    }

    /// Something that works, but could be better or was not checked.
    pub(crate) fn note(&self, text: impl Display) {
        say_beside("  note ", text);
    }

    pub(crate) fn fault(&mut self, text: impl Display) {
        self.faults += 1;
        say_beside("  FAULT", text);
    }

    /// Succeeds if no fault was found.
    pub(crate) fn verdict(&self) -> Result<()> {
        say("");
        match self.faults {
            0 => say("No fault was found."),
            1 => bail!("1 fault was found. Fix it, and run `torres-pi doctor` again."),
            count => {
                bail!("{count} faults were found. Fix them, and run `torres-pi doctor` again.")
            }
        }
        Ok(())
    }
}

/// Checks the parts that need a person: all of them, or only one.
pub(crate) fn examine(
    bench: &mut Workbench,
    config: &Config,
    only: Option<Part>,
    findings: &mut Findings,
) -> Result<()> {
    if let Err(error) = examine_until_stuck(bench, config, only, findings) {
        bench.hardware.check()?;
        findings.fault(error.downcast::<Diagnosis>()?);
    }
    Ok(())
}

/// A fault that rules out the checks after it comes back as a [`Diagnosis`].
fn examine_until_stuck(
    bench: &mut Workbench,
    config: &Config,
    only: Option<Part>,
    findings: &mut Findings,
) -> Result<()> {
    if only == Some(Part::Gantry) {
        config.require_thresholds()?;
    }
    if config.wiring.has_robot {
        findings.begin("At rest");
        bench.ensure_all_is_off(config)?;
        findings.ok(match config.wiring.motors.enable_pins[..] {
            [] => "The magnet is off.",
            _ => "The magnet and the motors are off.",
        });
    } else if only == Some(Part::Gantry) {
        findings.note("With robot = false, there is no gantry to check.");
    }

    let mut may_move = true;
    if Part::Switches.is_within(only) {
        findings.begin("Switches");
        may_move &= switches::check(bench, &config.wiring, findings)?;
    }
    if Part::Sensors.is_within(only) {
        findings.begin("Sensors");
        may_move &= check_sensors(bench, config, findings)?;
    }
    if Part::Lights.is_within(only) && (only.is_some() || config.wiring.lights.is_some()) {
        findings.begin("Lights");
        check_lights(bench, config, findings)?;
    }
    if Part::Gantry.is_within(only) && config.wiring.has_robot {
        findings.begin("Motors and magnet");
        if !Part::Switches.is_within(only) {
            ensure_stops_work(bench, &config.wiring)?;
        }
        if may_move {
            gantry::check(bench, config, findings)?;
        } else {
            findings.note("Not checked: that needs the sensors and the stops to work.");
        }
    }
    Ok(())
}

/// A fault of theirs keeps nothing else from being checked.
fn check_lights(bench: &mut Workbench, config: &Config, findings: &mut Findings) -> Result<()> {
    let Some(wiring) = &config.wiring.lights else {
        findings.note("The configuration has no [lights].");
        return Ok(());
    };
    if let Err(error) = lights::ensure_they_light(bench, &config.wiring, wiring) {
        findings.fault(error.downcast::<Diagnosis>()?);
    } else if lights::lie_in_order(bench, wiring, &wiring.order())? {
        findings.ok("Each square has its light.");
    } else {
        findings.fault(
            "The LEDs work, but not in the order of lights.order. Check lights.count and \
             lights.layout. `torres-pi calibrate` learns the order.",
        );
    }
    Ok(())
}

/// Returns whether the sensors can be relied on.
fn check_sensors(bench: &mut Workbench, config: &Config, findings: &mut Findings) -> Result<bool> {
    let configured = &config.wiring.sensors.order;
    let sweep = if config.wiring.sensors.lacks_thresholds() {
        findings.note("The sensors have no thresholds yet, so this finds its own. `torres-pi calibrate` saves them.");
        Sweep::learn(bench, Route::ByRanks, &mut config.wiring.sensors.clone())?
    } else {
        Sweep::record(bench, Route::ByRanks, Picture::InOrder(configured))?
    };
    let Some(order) = sweep.order() else {
        sweep.faults(&config.wiring).into_iter().for_each(|fault| findings.fault(fault));
        return Ok(false);
    };
    let mut pairs = order.squares().iter().zip(configured.squares());
    match pairs.find(|(real, believed)| real != believed) {
        None => findings.ok("All 64 sensors work, and each is on its square."),
        Some((real, believed)) => findings.fault(format_args!(
            "All 64 sensors work, but not in the order of sensors.order: a piece on {real} shows \
             on {believed}. `torres-pi calibrate` learns the order."
        )),
    }
    Ok(order == *configured)
}
