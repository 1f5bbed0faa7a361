//! `torres-pi calibrate`

use anyhow::{Context, Result, ensure};

use super::rehearsal::Rehearsal;
use crate::bring_up::calibrate::{self, Stage};
use crate::bring_up::{Keyboard, Workbench};
use crate::config::Config;
use crate::gpio;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Calibrate only this
    #[arg(long, value_name = "STAGE")]
    only: Option<Stage>,
    #[command(flatten)]
    rehearsal: Rehearsal,
}

/// `is_named` says that the user chose the file, rather than leave it to be found.
pub(super) fn run(
    Args { only, rehearsal }: Args,
    mut config: Config,
    is_named: bool,
) -> Result<()> {
    let path = (config.path.clone())
        .context("there is no configuration to save into. Write one with `torres-pi init`.")?;
    if let Some(mut bench) = rehearsal.workbench(&config)? {
        ensure!(
            is_named,
            "a simulated board's measures would replace those in {}. Name a copy with --config.",
            path.display()
        );
        return calibrate::run(&mut bench, &mut config, &path, only);
    }
    let mut header = gpio::open_for_bring_up(&config)?;
    let mut bench = Workbench::claim(&mut header, &config, Keyboard::open())?;
    calibrate::run(&mut bench, &mut config, &path, only)
}
