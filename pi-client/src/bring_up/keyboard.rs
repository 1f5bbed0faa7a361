//! A person at the terminal.

use std::ops::RangeInclusive;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::{io, thread};

use anyhow::{Context, Result, bail};

use super::person::{Person, Question, Request};
use crate::stdout::say;

const NO_INPUT: &str = "The input has ended, and this step needs a person at the terminal. \
                        `torres-pi doctor --only setup` needs none.";

/// Eight of the smallest and of the largest squares. Most widths in another unit lie outside.
const WIDTHS_MM: RangeInclusive<f64> = 80.0..=1600.0;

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

    /// Reads lines until one makes sense, and gives the hint after each that does not.
    fn read<T>(&self, hint: &str, parse: fn(&str) -> Option<T>) -> Result<T> {
        loop {
            match parse(self.lines.recv().ok().context(NO_INPUT)?.to_lowercase().trim()) {
                Some(answer) => return Ok(answer),
                None => say(format_args!("  {hint}, and press Enter.")),
            }
        }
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
        self.read("Type y or n", |line| match line {
            "y" | "yes" => Some(true),
            "n" | "no" => Some(false),
            _ => None,
        })
    }

    fn measure_width_mm(&mut self) -> Result<f64> {
        self.read("Type the width in millimetres", |line| {
            let number = line.trim_end_matches("mm").trim_end().replace(',', ".");
            number.parse().ok().filter(|mm| WIDTHS_MM.contains(mm))
        })
    }
}
