//! Keeps the gRPC streams to the server open, for ever.

use std::convert::Infallible;
use std::future;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tokio::sync::mpsc;
use tokio_stream::wrappers::ReceiverStream;
use tonic::Streaming;
use tonic::transport::{Channel, Endpoint};
use torres_proto::v1::board_service_client::BoardServiceClient;
use torres_proto::v1::simulator_service_client::SimulatorServiceClient;
use torres_proto::{KEEP_ALIVE_INTERVAL, KEEP_ALIVE_TIMEOUT, MAX_MESSAGE_BYTES, v1};
use torres_sim::Table;

use super::backoff::Backoff;
use super::{Event, QUEUE_LENGTH};
use crate::client::wire;

const VIEW_INTERVAL: Duration = Duration::from_millis(34);

pub(super) struct Connection {
    endpoint: Endpoint,
    board_id: String,
    table: Option<Table>,
    events: mpsc::Sender<Event>,
}

impl Connection {
    pub(super) fn new(
        server: &str,
        board_id: &str,
        table: Option<Table>,
        events: mpsc::Sender<Event>,
    ) -> Result<Self> {
        let endpoint = Endpoint::from_shared(server.to_owned())
            .with_context(|| format!("the server is {server:?}, but must be http://HOST:PORT"))?
            .connect_timeout(KEEP_ALIVE_TIMEOUT)
            .http2_keep_alive_interval(KEEP_ALIVE_INTERVAL)
            .keep_alive_timeout(KEEP_ALIVE_TIMEOUT);
        Ok(Self { endpoint, board_id: board_id.into(), table, events })
    }

    pub(super) async fn keep_up(self) -> Infallible {
        let mut backoff = Backoff::new(fastrand::Rng::new());
        let mut told = None;
        loop {
            let mut answered_at = None;
            let Err(error) = self.converse(&mut answered_at).await;
            self.tell(Event::Disconnected).await;

            let cause = cause(&error);
            if answered_at.is_some() || told.as_ref() != Some(&cause) {
                let server = self.endpoint.uri();
                tracing::warn!("no link to {server}: {cause}. Trying again until there is one.");
                told = Some(cause);
            }
            let was_up_for = answered_at.map_or(Duration::ZERO, |at: Instant| at.elapsed());
            tokio::time::sleep(backoff.wait_after(was_up_for)).await;
        }
    }

    async fn converse(&self, answered_at: &mut Option<Instant>) -> Result<Infallible> {
        let channel = self.endpoint.connect().await?;
        let (sender, outgoing) = mpsc::channel(QUEUE_LENGTH);
        self.tell(Event::Connected(sender)).await;
        let mut board =
            BoardServiceClient::new(channel.clone()).max_decoding_message_size(MAX_MESSAGE_BYTES);
        let mut messages = board.connect(ReceiverStream::new(outgoing)).await?.into_inner();

        // The server takes a simulated table only from a board that it has answered.
        self.tell(Event::Message(next(&mut messages).await?.into())).await;
        *answered_at = Some(Instant::now());
        tracing::info!("connected to {}", self.endpoint.uri());
        tokio::select! {
            biased;
            ended = self.relay(messages, |message| Event::Message(message.into())) => ended,
            ended = self.show_table(channel) => ended,
        }
    }

    /// Sends where the simulated pieces lie, and brings back the page's hand.
    async fn show_table(&self, channel: Channel) -> Result<Infallible> {
        let Some(table) = self.table.clone() else { return future::pending().await };
        let (board_id, mut shown) = (self.board_id.clone(), None);
        let mut ticks = tokio::time::interval(VIEW_INTERVAL);
        ticks.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        let (sender, views) = mpsc::channel(1);
        let watch = async move {
            loop {
                ticks.tick().await;
                let view = view(&board_id, &table);
                if shown.replace(view.clone()).as_ref() != Some(&view) {
                    sender.send(view).await?;
                }
            }
        };
        let listen = async {
            let mut simulator = SimulatorServiceClient::new(channel);
            let gestures = simulator.attach(ReceiverStream::new(views)).await?.into_inner();
            self.relay(gestures, Event::Gesture).await
        };
        tokio::select! {
            biased;
            ended = listen => ended,
            ended = watch => ended,
        }
    }

    async fn relay<T>(
        &self,
        mut stream: Streaming<T>,
        event: fn(T) -> Event,
    ) -> Result<Infallible> {
        loop {
            self.tell(event(next(&mut stream).await?)).await;
        }
    }

    async fn tell(&self, event: Event) {
        // If the scanning thread has ended, this task is about to be dropped.
        self.events.send(event).await.ok();
    }
}

async fn next<T>(stream: &mut Streaming<T>) -> Result<T> {
    stream.message().await?.context("the server closed the stream")
}

/// The innermost cause, which is the one that means something to a maker.
fn cause(error: &anyhow::Error) -> String {
    match error.root_cause().downcast_ref::<tonic::Status>() {
        Some(status) if !status.message().is_empty() => status.message().into(),
        _ => error.root_cause().to_string(),
    }
}

fn view(board_id: &str, table: &Table) -> v1::TableView {
    let pieces = table.pieces().into_iter().map(|piece| v1::TablePiece {
        id: piece.id,
        piece: piece.piece.to_string(),
        at: Some(wire::point(piece.at)),
        lifted: piece.lifted,
    });
    let collisions = table.collisions();
    v1::TableView { board_id: board_id.into(), pieces: pieces.collect(), collisions }
}
