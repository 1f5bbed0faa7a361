//! Has the robot arrange the pieces, one checked step at a time.

use std::collections::VecDeque;
use std::time::Duration;

use torres_common::{Bitboard, Position};

use super::Timing;
use super::agenda::Agenda;
use super::belief::Belief;
use super::job::{Carry, Job};
use super::timing::ms;
use crate::build::Build;
use crate::planner::{self, Errand, Step};
use crate::rig::{Fault, Order, Report};
use crate::table::{Layout, Point, SlotContent};

/// A failed transfer is run again, which also collects a dropped piece. After this many failures
/// the motors may have lost steps, so the robot homes first. After one more it gives up.
const FAILURES_BEFORE_HOMING: u8 = 2;

/// What the motors are doing.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Drive {
    Homing,
    Resting { since: Duration },
    Carrying,
    Stopping,
    Fault(Fault),
}

#[derive(Debug)]
pub(super) struct Robot {
    build: Build,
    timing: Timing,
    drive: Drive,
    /// Where the head was last sent.
    head: Point,
    job: Option<Job>,
    /// The squares that the job may change.
    own_squares: Bitboard,
    /// The steps after the job, or why there are none.
    plan: Result<VecDeque<Step>, String>,
    /// Whether hands may be near, so that the table must be still before the robot moves.
    wary: bool,
    /// Pieces fetched from a slot that a person filled, and that may be of the wrong kind.
    unverified: Bitboard,
}

impl Robot {
    pub(super) fn new(
        build: Build,
        timing: Timing,
        job: Option<Job>,
        layout: &Layout,
        agenda: &mut Agenda,
    ) -> Self {
        let mut robot = Self {
            head: build.geometry.board_centre(),
            build,
            timing,
            drive: Drive::Homing,
            job: None,
            own_squares: Bitboard::EMPTY,
            plan: Ok(VecDeque::new()),
            wary: true,
            unverified: Bitboard::EMPTY,
        };
        if let Some(job) = job {
            robot.take_on(job, layout);
        }
        robot.home(agenda);
        robot
    }

    pub(super) fn build(&self) -> &Build {
        &self.build
    }

    pub(super) fn job(&self) -> Option<&Job> {
        self.job.as_ref()
    }

    pub(super) fn fault(&self) -> Option<Fault> {
        if let Drive::Fault(fault) = self.drive { Some(fault) } else { None }
    }

    pub(super) fn is_homing(&self) -> bool {
        self.drive == Drive::Homing
    }

    /// Why the robot cannot reach the position that it was asked for.
    pub(super) fn refusal(&self) -> Option<&str> {
        self.plan.as_ref().err().map(String::as_str)
    }

    pub(super) fn unverified(&self) -> Bitboard {
        self.unverified
    }

    /// Whether a piece is on its way, so that the sensors say nothing about what people mean.
    pub(super) fn has_the_table(&self) -> bool {
        matches!(self.job, Some(Job::Carry(_))) && self.fault().is_none()
    }

    /// The squares that a hand has changed since the robot began its transfer.
    pub(super) fn obstruction(&self, belief: &Belief) -> Bitboard {
        belief.difference() & !self.own_squares
    }

    /// The layout once the person has done what they were asked.
    pub(super) fn errand_goal(&self, layout: &Layout) -> Option<Layout> {
        let (Job::Ask(errand) | Job::Rescue(errand)) = self.job.as_ref()? else { return None };
        let mut goal = layout.clone();
        goal.apply(&Step::Errand(*errand));
        Some(goal)
    }

    pub(super) fn handle_report(&mut self, report: Report, agenda: &Agenda) {
        let was_carrying = matches!(self.drive, Drive::Carrying | Drive::Stopping);
        match report {
            Report::Fault(fault) => self.drive = Drive::Fault(fault),
            _ if was_carrying || self.is_homing() => {
                self.drive = Drive::Resting { since: agenda.now };
            }
            _ => {}
        }
        if let (Report::Done, true, Some(Job::Carry(carry))) = (report, was_carrying, &mut self.job)
        {
            carry.strokes_done += 1;
        }
    }

    pub(super) fn clear_fault(&mut self, agenda: &mut Agenda) {
        if self.fault().is_some() {
            agenda.order(Order::ClearFault);
            self.home(agenda);
        }
    }

    /// The game has changed. A piece that is on its way still goes on to its cell.
    pub(super) fn forget_plan(&mut self) {
        self.plan = Ok(VecDeque::new());
        self.job.take_if(|job| matches!(job, Job::Ask(_)));
    }

    /// People have taken over, and the layout already says what they did.
    pub(super) fn stand_down(&mut self) {
        self.forget_plan();
        self.job = None;
        self.unverified = Bitboard::EMPTY;
        self.wary = true;
    }

    /// Sends the head to where it would begin to arrange `position`.
    pub(super) fn anticipate(&mut self, position: &Position, belief: &Belief, agenda: &mut Agenda) {
        if self.job.is_none() && self.is_resting() && belief.difference().is_empty() {
            let steps = planner::plan(&self.build, belief.layout(), position, self.head);
            self.wait_at(planner::first_touch(&steps.unwrap_or_default()), agenda);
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
        self.check_job(belief, agenda);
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
        self.wary |= !belief.difference().is_empty();
        if !belief.difference().is_empty() || !self.is_resting() || belief.layout().holds(target) {
            return;
        }
        if self.plan.as_ref().is_ok_and(VecDeque::is_empty) {
            let steps = planner::plan(&self.build, belief.layout(), target, self.head);
            self.plan = steps.map(VecDeque::from).map_err(|error| error.to_string());
        }
        if !(agenda.reached(not_before) && self.is_clear_of_hands(belief, agenda)) {
            return self.wait_for_next_step(agenda);
        }
        while let Some(step) = self.plan.as_mut().ok().and_then(VecDeque::pop_front) {
            let job = match step {
                Step::Transfer(transfer) => {
                    Job::Carry(Carry { transfer, strokes_done: 0, failures: 0 })
                }
                Step::Errand(errand) => Job::Ask(errand),
                Step::StandIn { .. } => {
                    belief.revise(|layout| layout.apply(&step));
                    continue;
                }
            };
            return self.take_on(job, belief.layout());
        }
    }

    /// Gives the next stroke, or stops for a hand.
    fn carry_on(&mut self, belief: &Belief, agenda: &mut Agenda) {
        let Some(Job::Carry(carry)) = &self.job else { return };
        if !self.obstruction(belief).is_empty() {
            self.wary = true;
            if self.drive == Drive::Carrying {
                self.drive = Drive::Stopping;
                agenda.order(Order::Stop);
            }
        } else if self.is_resting() && self.is_clear_of_hands(belief, agenda) {
            match carry.transfer.strokes.get(carry.strokes_done) {
                Some(stroke) => {
                    self.head = stroke.path.last().copied().unwrap_or(self.head);
                    agenda.order(Order::Carry(stroke.clone()));
                    (self.drive, self.wary) = (Drive::Carrying, false);
                }
                None => self.wait_for_next_step(agenda),
            }
        }
    }

    /// Ends the job if the sensors confirm it, and tries again if they do not.
    fn check_job(&mut self, belief: &mut Belief, agenda: &mut Agenda) {
        if let Some(goal) = self.errand_goal(belief.layout()) {
            let is_done = belief.contradicts(goal.occupied()).is_empty();
            if is_done && belief.is_still_for(self.timing.settle_ms, agenda) {
                belief.revise(|layout| *layout = goal);
                self.stand_down();
            }
            return;
        }
        let (Some(Job::Carry(carry)), Drive::Resting { since }) = (&self.job, self.drive) else {
            return;
        };
        // The powered magnet reads as a piece, until the debouncing has let go of it.
        let is_over = carry.strokes_done >= carry.transfer.strokes.len();
        if !is_over || !agenda.reached(since + ms(2 * self.timing.debounce_ms)) {
            return;
        }
        let carry = carry.clone();
        let mut arrived = belief.layout().clone();
        arrived.apply(&Step::Transfer(carry.transfer.clone()));
        if belief.contradicts(arrived.occupied()).intersects(self.own_squares) {
            return self.retry(carry, belief, agenda);
        }
        let (from, to) = (carry.transfer.from, carry.transfer.to);
        let was_unverified = from.square().is_some_and(|from| self.unverified.contains(from))
            || (belief.layout().slots())
                .any(|slot| slot.cell == from && slot.content == SlotContent::Unconfirmed);
        self.unverified &= arrived.occupied();
        self.unverified |= to.square().filter(|_| was_unverified).into_iter().collect::<Bitboard>();
        belief.revise(|layout| *layout = arrived);
        self.job = None;
    }

    fn retry(&mut self, carry: Carry, belief: &mut Belief, agenda: &mut Agenda) {
        let (failures, transfer) = (carry.failures.saturating_add(1), carry.transfer);
        self.wary = true;
        if failures == FAILURES_BEFORE_HOMING {
            self.home(agenda);
        }
        self.job = if failures <= FAILURES_BEFORE_HOMING {
            Some(Job::Carry(Carry { transfer, strokes_done: 0, failures }))
        } else if let from @ Some(_) = transfer.from.square() {
            Some(Job::Rescue(Errand { piece: transfer.piece, from, to: transfer.to.square() }))
        } else {
            belief.revise(|layout| layout.slot_was_empty(transfer.from));
            self.forget_plan();
            None
        };
    }

    fn take_on(&mut self, job: Job, layout: &Layout) {
        if let Job::Carry(carry) = &job {
            self.own_squares = carry.own_squares(&self.build, layout.occupied());
        }
        self.job = Some(job);
    }

    fn home(&mut self, agenda: &mut Agenda) {
        (self.drive, self.wary) = (Drive::Homing, true);
        agenda.order(Order::Home);
    }

    fn wait_for_next_step(&mut self, agenda: &mut Agenda) {
        let steps = self.plan.as_mut().ok().map(VecDeque::make_contiguous);
        let first_touch = steps.and_then(|steps| planner::first_touch(steps));
        self.wait_at(first_touch, agenda);
    }

    fn wait_at(&mut self, point: Option<Point>, agenda: &mut Agenda) {
        if let Some(point) = point.filter(|&point| point != self.head) {
            self.head = point;
            agenda.order(Order::Travel(point));
        }
    }

    fn is_resting(&self) -> bool {
        matches!(self.drive, Drive::Resting { .. })
    }

    fn is_clear_of_hands(&self, belief: &Belief, agenda: &Agenda) -> bool {
        !self.wary || belief.is_still_for(self.timing.settle_ms, agenda)
    }
}
