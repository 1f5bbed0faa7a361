//! Layouts, plans and motor steps, judged in a little physical model that knows no planner.

mod builds;
mod hands;
mod model;
mod motion;
mod moves;
mod positions;
