//! Keeps track of what the rig has been ordered to do.

use std::collections::VecDeque;
use std::mem;
use std::time::Duration;

use super::homing::{Homing, Sight};
use super::message::Output;
use crate::planner::Stroke;
use crate::rig::{Fault, Order, Report};
use crate::table::Point;
use crate::timing::Timing;

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Homing(Homing),
    Resting {
        since: Duration,
    },
    Carrying,
    Stopping,
    Fault(Fault),
    /// There is no robot. A fault is then one of the sensors.
    Absent(Option<Fault>),
}

#[derive(Debug)]
pub(super) struct Drive {
    state: State,
    /// Where the head was last sent.
    head: Point,
    may_have_lost_steps: bool,
    /// Whether a fault has stopped the sensors, and they have not answered since.
    awaits_scan: bool,
    outputs: VecDeque<Output>,
}

impl Drive {
    /// A robot begins by homing.
    pub(super) fn new(head: Point, has_robot: bool) -> Self {
        let state = if has_robot { State::Homing(Homing::default()) } else { State::Absent(None) };
        Self {
            state,
            head,
            may_have_lost_steps: false,
            awaits_scan: false,
            outputs: VecDeque::new(),
        }
    }

    /// The oldest order or signal that has not been taken yet.
    pub(super) fn poll_output(&mut self) -> Option<Output> {
        self.outputs.pop_front()
    }

    pub(super) fn poll_timeout(&self) -> Option<Duration> {
        if let State::Homing(homing) = self.state { homing.deadline() } else { None }
    }

    /// Goes on with homing, as far as hands allow.
    pub(super) fn update(&mut self, now: Duration, sight: Sight, timing: &Timing) {
        if let State::Homing(homing) = &mut self.state {
            self.outputs.extend(homing.update(now, sight, timing));
        }
    }

    pub(super) fn head(&self) -> Point {
        self.head
    }

    pub(super) fn fault(&self) -> Option<Fault> {
        match self.state {
            State::Fault(fault) | State::Absent(Some(fault)) => Some(fault),
            _ => None,
        }
    }

    pub(super) fn has_robot(&self) -> bool {
        !matches!(self.state, State::Absent(_))
    }

    /// A fault may outlast the loss, since a person must clear it.
    pub(super) fn has_lost_sensors(&self) -> bool {
        self.awaits_scan && self.fault().is_some()
    }

    /// Where nothing can move, nobody need clear a fault. Returns whether the sensors were lost.
    pub(super) fn recover(&mut self) -> bool {
        if let State::Absent(fault) = &mut self.state {
            *fault = None;
        }
        mem::take(&mut self.awaits_scan)
    }

    pub(super) fn resting_since(&self) -> Option<Duration> {
        if let State::Resting { since } = self.state { Some(since) } else { None }
    }

    pub(super) fn is_resting(&self) -> bool {
        self.resting_since().is_some()
    }

    pub(super) fn is_homing(&self) -> bool {
        matches!(self.state, State::Homing(_))
    }

    pub(super) fn is_carrying(&self) -> bool {
        matches!(self.state, State::Carrying | State::Stopping)
    }

    /// Says whether the report is of a stroke that was run to its end.
    pub(super) fn handle_report(&mut self, report: &Report, now: Duration) -> bool {
        let was_carrying = self.is_carrying();
        self.awaits_scan |= matches!(report, Report::Fault(fault) if fault.stops_sensors());
        match (report, &mut self.state) {
            (&Report::Fault(fault), State::Absent(lasting)) => *lasting = Some(fault),
            (&Report::Fault(fault), _) => self.state = State::Fault(fault),
            (Report::Stopped, State::Homing(homing)) => homing.handle_stopped(),
            (_, State::Homing(_) | State::Carrying | State::Stopping) => {
                self.state = State::Resting { since: now };
            }
            _ => {}
        }
        was_carrying && *report == Report::Done
    }

    pub(super) fn clear_fault(&mut self) {
        if matches!(self.state, State::Fault(_)) {
            self.order(Order::ClearFault);
            self.home();
        }
    }

    /// The head homes before it carries again.
    pub(super) fn doubt_position(&mut self) {
        self.may_have_lost_steps = true;
    }

    /// Runs a stroke, unless the head must home first.
    pub(super) fn carry(&mut self, stroke: &Stroke) {
        if self.may_have_lost_steps {
            return self.home();
        }
        self.head = stroke.path.last().copied().unwrap_or(self.head);
        self.state = State::Carrying;
        self.order(Order::Carry(stroke.clone()));
    }

    pub(super) fn stop(&mut self) {
        if self.state == State::Carrying {
            self.state = State::Stopping;
            self.order(Order::Stop);
        }
    }

    pub(super) fn wait_at(&mut self, point: Option<Point>) {
        if let Some(point) = point.filter(|&point| point != self.head) {
            self.head = point;
            self.order(Order::Travel(point));
        }
    }

    fn home(&mut self) {
        (self.state, self.may_have_lost_steps) = (State::Homing(Homing::default()), false);
    }

    fn order(&mut self, order: Order) {
        self.outputs.push_back(Output::Order(order));
    }
}
