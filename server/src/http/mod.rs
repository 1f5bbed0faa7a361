//! The HTTP API of `docs/api.md`, and the page.

mod boards;
mod errors;
mod events;
mod games;
mod guard;
mod lab;
mod library;
mod logins;
mod monitoring;
mod openapi;
mod overview;
mod page;
mod pairings;
mod requests;
mod study;
mod views;

use std::{sync::Arc, time::Duration};

use axum::{
    Router,
    extract::{DefaultBodyLimit, Request},
    http::{HeaderName, HeaderValue, header},
    middleware,
    routing::{delete, get, post},
};
use tower_http::{
    catch_panic::CatchPanicLayer, set_header::SetResponseHeaderLayer,
    timeout::RequestBodyTimeoutLayer, trace::TraceLayer,
};

pub(crate) use self::{
    events::MAX_WATCHERS,
    guard::Hosts,
    lab::{LAB_FOLDER, Lab},
    library::MAX_IMPORTS,
    overview::publish_overview,
    pairings::Pairings,
};
use crate::{Refusal, access::gate, app::App};

const MAX_JSON_BYTES: usize = 64 << 10;
/// How long a sender may fall silent in the middle of a body.
const BODY_TIMEOUT: Duration = Duration::from_secs(30);
const CONTENT_SECURITY_POLICY: &str = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

type State = axum::extract::State<Arc<App>>;
type Answer<T> = Result<axum::Json<T>, Refusal>;

/// Every route of the server: these, and those of `grpc`.
pub(crate) fn router(app: &Arc<App>, hosts: Hosts, grpc: Router) -> Router {
    let by_default = |name: HeaderName, value| {
        SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_static(value))
    };
    let grpc = grpc
        .route_layer(middleware::from_fn_with_state(Arc::clone(app), gate::admit_call))
        .route_layer(middleware::from_fn(guard::admit_no_pages));
    // The query stays out of the log, in case someone has put a secret there.
    let span = |request: &Request| {
        let (method, path) = (request.method(), request.uri().path());
        tracing::debug_span!(target: "tower_http", "request", %method, path)
    };
    // A request meets the layers from the last to the first.
    routes()
        .route_layer(middleware::from_fn_with_state(Arc::clone(app), gate::admit_request))
        .with_state(Arc::clone(app))
        .layer((RequestBodyTimeoutLayer::new(BODY_TIMEOUT), DefaultBodyLimit::max(MAX_JSON_BYTES)))
        .layer(middleware::from_fn_with_state(Arc::new(hosts), guard::admit_own_pages))
        .layer(CatchPanicLayer::new())
        .layer(middleware::map_response(errors::give_one_shape))
        .layer((
            by_default(header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
            by_default(header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            by_default(header::REFERRER_POLICY, "same-origin"),
            by_default(header::CACHE_CONTROL, "no-store"),
        ))
        .merge(grpc)
        .layer(middleware::from_fn(monitoring::count))
        .layer(TraceLayer::new_for_http().make_span_with(span))
}

/// Each needs a rule in `access/rules.rs`.
fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/health", get(monitoring::health))
        .route("/ready", get(monitoring::ready))
        .route("/metrics", get(monitoring::metrics))
        .route("/status", get(overview::status))
        .route("/api/openapi.json", get(openapi::describe))
        .route("/api/events", get(events::events))
        .route("/api/games", get(library::history).post(games::start))
        .route("/api/games/export", get(library::export))
        .route("/api/games/import", post(library::import))
        .route("/api/games/{id}", get(games::game))
        .route("/api/games/{id}/pgn", get(games::pgn))
        .route("/api/games/{id}/actions", post(games::act))
        .route("/api/games/{id}/seat", get(games::seat))
        .route("/api/games/{id}/invitations", post(games::invite))
        .route("/api/games/{id}/analysis", get(study::analysis))
        .route("/api/games/{id}/explanation", get(study::explanation))
        .route("/api/games/{id}/review", get(study::review).post(study::start_review))
        .route("/api/boards/{id}", get(boards::board))
        .route("/api/boards/{id}/reset", post(boards::reset))
        .route("/api/boards/{id}/choice", post(boards::choose))
        .route("/api/boards/{id}/confirm", post(boards::confirm))
        .route("/api/boards/{id}/clear-fault", post(boards::clear_fault))
        .route("/api/boards/{id}/gestures", post(boards::gestures))
        .route("/api/me", get(logins::me))
        .route("/api/login", post(logins::log_in))
        .route("/api/logout", post(logins::log_out))
        .route("/api/logins", get(logins::list).post(logins::issue))
        .route("/api/logins/{id}", delete(logins::end))
        .route("/api/qr-code", post(logins::qr_code))
        .route("/api/pairings", get(pairings::pairings).post(pairings::confirm_pairing))
        .route("/api/pairings/requests/{id}", delete(pairings::refuse_pairing))
        .route("/api/pairings/boards/{id}", delete(pairings::revoke_pairing))
        .merge(lab::routes())
        .fallback(page::file)
}
