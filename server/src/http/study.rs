//! Hints, explanations and reviews.

use axum::{
    Json,
    extract::{Path, Query},
    http::StatusCode,
};
use serde::Deserialize;
use utoipa::IntoParams;

use super::{
    Answer, State,
    views::{Analysis, Review},
};
use crate::{Code, Refusal, app::App, session::GameRecord};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct AtPly {
    /// The number of moves made before. By default, the last that there is.
    ply: Option<usize>,
}

/// What the engine thinks of a position, which is also the hint.
#[utoipa::path(
    get, path = "/api/games/{id}/analysis", params(AtPly),
    responses((status = 200, body = Analysis))
)]
pub(super) async fn analysis(
    app: State,
    Path(id): Path<String>,
    Query(at): Query<AtPly>,
) -> Answer<Analysis> {
    let session = app.session(&id).await?;
    let record = session.record();
    Ok(Json(analyse(&app, record, at.ply.unwrap_or(record.game.ply())).await?))
}

async fn analyse(app: &App, record: &GameRecord, ply: usize) -> Result<Analysis, Refusal> {
    let inquiry = app.analyst.inquire(&app.pool, record, ply)?;
    Ok(Analysis::of(&*inquiry.conclusion().await?))
}

/// The review of a game, so far.
#[utoipa::path(get, path = "/api/games/{id}/review", responses((status = 200, body = Review)))]
pub(super) async fn review(app: State, Path(id): Path<String>) -> Answer<Review> {
    let review = app.review(app.session(&id).await?.record()).await?;
    let review =
        review.ok_or_else(|| Code::NotFound.because("This game has not been reviewed."))?;
    Ok(Json(Review::of(&review)))
}

/// Starts a review, unless it is running or done.
#[utoipa::path(post, path = "/api/games/{id}/review", responses((status = 202, body = Review)))]
pub(super) async fn start_review(
    app: State,
    Path(id): Path<String>,
) -> Result<(StatusCode, Json<Review>), Refusal> {
    let review = app.start_review(app.session(&id).await?.record()).await?;
    Ok((StatusCode::ACCEPTED, Json(Review::of(&review))))
}
