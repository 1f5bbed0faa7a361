//! Finding the server's data folder, and working in it as its owner.

use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};
use etcetera::{BaseStrategy, choose_base_strategy};

/// The id of the argument that names the settings file. A command that has it reads the file.
pub(super) const CONFIG_FLAG: &str = "config";
/// The name of the default data folder of `torres serve`.
pub(super) const SERVER_FOLDER: &str = "server";
/// The same for `torres demo`.
pub(super) const DEMO_FOLDER: &str = "demo";

/// The flags of a command that works in the server's data folder.
#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Folder {
    /// The settings [default: ~/.config/torres/server.toml, or else /etc/torres/server.toml]
    #[arg(long, id = CONFIG_FLAG, env = "TORRES_CONFIG", value_name = "FILE")]
    _config: Option<PathBuf>,
    /// The data folder, with the games and the lab's files [default: in ~/.local/share/torres]
    #[arg(long, env = "TORRES_DATA", value_name = "DIR")]
    data: Option<PathBuf>,
}

impl Folder {
    /// The folder that was chosen, or else the user's own folder of that name.
    pub(super) fn path(&self, name: &str) -> Result<PathBuf> {
        let path = self.data.clone().or_else(|| default_path(name));
        path.context("This user has no home folder. Choose a data folder with --data.")
    }

    /// The same, for a command that writes there: root goes on as the folder's owner, for good.
    pub(super) fn enter(&self, name: &str) -> Result<PathBuf> {
        let path = self.path(name)?;
        become_owner(&path)?;
        Ok(path)
    }
}

fn default_path(name: &str) -> Option<PathBuf> {
    Some(choose_base_strategy().ok()?.data_dir().join("torres").join(name))
}

fn is_default(folder: &Path) -> bool {
    default_path(SERVER_FOLDER).is_some_and(|default| default == folder)
}

/// Someone who has run the demo, and names no folder, may mean the demo's.
pub(super) fn demo_advice(folder: &Path) -> Option<String> {
    let demo = default_path(DEMO_FOLDER).filter(|demo| demo.is_dir() && is_default(folder))?;
    Some(format!("For the demo, add{}", data_flag(&demo)))
}

/// What to put at the end of a command so that it finds this folder from any terminal.
pub(super) fn data_flag(folder: &Path) -> String {
    if is_default(folder) {
        return String::new();
    }
    let folder = path::absolute(folder).unwrap_or_else(|_| folder.into());
    format!(" --data \"{}\"", folder.display())
}

/// A file that root left in the folder would be one that the service cannot write.
#[cfg(unix)]
#[expect(unsafe_code, reason = "the standard library cannot change the user")]
fn become_owner(folder: &Path) -> Result<()> {
    use std::{io, os::unix::fs::MetadataExt, ptr};

    let (Ok(metadata), name) = (folder.metadata(), folder.display()) else { return Ok(()) };
    // SAFETY: this call has no conditions.
    let user = unsafe { libc::geteuid() };
    if user == metadata.uid() || !metadata.is_dir() {
        return Ok(());
    }
    if user != 0 {
        anyhow::ensure!(
            folder.read_dir().is_ok(),
            "The data folder {name} belongs to another user. Run this with sudo, or choose a \
             folder of your own with --data."
        );
        return Ok(());
    }
    // SAFETY: an empty list of groups is never read, and the other calls take plain numbers.
    let is_done = unsafe {
        libc::setgroups(0, ptr::null()) == 0
            && libc::setgid(metadata.gid()) == 0
            && libc::setuid(metadata.uid()) == 0
    };
    anyhow::ensure!(is_done, "Cannot act as the owner of {name}: {}.", io::Error::last_os_error());
    Ok(())
}

#[cfg(not(unix))]
fn become_owner(_: &Path) -> Result<()> {
    Ok(())
}
