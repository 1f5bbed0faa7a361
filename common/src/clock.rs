use std::{fmt, time::Duration};

use thiserror::Error;

use crate::Color;

/// The time that each player gets. It is displayed as in PGN's `TimeControl` tag: `300+2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TimeControl {
    /// On each clock at the start.
    pub initial: Duration,
    /// Added after each move.
    pub increment: Duration,
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}+{}", self.initial.as_secs_f64(), self.increment.as_secs_f64())
    }
}

/// This side has used up its time.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("{0} has run out of time")]
pub struct FlagFell(pub Color);

/// Both players' time. It never reads the time itself, but is told what was spent.
///
/// ```
/// use std::time::Duration;
/// use torres_common::{Clock, Color, FlagFell, TimeControl};
///
/// let seconds = Duration::from_secs;
/// let mut clock = Clock::new(TimeControl { initial: seconds(60), increment: seconds(2) });
/// assert_eq!(clock.charge(Color::White, seconds(10)), Ok(()));
/// assert_eq!(clock.remaining(Color::White), seconds(52));
/// assert_eq!(clock.charge(Color::Black, seconds(60)), Err(FlagFell(Color::Black)));
/// assert_eq!(clock.remaining(Color::Black), Duration::ZERO);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clock {
    control: TimeControl,
    remaining: [Duration; 2],
}

impl Clock {
    /// Both clocks at their initial time.
    pub fn new(control: TimeControl) -> Self {
        Self { control, remaining: [control.initial; 2] }
    }

    /// What the clock was set to.
    pub fn control(&self) -> TimeControl {
        self.control
    }

    /// The time that `color` has left.
    pub fn remaining(&self, color: Color) -> Duration {
        self.remaining[color.index()]
    }

    /// Sets the time that `color` has left, as after a takeback or a restart.
    pub fn set_remaining(&mut self, color: Color, remaining: Duration) {
        self.remaining[color.index()] = remaining;
    }

    /// Takes off the time that a move took and adds the increment. If no time was left, the clock
    /// stays at zero.
    pub fn charge(&mut self, color: Color, spent: Duration) -> Result<(), FlagFell> {
        let remaining = &mut self.remaining[color.index()];
        *remaining = remaining.saturating_sub(spent);
        if remaining.is_zero() {
            return Err(FlagFell(color));
        }
        *remaining = remaining.saturating_add(self.control.increment);
        Ok(())
    }
}
