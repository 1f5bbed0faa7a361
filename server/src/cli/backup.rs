//! `torres backup` and `torres restore`.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use super::{
    folder::{Folder, SERVER_FOLDER, demo_advice},
    output::say,
};
use crate::{store::backup, system::date};

const STANDARD_STREAM: &str = "-";

#[derive(clap::Args)]
pub(super) struct BackupArgs {
    /// A new file, a folder in which to name one by the time, or - for standard output
    #[arg(value_name = "FILE")]
    file: PathBuf,
    #[command(flatten)]
    folder: Folder,
}

#[derive(clap::Args)]
pub(super) struct RestoreArgs {
    /// A file that `torres backup` made, or - for standard input
    #[arg(value_name = "FILE")]
    file: PathBuf,
    #[command(flatten)]
    folder: Folder,
}

pub(super) fn back_up(BackupArgs { mut file, folder }: BackupArgs) -> Result<()> {
    let data = folder.path(SERVER_FOLDER)?;
    mention_demo(&data);
    if file == Path::new(STANDARD_STREAM) {
        return print_backup(&data).context("No backup was made");
    }
    if file.is_dir() {
        file.push(format!("torres-{}.backup", timestamp()));
    }
    write_backup(&data, &file).with_context(|| format!("No backup was made at {}", file.display()))
}

/// The file gets its name only once it is whole.
fn write_backup(data: &Path, file: &Path) -> Result<()> {
    ensure!(!file.exists(), "That file exists, and is left as it is. Choose another name.");
    let absolute = std::path::absolute(file)?;
    let folder = absolute.parent().filter(|it| it.is_dir()).context("There is no such folder.")?;
    let draft = NamedTempFile::new_in(folder)?;
    let contents = backup::back_up(data, &draft)?;
    draft.persist_noclobber(file)?;
    backup::sync_folder(folder)?;
    say(format!("Backed up {contents} to {}", file.display()));
    Ok(())
}

fn print_backup(data: &Path) -> Result<()> {
    ensure!(!io::stdout().is_terminal(), "Send it to a file or a pipe, not to a terminal.");
    // A container may have no other place to write.
    let draft = NamedTempFile::new_in(data).or_else(|_| NamedTempFile::new())?;
    let contents = backup::back_up(data, &draft)?;
    io::copy(&mut draft.reopen()?, &mut io::stdout().lock())?;
    io::Write::flush(&mut io::stdout())?;
    eprintln!("Backed up {contents}");
    Ok(())
}

pub(super) fn restore(RestoreArgs { file, folder }: RestoreArgs) -> Result<()> {
    let failure = || format!("Cannot restore {}", file.display());
    // Opened first, since the folder's owner may not be allowed to.
    let source: Box<dyn Read> = match file == Path::new(STANDARD_STREAM) {
        true => Box::new(io::stdin()),
        false => Box::new(File::open(&file).with_context(failure)?),
    };
    let data = folder.enter(SERVER_FOLDER)?;
    mention_demo(&data);
    let (contents, aside) = backup::restore(&data, source, &timestamp()).with_context(failure)?;
    say(format!("Restored {contents} to {}", data.display()));
    if let Some(aside) = aside {
        say(format!("What was there before is kept in {}", aside.display()));
    }
    Ok(())
}

fn mention_demo(data: &Path) {
    if let Some(advice) = demo_advice(data) {
        eprintln!("This is for `torres serve`, whose folder is {}. {advice}", data.display());
    }
}

fn timestamp() -> String {
    date::format(date::now_ms(), "%Y-%m-%d-%H%M%S")
}
