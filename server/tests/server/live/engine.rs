use tonic::Code;
use tonic_health::pb::{
    HealthCheckRequest, health_check_response::ServingStatus, health_client::HealthClient,
};
use torres_proto::v1::{
    BestMoveRequest, best_move_response::Score, engine_service_client::EngineServiceClient,
};

use super::{remote::block_on, *};

fn from(fen: &str) -> BestMoveRequest {
    BestMoveRequest { fen: fen.into(), level: 5, ..Default::default() }
}

#[test]
fn a_position_gets_a_move_and_a_bad_one_gets_its_cause() {
    let server = Torres::serve();
    let mut client = EngineServiceClient::new(server.channel());
    let request =
        BestMoveRequest { moves: ["f2f3", "e7e5", "g2g4"].map(Into::into).into(), ..from("") };
    let answer = block_on(client.best_move(request)).unwrap().into_inner();
    assert_eq!(
        (&*answer.r#move, &*answer.san, answer.score),
        ("d8h4", "Qh4#", Some(Score::MateIn(1)))
    );

    for (request, code, cause) in [
        (
            from("8/8/8/8/8/8/8/4K3 w - - 0 1"),
            Code::InvalidArgument,
            "black needs exactly one king",
        ),
        (BestMoveRequest { level: 13, ..from("") }, Code::InvalidArgument, "from 1 to 12"),
        (
            BestMoveRequest { move_time_ms: 60_001, ..from("") },
            Code::InvalidArgument,
            "at most 60000",
        ),
        (
            BestMoveRequest { moves: vec!["e2e5".into()], ..from("") },
            Code::InvalidArgument,
            "moves[0]",
        ),
        (from("k7/2Q5/1K6/8/8/8/8/8 b - - 0 1"), Code::FailedPrecondition, "stalemate"),
    ] {
        let status = block_on(client.best_move(request)).unwrap_err();
        assert!(status.code() == code && status.message().contains(cause), "{status}");
    }
}

#[test]
fn a_live_game_does_not_wait_for_long_calls() {
    let data = tempfile::tempdir().unwrap();
    let server = Torres::run(&["serve", "--engine-threads", "1"], data.path());
    let client = EngineServiceClient::new(server.channel());
    let fen = "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R2QK2R w KQ - 4 9";
    let request = BestMoveRequest { level: 12, move_time_ms: 60_000, ..from(fen) };
    let call = || {
        let (mut client, request) = (client.clone(), request.clone());
        block_on(async { Some(tokio::spawn(async move { client.best_move(request).await })) })
            .unwrap()
    };
    // Only a call that has had the thread gives way, so the second is thinking when this returns.
    let (first, second) = (call(), call());
    let (answered, thinking) = block_on(futures_util::future::select(first, second)).factor_first();
    assert!(answered.unwrap().is_ok());

    let (game, _) = server.start(seats("engine", "browser"));
    server.events(&format!("game={}", id_in(&game))).until("game", |game| plies(game) == 1);
    assert!(block_on(thinking).unwrap().is_ok());
}

#[test]
fn health_is_reported_both_ways() {
    let server = Torres::serve();
    assert_eq!(server.get("/health").status, 204);
    let request = HealthCheckRequest { service: "torres.v1.BoardService".into() };
    let health = block_on(HealthClient::new(server.channel()).check(request)).unwrap();
    assert_eq!(health.into_inner().status(), ServingStatus::Serving);
}
