//! Measures the scale, the lag and the places of the end stops.

use anyhow::Result;
use torres_common::Square;
use torres_pi_core::rig::{Axis, Gpio};

use super::{Drive, Jog, START};
use crate::bring_up::workbench::diagnose;
use crate::config::Config;

/// The ends of the ruler, on the rank of the start and a square short of the edges.
const LEFT: Square = Square::B4;
const RIGHT: Square = Square::G4;

/// A sensor may chatter for this far as the pawn arrives, which must not pass for its leaving.
const CHATTER_MM: f64 = 3.0;

/// The steps by which the head feels for the lag. Each costs a click of the relay.
const LAG_STEP_MM: f64 = 0.5;

/// An end stop is looked for this far beyond where the configuration puts it.
const SEARCH_MM: f64 = 100.0;

/// How far the head draws back from an end stop.
const RETREAT_MM: f64 = 20.0;

/// Drags the pawn, which the powered magnet holds, and writes what it learns into `measured`.
pub(super) fn measure<G: Gpio>(
    jog: &mut Jog<G>,
    drive: &Drive,
    measured: &mut Config,
) -> Result<()> {
    let geometry = &jog.config.build.geometry;
    let mut ruler = Ruler { jog, drive };
    for axis in Axis::ALL {
        let centre = ruler.centre_of(START, axis, 1.0)?;
        ruler.go_to(axis, centre)?;
    }
    let left = ruler.centre_of(LEFT, Axis::X, -1.0)?;
    let right = ruler.centre_of(RIGHT, Axis::X, 1.0)?;
    let steps_per_mm = (right - left) / geometry.centre(LEFT).distance(geometry.centre(RIGHT));
    ruler.jog.steps_per_mm = steps_per_mm;

    let lag_mm = ruler.lag_at(RIGHT)?;
    ruler.go_to(Axis::X, right)?;
    let rank = ruler.centre_of(RIGHT, Axis::Y, 1.0)?;
    ruler.jog.set_magnet(false);

    let mut at_mm = [0.0; 2];
    for (axis, centre) in Axis::ALL.into_iter().zip([right, rank]) {
        let steps = ruler.end_stop(axis)? - centre;
        at_mm[axis.index()] = round(axis.of(geometry.centre(RIGHT)) + steps / steps_per_mm, 10.0);
    }

    measured.build.motion.steps_per_mm = round(steps_per_mm, 1000.0);
    measured.build.magnet.lag_mm = round(lag_mm, 10.0);
    measured.wiring.end_stops.at_mm = Some(at_mm);
    // The magnet took the pawn up again from as far as it lags, so it reaches further than that.
    let magnet = &mut measured.build.magnet;
    magnet.grab_mm = magnet.grab_mm.max((magnet.lag_mm + 0.5).ceil());
    Ok(())
}

fn round(value: f64, parts: f64) -> f64 {
    (value * parts).round() / parts
}

/// Moves along the axes, and gives places in steps.
struct Ruler<'a, 'b, G: Gpio> {
    jog: &'a mut Jog<'b, G>,
    drive: &'a Drive,
}

impl<G: Gpio> Ruler<'_, '_, G> {
    fn place(&self, axis: Axis) -> f64 {
        self.drive.steps_along(axis, self.jog)
    }

    fn go_to(&mut self, axis: Axis, place: f64) -> Result<()> {
        let steps = place - self.place(axis);
        self.jog.creep(self.drive.pulse(axis, steps), steps.abs().round() as u32)
    }

    /// Drags the pawn over a sensor toward `sign`, and back over it. The lag cancels out.
    fn centre_of(&mut self, square: Square, axis: Axis, sign: f64) -> Result<f64> {
        Ok(f64::midpoint(self.pass(square, axis, sign)?, self.pass(square, axis, -sign)?))
    }

    /// Where the head is when the pawn leaves a sensor.
    ///
    /// Where it arrives is of no use: the magnet runs ahead, and may be felt first.
    fn pass(&mut self, square: Square, axis: Axis, sign: f64) -> Result<f64> {
        let square_mm = self.jog.config.build.geometry.square_mm;
        let [surely_felt, surely_lost, most] =
            [CHATTER_MM, 2.0 * square_mm, 12.0 * square_mm].map(|mm| self.jog.pulses_in(mm));
        let mut last = self.jog.scan();
        // The pulses given with the sensor active, and those since any sensor changed.
        let (mut felt, mut quiet) = (if last.contains(square) { surely_felt } else { 0 }, 0);
        let has_ended = self.jog.creep_until(self.drive.pulse(axis, sign), most, |jog| {
            let now = jog.scan();
            felt += if now.contains(square) { jog.look_pulses() } else { 0 };
            quiet = if now == last { quiet + jog.look_pulses() } else { 0 };
            last = now;
            quiet >= surely_lost || (felt >= surely_felt && !now.contains(square))
        })?;
        if !has_ended || quiet >= surely_lost {
            return diagnose(format!(
                "The pawn was lost on its way over {square}. The magnet is too weak or too far \
                 below the board, or the motors lose steps."
            ));
        }
        Ok(self.place(axis))
    }

    /// The pawn has just left a sensor toward the a-file. The head must come back by twice the lag
    /// to bring it onto the sensor again.
    fn lag_at(&mut self, square: Square) -> Result<f64> {
        let (left_at, stride) = (self.place(Axis::X), self.jog.pulses_in(LAG_STEP_MM));
        let most_strides = 2.0 * self.jog.config.build.geometry.piece_base_mm / LAG_STEP_MM;
        for _ in 0..most_strides as u32 {
            self.jog.creep(self.drive.pulse(Axis::X, 1.0), stride)?;
            // Switched off for the look, so that only the pawn can be felt.
            self.jog.set_magnet(false);
            let is_back = self.jog.scan().contains(square);
            self.jog.set_magnet(true);
            if is_back {
                // On average, each of the two edges was noticed half a stride late.
                let overshoot = f64::from(stride + self.jog.look_pulses()) / 2.0;
                let steps = (self.place(Axis::X) - left_at - overshoot).max(0.0);
                return Ok(steps / 2.0 / self.jog.steps_per_mm);
            }
        }
        diagnose(format!(
            "The pawn did not follow the magnet back to {square}. The magnet is too weak or too \
             far below the board."
        ))
    }

    /// Where the head is when an end stop trips.
    fn end_stop(&mut self, axis: Axis) -> Result<f64> {
        let (geometry, stops) =
            (&self.jog.config.build.geometry, &self.jog.config.wiring.end_stops);
        let sign = stops.sign(axis);
        let way_mm = (stops.trip_mm(axis, geometry) - axis.of(geometry.centre(RIGHT))).abs();
        let most = self.jog.pulses_in(way_mm + SEARCH_MM);
        let is_pressed = |jog: &mut Jog<G>| jog.bench.parts.gantry.is_at_end_stop(axis);

        self.jog.expected_stop = Some(axis);
        if !self.jog.creep_until(self.drive.pulse(axis, sign), most, is_pressed)? {
            return diagnose(format!(
                "The head did not find the {axis} end stop. If the switch sits at the other end, \
                 change end_stops.sides, and delete end_stops.at_mm. Otherwise check that the head \
                 can reach it."
            ));
        }
        let place = self.place(axis);
        self.jog.creep(self.drive.pulse(axis, -sign), self.jog.pulses_in(RETREAT_MM))?;
        self.jog.expected_stop = None;
        Ok(place)
    }
}
