//! Slow, bounded moves of a gantry that is not homed.

use std::time::Duration;

use anyhow::Result;
use torres_common::{Bitboard, Square};
use torres_pi_core::motion::Steps;
use torres_pi_core::rig::{Axis, EndStops, Heat, HeatBudget, WAKE, Wire};

use super::limit::Limit;
use crate::bring_up::person::{Question, Request};
use crate::bring_up::workbench::diagnose;
use crate::bring_up::{Run, Workbench};
use crate::config::Config;

/// So slow that the motors need no ramp, even if the configured scale is four times too large.
const FIRST_SPEED_MM_S: f64 = 20.0;

/// The speed once the scale is known.
const SPEED_MM_S: f64 = 40.0;

/// A move is made of runs no longer than this, between which the magnet's heat is looked at.
const LONGEST_RUN: Duration = Duration::from_millis(500);

/// A Pi reads the sensors and the switches each time that the belts have moved this far.
const STRIDE_MM: f64 = 0.25;

/// The same until the scale is known: a millimetre, if the motors make full steps.
const FIRST_STRIDE_STEPS: u32 = 5;

/// A step of motors A and B: -1, 0 or 1 for each.
pub(super) type Pulse = [i8; 2];

/// The pulse that turns one motor toward the side of `sign`.
pub(super) fn pulse_of(motor: usize, sign: i32) -> Pulse {
    [0, 1].map(|index| i8::from(index == motor) * sign.signum() as i8)
}

/// What the head has to do with the end stops.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stops {
    Avoid,
    Seek(Axis),
    Leave(Axis),
}

/// Why a move is over.
#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    /// All its pulses were given.
    Done,
    /// It found what it looked for.
    Found,
    /// The limit forbids more.
    Limit,
}

/// In place of a look at the sensors.
const BLINDLY: Option<fn(Steps, Bitboard) -> bool> = None;

/// Powers the gantry for as long as it lives.
pub(super) struct Jog<'a> {
    pub(super) config: &'a Config,
    /// Bounds every move until the scale is known. From then on, each has its own length.
    pub(super) limit: Limit,
    bench: &'a mut Workbench,
    /// Roughly, the steps of each motor for a millimetre of its belt.
    measured_scales: Option<[f64; 2]>,
    /// Counted from where the person put the head.
    position: Steps,
    heat: Heat,
    budget: HeatBudget,
}

impl<'a> Jog<'a> {
    pub(super) fn start(bench: &'a mut Workbench, config: &'a Config) -> Self {
        bench.hardware.switch(Wire::Enable, true);
        bench.wait(WAKE);
        let budget = config.wiring.coil.real_budget();
        let mut heat = Heat::new(Some(budget));
        heat.set_level(bench.first_heat.unwrap_or(f64::INFINITY), Duration::ZERO);
        Self {
            config,
            limit: Limit::at_first(config),
            bench,
            measured_scales: None,
            position: [0; 2],
            heat,
            budget,
        }
    }

    pub(super) fn position(&self) -> Steps {
        self.position
    }

    /// The best guess so far, for each motor.
    pub(super) fn scales(&self) -> [f64; 2] {
        self.measured_scales.unwrap_or(self.config.build.motion.scales())
    }

    pub(super) fn set_scales(&mut self, scales: [f64; 2]) {
        self.measured_scales = Some(scales);
    }

    pub(super) fn scan(&mut self) -> Bitboard {
        self.bench.scan()
    }

    pub(super) fn set_magnet(&mut self, on: bool) {
        self.bench.hardware.switch(Wire::Coil, on);
        self.heat.switch(on, self.bench.now());
        // Never shorter than a slow relay takes, since a scan may follow.
        self.bench.wait(Duration::from_millis(self.config.build.magnet.switch_ms.max(20)));
    }

    /// Does something with the magnet off, and leaves the magnet as it was.
    pub(super) fn without_magnet<T>(&mut self, action: impl FnOnce(&mut Self) -> T) -> T {
        if !self.heat.is_on() {
            return action(self);
        }
        self.set_magnet(false);
        let outcome = action(self);
        self.set_magnet(true);
        outcome
    }

    /// The magnet is off meanwhile, since the answer may be long in coming.
    pub(super) fn ask(&mut self, question: Question) -> Result<bool> {
        self.without_magnet(|jog| jog.bench.ask(question))
    }

    pub(super) fn request(&mut self, request: Request) -> Result<()> {
        self.without_magnet(|jog| jog.bench.request(request))
    }

    /// Lets the magnet cool, unless it can stay on for this far. A rest changes the lag.
    pub(super) fn cool_for(&mut self, mm: f64) {
        let pause = self
            .heat
            .pause_before(Duration::from_secs_f64(mm / self.speed_mm_s()), self.bench.now());
        if !pause.is_zero() {
            self.without_magnet(|jog| jog.bench.wait(pause));
        }
    }

    /// Gives a pulse `count` times, and says whether the limit allowed that.
    pub(super) fn run(&mut self, pulse: Pulse, count: u32) -> Result<bool> {
        Ok(self.advance(pulse, count, Stops::Avoid, BLINDLY)? == End::Done)
    }

    /// Runs until the sensors show something, and says whether that was within `most` pulses and
    /// the limit. `is_there` is also told where they were read, which the head may have passed.
    pub(super) fn run_until(
        &mut self,
        pulse: Pulse,
        most: u32,
        mut is_there: impl FnMut(Steps, Bitboard) -> bool,
    ) -> Result<bool> {
        Ok(is_there(self.position, self.scan())
            || self.advance(pulse, most, Stops::Avoid, Some(is_there))? == End::Found)
    }

    /// Runs until an end stop trips, and says whether that was within `most` pulses.
    pub(super) fn seek_end_stop(&mut self, axis: Axis, pulse: Pulse, most: u32) -> Result<bool> {
        Ok(self.advance(pulse, most, Stops::Seek(axis), BLINDLY)? == End::Found)
    }

    pub(super) fn leave_end_stop(&mut self, axis: Axis, pulse: Pulse, count: u32) -> Result<()> {
        self.advance(pulse, count, Stops::Leave(axis), BLINDLY).map(drop)
    }

    /// Turns one motor and then the other, and says whether the limit allowed that.
    pub(super) fn run_to(&mut self, goal: Steps) -> Result<bool> {
        for (motor, goal) in goal.into_iter().enumerate() {
            let steps = goal - self.position[motor];
            if !self.run(pulse_of(motor, steps), steps.unsigned_abs())? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Runs onto a sensor and on, until it has been off for `clear` pulses. Gives the position at
    /// which it let go, unless that was not within `most` pulses and the limit.
    ///
    /// Where it takes hold is of no use, since the magnet runs ahead and may be felt first. Where it
    /// lets go is as far from its centre in one direction as in the other.
    pub(super) fn cross(
        &mut self,
        square: Square,
        pulse: Pulse,
        most: u32,
        clear: u32,
    ) -> Result<Option<Steps>> {
        let mut last_felt = None;
        let has_left = self.run_until(pulse, most, |[a, b], felt| {
            let is_felt = felt.contains(square);
            if is_felt {
                last_felt = Some([a, b]);
            }
            !is_felt
                && last_felt.is_some_and(|at| at[0].abs_diff(a).max(at[1].abs_diff(b)) >= clear)
        })?;
        Ok(last_felt.filter(|_| has_left))
    }

    fn speed_mm_s(&self) -> f64 {
        let speed_mm_s = self.measured_scales.map_or(FIRST_SPEED_MM_S, |_| SPEED_MM_S);
        speed_mm_s.min(self.config.build.motion.carry_mm_s)
    }

    /// Every move is made by this.
    fn advance(
        &mut self,
        pulse: Pulse,
        mut most: u32,
        stops: Stops,
        mut is_there: Option<impl FnMut(Steps, Bitboard) -> bool>,
    ) -> Result<End> {
        while most > 0 {
            self.guard(stops)?;
            let run = self.next_run(pulse, most, stops);
            if run.count == 0 {
                if !self.ask(self.limit.question())? {
                    return Ok(End::Limit);
                }
                self.limit.widen();
                continue;
            }
            let (from, mut is_found) = (self.position, false);
            let look = is_there.as_mut().map(|is_there| {
                |done, felt| {
                    is_found = is_there(moved(from, pulse, done), felt);
                    is_found
                }
            });
            let done = self.bench.run(&run, look);
            self.bench.hardware.check()?;
            (self.position, most) = (moved(from, pulse, done), most.saturating_sub(done));
            if let Stops::Seek(axis) = stops {
                is_found = self.bench.hardware.is_pressed(Wire::EndStop(axis));
            }
            if is_found {
                return Ok(End::Found);
            }
        }
        Ok(End::Done)
    }

    /// It has no pulse if the head stands at the limit.
    fn next_run(&self, pulse: Pulse, most: u32, stops: Stops) -> Run {
        let steps_per_mm = self.scales()[usize::from(pulse[0] == 0)];
        let period = Duration::from_secs_f64(1.0 / (self.speed_mm_s() * steps_per_mm));
        let mut count = most.min(LONGEST_RUN.div_duration_f64(period).ceil() as u32);
        let mut stride = (STRIDE_MM * steps_per_mm).round().max(1.0) as u32;
        if self.measured_scales.is_none() {
            let is_allowed = |&done: &u32| self.limit.contains(moved(self.position, pulse, done));
            count = (1..=count).take_while(is_allowed).last().unwrap_or(0);
            stride = FIRST_STRIDE_STEPS;
        }
        let watched = EndStops::such_that(|axis| stops != Stops::Leave(axis));
        Run { pulse, count, period, stride, watched }
    }

    fn guard(&mut self, stops: Stops) -> Result<()> {
        let is_hot = !self.heat.pause_before(LONGEST_RUN, self.bench.now()).is_zero();
        if is_hot && self.heat.is_on() {
            self.cool_for(self.speed_mm_s() * self.budget.max_on_s / 2.0);
        }
        let hardware = &mut self.bench.hardware;
        hardware.check()?;
        if hardware.is_pressed(Wire::EmergencyStop) {
            return diagnose("The emergency stop is pressed, or its wire is broken.");
        }
        let is_expected = |axis| [Stops::Seek(axis), Stops::Leave(axis)].contains(&stops);
        let mut others = Axis::ALL.into_iter().filter(|&axis| !is_expected(axis));
        match others.find(|&axis| hardware.is_pressed(Wire::EndStop(axis))) {
            Some(axis) => diagnose(format!(
                "The {axis} end stop reads as pressed where the head should be clear of it. \
                 `torres-pi doctor --only switches` tests it."
            )),
            None => Ok(()),
        }
    }
}

fn moved(from: Steps, pulse: Pulse, count: u32) -> Steps {
    [0, 1].map(|motor| from[motor] + i32::from(pulse[motor]) * count as i32)
}

impl Drop for Jog<'_> {
    fn drop(&mut self) {
        self.bench.hardware.switch(Wire::Coil, false);
        self.bench.hardware.switch(Wire::Enable, false);
    }
}
