//! A child process that is spoken to in lines, and that may die or hang at any time.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use thiserror::Error;

use super::group;

const MAX_LINE_BYTES: u64 = 1 << 16;
const MAX_WAITING_LINES: usize = 1024;

/// What an engine can do wrong, besides playing badly. Each reads as the end of a sentence about it.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum Fault {
    #[error("crashed")]
    Crash,
    #[error("played an illegal move")]
    IllegalMove,
    #[error("did not answer in time")]
    Time,
}

pub(super) struct Process {
    child: Child,
    lines: Receiver<String>,
}

impl Process {
    pub(super) fn spawn(command: &mut Command) -> io::Result<Self> {
        let child = group::spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped()))?;
        let (sender, lines) = mpsc::sync_channel(MAX_WAITING_LINES);
        let mut process = Self { child, lines };
        let output = process.child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?;
        thread::Builder::new().name("uci-reader".into()).spawn(move || {
            let (mut output, mut line) = (BufReader::new(output), Vec::new());
            while output
                .by_ref()
                .take(MAX_LINE_BYTES)
                .read_until(b'\n', &mut line)
                .is_ok_and(|read| read > 0)
                && sender.send(String::from_utf8_lossy(&line).trim().to_owned()).is_ok()
            {
                line.clear();
            }
        })?;
        Ok(process)
    }

    pub(super) fn is_running(&mut self) -> bool {
        matches!(self.child.try_wait(), Ok(None))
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
        // A hung engine heeds no `quit`, and the child may be only a script that wraps it.
        let _ = self.send("quit");
        group::kill(&self.child);
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
