//! The part of a game that is stored.

use std::{sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};
use thiserror::Error;
use torres_common::{Color, Game, Outcome, Position, Reason, TimeControl, pgn::Tree};
use torres_engine::Level;
use torres_message::{Message, ToMessage, message};
use utoipa::ToSchema;

use super::{
    Arbiter, BoardId, ClockTerms, GameId, KeyHash, Lesson, LessonState, Online, Rules, Seat,
    Settings, Stage, Unrated, tag,
};

/// Each side's first move is off the clock, so that players have time to arrive.
pub(crate) const FREE_PLIES: usize = 2;
/// A game that [can sleep](GameRecord::can_sleep) does so once it has not changed for this long.
pub const IDLE_AFTER: Duration = Duration::from_secs(24 * 3600);

/// Everything about a game that outlives the server's process.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecord {
    /// Unique on the server.
    pub id: GameId,
    /// When it was started or imported, in milliseconds since 1970.
    pub created_at_ms: u64,
    /// The board that shows it, or showed it.
    pub board: Option<BoardId>,
    /// White and Black.
    pub seats: [Seat; 2],
    /// The moves and the outcome.
    pub game: Game,
    /// One for each move.
    pub notes: Vec<Note>,
    /// Its variations, marks and comments, if it has any. Lists leave them out.
    pub annotated: Option<Arc<Tree>>,
    /// If it was played here: the tags that people gave it, which overrule those that follow from
    /// the game. An empty value hides its tag.
    pub tags: Vec<(String, String)>,
    /// How often it has been corrected or annotated.
    pub revision: u64,
    /// `None` for a game without clocks.
    pub time_control: Option<TimeControl>,
    /// Time odds and a delay, if there are clocks.
    pub clock_terms: ClockTerms,
    /// The rules of play. Ask the [arbiter](Self::arbiter) what follows from them.
    pub rules: Rules,
    /// Whether a move was ever taken back.
    pub has_takeback: bool,
    /// Whether it was abandoned and taken up again. Meanwhile the engine was free to speak of it.
    pub was_put_back: bool,
    /// What has happened since the last move.
    pub turn: Turn,
    /// The side whose offer of a draw stands.
    pub draw_offer: Option<Color>,
    /// What kind of game it is.
    pub mode: Mode,
    /// The game that followed it in an exhibition, or to which its guest was taken along.
    pub next_game: Option<GameId>,
    /// If it was kept from a board's own record: the game that the board believed it was playing.
    pub kept_from: Option<GameId>,
}

/// What kind of game a record holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mode {
    /// One game, played here.
    Ordinary,
    /// One of an endless series between two engines.
    Exhibition,
    /// A game that was played elsewhere, and came in a file.
    Imported(Imported),
    /// The line of a page's analysis board, on a table.
    Analysis {
        /// How many of its moves the page knows of. Hands have made the others since.
        known_plies: usize,
    },
    /// A puzzle, a drill or a replay.
    Lesson(Box<Lesson>),
    /// A game on Lichess.
    Online(Box<Online>),
}

/// Where a game comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Origin {
    /// It was played on this server.
    Here,
    /// It came in a file, or was saved from the analysis board.
    Imported,
}

/// A ply past the end of a game.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("{}", self.message())]
pub struct NoSuchPly {
    wanted: usize,
    last: usize,
}

impl ToMessage for NoSuchPly {
    fn message(&self) -> Message {
        message!("play-no-such-ply", wanted = self.wanted, last = self.last)
    }
}

/// What was noted after a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Note {
    /// The time that the mover had left.
    pub clock: Option<Duration>,
}

/// The state of a game that lasts no longer than a turn, unless the arbiter says so.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    /// The time that the server has seen the side to move use, up to when its clock last started.
    pub spent: Duration,
    /// Whether the clocks and the engine are stopped.
    pub is_paused: bool,
    /// The side that stopped them, if it was one.
    pub paused_by: Option<Color>,
    /// Whether they ever were in this turn. A board's measure of the time includes such a pause.
    pub was_paused: bool,
    /// The side that asks to take its last move back.
    pub takeback_offer: Option<Color>,
    /// The last offer that was turned down, until its side moves or makes another.
    pub declined: Option<Declined>,
    /// Whether pieces were put back although the rules forbid it, until the board's next move.
    pub takeback_refused: bool,
}

/// An offer that was turned down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Declined {
    /// The side that turned it down.
    pub by: Color,
    /// What it was.
    pub offer: Offer,
}

/// What one side can ask of the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Offer {
    /// To agree on a draw.
    Draw,
    /// To take its last move back.
    Takeback,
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
    pub fn new(id: GameId, settings: Settings, created_at_ms: u64) -> Self {
        let tags = [("Event", settings.event), ("Round", settings.round)].into_iter();
        Self {
            id,
            created_at_ms,
            board: settings.board,
            seats: settings.seats,
            game: Game::new(settings.start),
            notes: Vec::new(),
            annotated: None,
            tags: tags.filter_map(|(name, value)| Some((name.to_owned(), value?))).collect(),
            revision: 0,
            time_control: settings.time_control,
            clock_terms: settings.clock_terms,
            rules: settings.rules,
            has_takeback: false,
            was_put_back: false,
            turn: Turn::default(),
            draw_offer: None,
            mode: if settings.exhibition { Mode::Exhibition } else { Mode::Ordinary },
            next_game: None,
            kept_from: None,
        }
    }

    /// The settings of another game like this one.
    pub fn settings(&self) -> Settings {
        Settings {
            board: self.board.clone(),
            seats: self.seats.clone(),
            start: self.game.start().clone(),
            time_control: self.time_control,
            clock_terms: self.clock_terms,
            rules: self.rules,
            exhibition: self.mode == Mode::Exhibition,
            event: tag(&self.tags, "Event").map(str::to_owned),
            round: None,
        }
    }

    /// What setting up the pieces on a board starts: a standard game for the people who sat there
    /// in its `last` game and for their guest, or else for one against the engine.
    pub(crate) fn next_settings(board: &BoardId, last: Option<&Self>) -> Settings {
        let last = last.filter(|last| last.mode == Mode::Ordinary);
        let settings = match last.filter(|last| last.seats.iter().any(Seat::is_at_board)) {
            Some(last) => last.settings().with_usual_start(),
            None => Settings::new(Seat::at_board(), Seat::engine(Level::default())),
        };
        Settings { board: Some(board.clone()), ..settings }
    }

    /// Why it counts for no rating. A running game counts until something rules that out.
    pub fn why_unrated(&self) -> Option<Unrated> {
        let is_foreign = self.mode != Mode::Ordinary || self.kept_from.is_some();
        let has_result = self.result() != "*" && self.game.ply() >= FREE_PLIES;
        let reasons = [
            is_foreign.then_some(Unrated::NotJudgedHere),
            Unrated::from_outset(&self.seats, self.game.start(), &self.clock_terms),
            self.rules.hints.then_some(Unrated::Hints),
            self.has_takeback.then_some(Unrated::Takeback),
            self.was_put_back.then_some(Unrated::PutBack),
            (self.is_over() && !has_result).then_some(Unrated::NoResult),
        ];
        reasons.into_iter().flatten().next()
    }

    /// Who answers questions about its rules of play.
    pub fn arbiter(&self) -> Arbiter {
        Arbiter::new(self.seats.each_ref().map(Seat::kind), self.rules, self.is_over())
    }

    /// The seat that a key holds.
    pub fn seat_of(&self, key: KeyHash) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.seat(color).key() == Some(key))
    }

    /// Whether no person plays in it.
    pub fn is_between_engines(&self) -> bool {
        self.seats.iter().all(Seat::is_engine)
    }

    /// What its file said, if it was played elsewhere.
    pub fn imported(&self) -> Option<&Imported> {
        match &self.mode {
            Mode::Imported(imported) => Some(imported),
            _ => None,
        }
    }

    /// Its lesson, if it is a puzzle, a drill or a replay.
    pub fn lesson(&self) -> Option<&Lesson> {
        if let Mode::Lesson(lesson) = &self.mode { Some(lesson) } else { None }
    }

    /// What it has from Lichess, if it is played or watched there.
    pub fn online(&self) -> Option<&Online> {
        if let Mode::Online(online) = &self.mode { Some(online) } else { None }
    }

    /// Whether an account plays it on Lichess now, or is about to. No other game may take its board.
    pub fn is_played_online(&self) -> bool {
        !self.is_over() && self.online().is_some_and(|online| online.stage != Stage::Watching)
    }

    /// The number of its moves, without one that is still on its way to Lichess.
    pub fn confirmed_plies(&self) -> usize {
        let is_unconfirmed = self.online().is_some_and(|online| online.unconfirmed.is_some());
        self.game.ply().saturating_sub(is_unconfirmed.into())
    }

    /// Whether it only shows a page's analysis on a table.
    pub fn is_analysis(&self) -> bool {
        matches!(self.mode, Mode::Analysis { .. })
    }

    /// Whether the history has it. Every reset of an untouched board leaves a game that nobody
    /// played. An analysis becomes a game once both sides have moved with no page following.
    pub(crate) fn is_listed(&self) -> bool {
        match self.mode {
            Mode::Analysis { known_plies } => self.game.ply() >= known_plies + 2,
            Mode::Lesson(_) => false,
            Mode::Online(ref online) if online.stage != Stage::Playing => false,
            _ => self.game.ply() > 0 || self.reason() != Some(Reason::Abandoned),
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
    pub(crate) fn position_at(&self, ply: usize) -> Result<&Position, NoSuchPly> {
        self.game.position_at(ply).ok_or(NoSuchPly { wanted: ply, last: self.game.ply() })
    }

    /// Whether no more moves can be made.
    pub fn is_over(&self) -> bool {
        // A wrong move may be stalemate, and a solution seldom ends the game.
        if let Some(lesson) = self.lesson() {
            return lesson.state() != LessonState::Running;
        }
        self.game.outcome().is_some() || self.imported().is_some()
    }

    /// Why it ended, if that is known.
    pub fn reason(&self) -> Option<Reason> {
        let outcome = self.game.outcome().filter(|outcome| outcome.result() == self.result());
        outcome.map(|outcome| outcome.reason)
    }

    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub fn result(&self) -> &str {
        match self.imported() {
            Some(imported) => &imported.result,
            None => tag(&self.tags, "Result")
                .unwrap_or_else(|| self.game.outcome().map_or("*", Outcome::result)),
        }
    }

    /// Whether the server still has to play it, or to start the game after it.
    pub fn is_live(&self) -> bool {
        !self.is_over() || self.is_owed_successor()
    }

    /// Whether it could wait for ever: it runs without a board, and neither a clock nor an opponent
    /// will change it. Such a game need not be in memory.
    pub fn can_sleep(&self) -> bool {
        let is_timed = self.time_control.is_some() && self.game.ply() >= FREE_PLIES;
        let changes_by_itself =
            is_timed || self.seat(self.mover()).is_engine() && self.lesson().is_none();
        let changes_by_itself = changes_by_itself || self.online().is_some();
        self.board.is_none() && !self.is_over() && (self.turn.is_paused || !changes_by_itself)
    }

    /// Whether it is the latest game of an exhibition.
    pub(crate) fn is_owed_successor(&self) -> bool {
        self.mode == Mode::Exhibition && self.next_game.is_none()
    }
}
