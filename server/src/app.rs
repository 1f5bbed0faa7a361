//! What the gRPC and HTTP handlers share.

use std::sync::Arc;

use tokio::{sync::Semaphore, task};
use tokio_util::sync::CancellationToken;

use crate::{
    Refusal,
    access::Access,
    driver::HubHandle,
    feeds::Feeds,
    hub::Board,
    lab::Lab,
    pairing::Pairings,
    places::Places,
    pool::Pool,
    session::Session,
    store::{Database, Store},
    study::{Analyst, Reviewer},
};

/// The parts of a running server.
pub(crate) struct App {
    pub(crate) access: Access,
    pub(crate) hub: HubHandle,
    pub(crate) database: Database,
    pub(crate) pairings: Pairings,
    pub(crate) pool: Pool,
    pub(crate) feeds: Arc<Feeds>,
    pub(crate) analyst: Analyst,
    pub(crate) reviewer: Reviewer,
    pub(crate) lab: Lab,
    pub(crate) imports: Arc<Semaphore>,
    pub(crate) watchers: Places,
    /// Cancelled when the server begins to stop, which ends every stream.
    pub(crate) stopping: CancellationToken,
}

impl App {
    /// Any game, live or stored, as it is now.
    pub(crate) async fn session(&self, id: &str) -> Result<Arc<Session>, Refusal> {
        let wanted = id.to_owned();
        if let Some(session) = self.hub.call(move |hub, _| hub.session(&wanted).cloned()).await? {
            return Ok(session);
        }
        let wanted = id.to_owned();
        let record = self.with_database(move |database| database.game(&wanted)).await?;
        let record = record.ok_or_else(|| Refusal::no_such_game(id))?;
        Ok(Arc::new(Session::new(record, self.hub.now())))
    }

    /// A board as it is now, if it has ever connected.
    pub(crate) async fn board(&self, id: &str) -> Result<Option<Board>, Refusal> {
        let id = id.to_owned();
        self.hub.call(move |hub, _| hub.board(&id).cloned()).await
    }

    /// Uses the database on a thread that may block.
    pub(crate) async fn with_database<T, E>(
        &self,
        task: impl FnOnce(&Database) -> Result<T, E> + Send + 'static,
    ) -> Result<T, Refusal>
    where
        T: Send + 'static,
        E: Into<Refusal> + Send + 'static,
    {
        let database = self.database.clone();
        match task::spawn_blocking(move || task(&database)).await {
            Ok(answer) => answer.map_err(Into::into),
            Err(_) => Err(Refusal::internal()),
        }
    }
}
