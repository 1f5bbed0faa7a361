//! Finds out which way each motor moves the head.

use anyhow::Result;
use torres_pi_core::build::Kinematics;
use torres_pi_core::rig::{Axis, Gpio, Wire};
use torres_pi_core::table::Cell;

use super::{Jog, START};
use crate::bring_up::person::Question;
use crate::bring_up::workbench::diagnose;
use crate::config::Config;

/// The belt that one motor is given to reach a neighbouring square, in squares. CoreXY needs two.
const TRIAL_SQUARES: f64 = 3.0;

/// The pawn is felt on the next square after about this share of the way to its centre.
const FELT_AT: f64 = 0.75;

/// How the motors move the head, as they are wired and configured now.
pub(super) struct Drive {
    /// For motors A and B, the files and ranks by which forward steps lead to the next square.
    headings: [[i8; 2]; 2],
}

impl Drive {
    /// Turns each motor alone until the pawn is on another square, and back.
    ///
    /// It leaves the magnet on, and a rough scale in the jog.
    pub(super) fn find<G: Gpio>(jog: &mut Jog<G>) -> Result<Self> {
        jog.set_magnet(true);
        let trials = [try_motor(jog, 0)?, try_motor(jog, 1)?];
        let [Some((a, pulses)), Some((b, _))] = trials else {
            jog.set_magnet(false);
            return explain_standstill(jog, trials.iter().position(Option::is_some));
        };
        let drive = Self { headings: [a, b] };
        let is_square = a == [-b[1], b[0]] || a == [b[1], -b[0]];
        if !is_square || a.iter().any(|squares| squares.abs() > 1) {
            return diagnose(
                "The two motors do not move the pawn at right angles, to squares next to its own. \
                 Check how the belts run, and that `torres-pi calibrate --only sensors` has been run.",
            );
        }
        let belt_mm = drive.motors_per_axis() * jog.config.build.geometry.square_mm;
        jog.steps_per_mm = f64::from(pulses) / (FELT_AT * belt_mm);
        Ok(drive)
    }

    /// The pulse that moves the head by one step along an axis, toward the side of `sign`.
    pub(super) fn pulse(&self, axis: Axis, sign: f64) -> [i8; 2] {
        self.headings.map(|heading| heading[axis.index()] * sign.signum() as i8)
    }

    /// How many such steps along an axis the motors have made.
    pub(super) fn steps_along<G: Gpio>(&self, axis: Axis, jog: &Jog<G>) -> f64 {
        let steps = self.pulse(axis, 1.0).into_iter().zip(jog.position);
        let sum: i32 = steps.map(|(sense, steps)| i32::from(sense) * steps).sum();
        f64::from(sum) / self.motors_per_axis()
    }

    /// Sets the kinematics, and swaps and reverses the motors until they match it.
    pub(super) fn apply_to(&self, config: &mut Config) {
        let motors = &mut config.wiring.motors;
        for (reversed, heading) in motors.reversed.iter_mut().zip(self.headings) {
            // Forward is toward the h-file, or toward rank 8 for a motor that cannot go there.
            *reversed ^= heading < [0, 0];
        }
        let [files, ranks] = self.headings[0];
        if files == 0 || files == -ranks {
            motors.step_pins.reverse();
            motors.dir_pins.reverse();
            motors.reversed.reverse();
        }
        config.build.motion.kinematics = self.kinematics();
    }

    fn kinematics(&self) -> Kinematics {
        if self.headings[0].contains(&0) { Kinematics::Cartesian } else { Kinematics::CoreXY }
    }

    fn motors_per_axis(&self) -> f64 {
        match self.kinematics() {
            Kinematics::CoreXY => 2.0,
            Kinematics::Cartesian => 1.0,
        }
    }
}

/// The way to the square that a motor brings the pawn to, and the pulses that it took.
fn try_motor<G: Gpio>(jog: &mut Jog<G>, motor: usize) -> Result<Option<([i8; 2], u32)>> {
    let forward = [0, 1].map(|index| i8::from(index == motor));
    let backward = forward.map(|step| -step);
    // The powered magnet may read as a piece, so the pawn must also have left its square.
    let arrival = |jog: &mut Jog<G>| Some(jog.scan()).filter(|now| !now.contains(START))?.first();
    let mut reached = None;
    let mut look = |jog: &mut Jog<G>| {
        reached = arrival(jog);
        reached.is_some()
    };

    let most = jog.pulses_in(TRIAL_SQUARES * jog.config.build.geometry.square_mm);
    if !jog.creep_until(forward, most, &mut look)? && !jog.scan().contains(START) {
        // The pawn is on its way, with finer steps than the configuration says.
        jog.creep_until(forward, 3 * most, &mut look)?;
    }
    let pulses = jog.position[motor].unsigned_abs();
    let Some(reached) = reached.map(Cell::from) else {
        jog.creep(backward, pulses)?;
        return Ok(None);
    };

    // Going back too far and returning takes the slack out of the leash.
    let beyond = pulses / 4;
    jog.creep(backward, pulses + beyond)?;
    jog.creep(forward, beyond)?;
    if !jog.scan().contains(START) {
        let (wire, pin) = (Wire::Dir(motor), jog.config.wiring.motors.dir_pins[motor]);
        return diagnose(format!(
            "The pawn did not come back to {START}, so {wire} never switches. The wire on pin {pin} \
             is loose or shorted. If the head did come back, the magnet lost the pawn."
        ));
    }
    let start = Cell::from(START);
    Ok(Some(([reached.column - start.column, reached.row - start.row], pulses)))
}

fn explain_standstill<G: Gpio, T>(jog: &mut Jog<G>, working_motor: Option<usize>) -> Result<T> {
    let (motors, coil) = (&jog.config.wiring.motors, &jog.config.wiring.coil);
    diagnose(match working_motor.map(|motor| 1 - motor) {
        Some(motor) => format!(
            "Only one motor moves the pawn. Check the wire from pin {} to {}, and then that \
             driver's current, its motor's plug and its pulley.",
            motors.step_pins[motor],
            Wire::Step(motor)
        ),
        None if jog.bench.ask(Question::HeadMoved)? => format!(
            "The magnet does not take the pawn along. Check its supply and the wire from pin {} to \
             its switch. If it pushes the pawn away, swap the magnet's two leads.",
            coil.pin
        ),
        None => format!(
            "Neither motor turns. Check the motors' supply, the wire from pin {} to ENABLE, and \
             that SLEEP and RESET are high on both drivers.",
            motors.enable_pin
        ),
    })
}
