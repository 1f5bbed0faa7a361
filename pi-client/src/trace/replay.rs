//! Feeds a trace to a controller, and notes what becomes of the game.

use std::io::{self, BufRead, BufReader, Read};
use std::time::Duration;

use encoding_rs_io::DecodeReaderBytes;
use serde::Serialize;
use torres_common::{Bitboard, Game, Position};
use torres_pi_core::controller::{Activity, Controller, Setup, StatedGame};
use torres_pi_core::table::Layout;

use super::event::Event;

/// Far above the line of the longest game.
const MAX_LINE_BYTES: u64 = 1 << 20;

/// What a board concluded from a trace.
#[derive(Debug, Serialize)]
pub struct Replay {
    /// Each change of the game, in order.
    pub events: Vec<ReplayEvent>,
    /// Whether the table holds the game at the end.
    pub state: ReplayState,
    /// Squares that hold a piece in the game and none on the table.
    pub missing: Vec<String>,
    /// Squares that hold a piece on the table and none in the game.
    pub extra: Vec<String>,
    /// Moves that the sensors cannot tell apart.
    pub choices: Vec<String>,
    /// Squares whose sensor is no longer believed.
    pub stuck: Vec<String>,
    /// What the board says at the end.
    pub message: String,
    /// The position of the last game, if there is one.
    pub fen: Option<String>,
}

/// A move that was made, or taken back.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct ReplayEvent {
    /// When.
    pub ms: u64,
    /// The move that was made.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub made: Option<String>,
    /// The move that was taken back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub undo: Option<String>,
    /// The game's id, in a recorded trace.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub game: String,
}

/// How a trace leaves the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ReplayState {
    /// It holds the game.
    InSync,
    /// It differs from the game.
    Mismatch,
    /// Several moves fit, and the board has asked which.
    Ambiguous,
}

/// Why a trace was refused.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct TraceError {
    /// Counted from 1.
    pub line: usize,
    /// What is wrong with it.
    pub problem: String,
}

/// Replays a trace. Unless it says otherwise, a person plays each side.
///
/// ```
/// let trace = "fen 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1
///              0 1000000000001010
///              1000 1000000000000010
///              1650 1000000010000010
///              9000 end";
/// let event = &torres_pi::trace::replay(trace.as_bytes())?.events[0];
/// assert_eq!((event.ms, event.made.as_deref()), (2150, Some("e2e4")));
/// # Ok::<(), torres_pi::trace::TraceError>(())
/// ```
pub fn replay(trace: impl Read) -> Result<Replay, TraceError> {
    let mut trace = BufReader::new(DecodeReaderBytes::new(trace));
    let mut player = None;
    for line in 1.. {
        let refuse = |problem| TraceError { line, problem };
        let Some(text) = read_line(&mut trace).map_err(|error| refuse(error.to_string()))? else {
            break;
        };
        match (text.trim(), &mut player) {
            (text, _) if text.is_empty() || text.starts_with('#') => {}
            (text, None) => player = Some(Player::begin(text).map_err(refuse)?),
            (text, Some(player)) => player.play(text).map_err(refuse)?,
        }
    }
    let empty = || TraceError { line: 1, problem: "the trace is empty".into() };
    player.map(Player::finish).ok_or_else(empty)
}

fn read_line(trace: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    match trace.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)? as u64 {
        0 => Ok(None),
        MAX_LINE_BYTES => Err(io::Error::other("it is longer than 1 MiB")),
        _ => Ok(Some(String::from_utf8_lossy(&bytes).into_owned())),
    }
}

struct Player {
    controller: Controller,
    /// The game as the events so far leave it.
    noted: Option<StatedGame>,
    events: Vec<ReplayEvent>,
    last_ms: Option<u64>,
    has_ended: bool,
}

impl Player {
    fn begin(first_line: &str) -> Result<Self, String> {
        let fen = (first_line.split_once(char::is_whitespace))
            .filter(|(word, _)| word.eq_ignore_ascii_case("fen"))
            .ok_or("a trace begins with `fen` and the position")?;
        let position = Position::from_fen(fen.1).map_err(|error| error.to_string())?;
        let setup = Setup::default();
        let memory = Some(Layout::holding(&setup.build.geometry, &position).into());
        let game = StatedGame { id: String::new(), game: Game::new(position), at_board: [true; 2] };
        Ok(Self::from(Setup { memory, game: Some(game), ..setup }))
    }

    fn from(setup: Setup) -> Self {
        let noted = setup.game.clone();
        let controller = Controller::new(setup);
        Self { controller, noted, events: Vec::new(), last_ms: None, has_ended: false }
    }

    fn play(&mut self, line: &str) -> Result<(), String> {
        let (time, event) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let ms: u64 =
            time.parse().map_err(|_| format!("`{time:.40}` is not a time in whole ms"))?;
        if self.has_ended {
            return Err("the trace goes on after `end`".into());
        }
        if let Some(last_ms) = self.last_ms.filter(|&last_ms| ms < last_ms) {
            return Err(format!("the time goes back from {last_ms} to {ms} ms"));
        }
        let now = Duration::from_millis(ms);
        self.run_until(now);
        match Event::parse(event.trim())? {
            Event::Setup(_) if self.last_ms.is_some() => {
                return Err("only the first event may be `setup`".into());
            }
            Event::Setup(setup) => {
                let valid = setup.build.validate().and_then(|()| setup.timing.validate());
                valid.map_err(|error| error.to_string())?;
                *self = Self::from(*setup);
            }
            Event::Input(input) => self.controller.handle(now, input),
            Event::End => self.has_ended = true,
        }
        self.note(now);
        self.last_ms = Some(ms);
        Ok(())
    }

    fn run_until(&mut self, now: Duration) {
        while let Some(alarm) = self.controller.poll_timeout().filter(|&alarm| alarm <= now) {
            self.controller.advance(alarm);
            self.note(alarm);
        }
    }

    /// Notes how the game differs from the one that was noted last.
    fn note(&mut self, now: Duration) {
        while self.controller.poll_output().is_some() {}
        let Some(stated) = self.controller.game().filter(|&game| Some(game) != self.noted.as_ref())
        else {
            return;
        };
        let moves = |stated: &StatedGame| -> Vec<String> {
            stated.game.history().map(|(before, mv)| before.uci(mv).to_string()).collect()
        };
        let same_game = self.noted.as_ref().filter(|noted| noted.id == stated.id);
        let (old, new) = (same_game.map(moves).unwrap_or_default(), moves(stated));
        let common = old.iter().zip(&new).take_while(|(old, new)| old == new).count();

        let ms = now.as_millis() as u64;
        let event = |made, undo| ReplayEvent { ms, made, undo, game: stated.id.clone() };
        self.events.extend(old.into_iter().skip(common).rev().map(|uci| event(None, Some(uci))));
        self.events.extend(new.into_iter().skip(common).map(|uci| event(Some(uci), None)));
        self.noted = Some(stated.clone());
    }

    fn finish(mut self) -> Replay {
        // The trace of a killed client has no end, and its table stays as it was.
        if !self.has_ended {
            self.run_until(Duration::MAX);
        }
        let (status, sensed) = (self.controller.status(), self.controller.sensed());
        let position = self.controller.game().map(|stated| stated.game.position());
        let wanted = position.map_or(sensed, Position::occupied);
        let differing = (wanted ^ sensed) & !status.stuck;
        let names = |squares: Bitboard| squares.into_iter().map(|s| s.to_string()).collect();
        Replay {
            events: self.events,
            state: match status.activity {
                Activity::Ambiguous => ReplayState::Ambiguous,
                _ if differing.is_empty() => ReplayState::InSync,
                _ => ReplayState::Mismatch,
            },
            missing: names(differing & wanted),
            extra: names(differing & sensed),
            choices: status.choices.iter().map(ToString::to_string).collect(),
            stuck: names(status.stuck),
            message: status.message.clone(),
            fen: position.map(Position::fen),
        }
    }
}
