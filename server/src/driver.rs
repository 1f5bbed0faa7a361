//! Runs the hub on a thread of its own, where it may wait for the disk, and does what it puts out.

use std::{
    collections::HashMap,
    io,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
        mpsc::{self, RecvTimeoutError},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use tokio::sync::oneshot;
use tokio_util::sync::DropGuard;
use torres_engine::{Engine, Line, Stop};
use torres_proto::v1;

use crate::{
    Refusal, date,
    feeds::{Edition, Feeds},
    hub::{Closing, Hub, LinkId, Output, Search, SearchId},
    lab::chess_net,
    metrics::METRICS,
    pool::{Job, Pool, Priority},
    session::{Brain, Reply},
    store::Database,
};

/// A search changes its mind too often before this to be worth moving the head for.
const LIKELY_MOVE_AFTER: Duration = Duration::from_millis(50);

/// Where the hub's messages for one board go.
pub(crate) type LinkSender = tokio::sync::mpsc::Sender<Result<v1::ServerMessage, Closing>>;

type Call = Box<dyn FnOnce(&mut Driver, Duration) + Send>;

enum Request {
    /// With the time at which it was made.
    Call(Call, Instant),
    Stop,
}

/// The way to the hub from any thread or task.
#[derive(Clone)]
pub(crate) struct HubHandle {
    requests: mpsc::Sender<Request>,
    origin: Instant,
    lab_folder: Arc<Path>,
    links_opened: Arc<AtomicU64>,
}

struct Driver {
    hub: Hub<Database>,
    handle: HubHandle,
    links: HashMap<LinkId, LinkSender>,
    searches: HashMap<SearchId, Job>,
    pool: Pool,
    feeds: Arc<Feeds>,
}

impl HubHandle {
    /// Starts the thread, for a hub that was opened at time zero. It drops `alive` however it ends.
    pub(crate) fn start(
        hub: Hub<Database>,
        pool: Pool,
        feeds: Arc<Feeds>,
        lab_folder: &Path,
        alive: DropGuard,
    ) -> io::Result<(Self, JoinHandle<()>)> {
        let (requests, inbox) = mpsc::channel();
        let handle = Self {
            requests,
            origin: Instant::now(),
            lab_folder: lab_folder.into(),
            links_opened: Arc::default(),
        };
        let (links, searches) = Default::default();
        let driver = Driver { hub, handle: handle.clone(), links, searches, pool, feeds };
        let thread = thread::Builder::new().name("hub".into()).spawn(move || {
            let _alive = alive;
            driver.run(&inbox);
        })?;
        Ok((handle, thread))
    }

    /// The time, as the hub counts it.
    pub(crate) fn now(&self) -> Duration {
        self.origin.elapsed()
    }

    /// Runs `call` with the hub and the time. It runs even if the future is dropped meanwhile.
    pub(crate) async fn call<T: Send + 'static>(
        &self,
        call: impl FnOnce(&mut Hub<Database>, Duration) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        self.ask(|driver, now| call(&mut driver.hub, now)).await
    }

    /// Names a new stream from a board, whose messages are to go to `sender`.
    pub(crate) fn open_link(&self, sender: LinkSender) -> LinkId {
        let link = LinkId(self.links_opened.fetch_add(1, Ordering::Relaxed));
        self.tell(move |driver, _| drop(driver.links.insert(link, sender)));
        link
    }

    /// Hands the hub a message, unless it has ended the stream: another `Hello` would reopen that.
    /// Waits until it is taken, which slows a board that floods the hub.
    pub(crate) async fn deliver(
        &self,
        link: LinkId,
        message: v1::BoardMessage,
    ) -> Result<(), Refusal> {
        self.ask(move |driver, now| {
            if driver.links.contains_key(&link) {
                driver.hub.handle_message(link, message, now);
            }
        })
        .await
    }

    pub(crate) fn close_link(&self, link: LinkId) {
        self.tell(move |driver, now| driver.drop_link(link, now));
    }

    /// Ends the thread once it has answered every call so far.
    pub(crate) fn stop(&self) {
        self.requests.send(Request::Stop).ok();
    }

    async fn ask<T: Send + 'static>(
        &self,
        call: impl FnOnce(&mut Driver, Duration) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let (sender, receiver) = oneshot::channel();
        self.tell(|driver, now| drop(sender.send(call(driver, now))));
        receiver.await.map_err(|_| Refusal::stopping())
    }

    fn tell(&self, call: impl FnOnce(&mut Driver, Duration) + Send + 'static) {
        self.requests.send(Request::Call(Box::new(call), Instant::now())).ok();
    }

    /// Finds a move on one of the pool's threads, and tells the hub what it favours meanwhile.
    fn think(&self, search: &Search, engine: &mut Engine, stop: &Stop) -> Option<Reply> {
        let (&Search { id, brain, limits, seed, .. }, started) = (search, Instant::now());
        let Brain::Torres(level) = brain else { return chess_net::think(&self.lab_folder, search) };
        let line = engine.choose(&search.game, level, limits, seed, stop, |line: &Line| {
            if let Some(&mv) = line.moves.first().filter(|_| started.elapsed() > LIKELY_MOVE_AFTER)
            {
                self.tell(move |driver, now| driver.hub.handle_likely_move(id, mv, now));
            }
        })?;
        METRICS.replies.inc();
        METRICS.reply_nodes.inc_by(line.nodes);
        Some(Reply { mv: *line.moves.first()?, score: line.score })
    }
}

impl Driver {
    fn run(mut self, inbox: &mpsc::Receiver<Request>) {
        loop {
            while let Some(output) = self.hub.poll_output() {
                self.carry_out(output);
            }
            let due = self.hub.poll_timeout();
            let wait = due.map_or(Duration::MAX, |due| due.saturating_sub(self.handle.now()));
            let request = inbox.recv_timeout(wait);
            let now = self.handle.now();
            // A Raspberry Pi learns the date after it boots, and a laptop sleeps.
            self.hub.set_epoch(date::since_1970().saturating_sub(now));
            match request {
                Ok(Request::Call(call, made)) => {
                    METRICS.hub_wait_seconds.observe(made.elapsed().as_secs_f64());
                    call(&mut self, now);
                }
                Err(RecvTimeoutError::Timeout) => {}
                Ok(Request::Stop) | Err(RecvTimeoutError::Disconnected) => return,
            }
            if due.is_some_and(|due| due <= now) {
                self.hub.handle_timeout(now);
            }
        }
    }

    fn carry_out(&mut self, output: Output) {
        match output {
            Output::Send(link, message) => {
                // A board that has stopped reading is sent the present when it reconnects.
                if self.links.get(&link).is_some_and(|sender| sender.try_send(Ok(message)).is_err())
                {
                    self.drop_link(link, self.handle.now());
                }
            }
            Output::Close(link, closing) => {
                if let Some(sender) = self.links.remove(&link) {
                    sender.try_send(Err(closing)).ok();
                }
            }
            Output::Search(search) => self.start_search(search),
            Output::CancelSearch(id) => drop(self.searches.remove(&id)),
            Output::GameChanged(session) => {
                self.feeds.games.publish(session.id(), || Edition::of(Arc::clone(&session)));
                self.feeds.changes.send_replace(());
            }
            Output::BoardChanged(id) => {
                if let Some(board) = self.hub.board(&id) {
                    self.feeds.boards.publish(&id, || Edition::of(board.clone()));
                }
                self.feeds.changes.send_replace(());
            }
        }
    }

    fn drop_link(&mut self, link: LinkId, now: Duration) {
        self.links.remove(&link);
        self.hub.handle_disconnect(link, now);
    }

    fn start_search(&mut self, search: Search) {
        let (id, thinker, messenger) = (search.id, self.handle.clone(), self.handle.clone());
        let job = self.pool.submit(
            if search.is_awaited { Priority::Game } else { Priority::Exhibition },
            move |engine, stop| thinker.think(&search, engine, stop),
            move |reply| messenger.tell(move |driver, now| driver.answer(id, reply.flatten(), now)),
        );
        // A game's search is refused only when the server is stopping.
        self.searches.extend(job.map(|job| (id, job)));
    }

    fn answer(&mut self, search: SearchId, reply: Option<Reply>, now: Duration) {
        self.searches.remove(&search);
        match reply {
            Some(reply) => self.hub.handle_reply(search, reply, now),
            None => self.hub.handle_search_failure(search, now),
        }
    }
}
