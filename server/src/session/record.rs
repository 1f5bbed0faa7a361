//! The part of a game that is stored.

use std::time::Duration;

use torres_common::{Clock, Color, Game, Outcome, Position, Reason, TimeControl};

use super::{Seat, Settings};
use crate::{Code, Refusal};

/// Everything about a game that outlives the server's process.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecord {
    /// 1 to 32 letters and digits.
    pub id: String,
    /// When it was started or imported, in milliseconds since 1970.
    pub created_at_ms: u64,
    /// The board that shows it, or showed it.
    pub board: Option<String>,
    /// White and Black.
    pub seats: [Seat; 2],
    /// The moves and the outcome.
    pub game: Game,
    /// One for each move.
    pub notes: Vec<Note>,
    /// `None` for a game without clocks.
    pub time_control: Option<TimeControl>,
    /// What has happened since the last move.
    pub turn: Turn,
    /// The side whose offer of a draw stands.
    pub draw_offer: Option<Color>,
    /// Whether another game follows when it ends.
    pub exhibition: bool,
    /// The game that followed it in an exhibition.
    pub next_game: Option<String>,
    /// What its file said, if it was played elsewhere.
    pub imported: Option<Imported>,
}

/// What was noted after a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Note {
    /// The time that the mover had left.
    pub clock: Option<Duration>,
    /// An annotator's words.
    pub comment: Option<String>,
}

/// The state of a game that every move and takeback resets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    /// The time that the server has seen the side to move use, up to when its clock last started.
    pub spent: Duration,
    /// Whether the clocks and the engine are stopped.
    pub is_paused: bool,
    /// Whether they ever were in this turn. A board's measure of the time includes such a pause.
    pub was_paused: bool,
    /// The side that asks to take its last move back.
    pub takeback_offer: Option<Color>,
}

/// What a PGN file said about a game, besides its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    /// The tags, in their order.
    pub tags: Vec<(String, String)>,
    /// The result, which the moves often do not show.
    pub result: String,
}

impl GameRecord {
    /// A game without moves.
    pub fn new(id: String, settings: Settings, created_at_ms: u64) -> Self {
        Self {
            id,
            created_at_ms,
            board: settings.board,
            seats: settings.seats,
            game: Game::new(settings.start),
            notes: Vec::new(),
            time_control: settings.time_control,
            turn: Turn::default(),
            draw_offer: None,
            exhibition: settings.exhibition,
            next_game: None,
            imported: None,
        }
    }

    /// The settings of another game like this one.
    pub fn settings(&self) -> Settings {
        Settings {
            board: self.board.clone(),
            seats: self.seats.clone(),
            start: self.game.start().clone(),
            time_control: self.time_control,
            exhibition: self.exhibition,
        }
    }

    /// Who plays `color`.
    pub fn seat(&self, color: Color) -> &Seat {
        &self.seats[color.index()]
    }

    /// The side to move.
    pub fn mover(&self) -> Color {
        self.game.position().turn()
    }

    /// The position after `ply` moves, or why there is none.
    pub(crate) fn position_at(&self, ply: usize) -> Result<&Position, Refusal> {
        self.game.position_at(ply).ok_or_else(|| {
            Code::Conflict
                .because(format!("The game has no ply {ply}: its last is {}.", self.game.ply()))
        })
    }

    /// Whether no more moves can be made.
    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some() || self.imported.is_some()
    }

    /// Why it ended, if that is known.
    pub fn reason(&self) -> Option<Reason> {
        let outcome = self.game.outcome().filter(|outcome| outcome.result() == self.result());
        outcome.map(|outcome| outcome.reason)
    }

    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub fn result(&self) -> &str {
        match &self.imported {
            Some(imported) => &imported.result,
            None => self.game.outcome().map_or("*", Outcome::result),
        }
    }

    /// Whether the server still has to play it, or to start the game after it.
    pub fn is_live(&self) -> bool {
        !self.is_over() || self.exhibition && self.next_game.is_none()
    }

    /// The clocks as they stood after the last move. They are read from the notes, so a takeback
    /// restores them.
    pub(super) fn clock(&self) -> Option<Clock> {
        let mut clock = Clock::new(self.time_control?);
        let last_movers = [!self.mover(), self.mover()];
        for (color, note) in last_movers.into_iter().zip(self.notes.iter().rev()) {
            clock.set_remaining(color, note.clock?);
        }
        Some(clock)
    }
}
