//! What watchers follow. Each feed holds only its latest value, so publishing never waits and a
//! slow reader skips to the present.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use futures_util::{Stream, StreamExt, future::ready};
use tokio::sync::{mpsc, watch};
use tokio_stream::wrappers::WatchStream;
use torres_proto::v1;

use crate::{hub::Board, lock, session::Session, study::Review};

/// Every feed of one server.
#[derive(Default)]
pub(crate) struct Feeds {
    pub(crate) games: Topics<Arc<Session>>,
    pub(crate) reviews: Topics<Arc<Review>>,
    pub(crate) boards: Topics<Arc<Board>>,
    pub(crate) telemetry: Topics<Arc<v1::Telemetry>>,
    pub(crate) tables: Topics<Arc<v1::TableView>>,
    /// Signals that the overview may have changed.
    pub(crate) changes: watch::Sender<()>,
    /// The overview, as JSON that all its watchers share.
    pub(crate) overview: watch::Sender<Arc<str>>,
    /// The way to each simulated table's hand.
    pub(crate) hands: Mutex<HashMap<String, mpsc::Sender<v1::Gesture>>>,
}

/// One feed for each game, or for each board.
pub(crate) struct Topics<T>(Mutex<HashMap<String, Topic<T>>>);

struct Topic<T> {
    latest: watch::Sender<Option<T>>,
    /// Whether the latest value is kept for watchers who come later.
    is_kept: bool,
}

impl<T: Clone + Send + Sync + 'static> Topics<T> {
    /// Sends a value to whoever is watching, if anyone is.
    pub(crate) fn publish(&self, id: &str, value: impl FnOnce() -> T) {
        if let Some(topic) = lock(&self.0).get(id).filter(|topic| !topic.latest.is_closed()) {
            topic.latest.send_replace(Some(value()));
        }
    }

    /// Sends a value, and keeps it for later watchers.
    pub(crate) fn keep(&self, id: &str, value: T) {
        let mut topics = lock(&self.0);
        let topic = topics.entry(id.to_owned()).or_default();
        topic.is_kept = true;
        topic.latest.send_replace(Some(value));
    }

    /// The value that is kept, if any, and then each that is sent.
    pub(crate) fn follow(&self, id: &str) -> impl Stream<Item = T> + Send + use<T> {
        let mut topics = lock(&self.0);
        topics.retain(|_, topic| topic.is_kept || !topic.latest.is_closed());
        let topic = topics.entry(id.to_owned()).or_default();
        let mut receiver = topic.latest.subscribe();
        if topic.is_kept {
            receiver.mark_changed();
        }
        WatchStream::from_changes(receiver).filter_map(ready)
    }
}

impl<T> Default for Topics<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T> Default for Topic<T> {
    fn default() -> Self {
        Self { latest: watch::Sender::new(None), is_kept: false }
    }
}
