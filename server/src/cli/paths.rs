//! Paths as the settings file gives them.

use std::path::{Path, PathBuf};

/// The value name of a flag that takes several folders, separated as in `PATH`.
pub(super) const PATH_LIST: &str = "DIRS";

/// A path starts at the home folder with `~`, and otherwise at the file's own folder.
pub(super) fn resolve(path: &Path, folder: &Path) -> PathBuf {
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => folder.join(path),
    }
}
