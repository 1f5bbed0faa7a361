//! `torres-pi calibrate`

use anyhow::{Context, Result, ensure};

use super::simulation::Simulation;
use crate::bring_up::calibrate::{self, Part};
use crate::bring_up::{Keyboard, Workbench};
use crate::config::Config;
use crate::gpio;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Calibrate only this part
    #[arg(long, value_name = "PART")]
    only: Option<Part>,
    #[command(flatten)]
    simulation: Simulation,
}

/// `is_named` says that the user chose the file, rather than leave it to be found.
pub(super) fn run(
    Args { only, simulation }: Args,
    mut config: Config,
    is_named: bool,
) -> Result<()> {
    let path = (config.path.clone())
        .context("There is no configuration to save into. Write one with `torres-pi init`.")?;
    if let Some(mut bench) = simulation.workbench(&config)? {
        ensure!(
            is_named,
            "A simulated board's measures would replace those in {}. Name a copy with --config.",
            path.display()
        );
        return calibrate::run(&mut bench, &mut config, &path, only);
    }
    let mut header = gpio::open_for_bring_up(&config)?;
    let mut bench = Workbench::claim(&mut header, &config, Keyboard::open())?;
    calibrate::run(&mut bench, &mut config, &path, only)
}
