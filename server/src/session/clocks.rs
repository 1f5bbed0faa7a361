//! When a clock runs, and when a flag falls.

use std::time::Duration;

use torres_common::Color;

use super::Session;

/// A board speaks every two seconds. One that is silent for this long counts as away.
const BOARD_SILENCE: Duration = Duration::from_secs(5);

/// Each side's first move is off the clock, so that players have time to arrive.
const FREE_PLIES: usize = 2;

/// What the clocks show at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clocks {
    /// The time left to White and to Black.
    pub remaining: [Duration; 2],
    /// The side whose time is passing.
    pub running: Option<Color>,
}

impl Session {
    /// What the clocks show, if the game has any.
    pub fn clocks(&self, now: Duration) -> Option<Clocks> {
        let (clock, mover) = (self.record.clock()?, self.record.mover());
        let mut remaining = Color::ALL.map(|color| clock.remaining(color));
        remaining[mover.index()] = clock.remaining(mover).saturating_sub(self.spent(now));
        Some(Clocks { remaining, running: self.running_since.map(|_| mover) })
    }

    /// Gives the side to move this turn's time back, since the server is failing it.
    pub(crate) fn handle_storage_failure(&mut self, now: Duration) {
        if self.running_since.is_some() {
            self.record.turn.spent = Duration::ZERO;
            self.running_since = Some(now);
        }
    }

    pub(super) fn is_timed(&self) -> bool {
        self.record.time_control.is_some() && self.record.game.ply() >= FREE_PLIES
    }

    /// What the side to move had when its turn began.
    pub(super) fn allowance(&self) -> Option<Duration> {
        let clock = self.record.clock().filter(|_| self.is_timed())?;
        Some(clock.remaining(self.record.mover()))
    }

    /// The time that the server has seen the side to move use.
    pub(super) fn spent(&self, now: Duration) -> Duration {
        let running = self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since));
        self.record.turn.spent + running
    }

    /// Starts or stops the clock, after anything that it depends on has changed.
    pub(super) fn update_clock(&mut self, now: Duration) {
        let is_board_away = self.record.board.is_some() && self.board_heard_at.is_none();
        let runs = self.is_timed()
            && !self.record.is_over()
            && !self.record.turn.is_paused
            && !is_board_away
            && self.shown_since.is_some()
            && self.reply.is_none();
        self.record.turn.spent = self.spent(now);
        self.running_since = runs.then_some(now);
    }

    /// When a board that says nothing more stops the clock.
    pub(super) fn silence_at(&self) -> Option<Duration> {
        self.running_since.and(self.board_heard_at).map(|heard_at| heard_at + BOARD_SILENCE)
    }

    pub(super) fn flag_at(&self) -> Option<Duration> {
        let since = self.running_since?;
        let deadline = since + self.allowance()?.saturating_sub(self.record.turn.spent);
        // A board that has not spoken since then may have a move that it cannot deliver.
        let may_have_moved = self.record.seat(self.record.mover()).is_at_board()
            && self.board_heard_at.is_none_or(|heard_at| heard_at < deadline);
        (!may_have_moved).then_some(deadline)
    }

    pub(super) fn flag(&mut self, now: Duration) {
        self.record.game.flag(self.record.mover());
        self.tidy_up(now);
    }
}
