//! The robot's one job: arrange the pieces from this layout into that position.

mod step;

pub use step::{Errand, Step, Stroke, Transfer};
