//! The real robot and drivers, on a simulated table and without a thread.

use std::time::Duration;

use torres_common::Bitboard;
use torres_pi_core::build::Build;
use torres_pi_core::rig::{
    Fault, Order, Panel, Parts, Pose, Report, Rig, Robot, Sensors, Signal, Wiring,
};

use crate::{Pins, Table};

/// A client's drivers on a table's pins. A new one on the same table is a restarted client.
pub struct SimulatedRig {
    robot: Robot<Pins>,
    sensors: Sensors<Pins>,
    panel: Panel<Pins>,
    table: Table,
    is_fast: bool,
    /// The time that was last passed in.
    told: Option<Duration>,
    /// The robot's time, which gains on the caller's whenever a fast rig skips a wait.
    now: Duration,
}

impl SimulatedRig {
    /// Claims the table's pins. With `is_fast`, each order ends within one `advance`.
    pub fn new(table: &Table, build: &Build, wiring: &Wiring, is_fast: bool) -> Self {
        let Ok(Parts { gantry, sensors, panel }) = Parts::claim(&mut table.pins(), wiring);
        let robot = Robot::new(gantry, build, wiring);
        Self {
            robot,
            sensors,
            panel,
            table: table.clone(),
            is_fast,
            told: None,
            now: Duration::ZERO,
        }
    }

    fn run_until(&mut self, time: Duration) {
        if let Some(wait) = time.checked_sub(self.now) {
            self.table.machine.pass(wait.as_nanos() as u64);
            self.now = time;
        }
        self.robot.advance(self.now);
    }
}

impl Rig for SimulatedRig {
    fn advance(&mut self, now: Duration) {
        let until = self.now + now.saturating_sub(self.told.replace(now).unwrap_or(now));
        while let Some(due) = self.robot.next_due()
            && (self.is_fast || due <= until)
        {
            self.run_until(due);
        }
        self.run_until(until);
        self.panel.advance(now);
    }

    fn order(&mut self, order: Order) {
        self.robot.order(order, self.now);
    }

    fn poll_report(&mut self) -> Option<Report> {
        self.robot.poll_report()
    }

    fn pose(&self) -> Pose {
        self.robot.pose()
    }

    fn scan(&mut self) -> Result<Bitboard, Fault> {
        Ok(self.sensors.scan())
    }

    fn poll_button(&mut self) -> bool {
        self.panel.poll_button()
    }

    fn signal(&mut self, signal: Signal) {
        self.panel.signal(signal);
    }
}
