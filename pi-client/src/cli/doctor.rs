//! `torres-pi doctor`

use anyhow::Result;

use super::rehearsal::Rehearsal;
use crate::bring_up::doctor::{self, Findings, Part};
use crate::bring_up::{Keyboard, Workbench};
use crate::config::Config;
use crate::gpio;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Check only this part
    #[arg(long, value_name = "PART")]
    only: Option<Part>,
    #[command(flatten)]
    rehearsal: Rehearsal,
}

pub(super) fn run(Args { only, rehearsal }: Args, config: &Config) -> Result<()> {
    let simulated = rehearsal.workbench(config)?;
    let checks_setup = only.is_none_or(|part| part == Part::Setup);
    let needs_person = only != Some(Part::Setup);

    let mut findings = Findings::default();
    if checks_setup {
        findings.begin("Setup");
        doctor::check_settings(config, &mut findings);
        doctor::check_server(config, &mut findings);
    }
    match simulated {
        Some(mut bench) if needs_person => {
            doctor::examine(&mut bench, config, only, &mut findings)?
        }
        Some(_) => {}
        None => match gpio::open_for_bring_up(config) {
            Err(error) => findings.fault(format_args!("The pins cannot be used: {error:#}")),
            Ok(mut header) => {
                if checks_setup {
                    let interval = doctor::shortest_step(&config.build.motion);
                    let inspection = gpio::inspect(&header, config, interval)?;
                    doctor::check_machine(&inspection, interval, &mut findings);
                }
                if needs_person {
                    let mut bench = Workbench::claim(&mut header, config, Keyboard::open())?;
                    doctor::examine(&mut bench, config, only, &mut findings)?;
                }
            }
        },
    }
    findings.verdict()
}
