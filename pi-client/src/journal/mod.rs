//! What a board must not forget: unacknowledged actions, the game, and where the pieces are.
//!
//! The journal is a text file that only grows, until it is rewritten as one entry. Each line is a
//! CRC-32 and a JSON object, so a write that a power cut tore is recognised and costs only itself.

mod line;
mod storage;

use std::io;

use serde::{Deserialize, Serialize};
use torres_pi_core::controller::{Action, Memory, StatedGame};

pub(crate) use storage::FileStorage;
pub use storage::Storage;

use crate::format::{NewerFormat, Versioned};

const VERSION: u32 = 1;

/// The journal is rewritten once this much has been appended.
const REWRITE_AFTER_BYTES: usize = 256 << 10;

/// Why a journal cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum JournalError {
    /// The storage failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// A later release wrote it.
    #[error(transparent)]
    Newer(#[from] NewerFormat),
}

/// The first line.
#[derive(Serialize, Deserialize)]
struct Header {
    version: u32,
    id: String,
}

/// What the server last said.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Statement {
    pub(crate) game: Option<StatedGame>,
    pub(crate) acknowledged: u64,
}

/// Every other line: changes that are stored together or not at all.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Entry {
    #[serde(skip_serializing_if = "Option::is_none")]
    statement: Option<Statement>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    actions: Vec<(u64, Action)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    memory: Option<Memory>,
    last_sequence: u64,
}

pub(crate) struct Journal {
    storage: Box<dyn Storage>,
    id: String,
    statement: Statement,
    outbox: Vec<(u64, Action)>,
    memory: Option<Memory>,
    last_sequence: u64,
    appended_bytes: usize,
    /// Why the storage is behind, if it is.
    failure: Option<io::Error>,
}

impl Journal {
    /// Reads what can be read, and sets a damaged tail aside. `new_id` names a new journal.
    pub(crate) fn open(
        mut storage: Box<dyn Storage>,
        new_id: String,
    ) -> Result<Self, JournalError> {
        let content = storage.read()?;
        line::take::<Versioned>(&mut &content[..]).map_or(Ok(()), |first| first.check(VERSION))?;
        let mut rest = &content[..];
        let header = line::take::<Header>(&mut rest);
        let mut journal = Self {
            storage,
            id: header.as_ref().map_or(new_id, |header| header.id.clone()),
            statement: Statement::default(),
            outbox: Vec::new(),
            memory: None,
            last_sequence: 0,
            appended_bytes: 0,
            failure: None,
        };
        while let Some(entry) = header.as_ref().and_then(|_| line::take(&mut rest)) {
            journal.apply(entry);
        }
        if !rest.is_empty() {
            let place = journal.storage.set_aside(rest)?;
            tracing::warn!(
                "the last {} bytes of the journal are damaged and were moved to {place}; \
                 the game resumes from what came before them",
                rest.len()
            );
            // The server may have seen the sequences in there, and would skip them if reused.
            journal.last_sequence = journal.last_sequence.saturating_add(rest.len() as u64);
        }
        journal.rewrite()?;
        Ok(journal)
    }

    pub(crate) fn id(&self) -> &str {
        &self.id
    }

    pub(crate) fn memory(&self) -> Option<&Memory> {
        self.memory.as_ref()
    }

    /// The server's game, with the actions that it has not acknowledged yet.
    pub(crate) fn game(&self) -> Option<StatedGame> {
        let mut game = self.statement.game.clone();
        self.outbox.iter().for_each(|(_, action)| action.apply(&mut game));
        game
    }

    /// The actions to send, with their sequences. None is sent before it is stored.
    pub(crate) fn outbox(&self) -> &[(u64, Action)] {
        if self.failure.is_some() { &[] } else { &self.outbox }
    }

    pub(crate) fn failure(&self) -> Option<&io::Error> {
        self.failure.as_ref()
    }

    /// Stores what people did, together with the table that it left.
    pub(crate) fn record(&mut self, actions: Vec<Action>, memory: Option<Memory>) {
        let number = |action| {
            self.last_sequence = self.last_sequence.saturating_add(1);
            (self.last_sequence, action)
        };
        let actions = actions.into_iter().map(number).collect();
        self.write(Entry { statement: None, actions, memory, last_sequence: self.last_sequence });
    }

    /// Stores what the server said, and forgets the actions that it acknowledged.
    pub(crate) fn state(&mut self, statement: Statement) {
        if statement != self.statement {
            let last_sequence = self.last_sequence.max(statement.acknowledged);
            self.write(Entry { statement: Some(statement), last_sequence, ..Entry::default() });
        }
    }

    /// Tries again after a failure.
    pub(crate) fn retry(&mut self) {
        if self.failure.is_some() {
            self.failure = self.rewrite().err();
        }
    }

    fn write(&mut self, entry: Entry) {
        let line = line::encode(&entry);
        self.apply(entry);
        // A failed append may have left half a line, which only a rewrite removes.
        let written = match self.failure.is_some() || self.appended_bytes > REWRITE_AFTER_BYTES {
            true => self.rewrite(),
            false => line.and_then(|line| {
                self.appended_bytes += line.len();
                self.storage.append(&line)
            }),
        };
        self.failure = written.err();
    }

    fn apply(&mut self, Entry { statement, actions, memory, last_sequence }: Entry) {
        if let Some(statement) = statement {
            self.outbox.retain(|&(sequence, _)| sequence > statement.acknowledged);
            self.statement = statement;
        }
        self.outbox.extend(actions);
        self.memory = memory.or(self.memory.take());
        self.last_sequence = last_sequence;
    }

    fn rewrite(&mut self) -> io::Result<()> {
        let header = Header { version: VERSION, id: self.id.clone() };
        let entry = Entry {
            statement: Some(self.statement.clone()),
            actions: self.outbox.clone(),
            memory: self.memory.clone(),
            last_sequence: self.last_sequence,
        };
        self.appended_bytes = 0;
        self.storage.replace(&[line::encode(&header)?, line::encode(&entry)?].concat())
    }
}

#[cfg(test)]
mod tests;
