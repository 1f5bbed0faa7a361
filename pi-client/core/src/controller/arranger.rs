//! Has the robot arrange the pieces, one checked step at a time.

use std::collections::VecDeque;
use std::time::Duration;

use torres_common::{Bitboard, Position};

use super::Timing;
use super::agenda::Agenda;
use super::belief::Belief;
use super::drive::Drive;
use super::job::{Carry, Job};
use super::timing::ms;
use crate::build::Build;
use crate::planner::{self, Errand, Step};
use crate::rig::Report;
use crate::table::{Layout, SlotContent};

/// A failed transfer is run again, which also collects a dropped piece. Then a person is asked.
const MAX_RETRIES: u8 = 2;

/// No sensor confirms that a piece reached its slot. For this many transfers after a failure, the
/// robot does not count on it.
const TRANSFERS_TO_REGAIN_TRUST: u8 = 40;

#[derive(Debug)]
pub(super) struct Arranger {
    build: Build,
    timing: Timing,
    pub(super) drive: Drive,
    job: Option<Job>,
    /// The steps after the job, or why there are none.
    plan: Result<VecDeque<Step>, String>,
    /// Whether hands may be near, so that the table must be still before the robot moves.
    is_wary: bool,
    /// Whether people have been found not to use the slots, so that an empty one is no surprise.
    expects_empty_slots: bool,
    transfers_until_trusted: u8,
}

impl Arranger {
    pub(super) fn new(build: Build, timing: Timing, job: Option<Job>, agenda: &mut Agenda) -> Self {
        Self {
            drive: Drive::new(build.geometry.board_centre(), agenda),
            build,
            timing,
            job,
            plan: Ok(VecDeque::new()),
            is_wary: true,
            expects_empty_slots: false,
            transfers_until_trusted: 0,
        }
    }

    pub(super) fn build(&self) -> &Build {
        &self.build
    }

    pub(super) fn job(&self) -> Option<&Job> {
        self.job.as_ref()
    }

    /// Why the robot cannot reach the position that it was asked for.
    pub(super) fn refusal(&self) -> Option<&str> {
        self.plan.as_ref().err().map(String::as_str)
    }

    /// The piece that is on its way. Meanwhile the sensors say nothing about what people mean.
    pub(super) fn carry(&self) -> Option<&Carry> {
        match &self.job {
            Some(Job::Carry(carry)) if self.drive.fault().is_none() => Some(carry),
            _ => None,
        }
    }

    /// The squares that must be put right before the piece goes on.
    pub(super) fn obstruction(&self, belief: &Belief) -> Bitboard {
        let is_magnet_off = self.is_wary && !self.drive.is_carrying();
        self.carry().map_or(Bitboard::EMPTY, |carry| carry.obstruction(belief, is_magnet_off))
    }

    /// The layout once the person has done what they were asked.
    pub(super) fn errand_goal(&self, layout: &Layout) -> Option<Layout> {
        let (Job::Ask(errand) | Job::Rescue(errand)) = self.job.as_ref()? else { return None };
        let mut goal = layout.clone();
        goal.apply(&Step::Errand(*errand));
        Some(goal)
    }

    pub(super) fn handle_report(&mut self, report: &Report, agenda: &Agenda) {
        let has_carried = self.drive.handle_report(report, agenda.now);
        match &mut self.job {
            Some(Job::Carry(carry)) if has_carried => carry.strokes_done += 1,
            _ => self.is_wary |= *report != Report::Done,
        }
    }

    /// The game has changed. A piece that is on its way still goes on to its cell.
    pub(super) fn forget_plan(&mut self) {
        self.plan = Ok(VecDeque::new());
        self.job.take_if(|job| matches!(job, Job::Ask(_)));
    }

    /// People have taken over, and the layout already says what they did.
    pub(super) fn stand_down(&mut self) {
        (self.plan, self.job, self.is_wary) = (Ok(VecDeque::new()), None, true);
    }

    /// Sends the head to where it would begin to arrange `position`.
    pub(super) fn anticipate(&mut self, position: &Position, belief: &Belief, agenda: &mut Agenda) {
        if self.job.is_none() && self.drive.is_resting() && belief.difference().is_empty() {
            let steps = planner::plan(&self.build, belief.layout(), position, self.drive.head());
            self.drive.wait_at(planner::first_touch(&steps.unwrap_or_default()), agenda);
        }
    }

    /// Does whatever can be done now to make the table hold `target`, but begins no new step
    /// before `not_before`.
    pub(super) fn work(
        &mut self,
        target: Option<&Position>,
        not_before: Duration,
        belief: &mut Belief,
        agenda: &mut Agenda,
    ) {
        self.check_errand(belief, agenda);
        self.check_transfer(belief, agenda);
        if let Some(target) = target.filter(|_| self.job.is_none()) {
            self.begin_step(target, not_before, belief, agenda);
        }
        self.carry_on(belief, agenda);
    }

    fn begin_step(
        &mut self,
        target: &Position,
        not_before: Duration,
        belief: &mut Belief,
        agenda: &mut Agenda,
    ) {
        let (is_touched, is_arranged) =
            (!belief.difference().is_empty(), belief.layout().holds(target));
        self.is_wary |= is_touched;
        self.expects_empty_slots &= !is_arranged;
        if is_touched || is_arranged || !self.drive.is_resting() {
            return;
        }
        if self.plan.as_ref().is_ok_and(VecDeque::is_empty) {
            let steps = planner::plan(&self.build, belief.layout(), target, self.drive.head());
            self.plan = steps.map(VecDeque::from).map_err(|error| error.to_string());
        }
        if !(agenda.waited_until(not_before) && self.is_clear_of_hands(belief, agenda)) {
            return self.wait_for_next_step(agenda);
        }
        while self.job.is_none()
            && let Some(step) = self.plan.as_mut().ok().and_then(VecDeque::pop_front)
        {
            match step {
                Step::Transfer(transfer) => {
                    self.job = Some(Job::Carry(Carry::new(transfer, &self.build, belief.layout())));
                }
                Step::Errand(errand) => self.job = Some(Job::Ask(errand)),
                Step::StandIn { .. } => belief.revise(|layout| layout.apply(&step)),
            }
        }
    }

    /// Gives the next stroke, or stops for a hand.
    fn carry_on(&mut self, belief: &mut Belief, agenda: &mut Agenda) {
        let obstruction = self.obstruction(belief);
        let may_go = self.drive.is_resting() && self.is_clear_of_hands(belief, agenda);
        let Some(Job::Carry(carry)) = &self.job else { return };
        if !obstruction.is_empty() {
            self.is_wary = true;
            if self.drive.is_carrying() && carry.passes_near(obstruction) {
                // It may be no hand, but a head that has lost steps and drags the wrong pieces.
                self.drive.doubt_position();
                belief.doubts.raise(Bitboard::FULL);
                belief.doubts.raise_strays();
            }
            self.drive.stop(agenda);
        } else if may_go {
            match carry.transfer.strokes.get(carry.strokes_done) {
                Some(stroke) => {
                    self.drive.carry(stroke, agenda);
                    self.is_wary = !self.drive.is_carrying();
                }
                None => self.wait_for_next_step(agenda),
            }
        }
    }

    fn check_errand(&mut self, belief: &mut Belief, agenda: &Agenda) {
        let Some(goal) = self.errand_goal(belief.layout()) else { return };
        let is_done = belief.contradicts(goal.occupied()).is_empty();
        if is_done && belief.waited_for_stillness(self.timing.settle_ms, agenda) {
            belief.revise(|layout| *layout = goal);
            self.stand_down();
        }
    }

    /// Ends a transfer if the sensors confirm it, and tries again if they do not.
    fn check_transfer(&mut self, belief: &mut Belief, agenda: &Agenda) {
        let (Some(carry), Some(since)) = (self.carry(), self.drive.resting_since()) else { return };
        // The powered magnet reads as a piece, until the debouncing has let go of it.
        if !carry.is_over() || !agenda.waited_until(since + ms(2 * self.timing.debounce_ms)) {
            return;
        }
        let carry = carry.clone();
        let (from, to) = (carry.transfer.from, carry.transfer.to);
        let is_unconfirmed = (belief.layout().slots())
            .any(|slot| slot.cell == from && slot.content == SlotContent::Unconfirmed);
        let mut arrived = belief.layout().clone();
        arrived.apply(&Step::Transfer(carry.transfer.clone()));
        if belief.contradicts(arrived.occupied()).intersects(carry.own_squares()) {
            return self.retry(carry, is_unconfirmed && self.expects_empty_slots, belief);
        }
        let was_doubted = from.square().is_some_and(|from| belief.doubts.squares().contains(from));
        if is_unconfirmed || was_doubted || carry.failures > 0 {
            belief.doubts.raise(to.square().into_iter().collect());
        }
        if to.square().is_none() && self.transfers_until_trusted > 0 {
            belief.doubts.raise_strays();
        }
        self.transfers_until_trusted = self.transfers_until_trusted.saturating_sub(1);
        belief.revise(|layout| *layout = arrived);
        self.job = None;
    }

    fn retry(&mut self, mut carry: Carry, is_hopeless: bool, belief: &mut Belief) {
        let (piece, from, to) = (carry.transfer.piece, carry.transfer.from, carry.transfer.to);
        self.is_wary = true;
        self.transfers_until_trusted = TRANSFERS_TO_REGAIN_TRUST;
        belief.doubts.raise_strays();
        self.job = if carry.failures < MAX_RETRIES && !is_hopeless {
            if carry.failures == 0 {
                // With lost steps, another try would sweep through the neighbours.
                self.drive.doubt_position();
            }
            (carry.strokes_done, carry.failures) = (0, carry.failures + 1);
            Some(Job::Carry(carry))
        } else if from.square().is_some() {
            belief.doubts.raise(to.square().into_iter().collect());
            Some(Job::Rescue(Errand { piece, from: from.square(), to: to.square() }))
        } else {
            belief.revise(|layout| layout.slot_was_empty(from));
            (self.plan, self.expects_empty_slots) = (Ok(VecDeque::new()), true);
            None
        };
    }

    fn wait_for_next_step(&mut self, agenda: &mut Agenda) {
        let steps = self.plan.as_mut().ok().map(VecDeque::make_contiguous);
        self.drive.wait_at(steps.and_then(|steps| planner::first_touch(steps)), agenda);
    }

    fn is_clear_of_hands(&self, belief: &Belief, agenda: &Agenda) -> bool {
        !self.is_wary || belief.waited_for_stillness(self.timing.settle_ms, agenda)
    }
}
