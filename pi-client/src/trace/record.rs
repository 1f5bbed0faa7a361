//! Writes a trace.

use std::io::Write;
use std::time::Duration;

use torres_common::Position;
use torres_pi_core::controller::{Input, Setup};

use super::VERSION;
use super::event::Event;

/// Writes each line at once, so that a kill loses none. Without a sink it does nothing.
pub(crate) struct Recorder {
    sink: Option<Box<dyn Write + Send>>,
}

impl Recorder {
    pub(crate) fn begin(sink: Option<Box<dyn Write + Send>>, setup: &Setup) -> Self {
        let mut recorder = Self { sink };
        let position = setup.game.as_ref().map(|stated| stated.game.position().clone());
        recorder.write_line(|| format!("fen {}", position.unwrap_or_else(Position::start).fen()));
        recorder.write_line(|| format!("0 {}", Event::Version(VERSION)));
        recorder.write_line(|| format!("0 {}", Event::Setup(setup.clone().into())));
        recorder
    }

    pub(crate) fn write(&mut self, now: Duration, input: &Input) {
        self.write_line(|| format!("{} {}", now.as_millis(), Event::Input(input.clone())));
    }

    pub(crate) fn end(&mut self, now: Duration) {
        self.write_line(|| format!("{} {}", now.as_millis(), Event::End));
    }

    fn write_line(&mut self, line: impl FnOnce() -> String) {
        let Some(sink) = &mut self.sink else { return };
        if let Err(error) = sink.write_all((line() + "\n").as_bytes()) {
            tracing::error!("the trace ends here, and the game goes on: {error}");
            self.sink = None;
        }
    }
}
