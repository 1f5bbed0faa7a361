//! The OpenAPI description, made from the handlers and the types that they read and write.

use axum::Json;
use utoipa::{
    OpenApi,
    openapi::{
        self, Content, Ref, RefOr, ResponseBuilder,
        security::{Http, HttpAuthScheme, SecurityRequirement, SecurityScheme},
    },
};

use super::{
    boards, errors::Failure, events, games, lab, library, logins, monitoring, overview, pairings,
    study, views,
};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Torres",
        description = "The HTTP API of a chessboard that moves its own pieces."
    ),
    paths(
        monitoring::health,
        monitoring::ready,
        monitoring::metrics,
        overview::status,
        describe,
        events::events,
        library::history,
        library::export,
        library::import,
        games::start,
        games::game,
        games::pgn,
        games::act,
        games::seat,
        games::invite,
        study::analysis,
        study::explanation,
        study::review,
        study::start_review,
        boards::board,
        boards::reset,
        boards::choose,
        boards::confirm,
        boards::clear_fault,
        boards::gestures,
        logins::me,
        logins::log_in,
        logins::log_out,
        logins::list,
        logins::issue,
        logins::end,
        logins::qr_code,
        pairings::pairings,
        pairings::confirm_pairing,
        pairings::refuse_pairing,
        pairings::revoke_pairing,
    ),
    components(schemas(Failure, views::Telemetry, views::Table))
)]
struct Description;

/// This description.
#[utoipa::path(get, path = "/api/openapi.json", responses((status = 200, body = Object)))]
pub(super) async fn describe() -> Json<openapi::OpenApi> {
    let mut description = Description::openapi().merge_from(lab::Description::openapi());
    let bearer = SecurityScheme::Http(
        Http::builder()
            .scheme(HttpAuthScheme::Bearer)
            .description(Some("A program's token, or the key to a seat."))
            .build(),
    );
    description.components.get_or_insert_default().add_security_scheme("bearer", bearer);
    // Whether a route needs it depends on how the server is set up.
    let with_bearer = SecurityRequirement::new("bearer", [""; 0]);
    description.security = Some(vec![SecurityRequirement::default(), with_bearer]);

    let failure = ResponseBuilder::new()
        .description("The request changed nothing.")
        .content("application/json", Content::new(Some(Ref::from_schema_name("Failure"))));
    let failure = RefOr::T(failure.build());
    let paths = description.paths.paths.values_mut();
    for operation in
        paths.flat_map(|path| [&mut path.get, &mut path.post, &mut path.delete]).flatten()
    {
        for statuses in ["4XX", "5XX"] {
            operation.responses.responses.insert(statuses.to_owned(), failure.clone());
        }
    }
    Json(description)
}
