//! Has the person see each motor turn both ways.
//!
//! No sensor can: the magnet may be dead, or too far from the pawn. And with a broken DIR wire,
//! every move would go the same way, so that no limit on the position would hold.

use anyhow::Result;
use torres_pi_core::rig::Wire;

use super::jog::{Jog, pulse_of};
use crate::bring_up::person::{Question, Request};
use crate::bring_up::workbench::{diagnose, enable_wires};

pub(super) fn check(jog: &mut Jog) -> Result<()> {
    let wiring = &jog.config.wiring;
    // Both ways together stay within the limit, in case that they are the same way.
    let count = jog.limit.radius_steps() / 2;
    let mut dead = Vec::new();
    for motor in 0..2 {
        jog.request(Request::WatchMotor(motor))?;
        for sign in [1, -1] {
            jog.run(pulse_of(motor, sign), count)?;
        }
        if jog.ask(Question::MotorTurnedBack)? {
            continue;
        }
        if jog.ask(Question::MotorTurned)? {
            return diagnose(format!(
                "A motor turns one way only, so {} never switches. The wire on pin {} is loose or \
                 shorted.",
                Wire::Dir(motor),
                wiring.pin_name(wiring.motors.dir_pins[motor])
            ));
        }
        dead.push(motor);
    }
    match dead[..] {
        [] => Ok(()),
        [motor] => diagnose(format!(
            "Only one motor turns. Check the wire from pin {} to {}, and then that driver's \
             current and its motor's plug.",
            wiring.pin_name(wiring.motors.step_pins[motor]),
            Wire::Step(motor)
        )),
        _ => diagnose(format!(
            "Neither motor turns. Check the motors' supply, {}, and that SLEEP and RESET are high \
             on both drivers.",
            enable_wires(wiring).unwrap_or("that ENABLE is tied to ground".into())
        )),
    }
}
