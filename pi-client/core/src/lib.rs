//! The logic of a Torres board, free of I/O.

pub mod build;
pub mod motion;
pub mod planner;
pub mod rig;
pub mod table;
