//! What is chosen before a game begins.

use std::time::Duration;

use thiserror::Error;
use torres_common::{Position, Reason, TimeControl};
use torres_message::{Message, ToMessage, message, verbatim};

use super::{BoardId, ClockTerms, Rules, Seat};

const MAX_NAME_CHARS: usize = 64;
const MIN_INITIAL: Duration = Duration::from_secs(1);
const MAX_INITIAL: Duration = Duration::from_secs(24 * 3600);
const MAX_INCREMENT: Duration = Duration::from_secs(3600);

/// A game to be started.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The board that shows it.
    pub board: Option<BoardId>,
    /// White and Black.
    pub seats: [Seat; 2],
    /// The first position, which also gives the variant.
    pub start: Position,
    /// `None` for a game without clocks.
    pub time_control: Option<TimeControl>,
    /// Time odds and a delay, if there are clocks.
    pub clock_terms: ClockTerms,
    /// The rules of play.
    pub rules: Rules,
    /// Whether another game follows when it ends.
    pub exhibition: bool,
    /// The tournament or the occasion.
    pub event: Option<String>,
    /// Its round.
    pub round: Option<String>,
}

/// Why a game cannot be started as it was asked for.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("{}", self.message())]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum SettingsError {
    BadName,
    BadEvent,
    NoBoard,
    BadInitialTime,
    BadIncrement,
    BadDelay,
    PlayerOnBothSides,
    ExhibitionWithPerson,
    OverAtStart(Reason),
}

impl ToMessage for SettingsError {
    fn message(&self) -> Message {
        use SettingsError::*;
        match self {
            BadName => message!("play-bad-name", max = MAX_NAME_CHARS),
            BadEvent => message!("play-bad-event", max = MAX_NAME_CHARS),
            NoBoard => message!("play-needs-board"),
            BadInitialTime => message!("play-bad-initial-time"),
            BadIncrement => message!("play-bad-increment"),
            BadDelay => message!("play-bad-delay"),
            PlayerOnBothSides => message!("play-player-on-both-sides"),
            ExhibitionWithPerson => message!("play-exhibition-with-person"),
            OverAtStart(reason) => message!("play-over-at-start", reason = verbatim(reason)),
        }
    }
}

impl Settings {
    /// One standard game, without a board or clocks, by the usual rules for these players.
    pub fn new(white: Seat, black: Seat) -> Self {
        let (seats, start) = ([white, black], Position::start());
        let rules = Rules::usual_for(&seats);
        Self {
            board: None,
            seats,
            start,
            time_control: None,
            clock_terms: ClockTerms::default(),
            rules,
            exhibition: false,
            event: None,
            round: None,
        }
    }

    /// The same from the usual position. Hints that came with another start end with it, since
    /// they would leave this game unrated.
    pub(super) fn with_usual_start(mut self) -> Self {
        let hints_from =
            |start| Rules::usual_with_odds(&self.seats, start, &self.clock_terms).hints;
        if self.rules.hints == hints_from(&self.start) {
            self.rules.hints = hints_from(&Position::start());
        }
        Self { start: Position::start(), ..self }
    }

    pub(crate) fn validate(&self) -> Result<(), SettingsError> {
        use SettingsError::*;
        let require = |holds: bool, error| if holds { Ok(()) } else { Err(error) };
        require(self.seats.iter().all(|seat| is_valid_name(&seat.name)), BadName)?;
        require(self.event.iter().chain(&self.round).all(|it| is_valid_name(it)), BadEvent)?;
        require(self.board.is_some() || !self.seats.iter().any(Seat::is_at_board), NoBoard)?;
        let [white, black] = self.seats.each_ref().map(|seat| &seat.player_id);
        require(white.is_none() || white != black, PlayerOnBothSides)?;
        require(self.clock_terms.delay <= MAX_INCREMENT, BadDelay)?;
        for TimeControl { initial, increment } in
            self.time_control.into_iter().chain(self.clock_terms.black)
        {
            require((MIN_INITIAL..=MAX_INITIAL).contains(&initial), BadInitialTime)?;
            require(increment <= MAX_INCREMENT, BadIncrement)?;
        }
        if self.exhibition {
            require(self.seats.iter().all(Seat::is_engine), ExhibitionWithPerson)?;
        }
        self.start.outcome().map_or(Ok(()), |outcome| Err(OverAtStart(outcome.reason)))
    }
}

/// One of the 960 starting positions.
pub(crate) fn random_chess960(rng: &mut fastrand::Rng) -> Position {
    Position::chess960(rng.u32(..960)).unwrap_or_default()
}

pub(crate) fn is_valid_name(name: &str) -> bool {
    (1..=MAX_NAME_CHARS).contains(&name.chars().count()) && !name.contains(char::is_control)
}
