//! What watchers follow. Each feed holds only its latest value, so publishing never waits and a
//! slow reader skips to the present.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use futures_util::{Stream, StreamExt, future::ready};
use tokio::sync::{mpsc, watch};
use tokio_stream::wrappers::WatchStream;
use torres_proto::v1;

use crate::{hub::Board, lock, session::Session, study::Review};

/// How old the clocks may be in a text that one watcher takes over from another.
const FRESH_FOR: Duration = Duration::from_millis(100);

/// Every feed of one server.
#[derive(Default)]
pub(crate) struct Feeds {
    pub(crate) games: Topics<Arc<Edition<Arc<Session>>>>,
    pub(crate) reviews: Topics<Arc<Review>>,
    pub(crate) boards: Topics<Arc<Edition<Board>>>,
    pub(crate) telemetry: Topics<Arc<Edition<v1::Telemetry>>>,
    pub(crate) tables: Topics<Arc<Edition<v1::TableView>>>,
    /// Signals that the overview may have changed.
    pub(crate) changes: watch::Sender<()>,
    /// The overview, as JSON that all its watchers share.
    pub(crate) overview: watch::Sender<Arc<str>>,
    /// The way to each simulated table's hand.
    pub(crate) hands: Mutex<HashMap<String, mpsc::Sender<v1::Gesture>>>,
}

/// One state of something, which is written out once for all who watch it.
pub(crate) struct Edition<T> {
    pub(crate) value: T,
    /// With the time at which it was written.
    text: Mutex<Option<(Duration, Arc<str>)>>,
}

impl<T> Edition<T> {
    pub(crate) fn of(value: T) -> Arc<Self> {
        Arc::new(Self { value, text: Mutex::default() })
    }

    /// What `write` gave a moment ago, or else what it gives now.
    pub(crate) fn text<E>(
        &self,
        now: Duration,
        write: impl FnOnce(&T) -> Result<Arc<str>, E>,
    ) -> Result<Arc<str>, E> {
        let mut kept = lock(&self.text);
        match &*kept {
            Some((written_at, text)) if now < *written_at + FRESH_FOR => Ok(text.clone()),
            _ => Ok(kept.insert((now, write(&self.value)?)).1.clone()),
        }
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn watchers_share_a_text_until_its_clocks_are_stale() {
        let edition = Edition::of(());
        let text_at = |ms: u64| {
            edition.text(Duration::from_millis(ms), |_| Ok::<_, ()>(ms.to_string().into())).unwrap()
        };
        assert_eq!([5, 104, 105].map(text_at), ["5", "5", "105"].map(Arc::from));
    }
}
