//! What makes the robot switch everything off.

use std::fmt;

use serde::{Deserialize, Serialize};
use torres_notice::{Notice, english};

use super::axis::Axis;
use crate::table::Point;

/// A reason why the robot refuses to move.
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
    /// The program or its guard process froze or died, and the other switched off.
    GuardTripped,
    /// The link to the microcontroller broke, and its firmware switched off.
    McuLost,
    /// The ADS1015 does not answer, so the sensors cannot be read.
    AdcLost,
    /// The thread that steps the motors is gone.
    StepThreadLost,
    /// The program is ending, and has given up the pins.
    ShutDown,
}

impl Fault {
    /// Whether the sensors are lost with it.
    pub(crate) fn stops_sensors(self) -> bool {
        matches!(self, Self::McuLost | Self::AdcLost)
    }

    /// The cause, and how to clear it.
    pub fn notices(self) -> Vec<Notice> {
        let cause = match self {
            Self::EmergencyStop => Notice::EmergencyStop,
            Self::EndStopNotFound(axis) => Notice::EndStopNotFound { axis: axis.letter() },
            Self::EndStopStuck(axis) => Notice::EndStopStuck { axis: axis.letter() },
            Self::WrongEndStop(axis) => Notice::WrongEndStop { axis: axis.letter() },
            Self::EndStopHit(axis) => Notice::EndStopHit { axis: axis.letter() },
            Self::OutOfReach(Point { x_mm, y_mm }) => {
                Notice::OutOfReach { x_mm: x_mm.round() as i32, y_mm: y_mm.round() as i32 }
            }
            Self::NotHomed => Notice::NotHomed,
            Self::GuardTripped => Notice::GuardTripped,
            Self::McuLost => Notice::McuLost,
            Self::AdcLost => Notice::AdcLost,
            Self::StepThreadLost => return vec![Notice::StepThreadLost],
            Self::ShutDown => return vec![Notice::ShutDown],
        };
        vec![cause, Notice::ClearFault]
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&english(&self.notices()))
    }
}

impl std::error::Error for Fault {}
