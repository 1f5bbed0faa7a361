//! `torres-pi init`

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::config::Config;
use crate::stdout::say;
use crate::{KnownBoard, file};

/// The reference build, with every key.
const TEMPLATE: &str = include_str!("../config/template.toml");

#[derive(clap::Args)]
pub(super) struct Args {
    /// The build to start from [default: the reference build on a Pi, with every key]
    #[arg(long, value_name = "NAME", value_parser = KnownBoard::named)]
    board: Option<KnownBoard>,
    /// List the builds, and write nothing
    #[arg(long, conflicts_with_all = ["board", "force"])]
    list: bool,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

pub(super) fn run(args: &Args, named: Option<&Path>) -> Result<()> {
    if args.list {
        for board in KnownBoard::ALL {
            say(format_args!("{:24} {}", board.name, board.summary()));
            if let Some(project) = board.project() {
                say(format_args!("{:24} ({project})", ""));
            }
        }
        return Ok(());
    }
    let text = args.board.map_or(TEMPLATE, |board| board.text);
    let path = named.map_or_else(Config::user_path, Path::to_owned);
    let shown = path.display();
    ensure!(
        args.force || !path.exists(),
        "The file {shown} exists already. Edit it, or add --force to replace it and whatever \
         was calibrated."
    );
    fs::create_dir_all(path.with_file_name(""))
        .and_then(|()| file::replace(&path, text.as_bytes()))
        .with_context(|| format!("Cannot write {shown}"))?;

    let flag = if named.is_some() { format!(" --config {shown}") } else { String::new() };
    say(format_args!(
        "Wrote {shown}. Make its sizes and pins match your board, and then run:\n  \
         torres-pi doctor{flag} --only setup    (before the motors and the magnet get power)\n  \
         torres-pi doctor{flag}\n  \
         torres-pi calibrate{flag}\n  \
         torres-pi doctor{flag}"
    ));
    if args.board.is_none() {
        say(format_args!(
            "It is for a Raspberry Pi. For an Arduino or another project's board, find a name with \
             `torres-pi init --list`, and run `torres-pi init{flag} --force --board NAME`."
        ));
    }
    Ok(())
}
