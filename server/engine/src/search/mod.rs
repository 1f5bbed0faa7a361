//! Principal variation search, deepened a ply at a time.
//!
//! Read it from the top down: `root` deepens, `node` decides whether a position needs its moves
//! searched, `moves` searches them, and `quiescence` plays out the captures at the horizon.
//! Further threads search the same tree and help only through the shared `table`.

mod correction;
mod history;
mod margins;
mod mate;
mod moves;
mod node;
mod picker;
mod quiescence;
mod root;
mod table;
mod worker;

use std::sync::atomic::AtomicU64;
use std::thread;
use std::time::Instant;

use torres_common::{Game, Move};

use self::{history::History, table::Table, worker::Worker};
use crate::evaluator::Evaluator;
use crate::{Limits, Line, Stop, Tablebase};

/// What lasts from one search to the next.
pub(crate) struct Memory {
    table: Table,
    /// One for each thread.
    histories: Vec<History>,
}

impl Memory {
    pub(crate) fn new(table_bytes: usize) -> Self {
        Self { table: Table::new(table_bytes), histories: vec![History::default()] }
    }

    pub(crate) fn resize_table(&mut self, bytes: usize) {
        // There may not be room for the old table and the new one at once.
        self.table = Table::new(0);
        self.table = Table::new(bytes);
    }

    pub(crate) fn set_threads(&mut self, threads: usize) {
        self.histories.resize_with(threads, History::default);
    }

    pub(crate) fn clear(&mut self) {
        self.table.clear();
        self.histories.fill_with(History::default);
    }
}

/// One search, from the question to the answer.
pub(crate) struct Task<'a> {
    pub(crate) game: &'a Game,
    /// The legal moves to choose from.
    pub(crate) moves: Vec<Move>,
    pub(crate) lines: usize,
    pub(crate) limits: Limits,
    pub(crate) started: Instant,
    pub(crate) stop: &'a Stop,
    pub(crate) tablebase: Option<&'a Tablebase>,
}

/// What the threads of one search have in common.
struct Shared<'a> {
    task: &'a Task<'a>,
    table: &'a Table,
    nodes: AtomicU64,
    /// Set when the first thread has its answer.
    finished: Stop,
}

impl Task<'_> {
    pub(crate) fn run(
        &self,
        memory: &mut Memory,
        evaluator: Evaluator,
        on_progress: &mut dyn FnMut(&[Line]),
    ) -> Vec<Line> {
        memory.table.begin_search();
        let Memory { table, histories } = memory;
        let (Some((first, others)), false) = (histories.split_first_mut(), self.moves.is_empty())
        else {
            return Vec::new();
        };
        let shared =
            &Shared { task: self, table, nodes: AtomicU64::new(0), finished: Stop::default() };
        thread::scope(|scope| {
            for history in others {
                let mut helper = Worker::new(shared, history, evaluator.clone());
                // If the system has no thread to spare, the search goes on with fewer.
                let _ = thread::Builder::new().spawn_scoped(scope, move || helper.assist());
            }
            let lines = Worker::new(shared, first, evaluator).lead(on_progress);
            shared.finished.stop();
            lines
        })
    }
}
