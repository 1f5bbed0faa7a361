//! Places on the table, in millimetres from the centre of a1: x toward the h-file, y toward rank 8.

mod cell;
mod point;
pub mod text;

pub use cell::Cell;
pub use point::{Point, Rect};
