//! A gRPC client for tests that block.

use std::sync::LazyLock;

use tokio::{runtime::Runtime, sync::mpsc};
use tokio_stream::wrappers::UnboundedReceiverStream;
use tonic::{Status, Streaming, transport::Channel};
use torres_proto::v1::{
    self, board_message::Body, board_service_client::BoardServiceClient, server_message,
    simulator_service_client::SimulatorServiceClient,
};

use super::{PATIENCE, Torres};
use crate::messages::hello;

pub(super) fn block_on<T>(future: impl Future<Output = T>) -> T {
    static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());
    RUNTIME.block_on(async { tokio::time::timeout(PATIENCE, future).await }).unwrap()
}

/// A two-way stream.
pub(super) struct Remote<Out, In> {
    pub(super) outbound: mpsc::UnboundedSender<Out>,
    pub(super) inbound: Streaming<In>,
}

pub(super) type Link = Remote<v1::BoardMessage, v1::ServerMessage>;

impl Torres {
    pub(super) fn channel(&self) -> Channel {
        block_on(Channel::from_shared(self.url.clone()).unwrap().connect()).unwrap()
    }

    pub(super) fn link(&self) -> Link {
        let (outbound, messages) = mpsc::unbounded_channel();
        let mut client = BoardServiceClient::new(self.channel());
        let inbound = block_on(client.connect(UnboundedReceiverStream::new(messages)));
        Remote { outbound, inbound: inbound.unwrap().into_inner() }
    }

    /// A board that has said hello, and the answer.
    pub(super) fn board(&self, id: &str) -> (Link, v1::State) {
        let mut link = self.link();
        link.say(hello(id, "first"));
        let state = link.state(|_| true).unwrap();
        (link, state)
    }

    pub(super) fn table(&self, first: v1::TableView) -> Remote<v1::TableView, v1::Gesture> {
        let (outbound, views) = mpsc::unbounded_channel();
        outbound.send(first).unwrap();
        let mut client = SimulatorServiceClient::new(self.channel());
        let inbound = block_on(client.attach(UnboundedReceiverStream::new(views)));
        Remote { outbound, inbound: inbound.unwrap().into_inner() }
    }
}

impl<Out, In> Remote<Out, In> {
    pub(super) fn next(&mut self) -> Result<In, Status> {
        block_on(self.inbound.message())?.ok_or_else(|| Status::ok("ended"))
    }
}

impl Link {
    pub(super) fn say(&self, body: Body) {
        self.outbound.send(v1::BoardMessage { body: Some(body) }).ok();
    }

    pub(super) fn state(
        &mut self,
        is_wanted: impl Fn(&v1::State) -> bool,
    ) -> Result<v1::State, Status> {
        loop {
            match self.next()?.body {
                Some(server_message::Body::State(state)) if is_wanted(&state) => return Ok(state),
                _ => {}
            }
        }
    }

    pub(super) fn instruction(&mut self) -> v1::instruction::Kind {
        loop {
            if let Some(server_message::Body::Instruction(instruction)) = self.next().unwrap().body
            {
                return instruction.kind.unwrap();
            }
        }
    }
}
