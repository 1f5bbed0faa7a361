//! A folder in which `torres-pi` runs as if it were its user's home.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

pub(crate) const MATRIX: &str = "[sensors.circuit]\nkind = 'matrix'\nrow_active = 'low'\n\
    row_pins = [2, 3, 7, 8, 9, 14, 15, 0]\ncolumn_pins = [11, 12, 13, 16, 19, 20, 21, 26]\n";
pub(crate) const ONE_INPUT: &str = "[sensors.circuit]\nkind = 'multiplexers'\n\
    select_pins = [12, 16, 20, 21]\ninput_pins = [9]\nenable_pins = [11, 13, 19, 26]\n";
pub(crate) const SHIFT_REGISTERS: &str =
    "[sensors.circuit]\nkind = 'shift_registers'\nload_pin = 12\nclock_pin = 16\ndata_pin = 20\n";

pub(crate) struct Home(TempDir);

pub(crate) struct Outcome {
    pub(crate) succeeded: bool,
    /// Both streams, with every run of white space as one space.
    pub(crate) said: String,
}

impl Home {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn run(&self, line: &str) -> Outcome {
        let output = Command::new(env!("CARGO_BIN_EXE_torres-pi"))
            .args(line.split_whitespace())
            .current_dir(self.0.path())
            .env("HOME", self.0.path())
            .env_remove("XDG_CONFIG_HOME")
            .env_remove("XDG_DATA_HOME")
            .env_remove("TORRES_PI_CONFIG")
            .env_remove("TORRES_PI_SERVER")
            .env_remove("TORRES_PI_BOARD_ID")
            .env_remove("TORRES_PI_DATA")
            .output()
            .unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(matches!(output.status.code(), Some(0..=2)), "{line}: {said}");
        let said = said.split_whitespace().collect::<Vec<_>>().join(" ");
        Outcome { succeeded: output.status.success(), said }
    }
}

impl Outcome {
    #[track_caller]
    pub(crate) fn assert_success(&self) {
        assert!(self.succeeded, "{}", self.said);
    }

    #[track_caller]
    pub(crate) fn assert_failure(&self, cause: &str) {
        assert!(!self.succeeded && self.said.contains(cause), "no {cause:?} in: {}", self.said);
    }
}
