//! `BoardService`: carries messages between a board and the hub.

use std::sync::Arc;

use futures_util::TryStreamExt;
use tokio::sync::mpsc;
use tokio_stream::wrappers::ReceiverStream;
use tonic::{Request, Response, Status, Streaming};
use torres_proto::v1::{
    BoardMessage, ServerMessage, Telemetry, board_message::Body, board_service_server::BoardService,
};

use super::{
    admission::{Admission, Scope},
    service::{Replies, Services, converse, first_message},
};
use crate::{
    api::{App, Refusal},
    model::BoardId,
    play::{Closing, Edition, LinkId, LinkSender},
};

/// A board with this many messages unread is dropped.
const MAX_UNREAD: usize = 64;

#[tonic::async_trait]
impl BoardService for Services {
    type ConnectStream = Replies<ServerMessage>;

    async fn connect(
        &self,
        request: Request<Streaming<BoardMessage>>,
    ) -> Result<Response<Self::ConnectStream>, Status> {
        let admission = Admission::of(&self.0, request.extensions()).await?;
        let (sender, receiver) = mpsc::channel(MAX_UNREAD);
        let replies = ReceiverStream::new(receiver).map_err(Status::from);
        let listen = listen(Arc::clone(&self.0), admission.scope(), request.into_inner(), sender);
        let listen = admission.during(Arc::clone(&self.0), listen);
        Ok(Response::new(converse(&self.0, replies, listen)))
    }
}

/// Tells the hub when a stream has ended, however it did.
struct OpenLink {
    app: Arc<App>,
    id: LinkId,
}

impl Drop for OpenLink {
    fn drop(&mut self) {
        self.app.hub.close_link(self.id);
    }
}

impl OpenLink {
    async fn deliver(&self, message: BoardMessage) -> Result<(), Status> {
        Ok(self.app.hub.deliver(self.id, message).await.map_err(Refusal::from)?)
    }

    /// The board's id, unless the hub has refused it.
    async fn board(&self) -> Result<Option<BoardId>, Status> {
        let id = self.id;
        Ok(self
            .app
            .hub
            .call(move |hub, _| hub.board_at(id).cloned())
            .await
            .map_err(Refusal::from)?)
    }
}

/// A board's telemetry holds only while its stream lasts.
struct TelemetryFeed<'a> {
    app: &'a App,
    board: BoardId,
}

impl TelemetryFeed<'_> {
    fn send(&self, news: Telemetry) {
        self.app.hub.feeds.telemetry.keep(&self.board, Edition::of(news));
    }
}

impl Drop for TelemetryFeed<'_> {
    fn drop(&mut self) {
        self.app.hub.feeds.telemetry.forget(&self.board);
    }
}

async fn listen(
    app: Arc<App>,
    scope: Scope,
    mut inbound: Streaming<BoardMessage>,
    sender: LinkSender,
) -> Result<(), Status> {
    let link = OpenLink { id: app.hub.open_link(sender), app };
    let first = first_message(&mut inbound).await?;
    if let Some(Body::Hello(hello)) = &first.body {
        scope.require(&hello.board_id)?;
    }
    link.deliver(first).await?;
    if let Some(board) = link.board().await? {
        let telemetry = TelemetryFeed { app: &link.app, board };
        while let Some(message) = inbound.message().await? {
            match message.body {
                Some(Body::Telemetry(news)) => telemetry.send(news),
                _ => link.deliver(message).await?,
            }
        }
    }
    // The hub lets go of the replies once it has sent the last, and that ends the stream.
    drop(link);
    std::future::pending().await
}

impl From<Closing> for Status {
    fn from(closing: Closing) -> Self {
        let message = closing.to_string();
        match closing {
            Closing::Invalid(_) => Self::invalid_argument(message),
            Closing::Replaced => Self::aborted(message),
            Closing::NoRoom => Self::resource_exhausted(message),
        }
    }
}
