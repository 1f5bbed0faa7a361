//! What makes the robot switch everything off.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Axis;
use crate::table::Point;

/// A reason why the robot refuses to move. Its text names the cause and says how to clear it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    /// The emergency-stop input is active.
    EmergencyStop,
    /// Homing went the whole length of an axis without reaching its end stop.
    EndStopNotFound(Axis),
    /// An end stop stayed pressed when the head backed away from it.
    EndStopStuck(Axis),
    /// Homing looked for the end stop of this axis, and met the other.
    WrongEndStop(Axis),
    /// The head met an end stop while it believed itself to be inside its travel.
    EndStopHit(Axis),
    /// An order led outside the soft limits, to this point.
    OutOfReach(Point),
    /// A piece was to be carried before the robot was homed.
    NotHomed,
    /// The thread that steps the motors is gone.
    StepThreadLost,
    /// The program is ending, and has given up the pins.
    ShutDown,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::EmergencyStop => {
                write!(f, "The emergency stop is pressed, or its wire is broken. Release it.")
            }
            Self::EndStopNotFound(axis) => write!(
                f,
                "The head did not reach the {axis} end stop. Check the motors' power, the belts \
                 and the switch, or run `torres-pi doctor`."
            ),
            Self::EndStopStuck(axis) => write!(
                f,
                "The {axis} end stop stays pressed. Check the switch and its wire, or run \
                 `torres-pi doctor`."
            ),
            Self::WrongEndStop(axis) => write!(
                f,
                "The head looked for the {axis} end stop and met the other, so a motor turns the \
                 wrong way or the switches are swapped. Run `torres-pi doctor`."
            ),
            Self::EndStopHit(axis) => write!(
                f,
                "The head ran into the {axis} end stop, so the motors have lost steps. Check that \
                 nothing blocks the gantry."
            ),
            Self::OutOfReach(Point { x_mm, y_mm }) => write!(
                f,
                "The head was sent to ({x_mm:.1}, {y_mm:.1}) mm, outside its travel. Check \
                 [geometry] in the configuration."
            ),
            Self::NotHomed => write!(f, "The robot was asked to carry a piece before homing."),
            Self::StepThreadLost => {
                return write!(f, "The thread that steps the motors is gone. Restart torres-pi.");
            }
            Self::ShutDown => return write!(f, "torres-pi is stopping, so everything is off."),
        }?;
        write!(f, " To go on, press the board's button or restart torres-pi.")
    }
}

impl std::error::Error for Fault {}
