//! One game being played: its seats, clocks and offers, as a state machine without I/O.
//!
//! A method that returns a [`Refusal`] has changed nothing. The [hub](crate::hub) makes each change
//! on a copy of the session, and keeps the copy only once it is stored.

mod actions;
mod board;
mod clocks;
mod engine;
mod record;
mod seat;
mod settings;

use std::time::Duration;

use torres_common::{Color, Move, MoveError, Outcome, Reason};

pub use self::{
    actions::Action,
    clocks::Clocks,
    engine::Reply,
    record::{GameRecord, Imported, Note, Turn},
    seat::{Brain, Player, Seat},
    settings::Settings,
};
pub use crate::secret::KeyHash;
use crate::{Code, Refusal};

/// How long the last position of an exhibition game stays on show.
pub const INTERMISSION: Duration = Duration::from_secs(8);

/// A game, with what the server knows of it only while it runs.
#[derive(Clone, Debug)]
pub struct Session {
    record: GameRecord,
    /// Grows whenever the position changes, so that a search of an older one can be told apart.
    revision: u64,
    /// Since when people can see the present position. On a board, that takes the robot a while.
    shown_since: Option<Duration>,
    /// When the board last spoke, unless it is away.
    board_heard_at: Option<Duration>,
    /// Since when the clock of the side to move has run.
    running_since: Option<Duration>,
    /// The engine's move, found and not yet played.
    reply: Option<Reply>,
}

impl Session {
    /// Takes up a new or a stored game. One that has a board waits to hear from it.
    pub fn new(record: GameRecord, now: Duration) -> Self {
        let mut session = Self {
            shown_since: record.board.is_none().then_some(now),
            record,
            revision: 0,
            board_heard_at: None,
            running_since: None,
            reply: None,
        };
        session.update_clock(now);
        session
    }

    /// The game.
    pub fn record(&self) -> &GameRecord {
        &self.record
    }

    /// The game's id.
    pub fn id(&self) -> &str {
        &self.record.id
    }

    /// Whether play is held up because the table does not hold the present position.
    pub(crate) fn is_waiting_for_board(&self) -> bool {
        self.shown_since.is_none() && !self.record.is_over()
    }

    /// When [`handle_timeout`](Self::handle_timeout) has something to do, or the next game of an
    /// exhibition is due.
    pub(crate) fn poll_timeout(&self) -> Option<Duration> {
        let times = [self.silence_at(), self.flag_at(), self.reply_at(), self.successor_at()];
        times.into_iter().flatten().min()
    }

    /// Does whatever has fallen due: stops the clock of a silent board, plays the engine's move, or
    /// lets a flag fall.
    pub(crate) fn handle_timeout(&mut self, now: Duration) {
        let is_due = |time: Option<Duration>| time.is_some_and(|time| time <= now);
        if is_due(self.silence_at()) {
            self.handle_board_lost();
        }
        if is_due(self.reply_at()) {
            self.play_reply(now);
        }
        if is_due(self.flag_at()) {
            self.flag(now);
        }
    }

    /// When the next game of an exhibition should start.
    pub(crate) fn successor_at(&self) -> Option<Duration> {
        let is_owed = self.record.is_over() && self.record.is_live();
        Some(self.shown_since.filter(|_| is_owed)? + INTERMISSION)
    }

    /// Notes the game that follows this one in an exhibition.
    pub(crate) fn hand_over(&mut self, next_game: &str) {
        self.record.next_game = Some(next_game.to_owned());
    }

    /// Leaves the game without a result, unless it has one, and stops an exhibition.
    pub(crate) fn abandon(&mut self, now: Duration) {
        self.record.exhibition &= self.record.next_game.is_some();
        self.end(Outcome::draw(Reason::Abandoned), now);
    }

    /// Makes a legal move that took `spent`, unless that was more than the mover had.
    fn play(&mut self, mv: Move, spent: Duration, now: Duration) -> Result<(), Refusal> {
        let mover = self.record.mover();
        let mut clock = self.record.clock();
        if let Some(clock) = clock.as_mut().filter(|_| self.is_timed()) {
            let too_late = |_| conflict(format!("{} has run out of time.", side(mover)));
            clock.charge(mover, spent).map_err(too_late)?;
        }
        self.record.game.try_play(mv).map_err(illegal)?;
        let clock = clock.map(|clock| clock.remaining(mover));
        self.record.notes.push(Note { clock, comment: None });
        // As at a real board, a player offers a draw and then moves.
        self.record.draw_offer.take_if(|offerer| *offerer != mover);
        self.begin_turn(now);
        Ok(())
    }

    fn take_back_to(&mut self, ply: usize, now: Duration) {
        self.record.game.truncate(ply);
        self.record.notes.truncate(ply);
        self.record.draw_offer = None;
        self.begin_turn(now);
    }

    fn begin_turn(&mut self, now: Duration) {
        self.revision += 1;
        self.record.turn = Turn::default();
        self.shown_since = self.record.board.is_none().then_some(now);
        self.running_since = None;
        self.reply = None;
        self.tidy_up(now);
    }

    fn end(&mut self, outcome: Outcome, now: Duration) {
        self.record.game.end(outcome);
        self.tidy_up(now);
    }

    fn tidy_up(&mut self, now: Duration) {
        if self.record.is_over() {
            self.record.draw_offer = None;
            self.record.turn = Turn { spent: self.record.turn.spent, ..Turn::default() };
            self.reply = None;
            // The intermission counts from the end, however long the position has stood.
            self.shown_since = self.shown_since.map(|_| now);
        }
        self.update_clock(now);
    }

    fn require_running(&self) -> Result<(), Refusal> {
        if self.record.is_over() { Err(conflict("The game is over.")) } else { Ok(()) }
    }

    fn require_ply(&self, ply: usize) -> Result<(), Refusal> {
        let present = self.record.game.ply();
        if ply == present {
            return Ok(());
        }
        Err(conflict(format!(
            "That move was made at ply {ply}, but the game is at ply {present}. \
             Look at the position again."
        )))
    }

    /// Only an ending that a move brought about goes away with the move.
    fn require_reopenable(&self) -> Result<(), Refusal> {
        use Reason::{Checkmate, FiftyMoves, InsufficientMaterial, Repetition, Stalemate};
        match self.record.reason() {
            Some(Checkmate | Stalemate | Repetition | FiftyMoves | InsufficientMaterial) => Ok(()),
            _ => self.require_running(),
        }
    }
}

fn conflict(message: impl Into<String>) -> Refusal {
    Code::Conflict.because(message)
}

fn illegal(error: MoveError) -> Refusal {
    let code =
        if matches!(error, MoveError::Syntax(_)) { Code::Invalid } else { Code::IllegalMove };
    code.because(format!("{error}."))
}

/// A side's name at the start of a sentence.
fn side(color: Color) -> &'static str {
    match color {
        Color::White => "White",
        Color::Black => "Black",
    }
}
