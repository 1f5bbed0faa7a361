//! Learns what is tedious to measure by hand, and saves it in the configuration.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;
use torres_pi_core::rig::Wiring;

use super::Workbench;
use super::gantry::measure_gantry;
use super::lights;
use super::route::Route;
use super::sweep::{Picture, Sweep};
use super::switches::ensure_stops_work;
use crate::config::{self, Config};
use crate::stdout::say;

/// What can be calibrated on its own.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Part {
    /// The square of each sensor, and the thresholds of analog ones
    Sensors,
    /// The square or the corner of each LED
    Lights,
    /// The motors' directions, the scale, the origin and the lag
    Gantry,
}

/// Calibrates part by part, and saves each at once in the file that `config` was read from.
pub(crate) fn run(
    bench: &mut Workbench,
    config: &mut Config,
    path: &Path,
    only: Option<Part>,
) -> Result<()> {
    let (has_robot, has_lights) = (config.wiring.has_robot, config.wiring.lights.is_some());
    ensure!(has_robot || only != Some(Part::Gantry), "With robot = false, there is no gantry.");
    ensure!(has_lights || only != Some(Part::Lights), "The configuration has no [lights].");
    let is_wanted = |part| only.is_none_or(|only| only == part);
    if !is_wanted(Part::Sensors) {
        config.require_thresholds()?;
    }
    if has_robot {
        bench.ensure_all_is_off(config)?;
    }
    if is_wanted(Part::Sensors) {
        say("\nSensors");
        let mut learned = config.clone();
        learn_sensors(bench, &mut learned.wiring)?;
        bench.order = learned.wiring.sensors.order.clone();
        save(config, learned, path)?;
    }
    let mut learned = config.clone();
    if let Some(wiring) = learned.wiring.lights.as_mut().filter(|_| is_wanted(Part::Lights)) {
        say("\nLights");
        lights::ensure_they_light(bench, &config.wiring, wiring)?;
        wiring.order = Some(lights::learn_order(bench, wiring)?);
        save(config, learned, path)?;
    }
    if has_robot && is_wanted(Part::Gantry) {
        say("\nGantry");
        ensure_stops_work(bench, &config.wiring)?;
        let measured = measure_gantry(bench, config)?;
        save(config, measured, path)?;
    }
    say("\nThe board is calibrated.");
    Ok(())
}

fn learn_sensors(bench: &mut Workbench, wiring: &mut Wiring) -> Result<()> {
    let order_of = |sweep: Sweep, wiring: &Wiring| match sweep.order() {
        Some(order) => Ok(order),
        None => bail!("{} If you only missed a square, try again.", sweep.faults(wiring).join(" ")),
    };
    let sweep = match wiring.sensors.analog {
        Some(_) => Sweep::learn(bench, Route::ByRanks, &mut wiring.sensors)?,
        None => Sweep::record(bench, Route::ByRanks, Picture::Progress)?,
    };
    let order = order_of(sweep, wiring)?;
    // A hand that strays onto a neighbour would teach a wrong order, so a new one is checked.
    ensure!(
        order == wiring.sensors.order
            || order == order_of(Sweep::record(bench, Route::ByFiles, Picture::Progress)?, wiring)?,
        "The two sweeps disagree, so the piece strayed onto a neighbouring square. Try again, \
         more slowly and through the centres of the squares."
    );
    wiring.sensors.order = order;
    Ok(())
}

fn save(config: &mut Config, learned: Config, path: &Path) -> Result<()> {
    let changes = config::changes(config, &learned);
    for change in &changes {
        change.to_string().lines().for_each(|line| say(format_args!("    {line}")));
    }
    learned.validate().context("What was measured cannot be saved")?;
    if changes.is_empty() {
        say("  The configuration was right already.");
    } else {
        config::save(path, &changes)?;
        say(format_args!("  Saved in {}.", path.display()));
    }
    *config = learned;
    Ok(())
}
