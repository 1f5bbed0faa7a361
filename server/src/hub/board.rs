//! What the hub knows of one board.

use torres_proto::v1;

use super::LinkId;

/// The part of a board that is stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BoardRecord {
    /// The id that its owner chose.
    pub id: String,
    /// Whether its table is simulated.
    pub simulated: bool,
    /// Names the run of sequence numbers that `acknowledged` belongs to.
    pub journal_id: String,
    /// The last action that was accepted or refused.
    pub acknowledged: u64,
    /// Its latest game.
    pub game: Option<String>,
}

/// A board that has connected at some time.
#[derive(Clone, Debug)]
pub struct Board {
    pub(super) record: BoardRecord,
    /// Its last greeting since the server started.
    pub(super) hello: Option<v1::Hello>,
    pub(super) link: Option<Link>,
}

/// What lasts as long as one stream.
#[derive(Clone, Debug)]
pub(super) struct Link {
    pub(super) id: LinkId,
    /// That of the last state sent.
    pub(super) serial: u64,
    pub(super) refusal: Option<v1::Refusal>,
    pub(super) status: Option<v1::Status>,
}

impl Board {
    pub(crate) fn new(record: BoardRecord) -> Self {
        Self { record, hello: None, link: None }
    }

    /// The id that its owner chose.
    pub fn id(&self) -> &str {
        &self.record.id
    }

    /// Its latest game, running or over.
    pub fn game_id(&self) -> Option<&str> {
        self.record.game.as_deref()
    }

    /// The last of its actions that was accepted or refused.
    pub fn acknowledged(&self) -> u64 {
        self.record.acknowledged
    }

    /// Whether its table is simulated.
    pub fn is_simulated(&self) -> bool {
        self.record.simulated
    }

    /// Whether it has a stream open.
    pub fn is_connected(&self) -> bool {
        self.link.is_some()
    }

    /// How it last introduced itself, if it has since the server started.
    pub fn hello(&self) -> Option<&v1::Hello> {
        self.hello.as_ref()
    }

    /// What it last said on the stream that is open.
    pub fn status(&self) -> Option<&v1::Status> {
        self.link.as_ref()?.status.as_ref()
    }
}
