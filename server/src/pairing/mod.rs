//! Which boards may connect. `pairing.proto` describes how one comes to.

mod announcement;
mod requests;

use std::sync::Arc;

use tokio::sync::watch;
use torres_proto::pairing::Pin;

pub(crate) use self::{
    announcement::Announcement,
    requests::{PairingRequest, Requests},
};
use crate::{
    Code, Refusal,
    app::App,
    date::now_ms,
    secret::{KeyHash, new_secret},
    store::{Database, PairedBoard, StoreError},
};

pub(crate) struct Pairings {
    /// That of the server's own certificate.
    pub(crate) pin: Pin,
    pub(crate) requests: Requests,
    /// Marked whenever a token may have ended.
    changes: watch::Sender<()>,
}

/// A token that was good when it was shown.
pub(crate) struct Grant {
    pub(crate) board: String,
    token: KeyHash,
    changes: watch::Receiver<()>,
}

impl Pairings {
    pub(crate) fn new(pin: Pin) -> Self {
        Self { pin, requests: Requests::default(), changes: watch::Sender::new(()) }
    }
}

/// Gives a board a new token, and ends its old one.
pub(crate) async fn issue(app: &App, board: String) -> Result<(PairedBoard, String), Refusal> {
    let token = format!("board_{}", new_secret()?);
    let hash = KeyHash::of(&token);
    let paired = PairedBoard { board, paired_at_ms: now_ms() };
    let paired = change(app, move |database| database.pair(&paired, hash).map(|()| paired)).await?;
    tracing::info!(board = paired.board, "board paired");
    Ok((paired, token))
}

/// Ends a board's token, and with it the board's streams.
pub(crate) async fn revoke(app: &App, board: String) -> Result<(), Refusal> {
    let named = board.clone();
    if !change(app, move |database| database.unpair(&named)).await? {
        return Err(Code::NotFound.because(format!("No board called {board:?} is paired.")));
    }
    tracing::info!(board, "board revoked");
    Ok(())
}

/// The streams are told from the same thread, which goes on even if the caller goes away.
async fn change<T: Send + 'static>(
    app: &App,
    write: impl FnOnce(&Database) -> Result<T, StoreError> + Send + 'static,
) -> Result<T, Refusal> {
    let changes = app.pairings.changes.clone();
    app.with_database(move |database| write(database).inspect(|_| changes.send_replace(()))).await
}

impl Grant {
    pub(crate) async fn of(app: &App, token: KeyHash) -> Result<Option<Self>, Refusal> {
        // Before the look-up, so that no change falls between the two.
        let changes = app.pairings.changes.subscribe();
        let board = app.with_database(move |database| database.board_of(token)).await?;
        Ok(board.map(|board| Self { board, token, changes }))
    }

    /// Waits until the token is good no more.
    pub(crate) async fn ended(self, app: Arc<App>) -> Result<(), Refusal> {
        let Self { token, mut changes, .. } = self;
        while changes.changed().await.is_ok()
            && app.with_database(move |database| database.board_of(token)).await?.is_some()
        {
        }
        Ok(())
    }
}
