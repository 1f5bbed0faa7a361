//! The controller's time, its next alarm, and what it has yet to say.

use std::cell::Cell;
use std::collections::VecDeque;
use std::time::Duration;

use super::Output;
use crate::rig::{Order, Signal};

#[derive(Debug, Default)]
pub(super) struct Agenda {
    pub(super) now: Duration,
    alarm: Cell<Option<Duration>>,
    pub(super) outputs: VecDeque<Output>,
}

impl Agenda {
    /// Whether the deadline has come. If not, the controller thinks again exactly when it does,
    /// so its conclusions do not depend on how often it is called.
    pub(super) fn waited_until(&self, deadline: Duration) -> bool {
        if deadline > self.now {
            self.alarm.set(Some(self.alarm.get().map_or(deadline, |alarm| alarm.min(deadline))));
        }
        deadline <= self.now
    }

    pub(super) fn alarm(&self) -> Option<Duration> {
        self.alarm.get()
    }

    pub(super) fn clear_alarm(&mut self) {
        self.alarm.set(None);
    }

    pub(super) fn order(&mut self, order: Order) {
        self.outputs.push_back(Output::Order(order));
    }

    pub(super) fn signal(&mut self, signal: Signal) {
        self.outputs.push_back(Output::Signal(signal));
    }
}
