//! The lab. Its games live in the browser, which sends their moves each time. Only what Q-learning
//! and AlphaZero have learnt is kept here.

mod lanes;
mod learners;
mod matchboxes;
mod play;

use std::sync::Arc;

use axum::{
    Router,
    routing::{get, post},
};
use utoipa::OpenApi;

pub(crate) use self::lanes::{LAB_FOLDER, Lab};
use crate::app::App;

#[derive(OpenApi)]
#[openapi(paths(
    play::position,
    play::choose,
    play::tree,
    matchboxes::turn,
    matchboxes::labels,
    learners::tournament,
    learners::curve,
    learners::train,
    learners::forget,
))]
pub(super) struct Description;

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/lab/position", post(play::position))
        .route("/api/lab/move", post(play::choose))
        .route("/api/lab/tree", post(play::tree))
        .route("/api/lab/matchboxes", post(matchboxes::turn))
        .route("/api/lab/labels", get(matchboxes::labels))
        .route("/api/lab/match", post(learners::tournament))
        .route(
            "/api/lab/learners/{learner}/{game}",
            get(learners::curve).post(learners::train).delete(learners::forget),
        )
}
