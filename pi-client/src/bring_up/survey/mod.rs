//! Measures the gantry, by dragging a pawn over the sensors.
//!
//! The sensors are the only ruler. Each motor's direction is told by the square that the pawn
//! reaches. A sensor's centre lies half-way between the two places where the pawn leaves it, two
//! centres give the scale, and counting steps from a centre to an end stop gives the origin.

mod drive;
mod jog;
mod measure;

use anyhow::Result;
use torres_common::Square;
use torres_pi_core::rig::Gpio;

use super::Workbench;
use super::person::Request;
use super::workbench::diagnose;
use crate::config::Config;
use crate::stdout::say;
use drive::Drive;
use jog::Jog;

/// Where the pawn starts: far from every edge, whichever way the motors turn.
const START: Square = Square::D4;

/// The configuration with the motors, the scale, the end stops and the lag as they were measured.
pub(super) fn survey<G: Gpio>(bench: &mut Workbench<G>, config: &Config) -> Result<Config> {
    bench.request(Request::PutPieceOverHead(START))?;
    if bench.parts.sensors.scan() != START.into() {
        return diagnose(format!(
            "The sensors do not show one piece, on {START}. If that is how the board stands, run \
             `torres-pi calibrate --only sensors` first."
        ));
    }
    say("  Measuring. This takes a few minutes, with rests for the magnet to cool.");
    let mut jog = Jog::start(bench, config);
    let drive = Drive::find(&mut jog)?;
    let mut measured = config.clone();
    drive.apply_to(&mut measured);
    measure::measure(&mut jog, &drive, &mut measured)?;
    Ok(measured)
}
