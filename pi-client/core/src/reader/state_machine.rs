//! Takes scans and answers, and turns what it concludes into actions.

use std::collections::VecDeque;
use std::mem;
use std::time::Duration;

use torres_common::{Bitboard, Color, Move, Position, Role, Square, Uci};

use super::belief::Belief;
use super::conclusion::{self, Conclusion};
use super::entry::Entry;
use super::hypothesis::Hypothesis;
use super::kings::{Gesture, Kings};
use super::presses::Presses;
use super::question::{Choice, Press};
use super::relay;
use super::scoresheet::{Restatement, Scoresheet};
use super::tidying::{Log, Reading};
use super::timer::Timer;
use super::turn::{LastMove, Turn};
use super::view::{RobotWork, View};
use crate::build::Geometry;
use crate::game::{Action, StatedGame};
use crate::table::Layout;
use crate::timers::Timers;
use crate::timing::{Timing, ms};

/// A player who promotes has this many times the usual patience.
const PROMOTION_PATIENCE: u64 = 6;

/// Something that hands did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// They changed the game.
    Action(Action),
    /// They were understood, and the player should hear so.
    Understood,
    /// They lifted both kings, to resign or to offer a draw.
    KingsLifted,
    /// They made a position, so whatever a robot was about to do is void.
    Rearranged,
    /// They swapped a promoted pawn for a real piece.
    PawnSwapped,
}

/// Follows a game on the table. Its time begins at zero.
///
/// Call [`update`](Self::update) at each [`poll_timeout`](Self::poll_timeout), and after each
/// input but a scan.
#[derive(Debug)]
pub struct Reader {
    timing: Timing,
    timers: Timers<Timer>,
    scoresheet: Scoresheet,
    belief: Belief,
    turn: Turn,
    kings: Kings,
    presses: Presses,
    robot: RobotWork,
    has_scanned: bool,
    events: VecDeque<Event>,
}

impl Reader {
    /// A reader for a table that last held `layout`, if that is known. `seed` names new games.
    pub fn new(
        geometry: &Geometry,
        timing: Timing,
        layout: Option<Layout>,
        stated: Option<StatedGame>,
        seed: u64,
    ) -> Self {
        let debounce = ms(timing.debounce_ms);
        let mut belief = match layout {
            Some(layout) => Belief::remembered(layout, debounce),
            None => Belief::guessed(Layout::start(geometry), debounce),
        };
        // Whatever hands did while the board was off, it sees only what is occupied now.
        if stated.as_ref().is_some_and(|stated| stated.game.ply() > 0) {
            belief.doubts.raise_all();
        }
        let mut reader = Self {
            timing,
            timers: Timers::new(),
            scoresheet: Scoresheet::new(stated, seed),
            belief,
            turn: Turn::default(),
            kings: Kings::default(),
            presses: Presses::default(),
            robot: RobotWork::Idle,
            has_scanned: false,
            events: VecDeque::new(),
        };
        reader.restart_stillness_timers();
        reader
    }

    /// Takes the sensors that feel a magnet, not debounced. Nothing follows until they last.
    pub fn handle_scan(&mut self, now: Duration, scan: Bitboard) {
        self.timers.advance(now);
        self.belief.handle_scan(now, scan);
        if !self.has_scanned {
            self.has_scanned = true;
            self.belief.begin_watching(now);
            self.timers.set(Timer::FirstScan, now + ms(self.timing.debounce_ms));
            self.restart_stillness_timers();
        }
        if !self.timers.is_running(Timer::Debounce) {
            self.restart_debounce_timer();
        }
    }

    /// Takes a game that differs from [`game`](Self::game).
    pub fn handle_game(&mut self, now: Duration, stated: Option<StatedGame>) {
        self.timers.advance(now);
        self.belief.doubts.raise(mem::take(&mut self.turn.shuffled));
        let had_game = self.game().is_some();
        let was_over = self.game().is_some_and(|stated| stated.game.outcome().is_some());
        // After the end nobody captures or castles, and one piece cannot be taken for another.
        let is_harmless = was_over && self.belief.has_one_piece_moved(self.scoresheet.changed_at());
        let may_have_captured = self.view().awaits_move() && !self.view().guesses().is_empty();
        let ply_before = self.game().map(|stated| stated.game.ply());
        match self.scoresheet.restate(now, stated, self.turn.has_taken_back) {
            Restatement::Continued => {}
            Restatement::TakeBackUndone => {
                self.timers.set(Timer::Correction, now + ms(self.timing.takeback_ms));
            }
            Restatement::Rewritten => self.doubt_interrupted_move(),
            Restatement::Replaced => {
                self.turn.reset(&mut self.timers);
                self.belief.doubts.spread();
                if had_game && !is_harmless {
                    self.doubt_interrupted_move();
                }
            }
        }
        // The player's move came from elsewhere, while their own may stand unseen on the table.
        if may_have_captured && self.game().map(|stated| stated.game.ply()) > ply_before {
            self.doubt_interrupted_move();
        }
    }

    /// Takes a press of the button. `suspect` is the sensor that people were told may be stuck.
    pub fn handle_button(&mut self, now: Duration, suspect: Option<Square>) {
        self.timers.advance(now);
        if self.kings.are_lifted() {
            return;
        }
        if let Some(relayed) = relay::possible(&self.view()) {
            return self.follow_relay(&relayed);
        }
        let is_clock_press = (self.view().last_move())
            .is_some_and(|last| self.presses.is_clock_press(now, last, &self.timing));
        match Press::meaning(&self.view(), suspect) {
            Press::Hurry(seen) => self.accept(&seen),
            Press::Capture(_) | Press::Ask if is_clock_press => {}
            Press::Capture(guess) => self.accept(&guess),
            Press::Distrust(square) => self.belief.distrust(square),
            Press::Ask => self.turn.asked_at = Some(now),
        }
        self.count_press();
    }

    /// Takes a move that a person chose, since the sensors could not.
    pub fn handle_choice(&mut self, now: Duration, chosen: Uci) {
        self.timers.advance(now);
        // A capture that promotes is listed once, and may be chosen as any of its four.
        let as_queen = Uci { promotion: chosen.promotion.map(|_| Role::Queen), ..chosen };
        if let Some(Choice::Unseen(guess, stuck)) = Choice::find(&self.view(), as_queen) {
            self.accept(&guess);
            stuck.into_iter().for_each(|square| self.belief.distrust(square));
        }
        if let Some(Choice::Promotion(mv)) = Choice::find(&self.view(), chosen) {
            self.promote(mv);
            self.turn.is_committed = true;
        }
    }

    /// Acts on all that is due, and sets the timers for the rest.
    pub fn update(&mut self, now: Duration) {
        self.timers.advance(now);
        self.timers.stop(Timer::Settle);
        self.timers.stop(Timer::Kings);
        while let Some(snapshot) = self.belief.sense(now) {
            if self.robot != RobotWork::Carrying {
                self.scoresheet.add_snapshot(snapshot);
            }
            // A hand that helps the robot does not ask for a new game.
            if self.robot == RobotWork::Idle {
                self.turn.touched_at = snapshot.at;
            }
        }
        self.restart_debounce_timer();
        self.restart_stillness_timers();
        if self.has_looked() && self.robot != RobotWork::Carrying {
            self.watch_kings();
            self.draw_conclusions();
        }
        self.turn.is_committed = !self.view().is_settling();
    }

    /// The next time at which something may follow without any input.
    pub fn poll_timeout(&self) -> Option<Duration> {
        self.timers.next_deadline()
    }

    /// The oldest event that has not been taken yet.
    pub fn poll_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    /// The game as it was last stated, with what people have done to it since.
    pub fn game(&self) -> Option<&StatedGame> {
        self.scoresheet.stated()
    }

    /// Whether the first scan has been taken in.
    pub(crate) fn has_looked(&self) -> bool {
        self.has_scanned && !self.timers.is_running(Timer::FirstScan)
    }

    pub(crate) fn view(&self) -> View<'_> {
        View {
            stated: self.game(),
            stated_at: self.scoresheet.changed_at(),
            belief: &self.belief,
            timers: &self.timers,
            are_kings_lifted: self.kings.are_lifted(),
            robot: self.robot,
            timing: &self.timing,
            turn: &self.turn,
            log: self.scoresheet.log(),
        }
    }

    /// For a robot, which records here what it has moved.
    pub(crate) fn belief_mut(&mut self) -> &mut Belief {
        &mut self.belief
    }

    pub(crate) fn set_robot_work(&mut self, work: RobotWork) {
        self.robot = work;
    }

    /// The table has begun to show a position that nobody here played, so thinking starts.
    pub(crate) fn begin_turn(&mut self) {
        self.turn.began_at = self.timers.now();
    }

    fn restart_debounce_timer(&mut self) {
        match self.belief.debounce_deadline() {
            Some(deadline) => self.timers.set(Timer::Debounce, deadline),
            None => self.timers.stop(Timer::Debounce),
        }
    }

    fn restart_stillness_timers(&mut self) {
        let (since, patience_ms) = (self.belief.still_since(), self.timing.patience_ms);
        self.timers.set(Timer::Mismatch, since + ms(self.timing.mismatch_ms));
        self.timers.set(Timer::Patience, since + ms(patience_ms));
        self.timers.set(Timer::PromotionPatience, since + ms(PROMOTION_PATIENCE * patience_ms));
    }

    fn draw_conclusions(&mut self) {
        // Each conclusion explains some of the evidence, so this ends.
        let mut seen = self.view().seen();
        while let Some((conclusion, due_at)) = conclusion::next(&self.view(), seen.as_ref()) {
            self.timers.set(Timer::Settle, due_at);
            match conclusion {
                _ if self.timers.is_running(Timer::Settle) => break,
                Conclusion::Intent(hypothesis) => self.accept(&hypothesis),
                Conclusion::Arranged(position) => self.follow_arrangement(&position),
                Conclusion::Relayed(relayed) => self.follow_relay(&relayed),
                Conclusion::SetUp => self.start_game(),
                Conclusion::Result(winner) => self.give_result(winner),
                Conclusion::Stuck(square) => self.belief.distrust(square),
            }
            seen = self.view().seen();
        }
        // Castling in Chess960 can leave the same squares occupied.
        if seen.is_none() && conclusion::are_touches_harmless(&self.view()) {
            self.notice_swapped_pawn();
            self.forget_touches();
        }
    }

    fn watch_kings(&mut self) {
        let position = self.view().position_in_play().cloned();
        match self.kings.watch(position.as_ref(), &self.belief, &self.timing, &mut self.timers) {
            Some(Gesture::Lifted) => self.events.push_back(Event::KingsLifted),
            Some(Gesture::OfferDraw) => self.declare(None),
            Some(Gesture::Resign(side)) => self.declare(Some(!side)),
            None => {}
        }
    }

    /// The kings are in the centre, so the first to go there made no move.
    fn give_result(&mut self, winner: Option<Color>) {
        self.turn.result_shown_at = Some(self.belief.still_since());
        let restored = self.scoresheet.restore(self.timers.now(), Log::played_before_kings);
        if let Some((action, position)) = restored {
            self.events.push_back(Event::Action(action));
            self.belief.revise(|layout| layout.follow_hands(&position, Bitboard::EMPTY));
            self.take_over();
        }
        self.declare(winner);
    }

    fn declare(&mut self, winner: Option<Color>) {
        let Some(action) = self.scoresheet.declare(self.timers.now(), winner) else { return };
        self.events.push_back(Event::Action(action));
        self.events.extend(winner.is_none().then_some(Event::Understood));
    }

    /// Acts on the first intent of a hypothesis.
    fn accept(&mut self, hypothesis: &Hypothesis) {
        let Some(entry) = Entry::of(&self.view(), hypothesis) else { return };
        let layout = match entry {
            Entry::Move(made) => {
                self.presses = Presses::default();
                self.play(made)
            }
            Entry::Correction(made) => self.correct(made),
            Entry::TakeBack { ply, reading } => self.take_back(ply, reading),
        };
        self.belief.follow(hypothesis, layout);
    }

    fn play(&mut self, made: LastMove) -> Layout {
        self.events.push_back(Event::Action(self.scoresheet.play(self.timers.now(), &made)));
        self.follow_move(made)
    }

    fn correct(&mut self, made: LastMove) -> Layout {
        self.events.extend(self.scoresheet.correct(self.timers.now(), &made).map(Event::Action));
        self.follow_move(made)
    }

    fn follow_move(&mut self, made: LastMove) -> Layout {
        let layout = made.layout_after();
        self.events.push_back(Event::Understood);
        self.take_over();
        self.turn.add_move(made, &self.timing, &mut self.timers);
        layout
    }

    fn take_back(&mut self, ply: usize, reading: Reading) -> Layout {
        let mut layout = self.belief.layout().clone();
        layout.follow_hands(&reading.after, Bitboard::EMPTY);
        let action = self.scoresheet.take_back(self.timers.now(), ply, reading);
        self.events.extend([Event::Action(action), Event::Understood]);
        self.take_over();

        // With the opponent's move undone, the player is about to undo their own.
        let is_half_done = self.game().is_some_and(|stated| !stated.awaits_board());
        let wait = ms(if is_half_done { self.timing.takeback_ms } else { 0 });
        self.turn.add_takeback(self.belief.still_since(), wait, &mut self.timers);
        layout
    }

    /// A press after a move chooses its promotion, or else says that the move stands.
    fn count_press(&mut self) {
        if !self.view().shows_last_move() {
            return;
        }
        let promotions = self.view().promotions();
        match self.presses.add(&promotions) {
            Some(mv) if self.belief.difference().is_empty() => self.promote(mv),
            Some(_) => {}
            None => self.turn.is_committed = true,
        }
    }

    /// Makes the last move this promotion, and gives the player time to swap the pawn.
    fn promote(&mut self, mv: Move) {
        let Some(last) = self.view().last_move() else { return };
        if last.mv == mv {
            self.timers.start(Timer::Correction, ms(self.timing.promotion_ms));
            self.timers.start(Timer::Commit, ms(self.timing.promotion_ms));
            return self.events.push_back(Event::Understood);
        }
        let promoted = self.correct(LastMove { mv, ..last.clone() });
        self.belief.relabel(promoted);
    }

    /// A pawn that is lifted and put down again just after promoting has been swapped.
    fn notice_swapped_pawn(&mut self) {
        let landed = self.belief.evidence().landed();
        if let Some(made) = self.view().last_move().and_then(|last| last.swapped_by(landed)) {
            self.belief.relabel(made.layout_after());
            self.turn.add_swap(made, &self.timing, &mut self.timers);
            self.events.push_back(Event::PawnSwapped);
        }
    }

    fn forget_touches(&mut self) {
        match self.game().is_some_and(|stated| stated.game.outcome().is_none()) {
            true => self.belief.doubts.raise(self.belief.shuffled_in_play()),
            false => self.turn.shuffled |= self.belief.shuffled_after_play(),
        }
        self.belief.forget_touches();
    }

    fn start_game(&mut self) {
        let (now, tidied) = (self.timers.now(), self.scoresheet.log().tidied());
        let restored = self.scoresheet.restore(now, Log::played_before_tidying);
        self.events.extend(restored.map(|(action, _)| Event::Action(action)));
        self.events.push_back(Event::Action(self.scoresheet.start_game(now)));
        // Whoever sets up the pieces sees them, but a touch of a table that stood ready proves nothing.
        match self.belief.difference().is_empty() {
            true => self.belief.doubts.spread(),
            false => self.belief.doubts.clear(),
        }
        self.belief.doubt_untouched(&Position::start(), tidied);
        self.belief.revise(|layout| layout.follow_set_up(&Position::start()));
        self.take_over();
        self.turn.reset(&mut self.timers);
    }

    fn follow_arrangement(&mut self, position: &Position) {
        let is_set_up = conclusion::is_rearranging(&self.view());
        // Hands that set up a whole game may have meant the usual one.
        if is_set_up && *position != Position::start() {
            self.belief.doubts.raise(Bitboard::FULL);
        }
        self.belief.doubt_untouched(position, self.scoresheet.log().tidied());
        self.belief.revise(|layout| match is_set_up {
            true => layout.follow_set_up(position),
            false => layout.follow_hands(position, Bitboard::FULL),
        });
        self.take_over();
    }

    /// The game's last move was made by hand, and the player's time runs from now.
    fn follow_relay(&mut self, hypothesis: &Hypothesis) {
        let Some(stated) = self.game() else { return };
        let mut layout = self.belief.layout().clone();
        layout.follow_hands(stated.game.position(), Bitboard::FULL);
        self.belief.follow(hypothesis, layout);
        self.begin_turn();
        self.turn.relayed_at = Some(self.timers.now());
        self.take_over();
    }

    /// No game explains the move that hands were making, which may have been a capture.
    fn doubt_interrupted_move(&mut self) {
        let is_touched = !self.belief.difference().is_empty();
        let is_set_up = self.game().is_some_and(|it| conclusion::is_set_up_for(&self.view(), it));
        if is_touched && !is_set_up && self.robot == RobotWork::Idle {
            self.belief.doubts.raise(Bitboard::FULL);
        }
    }

    /// Hands have made a position, which ends whatever the robot was doing.
    fn take_over(&mut self) {
        self.robot = RobotWork::Idle;
        self.events.push_back(Event::Rearranged);
    }
}
