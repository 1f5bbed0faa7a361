//! The button and the buzzer.

use std::collections::VecDeque;
use std::time::Duration;

use super::Gpio;
use super::line::{Output, Switch};
use crate::rig::{PanelWiring, Signal};

/// The button must read the same on this many polls in a row, to outlast its bouncing.
const STEADY_POLLS: u8 = 2;

/// The silence that keeps two signals apart.
const GAP_MS: u64 = 300;

/// A signal that would have to wait behind more tones and pauses than this is stale, and dropped.
const MOST_WAITING: usize = 24;

/// The button and the buzzer, either of which a board may lack.
pub struct Panel<G: Gpio> {
    button: Option<Switch<G>>,
    was_pressed: bool,
    changed_polls: u8,
    buzzer: Option<Output<G>>,
    /// The milliseconds of the tones and pauses to come. Each switches the buzzer over.
    pattern_ms: VecDeque<u64>,
    switches_at: Duration,
}

impl<G: Gpio> Panel<G> {
    pub(super) fn claim(gpio: &mut G, wiring: &PanelWiring) -> Result<Self, G::Error> {
        let button = wiring.button_pin.map(|pin| Switch::claim(gpio, pin, wiring.button_active));
        let buzzer = wiring.buzzer_pin.map(|pin| Output::claim(gpio, pin, wiring.buzzer_active));
        let mut button = button.transpose()?;
        Ok(Self {
            // A button that is jammed, or wired the other way round, must not count as a press.
            was_pressed: button.as_mut().is_some_and(Switch::is_pressed),
            button,
            changed_polls: 0,
            buzzer: buzzer.transpose()?,
            pattern_ms: VecDeque::new(),
            switches_at: Duration::ZERO,
        })
    }

    /// Whether the button is down at this moment, not debounced.
    pub fn is_button_down(&mut self) -> bool {
        self.button.as_mut().is_some_and(Switch::is_pressed)
    }

    /// True once for each press. Call it about every 10 ms.
    pub fn poll_button(&mut self) -> bool {
        let has_changed = self.is_button_down() != self.was_pressed;
        self.changed_polls = if has_changed { self.changed_polls + 1 } else { 0 };
        if self.changed_polls < STEADY_POLLS {
            return false;
        }
        (self.was_pressed, self.changed_polls) = (!self.was_pressed, 0);
        self.was_pressed
    }

    /// Plays a signal, after those that are still playing.
    pub fn signal(&mut self, signal: Signal) {
        if self.buzzer.is_some() && self.pattern_ms.len() <= MOST_WAITING {
            self.pattern_ms.extend(signal.pattern_ms().iter().chain([&GAP_MS]));
        }
    }

    /// Cuts short what is playing, and drops what is waiting.
    pub fn silence(&mut self) {
        self.pattern_ms.clear();
        self.buzzer.iter_mut().for_each(|buzzer| buzzer.set(false));
    }

    /// Switches the buzzer when it is time. Call it about every 10 ms.
    pub fn advance(&mut self, now: Duration) {
        if now >= self.switches_at
            && let Some(buzzer) = &mut self.buzzer
            && let Some(length_ms) = self.pattern_ms.pop_front()
        {
            buzzer.set(!buzzer.is_on());
            self.switches_at = now + Duration::from_millis(length_ms);
        }
    }
}
