//! Who may speak for a board.

use std::sync::Arc;

use axum::http::Extensions;
use tonic::{Status, metadata::MetadataMap};

use crate::{Refusal, Role, access::Caller, app::App, listener::Peer, pairing::Grant};

/// The right to speak for a board.
pub(super) enum Admission {
    /// The owner speaks for any.
    Owner,
    Board(Grant),
}

/// The board that a stream may name, or with `None` any.
pub(super) struct Scope(Option<String>);

impl Admission {
    pub(super) async fn of(
        app: &App,
        metadata: &MetadataMap,
        extensions: &Extensions,
    ) -> Result<Self, Status> {
        require_privacy(extensions)?;
        let caller = caller(extensions)?;
        let header = metadata.get("authorization").and_then(|value| value.to_str().ok());
        let token = header.and_then(|header| header.split_once(' ')).map(|(_, token)| token.trim());
        // A board's token counts even where none is asked for, so that revoking always works.
        match token.filter(|_| caller.login.is_none()) {
            Some(token) => Grant::of(app, token).await?.map(Self::Board).ok_or_else(|| {
                Status::unauthenticated("the board's token is unknown here, or has been revoked")
            }),
            None if caller.role == Role::Owner => Ok(Self::Owner),
            None => Err(Status::unauthenticated("this server takes only paired boards and logins")),
        }
    }

    pub(super) fn scope(&self) -> Scope {
        match self {
            Self::Owner => Scope(None),
            Self::Board(grant) => Scope(Some(grant.board.clone())),
        }
    }

    /// Runs a stream for as long as its token is good.
    pub(super) async fn during(
        self,
        app: Arc<App>,
        stream: impl Future<Output = Result<(), Status>>,
    ) -> Result<(), Status> {
        let Self::Board(grant) = self else { return stream.await };
        tokio::select! {
            ended = stream => ended,
            ended = grant.ended(app) => {
                ended?;
                Err(Status::unauthenticated("the board's token has been revoked"))
            }
        }
    }
}

impl Scope {
    pub(super) fn require(&self, named: &str) -> Result<(), Status> {
        match &self.0 {
            Some(own) if own != named => Err(Status::permission_denied(format!(
                "the token is that of the board {own:?}, and drives no other"
            ))),
            _ => Ok(()),
        }
    }
}

pub(super) fn caller(extensions: &Extensions) -> Result<&Caller, Refusal> {
    extensions.get().ok_or_else(Refusal::internal)
}

/// A token must not cross a network in plain text. A proxy on this machine has ended the TLS.
pub(super) fn require_privacy(extensions: &Extensions) -> Result<(), Status> {
    let peer: &Peer = extensions.get().ok_or_else(Refusal::internal)?;
    if peer.is_tls || peer.address.ip().is_loopback() {
        return Ok(());
    }
    Err(Status::failed_precondition(
        "a board must use TLS beyond loopback, on this same port: `torres-pi pair` sets that up",
    ))
}
