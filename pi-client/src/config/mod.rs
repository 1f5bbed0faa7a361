//! The configuration file. `docs/configuration.md` describes every key.

mod edit;
mod tables;

use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result};
use etcetera::{BaseStrategy, choose_base_strategy};
use torres_pi_core::build::{Build, SettingError};
use torres_pi_core::controller::Timing;
use torres_pi_core::rig::Wiring;

use crate::file;
use crate::format::Versioned;
pub use crate::remote::Address;
pub(crate) use edit::{changes, save};
use tables::Tables;

const VERSION: u32 = 1;

/// The configuration of the whole machine, which a user's own takes precedence over.
const SYSTEM_PATH: &str = "/etc/torres/pi.toml";
/// Its data folder, so that the service and a command under sudo mean the same one.
const SYSTEM_DATA: &str = "/var/lib/torres-pi";

/// Everything that can be set about a board. The default is the reference build.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Config {
    /// The file that it was read from.
    pub path: Option<PathBuf>,
    /// The board's name on the server.
    pub board_id: Option<String>,
    /// The server's address, if it is not the one in the pairing.
    pub server: Option<Address>,
    /// The folder for what the board must remember.
    pub data: Option<PathBuf>,
    /// The board's measures and limits.
    pub build: Build,
    /// Its electronics.
    pub wiring: Wiring,
    /// How long it waits for hands.
    pub timing: Timing,
}

impl Config {
    /// Reads a file. A key that is unknown or out of range is refused by its name.
    pub fn load(path: &Path) -> Result<Self> {
        let text = file::read_text(path)
            .with_context(|| format!("Cannot read the configuration {}", path.display()))?;
        let config = Self::parse(&text)
            .with_context(|| format!("Cannot use the configuration {}", path.display()))?;
        let data = config.data.as_deref().map(|data| resolve(data, path));
        let data = data.or_else(|| (path == Path::new(SYSTEM_PATH)).then(|| SYSTEM_DATA.into()));
        Ok(Self { path: Some(path.to_owned()), data, ..config })
    }

    /// Reads the text of a file.
    pub fn parse(text: &str) -> Result<Self> {
        // A file without a version has the first.
        toml::from_str::<Versioned>(text).map_or(Ok(()), |file| file.check(VERSION))?;
        let config = Self::try_from(toml::from_str::<Tables>(text).map_err(in_plain_words)?)?;
        config.validate()?;
        Ok(config)
    }

    /// Reads the file that is named, or else the user's or the machine's, if there is one.
    pub(crate) fn find(named: Option<&Path>) -> Result<Self> {
        let usual = || [Self::user_path(), SYSTEM_PATH.into()].into_iter().find(|p| p.exists());
        let path = named.map(Path::to_owned).or_else(usual);
        path.map_or_else(|| Ok(Self::default()), |path| Self::load(&path))
    }

    /// Where a user's own configuration lies.
    pub(crate) fn user_path() -> PathBuf {
        choose_base_strategy()
            .map_or(SYSTEM_PATH.into(), |dirs| dirs.config_dir().join("torres/pi.toml"))
    }

    /// Refuses, by the name of its key, a setting that cannot work.
    pub(crate) fn validate(&self) -> Result<(), SettingError> {
        self.build.validate()?;
        self.timing.validate()?;
        self.wiring.validate(&self.build)
    }
}

/// The reader names what it expected by its type in Rust.
fn in_plain_words(error: toml::de::Error) -> Error {
    let words = [
        ("expected f64", "expected a number"),
        ("expected u8", "expected a pin number"),
        ("expected i8", "expected a column number"),
        ("expected u32", "expected a whole number, 0 or more"),
        ("expected u64", "expected a whole number, 0 or more"),
        ("expected a nonzero u32", "expected a whole number, 1 or more"),
        ("expected a sequence", "expected a list in [ ]"),
        ("unknown field", "unknown key"),
        ("unknown variant", "unknown value"),
    ];
    Error::msg(
        words.iter().fold(error.to_string(), |text, (rust, plain)| text.replace(rust, plain)),
    )
}

/// The error completes a sentence about the name, as that of an [`Address`] does.
pub(crate) fn parse_board_id(id: &str) -> Result<String, &'static str> {
    let valid = torres_proto::is_valid_board_id(id).then(|| id.to_owned());
    valid.ok_or("must be 1 to 64 of A-Z, a-z, 0-9, '-', '_' and '.'")
}

/// A path in a file starts at the home folder with `~`, and otherwise at the file's own folder.
fn resolve(path: &Path, file: &Path) -> PathBuf {
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => file.with_file_name("").join(path),
    }
}
