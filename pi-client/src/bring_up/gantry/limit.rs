//! How many steps the head may go while nobody knows how far a step is.

use torres_common::Square;
use torres_pi_core::build::Motion;
use torres_pi_core::motion::Steps;

use crate::bring_up::person::{Landmark, Question};
use crate::config::Config;

/// Where the pawn starts: far from every edge, whichever way the motors turn.
pub(super) const START: Square = Square::D4;

/// The squares from the centre of [`START`] to the nearest edge of the board. The head is put
/// somewhere under that square, so half a square is kept in hand.
const ROOM_SQUARES: f64 = 3.5 - 0.5;

/// The first limit takes no square for larger than this. Its size is only a person's word, and
/// steps are seldom so long that a smaller board would then be too small.
const LARGEST_SQUARE_MM: f64 = 50.0;

/// A distance may be this many times what a person takes it for.
const ERROR_OF_THE_EYE: f64 = 1.2;

/// A circle in the plane of the motors' steps, within which the head is under the board.
#[derive(Clone, Copy, Debug)]
pub(super) struct Limit {
    centre: Steps,
    radius_steps: f64,
    landmark: Landmark,
}

impl Limit {
    /// Around where the person put the head. It holds even for full steps on a large pulley.
    pub(super) fn at_first(config: &Config) -> Self {
        let square_mm = config.build.geometry.square_mm.min(LARGEST_SQUARE_MM);
        let radius_steps = ROOM_SQUARES * square_mm * Motion::FEWEST_STEPS_PER_MM;
        Self { centre: [0; 2], radius_steps, landmark: Landmark::WhereItWasPut }
    }

    /// Around the sensor of [`START`], which lets go `reach_steps` from its centre. That is at
    /// most half a square, and so bounds the length of a step.
    pub(super) fn around_sensor(self, centre: Steps, reach_steps: u32) -> Self {
        let radius_steps = self.radius_steps.max(ROOM_SQUARES * 2.0 * f64::from(reach_steps));
        Self { centre, radius_steps, landmark: Landmark::Centre(START) }
    }

    pub(super) fn radius_steps(&self) -> u32 {
        self.radius_steps as u32
    }

    pub(super) fn contains(&self, position: Steps) -> bool {
        let [a, b] = [0, 1].map(|motor| f64::from(position[motor] - self.centre[motor]));
        a.hypot(b) <= self.radius_steps
    }

    /// What to ask while the head stands at the limit.
    pub(super) fn question(&self) -> Question {
        Question::HeadIsWithin { squares: self.asked_squares(), of: self.landmark }
    }

    /// The person has answered yes, so the steps are shorter than feared.
    pub(super) fn widen(&mut self) {
        self.radius_steps *= ROOM_SQUARES / (ERROR_OF_THE_EYE * self.asked_squares());
    }

    /// More than the stage needs, so that a no means that what it looks for is not there.
    fn asked_squares(&self) -> f64 {
        match self.landmark {
            Landmark::WhereItWasPut => 1.5,
            Landmark::Centre(_) => 2.0,
        }
    }
}
