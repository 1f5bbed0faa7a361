//! `torres-pi replay`: shows what the board concludes from a trace.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::trace::{self, Replay, ReplayState};
use crate::{file, stdout};

/// Keeps an endless stream from filling the memory.
const MOST_MIB: u64 = 256;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A trace, as `run --record` writes it
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let cannot = || format!("Cannot replay {}", args.file.display());
    let bytes = file::read_decoded(&args.file, MOST_MIB).with_context(cannot)?;
    // Only a comment can be more than ASCII.
    let replay = trace::replay(&String::from_utf8_lossy(&bytes)).with_context(cannot)?;
    stdout::print(&if args.json {
        serde_json::to_string(&replay)? + "\n"
    } else {
        in_words(&replay)
    })
}

fn in_words(replay: &Replay) -> String {
    let events = replay.events.iter().map(|event| {
        let undone = event.undo.as_ref().map(|uci| format!("{uci} taken back"));
        let what = event.made.clone().or(undone).unwrap_or_default();
        format!("{:>9.3} s  {what}\n", event.ms as f64 / 1000.0)
    });
    let summary = match replay.state {
        ReplayState::InSync => "In sync.".into(),
        ReplayState::Ambiguous => format!("Ambiguous: {}.", replay.choices.join(" or ")),
        ReplayState::Mismatch => {
            let (missing, extra) = (replay.missing.join(" "), replay.extra.join(" "));
            format!("Mismatch: missing [{missing}], extra [{extra}].")
        }
    };
    String::from_iter(events) + format!("{summary} {}", replay.message).trim_end() + "\n"
}
