//! A game's record with its clock, and the few changes that all play comes down to.

use std::{sync::Arc, time::Duration};

use torres_common::{Color, Game, Move, Outcome, Reason};

use super::{offers, presence::Presence, restore::TakenBack, thinker::Thinker};
use crate::{
    model::{Declined, GameRecord, Lesson, LessonError, Mode, Note, Turn},
    play::{action::Restoration, clock::GameClock, error::PlayError},
};

/// Keeps the clock, the players' presence and the opponent's thinking in step with the record.
#[derive(Clone, Debug)]
pub(super) struct LiveGame {
    pub(super) record: GameRecord,
    pub(super) clock: Option<GameClock>,
    pub(super) presence: Presence,
    pub(super) thinker: Thinker,
    taken_back: Arc<TakenBack>,
}

/// What a game is waiting for. A clock runs only while that is a player's thinking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Over,
    Paused,
    /// The board is away, or does not hold the position yet.
    WaitingForBoard,
    /// An opponent has found its move, which is about to be played.
    Replying,
    /// An opponent may not think about this position yet.
    Embargoed,
    Thinking,
}

/// Moves, turns and endings.
impl LiveGame {
    pub(super) fn new(record: GameRecord, now: Duration) -> Self {
        let control = record.time_control.filter(|_| record.arbiter().is_judged_here());
        let clock = control.map(|control| {
            GameClock::with_terms(control, record.clock_terms, record.game.start().turn())
                .resumed(record.notes.iter().map(|note| note.clock), record.turn.spent)
        });
        let presence = Presence::new(record.board.is_some(), now);
        let (thinker, taken_back) = Default::default();
        let mut live = Self { record, clock, presence, thinker, taken_back };
        live.update_clock(now);
        live
    }

    /// Makes a legal move that took `spent`, unless that was more than the mover had.
    pub(super) fn play(
        &mut self,
        mv: Move,
        spent: Duration,
        now: Duration,
    ) -> Result<(), PlayError> {
        let mover = self.record.mover();
        let left = self.clock.as_mut().map(|clock| clock.press(spent)).transpose();
        let left = left.map_err(|_| PlayError::OutOfTime(mover))?;
        self.record.game.try_play(mv).map_err(PlayError::BadMove)?;
        self.record.notes.push(Note { clock: left });
        let declined = offers::refusal_by(&self.record, mover);
        // As at a real board, a player offers a draw and then moves.
        self.record.draw_offer.take_if(|offerer| *offerer != mover);
        if let Mode::Lesson(lesson) = &mut self.record.mode {
            lesson.judge(&self.record.game);
        }
        // A quick reply must not take the reason away before the person has read it.
        let is_refused =
            self.record.turn.takeback_refused && !self.record.seat(mover).is_at_board();
        self.begin_turn(Some(mover), declined, now);
        self.record.turn.takeback_refused = is_refused;
        self.advance_lesson(now);
        Ok(())
    }

    pub(super) fn take_back_to(&mut self, ply: usize, now: Duration) {
        if let Some(longer) = self.taken_back.outgrown_by(&self.record) {
            self.taken_back = Arc::new(longer);
        }
        self.record.game.truncate(ply);
        self.record.notes.truncate(ply);
        self.record.has_takeback = true;
        if let Mode::Analysis { known_plies } = &mut self.record.mode {
            *known_plies = ply.min(*known_plies);
        }
        self.record.draw_offer = None;
        if let Some(clock) = &mut self.clock {
            clock.rewind(ply);
        }
        self.begin_turn(None, None, now);
    }

    /// Puts the game back as it was played, after the board took tidying hands for players.
    pub(super) fn restore(&mut self, wanted: Restoration, now: Duration) -> Result<(), PlayError> {
        if !self.record.arbiter().allows_restoring() {
            return Err(PlayError::SeenElsewhere);
        }
        (self.record.game, self.record.notes) = self.taken_back.restore(&self.record, wanted)?;
        self.record.has_takeback &= !self.taken_back.was_only_tidying(&self.record.game);
        self.record.draw_offer = None;
        if let Some(clock) = &mut self.clock {
            clock.rewind(wanted.ply);
            self.record.notes[wanted.ply..].iter().for_each(|note| clock.replay(note.clock));
        }
        self.begin_turn(None, None, now);
        Ok(())
    }

    /// `mover` is the side that has just moved, unless moves were taken back.
    pub(super) fn begin_turn(
        &mut self,
        mover: Option<Color>,
        declined: Option<Declined>,
        now: Duration,
    ) {
        let Turn { is_paused, paused_by, .. } = self.record.turn;
        self.record.turn = Turn { declined, ..Turn::default() };
        if is_paused && !self.record.arbiter().ends_pause(paused_by, mover) {
            self.pause(paused_by, now);
        }
        self.presence.note_new_position(now);
        self.thinker.start_over();
        self.settle(now);
    }

    pub(super) fn offer_draw(&mut self, color: Color, now: Duration) {
        if offers::offer_draw(&mut self.record, color) {
            self.end(Outcome::draw(Reason::Agreement), now);
        }
    }

    /// A pause stays that of whoever began it.
    pub(super) fn pause(&mut self, by: Option<Color>, now: Duration) {
        let turn = &mut self.record.turn;
        if !turn.is_paused {
            (turn.is_paused, turn.was_paused, turn.paused_by) = (true, true, by);
            self.update_clock(now);
        }
    }

    pub(super) fn resume(&mut self, now: Duration) {
        (self.record.turn.is_paused, self.record.turn.paused_by) = (false, None);
        self.thinker.failure = None;
        self.update_clock(now);
    }

    pub(super) fn end(&mut self, outcome: Outcome, now: Duration) {
        if let Mode::Lesson(lesson) = &mut self.record.mode
            && !lesson.stop()
        {
            return;
        }
        self.record.game.end(outcome);
        self.settle(now);
    }

    pub(super) fn flag(&mut self, now: Duration) {
        self.record.game.flag(self.record.mover());
        self.settle(now);
    }

    /// Clears what a finished game has no use for, and starts or stops the clock.
    pub(super) fn settle(&mut self, now: Duration) {
        if self.record.is_over() {
            self.record.draw_offer = None;
            self.record.turn = Turn::default();
            self.thinker.start_over();
            self.presence.note_ending(now);
        }
        self.update_clock(now);
    }
}

/// When the clock runs.
impl LiveGame {
    pub(super) fn phase(&self) -> Phase {
        match self.thinker.reply() {
            _ if self.record.is_over() => Phase::Over,
            _ if self.record.turn.is_paused => Phase::Paused,
            _ if !self.presence.is_ready() => Phase::WaitingForBoard,
            Some(_) => Phase::Replying,
            None if self.thinker.is_embargoed => Phase::Embargoed,
            None => Phase::Thinking,
        }
    }

    pub(super) fn spent(&self, now: Duration) -> Duration {
        self.clock.as_ref().map_or(Duration::ZERO, |clock| clock.spent(now))
    }

    /// Call it after any change of phase. The record gets a copy of the time used, to be stored.
    pub(super) fn update_clock(&mut self, now: Duration) {
        let runs = self.phase() == Phase::Thinking;
        if let Some(clock) = &mut self.clock {
            clock.set_running(runs, now);
            self.record.turn.spent = clock.spent(now);
        }
    }

    pub(super) fn handle_board_heard(&mut self, now: Duration) {
        if is_due(self.silence_at(), now) {
            self.handle_board_lost();
        }
        self.presence.note_heard(now);
        self.update_clock(now);
    }

    pub(super) fn handle_board_lost(&mut self) {
        if let Some(heard_at) = self.presence.note_lost() {
            self.update_clock(heard_at);
            // It may be restarting.
            self.doubt_board_timer();
        }
    }

    pub(super) fn handle_shown(&mut self, now: Duration) {
        self.presence.note_shown(now);
        self.update_clock(now);
    }

    pub(super) fn handle_storage_failure(&mut self, now: Duration) {
        if let Some(clock) = &mut self.clock {
            clock.refund_turn(now);
        }
        self.update_clock(now);
    }

    /// When a board that says nothing more stops the clock.
    pub(super) fn silence_at(&self) -> Option<Duration> {
        self.presence.silent_at().filter(|_| self.clock.as_ref().is_some_and(GameClock::is_running))
    }

    pub(super) fn doubt_board_timer(&mut self) {
        self.clock.iter_mut().for_each(GameClock::doubt_board_timer);
    }
}

/// What a lesson does.
impl LiveGame {
    pub(super) fn advance_lesson(&mut self, now: Duration) {
        if is_due(self.lesson_at(), now) {
            self.teach(now, Lesson::advance).ok();
        }
    }

    pub(super) fn lesson_at(&self) -> Option<Duration> {
        let wait = self.record.lesson()?.wait(&self.record.game, self.record.board.is_some())?;
        Some(self.presence.shown_since()? + wait)
    }

    /// Hands the moves to the lesson, and begins a turn if it has changed them.
    pub(super) fn teach<T>(
        &mut self,
        now: Duration,
        change: impl FnOnce(&mut Lesson, &mut Game) -> T,
    ) -> Result<T, LessonError> {
        let GameRecord { mode: Mode::Lesson(lesson), game, notes, .. } = &mut self.record else {
            return Err(LessonError::NoLesson);
        };
        let before = game.moves().to_vec();
        let answer = change(lesson, game);
        if game.moves() != before {
            notes.resize(game.ply(), Note::default());
            self.begin_turn(None, None, now);
        }
        Ok(answer)
    }
}

pub(in crate::play) fn is_due(time: Option<Duration>, now: Duration) -> bool {
    time.is_some_and(|time| time <= now)
}
