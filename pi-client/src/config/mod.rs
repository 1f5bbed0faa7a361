//! The configuration file. `docs/configuration.md` describes every key.

mod edit;
mod pin_names;
mod reader;
mod tables;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use etcetera::{BaseStrategy, choose_base_strategy};
use torres_pi_core::build::{Build, SettingError};
use torres_pi_core::controller::Timing;
use torres_pi_core::rig::{Converter, Wiring};

use crate::file;
use crate::format::Versioned;
pub use crate::remote::Address;
pub(crate) use edit::{changes, save};
use tables::Tables;

const VERSION: u32 = 2;

/// Longer than a scan of about 80 ms, so that one wrong reading is never believed.
const ADS1015_DEBOUNCE_MS: u64 = 100;

/// What people get wrong in TOML, and its parser's messages do not say.
const SYNTAX: &str = "Put a word in straight quotes (\"A3\", \"none\"), a list in brackets ([3, 5]), and \
                      a comment after #. Write a number with a point and no unit (37.5). Name each \
                      [table] and each key only once.";

/// The configuration of the whole machine, which a user's own takes precedence over.
const SYSTEM_PATH: &str = "/etc/torres/pi.toml";
/// Its data folder, so that the service and a command under sudo mean the same one.
pub(crate) const SYSTEM_DATA: &str = "/var/lib/torres-pi";

/// Everything that can be set about a board. The default is the reference build.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Config {
    /// The file that it was read from.
    pub path: Option<PathBuf>,
    /// Whether that file is of version 1, which has other defaults for the magnet's switch.
    pub is_version_1: bool,
    /// Whether its pins or its motors' directions are guesses, which `doctor` has yet to confirm.
    pub has_assumed_pins: bool,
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
        Self::load_assuming(path, 1)
    }

    /// Reads another description of this board. Unless it names a version, it has that of this one.
    pub fn load_alternative(&self, path: &Path) -> Result<Self> {
        Self::load_assuming(path, if self.is_version_1 { 1 } else { VERSION })
    }

    /// Reads the text of a file. One for a Pi that names no version has the first.
    pub fn parse(text: &str) -> Result<Self> {
        Self::parse_assuming(text, 1)
    }

    fn load_assuming(path: &Path, version: u32) -> Result<Self> {
        let text = file::read_text(path)
            .with_context(|| format!("Cannot read the configuration {}", path.display()))?;
        let config = Self::parse_assuming(&text, version)
            .with_context(|| format!("Cannot use the configuration {}", path.display()))?;
        let data = config.data.as_deref().map(|data| resolve(data, path));
        let data = data.or_else(|| (path == Path::new(SYSTEM_PATH)).then(|| SYSTEM_DATA.into()));
        Ok(Self { path: Some(path.to_owned()), data, ..config })
    }

    fn parse_assuming(text: &str, version: u32) -> Result<Self> {
        let mut file: toml::Table = text.parse().map_err(|error| anyhow!("{error}{SYNTAX}"))?;
        // Version 1 knew no microcontroller, and its defaults would invert the magnet.
        let version = if file.contains_key("mcu") { VERSION } else { version };
        let Versioned { version } = reader::read(file.clone()).unwrap_or(Versioned { version });
        Versioned { version }.check(VERSION)?;
        if version == 1 {
            keep_defaults_of_version_1(&mut file);
        }
        pin_names::resolve(&mut file)?;
        let config = Self::try_from(reader::read::<Tables>(file.clone())?)?;
        pin_names::require_all(&file, &config.wiring)?;
        config.validate()?;
        Ok(Self { is_version_1: version == 1, ..config })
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

    /// Refuses to let real pins be driven by the defaults alone. On a guess, the level that is meant
    /// to switch the magnet off could switch it on.
    #[cfg(all(feature = "gpio", target_os = "linux"))]
    pub(crate) fn require_file(&self) -> Result<()> {
        anyhow::ensure!(
            self.path.is_some(),
            "There is no configuration to say how the board is wired. Name one with --config, or \
             write one with `torres-pi init`."
        );
        Ok(())
    }

    /// Refuses to play on a real board that has not been brought up as far as it needs.
    pub(crate) fn require_bring_up(&self) -> Result<()> {
        anyhow::ensure!(
            !self.has_assumed_pins,
            "This configuration has not been checked against the board yet (pins_confirmed = \
             false). Run `torres-pi doctor`, without --only. Once that finds no fault, you can play."
        );
        self.require_thresholds()
    }

    pub(crate) fn require_thresholds(&self) -> Result<()> {
        anyhow::ensure!(
            !self.wiring.sensors.lacks_thresholds(),
            "The analog sensors have no thresholds yet. `torres-pi calibrate --only sensors` learns \
             them."
        );
        Ok(())
    }

    /// Refuses, by the name of its key, a setting that cannot work.
    pub(crate) fn validate(&self) -> Result<(), SettingError> {
        self.build.validate()?;
        self.timing.validate()?;
        self.wiring.validate(&self.build)?;
        let (converter, debounce_ms) = (self.wiring.sensors.converter(), self.timing.debounce_ms);
        if converter == Some(Converter::Ads1015) && debounce_ms < ADS1015_DEBOUNCE_MS {
            let problem = format!(
                "is {debounce_ms}, but must outlast a scan through the ADS1015: set it to \
                 {ADS1015_DEBOUNCE_MS} or more"
            );
            return Err(SettingError::new("timing.debounce_ms", problem));
        }
        Ok(())
    }
}

/// Version 1 had the magnet on an active-low relay at pin 6, unless the file said otherwise.
fn keep_defaults_of_version_1(file: &mut toml::Table) {
    let defaults = toml::toml! {
        pin = 6
        active = "low"
        switch = "relay"
    };
    if let Some(coil) = file.entry("coil").or_insert(toml::Table::new().into()).as_table_mut() {
        for (key, value) in defaults {
            coil.entry(key).or_insert(value);
        }
    }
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
