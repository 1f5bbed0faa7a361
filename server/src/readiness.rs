//! Whether the server would take a move now.

use std::time::Duration;

use tokio::time::timeout;

use crate::{Code, Refusal, app::App, hub::Hub, store::Database};

const MAX_HUB_WAIT: Duration = Duration::from_secs(2);

impl App {
    /// Fails while the server stops, is far behind with its games, or cannot write.
    pub(crate) async fn require_ready(&self) -> Result<(), Refusal> {
        if self.stopping.is_cancelled() {
            return Err(Refusal::stopping());
        }
        self.ask_promptly(|_| ()).await?;
        let writable = self.with_database(Database::require_writable).await;
        writable.map_err(|refusal| Code::Busy.because(refusal.message))
    }

    /// Asks the hub, without waiting for one that is far behind.
    pub(crate) async fn ask_promptly<T: Send + 'static>(
        &self,
        question: impl FnOnce(&Hub<Database>) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let answer = timeout(MAX_HUB_WAIT, self.hub.call(|hub, _| question(hub))).await;
        answer.map_err(|_| Code::Busy.because("The server is far behind with its games."))?
    }
}
