//! The hub joins boards, games and engines, as a state machine without I/O.
//!
//! Whoever drives it calls a `handle_*` method or a command, takes every [`Output`] from
//! [`Hub::poll_output`], and calls [`Hub::handle_timeout`] at the time that [`Hub::poll_timeout`]
//! gives. `now` is the time since any fixed moment. Nothing is put out before it is stored.
//!
//! ```
//! use std::time::Duration;
//! use torres::hub::{Hub, Output};
//! use torres::session::{Seat, Settings};
//! use torres::store::MemoryStore;
//! use torres_engine::Level;
//!
//! let now = Duration::ZERO;
//! let mut hub = Hub::open(MemoryStore::default(), 1, now)?;
//! hub.start_game(Settings::new(Seat::engine(Level::MAX), Seat::in_browser(None)), now)?;
//! let mut outputs = std::iter::from_fn(|| hub.poll_output());
//! assert!(outputs.any(|output| matches!(output, Output::Search(_))));
//! # Ok::<(), torres::Refusal>(())
//! ```

mod board;
mod changes;
mod commands;
mod links;
mod outbox;
mod output;
mod searches;
mod state;
mod timers;

use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
    time::Duration,
};

use torres_common::{Position, Variant};

pub use self::{
    board::{Board, BoardRecord},
    output::{Closing, LinkId, Output, Search, SearchId},
};
use self::{searches::Searches, timers::Timers};
use crate::{
    session::{GameRecord, Session, Settings},
    store::{Store, StoreError},
};

/// How long the hub waits before it tries again to store something that nobody will send again.
const RETRY_DELAY: Duration = Duration::from_secs(1);

/// Every board and every game in play.
pub struct Hub<S> {
    store: S,
    /// The live games, and each board's latest.
    sessions: BTreeMap<String, Arc<Session>>,
    boards: BTreeMap<String, Board>,
    /// The board at the other end of each link that has said hello.
    links: BTreeMap<LinkId, String>,
    searches: Searches,
    timers: Timers,
    outputs: VecDeque<Output>,
    retry_at: Duration,
    /// The date when `now` was zero, counted from 1970.
    epoch: Duration,
    rng: fastrand::Rng,
}

impl<S: Store> Hub<S> {
    /// Takes up the games and boards in `store`. `seed` decides game ids and the engine's whims.
    pub fn open(store: S, seed: u64, now: Duration) -> Result<Self, StoreError> {
        let (games, boards) = store.load()?;
        let mut hub = Self {
            store,
            sessions: BTreeMap::new(),
            boards: boards.into_iter().map(|board| (board.id.clone(), Board::new(board))).collect(),
            links: BTreeMap::new(),
            searches: Searches::default(),
            timers: Timers::default(),
            outputs: VecDeque::new(),
            retry_at: Duration::ZERO,
            epoch: Duration::ZERO,
            rng: fastrand::Rng::with_seed(seed),
        };
        for game in games {
            hub.install(Session::new(game, now), now);
        }
        Ok(hub)
    }

    /// Says what the date was when `now` was zero, counted from 1970. It only dates new games.
    pub(crate) fn set_epoch(&mut self, epoch: Duration) {
        self.epoch = epoch;
    }

    /// The next thing for the driver to do.
    pub fn poll_output(&mut self) -> Option<Output> {
        self.outputs.pop_front()
    }

    /// When to call [`handle_timeout`](Self::handle_timeout). Any other call may change it.
    pub fn poll_timeout(&self) -> Option<Duration> {
        Some(self.timers.earliest()?.max(self.retry_at))
    }

    /// Does whatever has fallen due in any game.
    pub fn handle_timeout(&mut self, now: Duration) {
        for id in self.timers.games_due(now) {
            self.advance(&id, now);
        }
    }

    /// A live game, or a board's latest. The others are only in the store.
    pub fn session(&self, id: &str) -> Option<&Arc<Session>> {
        self.sessions.get(id)
    }

    /// The games that are being played.
    pub fn running(&self) -> impl Iterator<Item = &Arc<Session>> {
        self.sessions.values().filter(|session| !session.record().is_over())
    }

    /// A board that has ever connected.
    pub fn board(&self, id: &str) -> Option<&Board> {
        self.boards.get(id)
    }

    /// Every board that has ever connected, in the order of their ids.
    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        self.boards.values()
    }

    /// Does whatever has fallen due in one game.
    fn advance(&mut self, id: &str, now: Duration) {
        let Some(session) = self.sessions.get(id) else { return };
        if !is_due(session.poll_timeout(), now) || now < self.retry_at {
            return;
        }
        let mut session = Session::clone(session);
        session.handle_timeout(now);
        let stored = if is_due(session.successor_at(), now) {
            self.continue_exhibition(session, now)
        } else {
            self.commit(vec![session], None, now)
        };
        if stored.is_err() {
            self.retry_at = now + RETRY_DELAY;
        }
    }

    fn continue_exhibition(&mut self, mut last: Session, now: Duration) -> Result<(), StoreError> {
        let mut settings = last.record().settings();
        if settings.start.variant() == Variant::Chess960 {
            settings.start = random_chess960(&mut self.rng);
        }
        let id = self.unused_id()?;
        last.hand_over(&id);
        self.begin(id, settings, Some(last), now).map(drop)
    }

    /// Starts a game, in one transaction with the end of the one that it replaces.
    fn begin(
        &mut self,
        id: String,
        settings: Settings,
        replaced: Option<Session>,
        now: Duration,
    ) -> Result<Arc<Session>, StoreError> {
        let board = settings.board.as_ref().and_then(|board| self.boards.get(board));
        let board =
            board.map(|board| BoardRecord { game: Some(id.clone()), ..board.record.clone() });
        let session = self.new_session(id, settings, now);
        let begun = Arc::new(session.clone());
        self.commit(replaced.into_iter().chain([session]).collect(), board, now)?;
        Ok(begun)
    }

    fn new_session(&self, id: String, settings: Settings, now: Duration) -> Session {
        let created_at_ms = (self.epoch + now).as_millis() as u64;
        Session::new(GameRecord::new(id, settings, created_at_ms), now)
    }

    fn unused_id(&mut self) -> Result<String, StoreError> {
        loop {
            let id: String = (0..10).map(|_| self.rng.digit(36)).collect();
            if self.store.game(&id)?.is_none() {
                return Ok(id);
            }
        }
    }
}

/// One of the 960 starting positions.
pub(crate) fn random_chess960(rng: &mut fastrand::Rng) -> Position {
    Position::chess960(rng.u32(..960)).unwrap_or_default()
}

fn is_due(time: Option<Duration>, now: Duration) -> bool {
    time.is_some_and(|time| time <= now)
}
