//! From a path to timed motor steps.

mod kinematics;
mod leg;
mod profile;

pub use kinematics::Steps;
pub use leg::{Leg, Pulse};
