//! Gives the pulses of one leg, each at its time.

use std::time::Duration;

use super::Robot;
use super::task::{self, Task};
use crate::motion::{Leg, Pulse};
use crate::rig::{Axis, Fault, Gpio};
use crate::table::Point;

/// After a pulse this late the motors have stopped, and would stall if stepped on at speed.
pub const STALL_AFTER: Duration = Duration::from_millis(2);

/// What a leg makes of the end stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Watch {
    /// Inside the travel, where to meet one means that steps were lost.
    Avoid,
    /// Heading for both: the leg ends if either trips.
    Approach,
    /// Looking for one: the leg ends when it trips. It fails if it does not, or the other does.
    Find { axis: Axis, is_other_clear: bool },
    /// Coming off one.
    Ignore,
}

/// A leg under way.
pub(super) struct Run {
    leg: Leg,
    /// Taken from the leg, but not given yet.
    pulse: Pulse,
    watch: Watch,
    /// Where it leads, unless it has been cut short.
    end: Option<Point>,
}

impl Run {
    /// Returns what is left of the path, unless it was braking already.
    pub(super) fn brake(&mut self) -> Option<Vec<Point>> {
        self.end.take().map(|_| self.leg.brake())
    }

    pub(super) fn ends_near(&self, point: Point, within_mm: f64) -> bool {
        self.end.is_some_and(|end| end.distance(point) <= within_mm)
    }
}

impl<G: Gpio> Robot<G> {
    pub(super) fn begin_travel(&mut self, to: Point) {
        self.begin_run(&[to], self.build.motion.travel_mm_s, Watch::Avoid);
    }

    pub(super) fn begin_drag(&mut self, path: &[Point]) {
        self.begin_run(path, self.build.motion.carry_mm_s, Watch::Avoid);
    }

    pub(super) fn begin_run(&mut self, path: &[Point], top_mm_s: f64, watch: Watch) {
        let mut leg = Leg::new(&self.build.motion, self.position, path, top_mm_s);
        if let Some(pulse) = leg.next() {
            self.due += pulse.delay;
            self.run = Some(Run { leg, pulse, watch, end: path.last().copied() });
        }
    }

    #[inline]
    pub(super) fn give_pulse(&mut self, now: Duration) -> Result<(), Fault> {
        let Some(run) = &mut self.run else { return Ok(()) };
        let mut is_pressed = |axis| self.gantry.is_at_end_stop(axis);
        let has_arrived = match run.watch {
            Watch::Avoid => {
                let hit = Axis::ALL.into_iter().find(|&axis| is_pressed(axis));
                hit.map_or(Ok(()), |axis| Err(Fault::EndStopHit(axis)))?;
                false
            }
            Watch::Approach => Axis::ALL.into_iter().any(is_pressed),
            Watch::Find { axis, is_other_clear: true } if is_pressed(axis.other()) => {
                return Err(Fault::WrongEndStop(axis));
            }
            Watch::Find { axis, .. } => is_pressed(axis),
            Watch::Ignore => false,
        };
        if has_arrived {
            self.run = None;
            return Ok(());
        }

        self.gantry.step(run.pulse.steps);
        self.position = run.leg.position();
        if now > self.due + STALL_AFTER {
            run.leg.restart(self.position);
        }

        // Each delay counts from the pulse as it was given, so lost time is never made up.
        self.due = now;
        if let Some(pulse) = run.leg.next() {
            self.due += pulse.delay;
            run.pulse = pulse;
            if self.heat.is_overdrawn(now) {
                self.break_off_to_cool();
            }
            return Ok(());
        }
        match self.run.take() {
            Some(Run { watch: Watch::Find { axis, .. }, end: Some(_), .. }) => {
                Err(Fault::EndStopNotFound(axis))
            }
            _ => Ok(()),
        }
    }

    /// A drag that is too long for the budget, or slowed by late steps, sets its piece down on the
    /// way and takes it up again.
    #[cold]
    fn break_off_to_cool(&mut self) {
        let Some(rest) = self.run.as_mut().and_then(Run::brake) else { return };
        for task in task::dragging(rest, &self.build).into_iter().rev() {
            self.tasks.push_front(task);
        }
        self.tasks.push_front(Task::Magnet(false));
    }
}
