//! `torres-pi calibrate`

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::board::DataFolder;
use super::simulation::Simulation;
use super::workbench::real_workbench;
use crate::bring_up::calibrate::{self, Part};
use crate::config::Config;
use crate::remote::{Pairing, Route};
use crate::stdout::say;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Calibrate only this part
    #[arg(long, value_name = "PART")]
    only: Option<Part>,
    #[command(flatten)]
    data: DataFolder,
    #[command(flatten)]
    simulation: Simulation,
}

/// `is_named` says that the user chose the file, rather than leave it to be found.
pub(super) fn run(
    Args { only, data, simulation }: Args,
    mut config: Config,
    is_named: bool,
) -> Result<()> {
    let path = (config.path.clone())
        .context("There is no configuration to save into. Write one with `torres-pi init`.")?;
    let data = data.resolve(&config, simulation.sim)?;
    ensure!(
        is_named || !simulation.sim,
        "A simulated board's measures would replace those in {}. Name a copy with --config.",
        path.display()
    );
    let mut bench = match simulation.workbench(&config)? {
        Some(bench) => bench,
        None => real_workbench(&config, &data)?,
    };
    calibrate::run(&mut bench, &mut config, &path, only)?;
    if config.has_assumed_pins {
        say("Run `torres-pi doctor` again. Once that finds no fault, you can play.");
    } else {
        say("Set up the pieces.");
        say(how_to_play(&config, &data));
    }
    Ok(())
}

fn how_to_play(config: &Config, data: &Path) -> &'static str {
    let named = config.server.as_ref();
    let route = match Pairing::load(data) {
        Ok(None) if named.is_none() => {
            return "Run `torres-pi run` to play. If the server is on another computer, first run \
                    `torres-pi pair`.";
        }
        loaded => loaded.and_then(|pairing| Route::new(named, pairing)),
    };
    match route {
        Ok(_) => "Run `torres-pi run` to play.",
        Err(_) => "Run `torres-pi pair` to join the server, and then `torres-pi run` to play.",
    }
}
