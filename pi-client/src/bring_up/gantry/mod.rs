//! Measures the gantry, by dragging a pawn over the sensors.
//!
//! At first nothing is known: not which way the motors turn, nor how far a step goes, nor just
//! where the head is. So each stage moves only as far as the ones before it have shown to be safe.
//!
//! 1. `motors`: the person sees each motor turn both ways.
//! 2. `search`: the magnet catches the pawn, and finds the centre of d4's sensor.
//! 3. `directions`: each motor takes the pawn to the next sensor.
//! 4. `scale`: a dozen sensors give the scale and the origin.
//! 5. `lag`: the pawn stops on one sensor's edge, from either side.
//! 6. `end_stops`: the head counts its steps to each switch.

mod directions;
mod end_stops;
mod jog;
mod lag;
mod limit;
mod motors;
mod scale;
mod search;

use anyhow::Result;
use torres_common::Bitboard;

use self::directions::Directions;
use self::jog::Jog;
use self::limit::START;
use self::scale::Ruler;
use super::Workbench;
use super::person::Request;
use super::workbench::diagnose;
use crate::config::Config;
use crate::stdout::say;

/// How closely a person measures the width of the board.
const WIDTH_TOLERANCE_MM: f64 = 5.0;

/// The configuration with the motors, the scale, the end stops and the lag as they were measured.
///
/// The end stops must be known to work.
pub(super) fn measure_gantry(bench: &mut Workbench, config: &Config) -> Result<Config> {
    confirm_square(bench, config.build.geometry.square_mm)?;
    let mut measured = config.clone();
    end_stops::ask_sides(bench, &mut measured.wiring.end_stops)?;
    bench.request(Request::PutPieceOverHead(START))?;
    check_table(bench.scan())?;
    if config.wiring.motors.enable_pins.is_empty() {
        bench.request(Request::SwitchMotorSupply { on: true })?;
    }

    let mut jog = Jog::start(bench, config);
    motors::check(&mut jog)?;
    say("  Measuring. This takes some minutes, with rests for the magnet to cool.");
    say("  Stay at the board: the head may stop until you have looked where it is.");
    jog.set_magnet(true);
    search::centre_on_start(&mut jog)?;
    let directions = Directions::find(&mut jog)?;
    directions.apply_to(&mut measured);

    let mut ruler = Ruler::calibrate(jog, directions)?;
    let lag_mm = lag::measure(&mut ruler)?;
    ruler.jog.set_magnet(false);
    let at_mm = end_stops::find(&mut ruler, &measured.wiring.end_stops)?;

    let [x_scale, y_scale] = ruler.scales().map(|scale| round(scale, 1000.0));
    let motion = &mut measured.build.motion;
    motion.steps_per_mm = x_scale;
    if y_scale != x_scale || motion.y_steps_per_mm.is_some() {
        motion.y_steps_per_mm = Some(y_scale);
    }
    measured.wiring.end_stops.at_mm = Some(at_mm.map(|mm| round(mm, 10.0)));
    let magnet = &mut measured.build.magnet;
    magnet.lag_mm = round(lag_mm, 10.0);
    // The magnet took the pawn up again from as far as it lags, so it reaches further than that.
    magnet.grab_mm = magnet.grab_mm.max((magnet.lag_mm + 0.5).ceil());
    Ok(measured)
}

/// No sensor can tell the size of a square, and the first limit and the scale both rest on it.
fn confirm_square(bench: &mut Workbench, square_mm: f64) -> Result<()> {
    let width_mm = bench.ask_width_mm()?;
    if (width_mm - 8.0 * square_mm).abs() <= WIDTH_TOLERANCE_MM {
        return Ok(());
    }
    diagnose(format!(
        "geometry.square_mm is {square_mm}, which is not the size of this board's squares. If they \
         are {width_mm} mm wide together, set it to {}.",
        round(width_mm / 8.0, 100.0)
    ))
}

fn check_table(felt: Bitboard) -> Result<()> {
    let others: Vec<_> =
        (felt & !Bitboard::from(START)).into_iter().map(|at| at.to_string()).collect();
    if !others.is_empty() {
        return diagnose(format!(
            "The sensors show a piece on {}, where there should be only the pawn on {START}. If \
             that is how the board stands, run `torres-pi calibrate --only sensors` first.",
            others.join(", ")
        ));
    }
    if felt.is_empty() {
        return diagnose(format!(
            "The sensor on {START} does not detect the pawn. Put it on the very centre of the square. \
             If it stands there, `torres-pi doctor --only sensors` tests the sensor."
        ));
    }
    Ok(())
}

fn round(value: f64, parts: f64) -> f64 {
    (value * parts).round() / parts
}
