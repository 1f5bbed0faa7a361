//! The GUI's side of UCI, for running any engine as a child process.
//!
//! Nothing that the engine does is trusted: it may die, hang, flood its output or play nonsense.

mod group;
mod info;
mod option;
mod process;

use std::io;
use std::process::Command;
use std::time::{Duration, Instant};

use thiserror::Error;
use torres_common::{Game, Move, Variant};

pub use self::{group::kill_all, info::SearchInfo, process::Fault};
use self::{option::Declared, process::Process};
use crate::Stop;

/// For each step of starting. Some engines read gigabytes first.
const SETUP_TIME: Duration = Duration::from_secs(30);
/// How often a search looks whether it should stop.
const POLL_INTERVAL: Duration = Duration::from_millis(20);
const CHESS960: &str = "UCI_Chess960";

/// A running engine. Dropping this kills it.
pub struct UciClient {
    process: Process,
    options: Vec<Declared>,
    variant: Variant,
}

/// The answer to a search.
#[derive(Clone, Copy, Debug)]
pub struct BestMove {
    /// It is legal.
    pub mv: Move,
    /// What the engine said before.
    pub info: SearchInfo,
}

/// Why an engine could not be started as it was asked for.
#[derive(Debug, Error)]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum SetupError {
    #[error("{program}: {cause}")]
    Spawn { program: String, cause: io::Error },
    #[error("it {0} instead of speaking UCI")]
    Fault(Fault),
    #[error("it {0} when it was asked for a first move; check its options")]
    FirstMove(Fault),
    #[error("it has no option {0:?}")]
    NoOption(String),
    #[error("its option {name:?} is {takes}, not {value:?}")]
    BadValue { name: String, takes: String, value: String },
    #[error("{0}")]
    Refused(String),
}

impl UciClient {
    /// Starts the program, and learns its options.
    pub fn start(command: &mut Command) -> Result<Self, SetupError> {
        let program = command.get_program().display().to_string();
        let mut process =
            Process::spawn(command).map_err(|cause| SetupError::Spawn { program, cause })?;
        let mut options = Vec::new();
        process.send("uci").map_err(SetupError::Fault)?;
        let note_option = |line: &str| options.extend(Declared::parse(line));
        process.wait_for("uciok", SETUP_TIME, note_option).map_err(SetupError::Fault)?;
        Ok(Self { process, options, variant: Variant::Standard })
    }

    /// Whether the process is still there.
    pub fn is_running(&mut self) -> bool {
        self.process.is_running()
    }

    /// Whether it can be told to play Chess960.
    pub fn plays_chess960(&self) -> bool {
        self.check_option(CHESS960, "true").is_ok()
    }

    /// Fails unless the engine declares this option, in any case of letters, and takes this value.
    pub fn check_option(&self, name: &str, value: &str) -> Result<(), SetupError> {
        self.declared_name(name, value).map(drop)
    }

    /// Sets options by their names and values, and waits until the engine is ready.
    pub fn set_options<'a>(
        &mut self,
        options: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<(), SetupError> {
        for (name, value) in options {
            let line = format!("setoption name {} value {value}", self.declared_name(name, value)?);
            self.process.send(&line).map_err(SetupError::Fault)?;
        }
        // Going on after a refused option, such as a net that is not there, would run another engine.
        let mut refusal = None;
        let note_refusal = |line: &str| {
            refusal = refusal.take().or(line.strip_prefix("info string error: ").map(str::to_owned))
        };
        self.process.send("isready").map_err(SetupError::Fault)?;
        self.process.wait_for("readyok", SETUP_TIME, note_refusal).map_err(SetupError::Fault)?;
        refusal.map_or(Ok(()), |refusal| Err(SetupError::Refused(refusal)))
    }

    /// Asks for one quick move, since many engines read their weights only then.
    pub fn check_search(&mut self) -> Result<(), SetupError> {
        self.new_game(Variant::Standard)
            .and_then(|()| {
                self.search(&Game::default(), "go movetime 10", SETUP_TIME, &Stop::default())
            })
            .map(drop)
            .map_err(SetupError::FirstMove)
    }

    /// Says that the next search is of another game.
    pub fn new_game(&mut self, variant: Variant) -> Result<(), Fault> {
        self.new_game_within(variant, SETUP_TIME)
    }

    /// The same, for a caller that cannot wait long. After a fault, drop the client.
    pub fn new_game_within(&mut self, variant: Variant, within: Duration) -> Result<(), Fault> {
        if std::mem::replace(&mut self.variant, variant) != variant {
            let is_chess960 = variant == Variant::Chess960;
            self.process.send(&format!("setoption name {CHESS960} value {is_chess960}"))?;
        }
        self.process.send("ucinewgame\nisready")?;
        self.process.wait_for("readyok", within, |_| {}).map(drop)
    }

    /// Searches by the command `go`, and passes `stop` on. After a fault, drop the client.
    pub fn search(
        &mut self,
        game: &Game,
        go: &str,
        within: Duration,
        stop: &Stop,
    ) -> Result<BestMove, Fault> {
        let moves: String =
            game.history().map(|(before, mv)| format!(" {}", before.uci(mv))).collect();
        let keyword = if moves.is_empty() { "" } else { " moves" };
        self.process.send(&format!("position fen {}{keyword}{moves}\n{go}", game.start()))?;

        let (started, mut info, mut is_stopping) = (Instant::now(), SearchInfo::default(), false);
        let answer = loop {
            let left = within.checked_sub(started.elapsed()).ok_or(Fault::Time)?;
            match self.process.wait_for("bestmove", left.min(POLL_INTERVAL), |it| info.update(it)) {
                Err(Fault::Time) if stop.is_stopped() && !is_stopping => {
                    self.process.send("stop")?;
                    is_stopping = true;
                }
                Err(Fault::Time) => {}
                answer => break answer?,
            }
        };
        let text = answer.split_whitespace().next().unwrap_or_default();
        Ok(BestMove { mv: game.position().parse_uci(text).map_err(|_| Fault::IllegalMove)?, info })
    }

    fn declared_name(&self, name: &str, value: &str) -> Result<&str, SetupError> {
        let declared = self.options.iter().find(|option| option.name.eq_ignore_ascii_case(name));
        let declared = declared.ok_or_else(|| SetupError::NoOption(name.into()))?;
        match declared.objection_to(value) {
            Some(takes) => {
                Err(SetupError::BadValue { name: name.into(), takes, value: value.into() })
            }
            None => Ok(&declared.name),
        }
    }
}
