//! Starting, reading and playing one game.

use axum::{
    Json,
    extract::Path,
    http::{HeaderMap, StatusCode, header},
    response::IntoResponse,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Answer, State,
    library::{PGN, pgn_download},
    requests::{Action, NewGame},
    views::{Color, GameDetail},
};
use crate::{
    Code, Refusal,
    app::App,
    session::{self, KeyHash, Player, Settings},
};

/// A game that has just begun.
#[derive(Serialize, ToSchema)]
pub(super) struct StartedGame {
    game: GameDetail,
    keys: Keys,
}

/// The secret that holds each seat in a browser. The server cannot tell it again.
#[derive(Serialize, ToSchema)]
struct Keys {
    white: Option<String>,
    black: Option<String>,
}

/// One side of a game.
#[derive(Serialize, Deserialize, ToSchema)]
pub(super) struct Side {
    color: Color,
}

/// A new key for a seat.
#[derive(Serialize, ToSchema)]
pub(super) struct Invitation {
    color: Color,
    key: String,
}

pub(super) type Started = Result<(StatusCode, Json<StartedGame>), Refusal>;

/// Starts a game, or sets up a position on a board.
#[utoipa::path(post, path = "/api/games", responses((status = 201, body = StartedGame)))]
pub(super) async fn start(app: State, Json(request): Json<NewGame>) -> Started {
    start_with_keys(&app, request.into_settings()?).await
}

pub(super) async fn start_with_keys(app: &App, mut settings: Settings) -> Started {
    let [white, black] = settings.seats.each_mut().map(|seat| {
        let key = seat.is_in_browser().then(new_key).transpose()?;
        if let Some(key) = &key {
            seat.player = Player::Browser(Some(KeyHash::of(key)));
        }
        Ok::<_, Refusal>(key)
    });
    let keys = Keys { white: white?, black: black? };
    let session = app.hub.call(|hub, now| hub.start_game(settings, now)).await??;
    let game = GameDetail::of(&session, app.hub.now());
    Ok((StatusCode::CREATED, Json(StartedGame { game, keys })))
}

/// One game.
#[utoipa::path(get, path = "/api/games/{id}", responses((status = 200, body = GameDetail)))]
pub(super) async fn game(app: State, Path(id): Path<String>) -> Answer<GameDetail> {
    let session = app.session(&id).await?;
    Ok(Json(GameDetail::of(&session, app.hub.now())))
}

/// One game as PGN, with its clocks.
#[utoipa::path(
    get, path = "/api/games/{id}/pgn",
    responses((status = 200, body = String, content_type = PGN))
)]
pub(super) async fn pgn(app: State, Path(id): Path<String>) -> Result<impl IntoResponse, Refusal> {
    let session = app.session(&id).await?;
    Ok(pgn_download(session.id(), session.record().pgn()))
}

/// Moves, resigns, offers, takes back, pauses or abandons. A seat in a browser needs its key.
#[utoipa::path(
    post, path = "/api/games/{id}/actions", security((), ("seat_key" = [])),
    responses((status = 200, body = GameDetail))
)]
pub(super) async fn act(
    app: State,
    Path(id): Path<String>,
    headers: HeaderMap,
    Json(action): Json<Action>,
) -> Answer<GameDetail> {
    let key = presented_key(&headers);
    let session = app.hub.call(move |hub, now| hub.act(&id, action.into(), key, now)).await??;
    Ok(Json(GameDetail::of(&session, app.hub.now())))
}

/// The seat that a key holds.
#[utoipa::path(
    get, path = "/api/games/{id}/seat", security(("seat_key" = [])),
    responses((status = 200, body = Side))
)]
pub(super) async fn seat(app: State, Path(id): Path<String>, headers: HeaderMap) -> Answer<Side> {
    let session = app.session(&id).await?;
    let color = presented_key(&headers).and_then(|key| session.seat_of(key)).ok_or_else(|| {
        Code::Forbidden.because("This invitation holds no seat in this game. Ask for a new one.")
    })?;
    Ok(Json(Side { color: color.into() }))
}

/// Makes a new key for a seat in a browser. The old one stops working.
#[utoipa::path(
    post, path = "/api/games/{id}/invitations",
    responses((status = 200, body = Invitation))
)]
pub(super) async fn invite(
    app: State,
    Path(id): Path<String>,
    Json(Side { color }): Json<Side>,
) -> Answer<Invitation> {
    let key = new_key()?;
    let action = session::Action::Invite(color.into(), KeyHash::of(&key));
    app.hub.call(move |hub, now| hub.act(&id, action, None, now)).await??;
    Ok(Json(Invitation { color, key }))
}

fn new_key() -> Result<String, Refusal> {
    let mut secret = [0; 16];
    getrandom::fill(&mut secret).map_err(|error| {
        Code::Internal.because(format!("The system gives no random numbers for a key: {error}."))
    })?;
    Ok(format!("{:032x}", u128::from_be_bytes(secret)))
}

fn presented_key(headers: &HeaderMap) -> Option<KeyHash> {
    let (scheme, key) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| KeyHash::of(key.trim()))
}
