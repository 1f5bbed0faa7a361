//! The gRPC services of `torres.v1`, with health and reflection.

mod admission;
mod board;
mod engine;
mod health;
mod pairing;
mod simulator;

use std::{sync::Arc, time::Duration};

use axum::{Router, middleware};
use futures_util::{Stream, StreamExt, future::ready, stream, stream::BoxStream};
use tonic::{Status, Streaming, server::NamedService};
use torres_proto::{
    MAX_MESSAGE_BYTES,
    v1::{
        board_service_server::{self, BoardServiceServer},
        engine_service_server::{self, EngineServiceServer},
        pairing_service_server::{self, PairingServiceServer},
        simulator_service_server::{self, SimulatorServiceServer},
    },
};

use crate::{Code, Refusal, app::App};

/// How long a stream may take to say whose it is.
const FIRST_MESSAGE_TIMEOUT: Duration = Duration::from_secs(10);
/// For the services that strangers may call, none of whose messages is a quarter as long.
const MAX_OPEN_MESSAGE_BYTES: usize = 1024;

type Replies<T> = BoxStream<'static, Result<T, Status>>;

/// Implements all four services.
#[derive(Clone)]
struct Services(Arc<App>);

pub(crate) async fn router(app: &Arc<App>) -> Router {
    let (reporter, health) = tonic_health::server::health_reporter();
    let names = &[
        board_service_server::SERVICE_NAME,
        engine_service_server::SERVICE_NAME,
        pairing_service_server::SERVICE_NAME,
        simulator_service_server::SERVICE_NAME,
    ];
    health::follow(app, reporter, names).await;
    let reflection = || {
        tonic_reflection::server::Builder::configure()
            .register_encoded_file_descriptor_set(torres_proto::FILE_DESCRIPTOR_SET)
            .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET)
    };
    let reflection_v1 = reflection().build_v1().expect("the descriptors are compiled in");
    // Older clients know only this one.
    let reflection_v1alpha = reflection().build_v1alpha().expect("the descriptors are compiled in");
    let admit_to_engine =
        middleware::from_fn_with_state(Arc::clone(app), admission::admit_to_engine);
    let services = Services(Arc::clone(app));
    let board = BoardServiceServer::new(services.clone());
    let engine = EngineServiceServer::new(services.clone());
    let pairing = PairingServiceServer::new(services.clone());
    let simulator = SimulatorServiceServer::new(services);
    let routes = [
        route(board.max_decoding_message_size(MAX_MESSAGE_BYTES)),
        route(engine.max_decoding_message_size(MAX_MESSAGE_BYTES)).route_layer(admit_to_engine),
        route(pairing.max_decoding_message_size(MAX_OPEN_MESSAGE_BYTES)),
        route(simulator.max_decoding_message_size(MAX_MESSAGE_BYTES)),
        route(health.max_decoding_message_size(MAX_OPEN_MESSAGE_BYTES)),
        route(reflection_v1.max_decoding_message_size(MAX_OPEN_MESSAGE_BYTES)),
        route(reflection_v1alpha.max_decoding_message_size(MAX_OPEN_MESSAGE_BYTES)),
    ];
    routes.into_iter().fold(Router::new(), Router::merge)
}

/// One service's routes, without the fallback that tonic's own router would bring.
fn route<S>(service: S) -> Router
where
    S: NamedService + Clone + Send + Sync + 'static,
    S: tower::Service<axum::extract::Request, Error = std::convert::Infallible>,
    S::Response: axum::response::IntoResponse,
    S::Future: Send,
{
    Router::new().route_service(&format!("/{}/{{method}}", S::NAME), service)
}

async fn first_message<T>(inbound: &mut Streaming<T>) -> Result<T, Status> {
    let first = tokio::time::timeout(FIRST_MESSAGE_TIMEOUT, inbound.message()).await;
    let first = first.unwrap_or(Ok(None))?;
    first.ok_or_else(|| Status::invalid_argument("the stream must begin with a message, at once"))
}

/// Sends `replies` while `listen` reads the other direction. The stream ends when either does, or
/// the server stops; and when the caller goes away, both are dropped.
fn converse<T: Send + 'static>(
    app: &App,
    replies: impl Stream<Item = Result<T, Status>> + Send + 'static,
    listen: impl Future<Output = Result<(), Status>> + Send + 'static,
) -> Replies<T> {
    let listen = app.stopping.clone().run_until_cancelled_owned(listen);
    let ending = stream::once(listen).flat_map(|ended| {
        let failure = ended.unwrap_or_else(|| Err(Refusal::stopping().into())).err();
        stream::iter(failure.map(|status| Some(Err(status))).into_iter().chain([None]))
    });
    let replies = replies.map(Some).chain(stream::iter([None]));
    // Replies go first, so that a caller who does not read them is not listened to either.
    let both = stream::select_with_strategy(replies, ending, |(): &mut ()| stream::PollNext::Left);
    both.take_while(|item| ready(item.is_some())).filter_map(ready).boxed()
}

impl From<Refusal> for Status {
    fn from(Refusal { code, message }: Refusal) -> Self {
        // Clients quote it inside a sentence of their own.
        let message = message.trim_end_matches('.');
        match code {
            Code::Busy => Self::unavailable(message),
            Code::Unauthenticated => Self::unauthenticated(message),
            Code::Forbidden => Self::permission_denied(message),
            Code::TooManyRequests => Self::resource_exhausted(message),
            _ => Self::internal(message),
        }
    }
}
