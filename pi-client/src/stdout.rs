//! Standard output, whose reader may go away at any time. `println!` would panic then.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use anyhow::{Context, Result};

/// Prints a line for a person. A failure is no reason to stop, least of all with the magnet on.
pub(crate) fn say(text: impl Display) {
    writeln!(io::stdout(), "{text}").ok();
}

/// Prints what a command is run for.
pub(crate) fn print(result: &str) -> Result<()> {
    match io::stdout().write_all(result.as_bytes()) {
        // A reader such as `head` has seen enough.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome.context("Cannot write to standard output"),
    }
}
