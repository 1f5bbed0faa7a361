//! A person at the terminal.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::{io, thread};

use anyhow::{Context, Result, bail};

use super::person::{Person, Question, Request};
use crate::stdout::say;

const NO_INPUT: &str = "The input has ended, and this step needs a person at the terminal. \
                        `torres-pi doctor --only setup` needs none.";

pub(crate) struct Keyboard {
    lines: Receiver<String>,
}

impl Keyboard {
    /// Reads on a thread of its own, so that the sensors can be watched meanwhile.
    pub(crate) fn open() -> Self {
        let (typed, lines) = mpsc::channel();
        thread::spawn(move || {
            io::stdin().lines().map_while(Result::ok).try_for_each(|line| typed.send(line))
        });
        Self { lines }
    }
}

impl Person for Keyboard {
    fn begin(&mut self, _: Request) {
        // An Enter too many must not skip a step, least of all the one before the head moves.
        self.lines.try_iter().for_each(drop);
    }

    fn is_done(&mut self) -> Result<bool> {
        match self.lines.try_recv() {
            Err(TryRecvError::Disconnected) => bail!(NO_INPUT),
            line => Ok(line.is_ok()),
        }
    }

    fn answer(&mut self, _: Question) -> Result<bool> {
        loop {
            match self.lines.recv().ok().context(NO_INPUT)?.trim().to_lowercase().as_str() {
                "y" | "yes" => return Ok(true),
                "n" | "no" => return Ok(false),
                _ => say("  Type y or n, and press Enter."),
            }
        }
    }
}
