//! `torres-pi replay`: shows what the board concludes from a trace.

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::trace::{self, Replay, ReplayState};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A trace, as `run --record` writes it
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let cannot = || format!("cannot replay {}", args.file.display());
    let replay =
        trace::replay(File::open(&args.file).with_context(cannot)?).with_context(cannot)?;
    let mut out = io::stdout().lock();
    match args.json {
        true => writeln!(out, "{}", serde_json::to_string(&replay)?),
        false => print(&replay, &mut out),
    }
    .context("cannot print the result")
}

fn print(replay: &Replay, out: &mut impl Write) -> io::Result<()> {
    for event in &replay.events {
        let undone = event.undo.as_ref().map(|uci| format!("{uci} taken back"));
        let what = event.made.clone().or(undone).unwrap_or_default();
        writeln!(out, "{:>9.3} s  {what}", event.ms as f64 / 1000.0)?;
    }
    let summary = match replay.state {
        ReplayState::InSync => "In sync.".into(),
        ReplayState::Ambiguous => format!("Ambiguous: {}.", replay.choices.join(" or ")),
        ReplayState::Mismatch => {
            let (missing, extra) = (replay.missing.join(" "), replay.extra.join(" "));
            format!("Mismatch: missing [{missing}], extra [{extra}].")
        }
    };
    writeln!(out, "{}", format!("{summary} {}", replay.message).trim_end())
}
