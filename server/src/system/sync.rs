//! Sharing values between threads.

use std::{
    collections::HashMap,
    hash::Hash,
    sync::{Mutex, MutexGuard, PoisonError},
};

use futures_util::{Stream, StreamExt, future::ready};
use tokio::sync::watch;
use tokio_stream::wrappers::WatchStream;

/// Locks even after a panic elsewhere: no lock here guards a change that can be left half made.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Publish and subscribe, by key. A topic holds only its latest value, so publishing never waits
/// and a slow reader skips to the present.
pub(crate) struct Topics<K, T>(Mutex<HashMap<K, Topic<T>>>);

struct Topic<T> {
    latest: watch::Sender<Option<T>>,
    /// Whether the latest value is kept for watchers who come later.
    is_kept: bool,
}

impl<K: Clone + Eq + Hash, T: Clone + Send + Sync + 'static> Topics<K, T> {
    /// Sends a value to whoever is watching, if anyone is.
    pub(crate) fn publish(&self, id: &K, value: impl FnOnce() -> T) {
        if let Some(topic) = lock(&self.0).get(id).filter(|topic| !topic.latest.is_closed()) {
            topic.latest.send_replace(Some(value()));
        }
    }

    /// Sends a value, and keeps it for later watchers.
    pub(crate) fn keep(&self, id: &K, value: T) {
        let mut topics = lock(&self.0);
        let topic = topics.entry(id.clone()).or_default();
        topic.is_kept = true;
        topic.latest.send_replace(Some(value));
    }

    /// Withdraws the value that is kept, also from watchers who have yet to read it.
    pub(crate) fn forget(&self, id: &K) {
        if let Some(topic) = lock(&self.0).get_mut(id) {
            topic.is_kept = false;
            topic.latest.send_replace(None);
        }
    }

    /// The value that is kept, if any, and then each that is sent.
    pub(crate) fn follow(&self, id: &K) -> impl Stream<Item = T> + Send + use<K, T> {
        let mut topics = lock(&self.0);
        topics.retain(|_, topic| topic.is_kept || !topic.latest.is_closed());
        let topic = topics.entry(id.clone()).or_default();
        let mut receiver = topic.latest.subscribe();
        if topic.is_kept {
            receiver.mark_changed();
        }
        WatchStream::from_changes(receiver).filter_map(ready)
    }
}

impl<K, T> Default for Topics<K, T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T> Default for Topic<T> {
    fn default() -> Self {
        Self { latest: watch::Sender::new(None), is_kept: false }
    }
}
