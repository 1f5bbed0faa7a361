//! A child process that is spoken to in lines, and that may die or hang at any time.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

const MAX_LINE_BYTES: u64 = 1 << 16;
const MAX_WAITING_LINES: usize = 1024;

/// What loses a game besides bad play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fault {
    Crash,
    IllegalMove,
    Time,
}

impl Fault {
    pub(super) const ALL: [Self; 3] = [Self::Crash, Self::IllegalMove, Self::Time];

    /// Its name in PGN's `Termination` tag.
    pub(super) fn termination(self) -> &'static str {
        match self {
            Self::Crash => "abandoned",
            Self::IllegalMove => "rules infraction",
            Self::Time => "time forfeit",
        }
    }

    pub(super) fn describe(self) -> &'static str {
        match self {
            Self::Crash => "crashed",
            Self::IllegalMove => "played an illegal move",
            Self::Time => "did not answer in time",
        }
    }
}

pub(super) struct Process {
    child: Child,
    lines: Receiver<String>,
}

impl Process {
    pub(super) fn spawn(program: &str) -> io::Result<Self> {
        let mut child =
            Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (sender, lines) = mpsc::sync_channel(MAX_WAITING_LINES);
        let mut output = BufReader::new(child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?);
        thread::spawn(move || {
            let mut line = Vec::new();
            while output
                .by_ref()
                .take(MAX_LINE_BYTES)
                .read_until(b'\n', &mut line)
                .is_ok_and(|read| read > 0)
                && sender.send(String::from_utf8_lossy(&line).trim().to_owned()).is_ok()
            {
                line.clear();
            }
        });
        Ok(Self { child, lines })
    }

    pub(super) fn send(&mut self, line: &str) -> Result<(), Fault> {
        let input = self.child.stdin.as_mut().ok_or(Fault::Crash)?;
        input.write_all(format!("{line}\n").as_bytes()).map_err(|_| Fault::Crash)
    }

    /// Returns the rest of the first line that starts with `word`, and hands on those before it.
    pub(super) fn wait_for(
        &mut self,
        word: &str,
        within: Duration,
        mut on_line: impl FnMut(&str),
    ) -> Result<String, Fault> {
        let started = Instant::now();
        loop {
            match self.lines.recv_timeout(within.checked_sub(started.elapsed()).ok_or(Fault::Time)?)
            {
                Ok(line) => match line.strip_prefix(word) {
                    Some(rest) => return Ok(rest.trim().to_owned()),
                    None => on_line(&line),
                },
                Err(RecvTimeoutError::Timeout) => return Err(Fault::Time),
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Crash),
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // An engine that hangs would not heed `quit`, and one that has died needs neither.
        let _ = self.send("quit");
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
