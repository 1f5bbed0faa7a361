//! The board's body: its wiring, the drivers of its parts, and the robot that moves them.

mod axis;
mod drivers;
mod fault;
mod heat;
mod order;
mod robot;
mod signal;
mod wiring;

use std::time::Duration;

use torres_common::Bitboard;

pub use axis::Axis;
pub use drivers::{Gantry, Gpio, Panel, Parts, Sensors};
pub use fault::Fault;
pub use heat::{Heat, HeatBudget};
pub use order::{Order, Pose, Report};
pub use robot::{Robot, STALL_AFTER};
pub use signal::Signal;
pub use wiring::{
    Active, Circuit, CoilSwitch, CoilWiring, EndStopWiring, MotorWiring, PIN_COUNT,
    PULLED_UP_AT_BOOT, PanelWiring, SensorOrder, SensorWiring, Side, Wire, Wiring,
};

/// A board's body, as its controller sees it. Call the methods about every 10 ms; none blocks for
/// longer than a scan takes.
pub trait Rig {
    /// Lets time pass. A rig without a thread of its own makes its steps in here.
    fn advance(&mut self, now: Duration);

    /// Gives the robot an order.
    fn order(&mut self, order: Order);

    /// The oldest report that has not been taken yet.
    fn poll_report(&mut self) -> Option<Report>;

    /// Where the head is, and whether the magnet is on.
    fn pose(&self) -> Pose;

    /// The squares whose sensors feel a magnet at this moment, not debounced.
    fn scan(&mut self) -> Result<Bitboard, Fault>;

    /// True once for each press of the button.
    fn poll_button(&mut self) -> bool;

    /// Plays a signal, after those that are still playing.
    fn signal(&mut self, signal: Signal);
}
