//! Another engine, which runs as a process of its own and is spoken to in UCI.
//!
//! One of the pool's threads waits while it thinks. So it takes its turn with all other searches,
//! and never has more processes than the pool has threads.

use std::{
    collections::BTreeMap,
    num::NonZero,
    path::PathBuf,
    process::Command,
    sync::{Arc, Mutex},
    time::Duration,
};

use futures_util::{FutureExt, future::BoxFuture};
use thiserror::Error;
use torres_common::{Game, Position, Variant};
use torres_engine::{
    Limits, Score, Stop, TimeLeft,
    uci_client::{Fault, SetupError, UciClient},
};
use torres_message::{message, quoted, verbatim};

use super::interface::{Opponent, Unavailable, think_on_pool};
use crate::{
    play::{Failure, Reply, Responder, Search, Thinking},
    pool::Pool,
    system::lock,
};

/// How long past its time an engine may stay silent before it is taken to hang.
const GRACE: Duration = Duration::from_secs(5);
/// An engine that gives no score has not said that it would take a draw.
const UNKNOWN_SCORE: Score = Score::Centipawns(1);

/// By the names under which they play.
pub(crate) type UciPrograms = BTreeMap<String, UciProgram>;

/// An engine as the settings file gives it.
#[derive(Clone, Debug)]
pub(crate) struct UciProgram {
    pub(crate) program: PathBuf,
    pub(crate) args: Vec<String>,
    /// Where it runs, so that relative paths in its options start there.
    pub(crate) folder: PathBuf,
    pub(crate) options: BTreeMap<String, String>,
    /// Bounds on each search, besides its time.
    pub(crate) nodes: Option<NonZero<u64>>,
    pub(crate) depth: Option<NonZero<u32>>,
}

#[derive(Debug, Error)]
#[error("Cannot start the engine {name:?} of the settings file: {cause}.")]
pub(crate) struct UciEngineError {
    name: String,
    cause: SetupError,
}

/// The engines of the settings file, by name.
#[derive(Clone)]
pub(crate) struct UciEngines(Arc<BTreeMap<String, Arc<UciEngine>>>);

struct UciEngine {
    program: UciProgram,
    plays_chess960: bool,
    /// Processes between searches, each with the game that it last searched.
    idle: Mutex<Vec<(UciClient, Game)>>,
}

pub(super) struct UciOpponent {
    pub(super) pool: Pool,
    pub(super) engines: UciEngines,
    pub(super) name: String,
}

impl UciEngines {
    /// Starts each once, so that a mistake in its settings shows now and not in a game. It blocks.
    pub(crate) fn open(programs: UciPrograms) -> Result<Self, UciEngineError> {
        let open = |(name, program): (String, UciProgram)| match program.start_checked() {
            Ok(client) => {
                let (plays_chess960, idle) = (client.plays_chess960(), Mutex::default());
                Ok((name, Arc::new(UciEngine { program, plays_chess960, idle })))
            }
            Err(cause) => Err(UciEngineError { name, cause }),
        };
        Ok(Self(Arc::new(programs.into_iter().map(open).collect::<Result<_, _>>()?)))
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &String> {
        self.0.keys()
    }
}

impl Opponent for UciOpponent {
    fn check(&self, start: &Position) -> BoxFuture<'_, Result<(), Unavailable>> {
        let name = &self.name;
        let objection = match self.engines.0.get(name) {
            None => Some(message!("engine-unknown", name = quoted(name))),
            Some(engine) => (start.variant() == Variant::Chess960 && !engine.plays_chess960)
                .then(|| message!("engine-no-chess960", name = verbatim(name))),
        };
        async { objection.map(Unavailable::NotSetUp).map_or(Ok(()), Err) }.boxed()
    }

    fn think(&self, search: Search, responder: Responder) -> Thinking {
        let engine = self.engines.0.get(&self.name).cloned();
        think_on_pool(&self.pool, search, responder, move |search, _, stop| {
            engine.ok_or(Failure::NotSetUp)?.choose(&search.game, search.limits, stop)
        })
    }
}

impl UciEngine {
    /// A process that fails is killed, and the next search starts another.
    fn choose(&self, game: &Game, limits: Limits, stop: &Stop) -> Result<Reply, Failure> {
        let (mut client, time) = (self.client_for(game)?, move_time(limits));
        let answer = client.search(game, &self.program.go(time), time + GRACE, stop)?;
        lock(&self.idle).push((client, game.clone()));
        Ok(Reply { mv: answer.mv, score: answer.info.score.unwrap_or(UNKNOWN_SCORE) })
    }

    /// The process that remembers this game, or else another idle one, or else a new one.
    fn client_for(&self, game: &Game) -> Result<UciClient, Failure> {
        let mut idle = lock(&self.idle);
        idle.retain_mut(|(client, _)| client.is_running());
        let leads_here = |past: &Game| {
            past.start() == game.start()
                && past.ply() < game.ply()
                && game.moves().starts_with(past.moves())
        };
        if let Some(index) = idle.iter().position(|(_, past)| leads_here(past)) {
            return Ok(idle.swap_remove(index).0);
        }
        let other = idle.pop();
        drop(idle);
        // One that has hung since its last game is no reason to pause this one.
        let variant = game.start().variant();
        if let Some((mut client, _)) = other {
            match client.new_game_within(variant, GRACE) {
                Ok(()) => return Ok(client),
                Err(fault) => tracing::warn!("an engine {fault} between games, and is replaced"),
            }
        }
        let mut client = self.program.start().map_err(|error| {
            tracing::error!(%error, "an engine could not be started");
            Failure::NotStarted
        })?;
        client.new_game(variant)?;
        Ok(client)
    }
}

impl UciProgram {
    fn start(&self) -> Result<UciClient, SetupError> {
        let mut command = Command::new(&self.program);
        let mut client = UciClient::start(command.args(&self.args).current_dir(&self.folder))?;
        client.set_options(self.options.iter().map(|(name, value)| (&**name, &**value)))?;
        Ok(client)
    }

    fn start_checked(&self) -> Result<UciClient, SetupError> {
        let mut client = self.start()?;
        client.check_search().map(|()| client)
    }

    fn go(&self, time: Duration) -> String {
        let nodes = self.nodes.map(|nodes| format!(" nodes {nodes}")).unwrap_or_default();
        let depth = self.depth.map(|depth| format!(" depth {depth}")).unwrap_or_default();
        // To some engines a time of zero means no limit.
        format!("go movetime {}{nodes}{depth}", time.as_millis().max(1))
    }
}

/// Engines differ on a clock and a time for the move at once, so they are told only the time.
fn move_time(limits: Limits) -> Duration {
    let share_of_clock = limits.clock.map(TimeLeft::soft_limit);
    limits.move_time.into_iter().chain(share_of_clock).min().unwrap_or_default()
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Crash => Self::Crashed,
            Fault::IllegalMove => Self::IllegalMove,
            Fault::Time => Self::Hung,
        }
    }
}
