//! The builds that Torres has a configuration for. `docs/builds.md` describes them.

/// A file of `pi-client/boards`.
#[derive(Clone, Copy, Debug)]
pub struct KnownBoard {
    /// The file's name, without `.toml`.
    pub name: &'static str,
    /// The configuration, with its comments.
    pub text: &'static str,
}

macro_rules! known_boards {
    ($($name:literal,)*) => {
        &[$(KnownBoard { name: $name, text: include_str!(concat!("../boards/", $name, ".toml")) }),*]
    };
}

impl KnownBoard {
    /// Torres's own builds, and then those that follow other projects.
    pub const ALL: &[Self] = known_boards![
        "reference",
        "tight",
        "nano",
        "nano-corexy-reeds",
        "nano-corexy-servo",
        "mks-gen-l-corexy-bin",
        "esp32-corexy-hall",
        "teensy-cartesian-analog",
        "pi-cartesian-reeds-leds",
        "esp32-hall-matrix",
        "nano-33-analog-leds",
        "pro-micro-analog-matrix",
        "pi-analog-ads1015",
    ];

    /// The board of this name, in any case. The error completes a sentence about the name.
    pub fn named(name: &str) -> Result<Self, String> {
        let board = Self::ALL.iter().find(|board| board.name.eq_ignore_ascii_case(name));
        board.copied().ok_or_else(|| {
            let names: Vec<_> = Self::ALL.iter().map(|board| board.name).collect();
            format!("must be one of {}", names.join(", "))
        })
    }

    /// What it is, from the file's first line.
    pub fn summary(&self) -> &'static str {
        self.text.lines().next().unwrap_or_default().trim_start_matches("# ").trim_end_matches('.')
    }

    /// The other project that it follows, as the file names it.
    pub fn project(&self) -> Option<&'static str> {
        self.text.lines().find_map(|line| line.strip_prefix("# Follows "))?.split(", ").next()
    }
}
