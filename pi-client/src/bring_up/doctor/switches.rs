//! Checks the end stops, the emergency stop, the button and the buzzer.

use anyhow::Result;
use torres_pi_core::rig::{Signal, Wiring};

use super::Findings;
use crate::bring_up::Workbench;
use crate::bring_up::person::Question;
use crate::bring_up::switches::Switch;
use crate::bring_up::workbench::opposite;

/// Returns whether the switches that guard the gantry work.
pub(super) fn check(
    bench: &mut Workbench,
    wiring: &Wiring,
    findings: &mut Findings,
) -> Result<bool> {
    let switches = Switch::all_at_rest(bench, wiring)?;
    let mut stops_work = true;
    for switch in &switches {
        match switch.test(bench, &switches)? {
            None => findings.ok(format_args!("Pin {} follows {}.", switch.pin, switch.wire)),
            Some(fault) => {
                findings.fault(fault);
                stops_work &= !switch.is_stop();
            }
        }
    }
    check_buzzer(bench, wiring, findings)?;
    Ok(stops_work)
}

fn check_buzzer(bench: &mut Workbench, wiring: &Wiring, findings: &mut Findings) -> Result<()> {
    let Some(pin) = wiring.panel.buzzer_pin.map(|pin| wiring.pin_name(pin)) else { return Ok(()) };
    bench.sound(Signal::Check)?;
    if bench.ask(Question::BuzzerSounded)? {
        findings.ok(format_args!("The buzzer follows pin {pin}."));
    } else {
        findings.fault(format_args!(
            "The buzzer does not follow pin {pin}. If it never stops, set panel.buzzer_active = {}. \
             If it is silent, check its wire, and that it is an active buzzer.",
            opposite(wiring.panel.buzzer_active)
        ));
    }
    Ok(())
}
