//! The robot: turns orders into steps, and guards the gantry while it does.
//!
//! Orders become a queue of tasks (`orders`), which are begun one after another (`run`, `homing`).
//! Time is passed in, so a real-time thread and a virtual clock drive the same code.

mod homing;
mod orders;
mod run;
mod task;

use std::collections::VecDeque;
use std::time::Duration;

use super::{EndStopWiring, Fault, Gantry, Gpio, Heat, Pose, Report, Wiring};
use crate::build::Build;
use crate::motion::Steps;
use run::Run;
pub use run::STALL_AFTER;
use task::Task;

/// Moves the head and switches the magnet, as [`Order`](super::Order)s ask.
pub struct Robot<G: Gpio> {
    gantry: Gantry<G>,
    build: Build,
    end_stops: EndStopWiring,
    release_after: Duration,
    heat: Heat,
    position: Steps,
    is_homed: bool,
    fault: Option<Fault>,
    tasks: VecDeque<Task>,
    run: Option<Run>,
    /// When the next pulse or task is due. While there is neither, when the last one ended.
    due: Duration,
    reports: VecDeque<Report>,
}

impl<G: Gpio> Robot<G> {
    /// A robot that is not homed yet.
    pub fn new(gantry: Gantry<G>, build: &Build, wiring: &Wiring) -> Self {
        Self {
            gantry,
            build: build.clone(),
            end_stops: wiring.end_stops.clone(),
            release_after: Duration::from_secs_f64(wiring.motors.release_after_s),
            heat: Heat::new(wiring.coil.budget()),
            position: build.motion.steps_at(build.geometry.board_centre()),
            is_homed: false,
            fault: None,
            tasks: VecDeque::new(),
            run: None,
            due: Duration::ZERO,
            reports: VecDeque::new(),
        }
    }

    /// Does what is due, which is at most one step.
    ///
    /// Call it at [`next_due`](Self::next_due), and every few milliseconds besides, since it also
    /// watches the emergency stop.
    #[inline]
    pub fn advance(&mut self, now: Duration) {
        let outcome = if self.fault.is_some() {
            Ok(())
        } else if self.gantry.is_emergency_stopped() {
            Err(Fault::EmergencyStop)
        } else if now < self.due {
            Ok(())
        } else if self.run.is_some() {
            self.give_pulse(now)
        } else {
            self.begin_next_task(now)
        };
        if let Err(fault) = outcome {
            self.latch(fault, now);
        }
    }

    /// When there is next something to do, which may be in the past. None while the robot is idle.
    #[inline]
    pub fn next_due(&self) -> Option<Duration> {
        (self.run.is_some() || !self.tasks.is_empty()).then_some(self.due)
    }

    /// The oldest report that has not been taken yet.
    pub fn poll_report(&mut self) -> Option<Report> {
        self.reports.pop_front()
    }

    /// Where the head is, and whether the magnet is on.
    pub fn pose(&self) -> Pose {
        Pose { head: self.build.motion.point_at(self.position), magnet: self.gantry.is_magnet_on() }
    }

    fn begin_next_task(&mut self, now: Duration) -> Result<(), Fault> {
        let Some(task) = self.tasks.pop_front() else {
            if now - self.due >= self.release_after {
                self.gantry.set_enabled(false);
            }
            return Ok(());
        };
        self.due = now;
        match task {
            Task::Wake if self.gantry.is_enabled() => {}
            Task::Wake => {
                self.gantry.set_enabled(true);
                self.due += Gantry::<G>::WAKE;
            }
            Task::Travel(to) => self.begin_travel(to),
            Task::Cool(on_for) => {
                let pause = self.heat.pause_before(on_for, now);
                self.begin_cooling(on_for, pause);
            }
            Task::Magnet(on) if on == self.gantry.is_magnet_on() => {}
            Task::Magnet(on) => {
                self.switch_magnet(on, now);
                self.due += Duration::from_millis(self.build.magnet.switch_ms);
            }
            Task::Drag(path) => self.begin_drag(&path),
            Task::Approach => self.begin_approach(),
            Task::Home(axis, stage) => return self.begin_homing_move(axis, stage),
            Task::Homed => self.is_homed = true,
            Task::Report(report) => self.reports.push_back(report),
        }
        Ok(())
    }

    /// Cools in short rests, so that an order to stop need not wait for the whole pause.
    fn begin_cooling(&mut self, on_for: Duration, pause: Duration) {
        const LONGEST_REST: Duration = Duration::from_millis(20);
        self.due += pause.min(LONGEST_REST);
        if pause > LONGEST_REST {
            self.tasks.push_front(Task::Cool(on_for));
        }
    }

    fn switch_magnet(&mut self, on: bool, now: Duration) {
        self.gantry.set_magnet(on);
        self.heat.switch(on, now);
    }

    /// Switches everything off, and answers every open order with the fault.
    #[cold]
    fn latch(&mut self, fault: Fault, now: Duration) {
        self.switch_magnet(false, now);
        self.gantry.set_enabled(false);
        (self.fault, self.is_homed, self.run) = (Some(fault), false, None);
        let open_orders = self.tasks.drain(..).filter(|task| matches!(task, Task::Report(_)));
        self.reports.extend(std::iter::repeat_n(Report::Fault(fault), open_orders.count().max(1)));
    }
}
