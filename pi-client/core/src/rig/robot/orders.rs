//! From an order to tasks.

use std::time::Duration;

use super::Robot;
use super::task::{self, Task};
use crate::rig::{Fault, Gpio, Order, Report};
use crate::table::Point;

/// A path along the very edge of the travel may pass it by a rounding error.
const LIMIT_TOLERANCE_MM: f64 = 0.01;

impl<G: Gpio> Robot<G> {
    /// Takes an order. Nothing moves before the next [`advance`](Self::advance).
    pub fn order(&mut self, order: Order, now: Duration) {
        let outcome = match (order, self.fault) {
            (Order::ClearFault, _) => {
                self.fault = None;
                Ok(())
            }
            (Order::Home | Order::Carry(_), Some(fault)) => {
                self.reports.push_back(Report::Fault(fault));
                Ok(())
            }
            (Order::Travel(_) | Order::Stop, Some(_)) => Ok(()),
            (order, None) => self.queue(order),
        };
        if let Err(fault) = outcome {
            self.latch(fault, now);
        }
    }

    fn queue(&mut self, order: Order) -> Result<(), Fault> {
        match order {
            Order::Home => {
                self.give_way(None);
                self.tasks.extend(task::homing().chain([Task::Report(Report::Done)]));
            }
            Order::Travel(to) if self.is_homed && !self.has_open_order() => {
                self.check_limits(&[to])?;
                self.give_way(Some(to));
                self.tasks.extend([Task::Wake, Task::Travel(to)]);
            }
            Order::Carry(stroke) => {
                self.give_way(stroke.path.first().copied());
                let is_ready = if self.is_homed { Ok(()) } else { Err(Fault::NotHomed) };
                let verdict = is_ready.and_then(|()| self.check_limits(&stroke.path));
                if verdict.is_ok() {
                    self.tasks.extend(task::carrying(stroke, &self.build));
                }
                // A fault takes the place of this report.
                self.tasks.push_back(Task::Report(Report::Done));
                return verdict;
            }
            Order::Stop => self.give_way(None),
            Order::Travel(_) | Order::ClearFault => {}
        }
        Ok(())
    }

    fn has_open_order(&self) -> bool {
        self.tasks.iter().any(|task| matches!(task, Task::Report(_)))
    }

    fn check_limits(&self, path: &[Point]) -> Result<(), Fault> {
        let limits = self.build.geometry.travel().grown(LIMIT_TOLERANCE_MM);
        let outside = path.iter().find(|&&point| !limits.contains(point));
        outside.map_or(Ok(()), |&point| Err(Fault::OutOfReach(point)))
    }

    /// Cuts short what is under way: the head brakes, and only then lets go of its piece.
    ///
    /// A head that was sent ahead to where it is wanted `next` runs on.
    fn give_way(&mut self, next: Option<Point>) {
        let near_mm = self.build.geometry.square_mm / 2.0;
        let was_sent_ahead = !self.has_open_order();
        if let Some(run) = &mut self.run
            && !(was_sent_ahead && next.is_some_and(|next| run.ends_near(next, near_mm)))
        {
            run.brake();
        }
        self.tasks.retain(|task| matches!(task, Task::Report(_)));
        self.tasks.iter_mut().for_each(|task| *task = Task::Report(Report::Stopped));
        if self.gantry.is_magnet_on() {
            self.tasks.push_front(Task::Magnet(false));
        }
    }
}
