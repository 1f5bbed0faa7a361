//! What is chosen before a game begins.

use std::time::Duration;

use torres_common::{Position, TimeControl};

use super::Seat;
use crate::{Code, Refusal};

const MAX_NAME_CHARS: usize = 64;
const MIN_INITIAL: Duration = Duration::from_secs(1);
const MAX_INITIAL: Duration = Duration::from_secs(24 * 3600);
const MAX_INCREMENT: Duration = Duration::from_secs(3600);

/// A game to be started.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The board that shows it.
    pub board: Option<String>,
    /// White and Black.
    pub seats: [Seat; 2],
    /// The first position, which also gives the variant.
    pub start: Position,
    /// `None` for a game without clocks.
    pub time_control: Option<TimeControl>,
    /// Whether another game follows when it ends.
    pub exhibition: bool,
}

impl Settings {
    /// One standard game, without a board or clocks.
    pub fn new(white: Seat, black: Seat) -> Self {
        let (seats, start) = ([white, black], Position::start());
        Self { board: None, seats, start, time_control: None, exhibition: false }
    }

    pub(crate) fn validate(&self) -> Result<(), Refusal> {
        let require = |holds: bool, message: &str| {
            if holds { Ok(()) } else { Err(Code::Invalid.because(message)) }
        };
        require(
            self.seats.iter().all(|seat| is_valid_name(&seat.name)),
            &format!("A name must be one line of 1 to {MAX_NAME_CHARS} characters."),
        )?;
        require(
            self.board.is_some() || !self.seats.iter().any(Seat::is_at_board),
            "A person at the board needs a board. Choose one, or play in the browser.",
        )?;
        if let Some(TimeControl { initial, increment }) = self.time_control {
            require(
                (MIN_INITIAL..=MAX_INITIAL).contains(&initial),
                "A clock must start with at least a second and at most 24 hours.",
            )?;
            require(increment <= MAX_INCREMENT, "The increment may be at most an hour.")?;
        }
        if self.exhibition {
            require(self.seats.iter().all(Seat::is_engine), "An exhibition needs two engines.")?;
            require(
                self.start.outcome().is_none(),
                "An exhibition cannot start from a position in which the game is over.",
            )?;
        }
        Ok(())
    }
}

fn is_valid_name(name: &str) -> bool {
    (1..=MAX_NAME_CHARS).contains(&name.chars().count()) && !name.contains(char::is_control)
}
