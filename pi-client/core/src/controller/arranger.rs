//! Has the robot arrange the pieces, one checked step at a time.

use std::collections::VecDeque;
use std::time::Duration;

use torres_common::{Bitboard, Position};

use super::drive::Drive;
use super::homing::Sight;
use super::job::{Carry, Job};
use super::message::{Memory, Output};
use crate::build::Build;
use crate::planner::{self, Errand, PlanError, Step};
use crate::reader::{Belief, RobotWork};
use crate::rig::{Fault, Report};
use crate::table::{Layout, SlotContent};
use crate::timers::Timers;
use crate::timing::{Timing, ms};

/// A failed transfer is run again, which also collects a dropped piece. Then a person is asked.
const MAX_RETRIES: u8 = 2;

/// No sensor confirms that a piece reached its slot. For this many transfers after a failure, the
/// robot does not count on it.
const TRANSFERS_TO_REGAIN_TRUST: u8 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Timer {
    /// The table has been still for so long that hands have left it.
    HandsGone,
    /// The sensors have let go of the powered magnet, which reads as a piece.
    MagnetGone,
    /// A person has had the time to do what they were asked.
    Errand,
}

#[derive(Debug)]
pub(super) struct Arranger {
    build: Build,
    timing: Timing,
    timers: Timers<Timer>,
    drive: Drive,
    job: Option<Job>,
    /// The steps after the job, or why there are none.
    plan: Result<VecDeque<Step>, PlanError>,
    /// If so, the table must be still before the robot moves.
    hands_may_be_near: bool,
    /// Whether people have been found not to use the slots, so that an empty one is no surprise.
    expects_empty_slots: bool,
    transfers_until_trusted: u8,
    /// The reach of the transfers since a sensor last confirmed where the head is.
    unconfirmed_reach: Bitboard,
}

impl Arranger {
    pub(super) fn new(
        build: Build,
        timing: Timing,
        memory: Option<&Memory>,
        has_robot: bool,
    ) -> Self {
        Self {
            drive: Drive::new(build.geometry.board_centre(), has_robot),
            build,
            timing,
            timers: Timers::new(),
            job: memory.filter(|_| has_robot).and_then(|memory| memory.job.clone()),
            plan: Ok(VecDeque::new()),
            hands_may_be_near: true,
            expects_empty_slots: false,
            transfers_until_trusted: memory.map_or(0, |memory| memory.transfers_until_trusted),
            unconfirmed_reach: Bitboard::EMPTY,
        }
    }

    pub(super) fn build(&self) -> &Build {
        &self.build
    }

    pub(super) fn job(&self) -> Option<&Job> {
        self.job.as_ref()
    }

    /// What to keep for the next start.
    pub(super) fn memory(&self, belief: &Belief) -> Memory {
        Memory {
            layout: belief.layout().clone(),
            job: self.job.clone(),
            transfers_until_trusted: self.transfers_until_trusted,
            is_in_doubt: !belief.doubts.is_empty(),
        }
    }

    pub(super) fn fault(&self) -> Option<Fault> {
        self.drive.fault()
    }

    pub(super) fn has_robot(&self) -> bool {
        self.drive.has_robot()
    }

    pub(super) fn has_lost_sensors(&self) -> bool {
        self.drive.has_lost_sensors()
    }

    /// The sensors answer. Returns whether they had been lost.
    pub(super) fn recover(&mut self) -> bool {
        self.drive.recover()
    }

    pub(super) fn is_homing(&self) -> bool {
        self.drive.is_homing()
    }

    /// Why the robot cannot reach the position that it was asked for.
    pub(super) fn plan_error(&self) -> Option<PlanError> {
        self.plan.as_ref().err().copied()
    }

    pub(super) fn work(&self, belief: &Belief) -> RobotWork {
        match self.job {
            None => RobotWork::Idle,
            Some(Job::Carry(_)) if self.fault().is_some() => RobotWork::Halted,
            Some(Job::Carry(_))
                if self.drive.is_resting() && !self.obstruction(belief).is_empty() =>
            {
                RobotWork::Obstructed
            }
            Some(Job::Carry(_)) => RobotWork::Carrying,
            Some(Job::Ask(_) | Job::Rescue(_)) => RobotWork::Waiting,
        }
    }

    pub(super) fn poll_timeout(&self) -> Option<Duration> {
        self.timers.next_deadline().into_iter().chain(self.drive.poll_timeout()).min()
    }

    pub(super) fn poll_output(&mut self) -> Option<Output> {
        self.drive.poll_output()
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
        let is_magnet_off = self.hands_may_be_near && !self.drive.is_carrying();
        self.carry().map_or(Bitboard::EMPTY, |carry| carry.obstruction(belief, is_magnet_off))
    }

    /// The layout once the person has done what they were asked.
    pub(super) fn errand_goal(&self, layout: &Layout) -> Option<Layout> {
        let (Job::Ask(errand) | Job::Rescue(errand)) = self.job.as_ref()? else { return None };
        let mut goal = layout.clone();
        goal.apply(&Step::Errand(*errand));
        Some(goal)
    }

    /// Whether a person was asked for help so lately that they may not have got to it.
    pub(super) fn has_just_asked(&self) -> bool {
        self.timers.is_running(Timer::Errand)
    }

    pub(super) fn clear_fault(&mut self) {
        self.drive.clear_fault();
    }

    pub(super) fn handle_report(&mut self, now: Duration, report: &Report) {
        let has_carried = self.drive.handle_report(report, now);
        match &mut self.job {
            Some(Job::Carry(carry)) if has_carried => carry.strokes_done += 1,
            _ => self.hands_may_be_near |= *report != Report::Done,
        }
    }

    /// The game has changed. A piece that is on its way still goes on to its cell.
    pub(super) fn forget_plan(&mut self) {
        self.plan = Ok(VecDeque::new());
        self.job.take_if(|job| matches!(job, Job::Ask(_)));
    }

    /// The failures of one game are not held against the robot in the next.
    pub(super) fn begin_game(&mut self) {
        self.transfers_until_trusted = 0;
    }

    /// People have taken over, and the layout already says what they did.
    pub(super) fn cancel(&mut self) {
        (self.plan, self.job, self.hands_may_be_near) = (Ok(VecDeque::new()), None, true);
    }

    /// Sends the head to where it would begin to arrange `position`.
    pub(super) fn anticipate(&mut self, position: &Position, belief: &Belief) {
        if self.job.is_none() && self.drive.is_resting() && belief.difference().is_empty() {
            let steps = planner::plan(&self.build, belief.layout(), position, self.drive.head());
            self.drive.wait_at(planner::first_touch(&steps.unwrap_or_default()));
        }
    }

    /// Does whatever can be done now to make the table hold `target`, but begins no new step
    /// unless `may_begin`.
    pub(super) fn update(
        &mut self,
        now: Duration,
        target: Option<&Position>,
        may_begin: bool,
        belief: &mut Belief,
    ) {
        self.timers.advance(now);
        self.timers.stop(Timer::HandsGone);
        self.timers.stop(Timer::MagnetGone);
        self.check_errand(belief);
        self.check_transfer(belief);
        if let Some(target) = target.filter(|_| self.job.is_none()) {
            self.begin_step(target, may_begin, belief);
        }
        self.carry_on(belief);
        let sight = Sight { pieces: belief.sensed().count(), still_since: belief.still_since() };
        self.drive.update(now, sight, &self.timing);
    }

    fn begin_step(&mut self, target: &Position, may_begin: bool, belief: &mut Belief) {
        let (is_touched, is_arranged) =
            (!belief.difference().is_empty(), belief.layout().holds(target));
        self.hands_may_be_near |= is_touched;
        self.expects_empty_slots &= !is_arranged;
        if is_touched || is_arranged || !self.drive.is_resting() {
            return;
        }
        if self.plan.as_ref().is_ok_and(VecDeque::is_empty) {
            let steps = planner::plan(&self.build, belief.layout(), target, self.drive.head());
            self.plan = steps.map(VecDeque::from);
        }
        if !(may_begin && self.wait_until_safe(belief)) {
            return self.wait_for_next_step();
        }
        while self.job.is_none()
            && let Some(step) = self.plan.as_mut().ok().and_then(VecDeque::pop_front)
        {
            match step {
                Step::Transfer(transfer) => {
                    self.job = Some(Job::Carry(Carry::new(transfer, &self.build, belief.layout())));
                }
                Step::Errand(errand) => {
                    self.job = Some(Job::Ask(errand));
                    self.timers.start(Timer::Errand, ms(self.timing.patience_ms));
                }
                Step::StandIn { .. } => belief.revise(|layout| layout.apply(&step)),
            }
        }
    }

    /// Gives the next stroke, or stops for a hand.
    fn carry_on(&mut self, belief: &mut Belief) {
        let obstruction = self.obstruction(belief);
        let may_go = self.drive.is_resting() && self.wait_until_safe(belief);
        let Some(Job::Carry(carry)) = &self.job else { return };
        if !obstruction.is_empty() {
            self.hands_may_be_near = true;
            if self.drive.is_carrying() && carry.passes_near(obstruction) {
                // It may be no hand, but a head that has lost steps and drags the wrong pieces.
                self.drive.doubt_position();
                self.transfers_until_trusted = TRANSFERS_TO_REGAIN_TRUST;
                belief.doubts.raise_all();
            }
            self.drive.stop();
        } else if may_go {
            match carry.transfer.strokes.get(carry.strokes_done) {
                Some(stroke) => {
                    self.drive.carry(stroke);
                    self.hands_may_be_near = !self.drive.is_carrying();
                }
                None => self.wait_for_next_step(),
            }
        }
    }

    fn check_errand(&mut self, belief: &mut Belief) {
        let Some(goal) = self.errand_goal(belief.layout()) else { return };
        let is_done = belief.contradicts(goal.occupied()).is_empty();
        if is_done && self.wait_for_hands_to_go(belief) {
            belief.revise(|layout| *layout = goal);
            self.cancel();
        }
    }

    /// Ends a transfer if the sensors confirm it, and tries again if they do not.
    fn check_transfer(&mut self, belief: &mut Belief) {
        let (Some(carry), Some(since)) = (self.carry(), self.drive.resting_since()) else { return };
        if !carry.is_over() {
            return;
        }
        let carry = carry.clone();
        self.timers.set(Timer::MagnetGone, since + ms(2 * self.timing.debounce_ms));
        if self.timers.is_running(Timer::MagnetGone) {
            return;
        }
        let (from, to) = (carry.transfer.from, carry.transfer.to);
        let is_unconfirmed = (belief.layout().slots())
            .any(|slot| slot.cell == from && slot.content == SlotContent::Unconfirmed);
        let mut arrived = belief.layout().clone();
        arrived.apply(&Step::Transfer(carry.transfer.clone()));
        let reach = carry.reach(&self.build);
        self.unconfirmed_reach |= reach;
        if belief.contradicts(arrived.occupied()).intersects(carry.own_squares()) {
            return self.retry(carry, is_unconfirmed, belief);
        }
        let was_doubted = from.square().is_some_and(|from| belief.doubts.squares().contains(from));
        if is_unconfirmed || was_doubted || carry.failures > 0 {
            belief.doubts.raise(to.square().into_iter().collect());
        }
        if belief.doubts.strays() {
            // This piece may have pushed one that lay in its way.
            belief.doubts.raise(reach);
        }
        if to.square().is_some() {
            self.unconfirmed_reach = Bitboard::EMPTY;
        } else if self.transfers_until_trusted > 0 {
            belief.doubts.raise_strays();
            arrived.doubt_slot(to);
        }
        self.transfers_until_trusted = self.transfers_until_trusted.saturating_sub(1);
        belief.revise(|layout| *layout = arrived);
        self.job = None;
    }

    /// If the piece was to come from an unconfirmed slot, the robot is probably not at fault.
    fn retry(&mut self, mut carry: Carry, is_unconfirmed: bool, belief: &mut Belief) {
        let (piece, from, to) = (carry.transfer.piece, carry.transfer.from, carry.transfer.to);
        let is_hopeless = is_unconfirmed && self.expects_empty_slots;
        self.hands_may_be_near = true;
        if !is_unconfirmed {
            self.transfers_until_trusted = TRANSFERS_TO_REGAIN_TRUST;
        }
        belief.doubts.raise_strays();
        belief.doubts.raise(self.unconfirmed_reach);
        if from.square().is_none() {
            // A piece that is not on its slot may have been fetched from another one.
            belief.doubts.raise(Bitboard::FULL);
        }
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

    fn wait_for_next_step(&mut self) {
        let steps = self.plan.as_mut().ok().map(VecDeque::make_contiguous);
        self.drive.wait_at(steps.and_then(|steps| planner::first_touch(steps)));
    }

    /// Says whether the robot may move now. If not, it sets the timer for that.
    fn wait_until_safe(&mut self, belief: &Belief) -> bool {
        !self.hands_may_be_near || self.wait_for_hands_to_go(belief)
    }

    /// Sets the timer, and says whether it has expired already.
    fn wait_for_hands_to_go(&mut self, belief: &Belief) -> bool {
        self.timers.set(Timer::HandsGone, belief.still_since() + ms(self.timing.settle_ms));
        !self.timers.is_running(Timer::HandsGone)
    }
}
