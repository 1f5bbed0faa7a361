use std::{io::Write, net::TcpStream};

use torres_proto::v1::{self, board_message::Body, gesture, instruction::Kind};

use super::*;
use crate::messages::{Journal, outbox};

fn has_plies(count: usize) -> impl Fn(&v1::State) -> bool {
    move |state| state.game.as_ref().is_some_and(|game| game.moves.len() == count)
}

#[test]
fn several_boards_play_the_engine_at_once() {
    let server = Torres::serve();
    let boards = ["attic", "hall", "porch"].map(|id| {
        let (link, state) = server.board(id);
        let mut journal = Journal::after(&state);
        link.say(outbox([journal.new_game(id), journal.play("e2e4", 0)]));
        (id, link)
    });
    let links = boards.map(|(id, mut link)| {
        assert_eq!(link.state(has_plies(2)).unwrap().game.unwrap().id, id);
        link
    });
    let status = server.get("/status").json();
    let hall = json!({"id": "hall", "connected": true, "state": "homing", "simulated": true, "game": "hall"});
    assert_eq!((&status["boards"][1], status["games"].as_array().unwrap().len()), (&hall, 3));

    let mut events = server.events("overview=true");
    drop(links);
    events.until("overview", |overview| overview["boards"][1]["state"] == "offline");
}

#[test]
fn a_stream_ends_with_the_status_that_the_protocol_names() {
    let server = Torres::serve();
    let mut rude = server.link();
    rude.say(Body::Telemetry(v1::Telemetry::default()));
    assert_eq!(rude.next().unwrap_err().code(), tonic::Code::InvalidArgument);

    let (mut first, _) = server.board("twin");
    let _second = server.board("twin");
    assert_eq!(first.next().unwrap_err().code(), tonic::Code::Aborted);

    let mut stranger =
        server.table(v1::TableView { board_id: "other".into(), ..Default::default() });
    assert_eq!(stranger.next().unwrap_err().code(), tonic::Code::FailedPrecondition);
}

#[test]
fn notices_arrive_as_data_and_a_board_without_them_is_quoted() {
    let server = Torres::serve();
    let (link, _) = server.board("hall");
    let mut events = server.events("board=hall");
    let notice = |kind: &str| v1::Notice {
        kind: kind.into(),
        fields: [("square".into(), "e4".into())].into(),
    };
    let worded = "The sensor on e4 is stuck.";
    let stuck = json!([{"kind": "stuck_sensor", "fields": {"square": "e4"}, "message": worded}]);
    for (sent, said, shown, notices) in [
        (vec![], "An old board.", "An old board.", json!([])),
        (vec![notice("stuck_sensor")], "", worded, stuck.clone()),
        (vec![notice("stuck_sensor"), notice("on_fire")], "A new one.", "A new one.", stuck),
    ] {
        let status = v1::Status { message: said.into(), notices: sent, ..Default::default() };
        link.say(Body::Status(status));
        assert_eq!(events.until("board", |board| board["message"] == shown)["notices"], notices);
    }
}

#[test]
fn the_page_sees_what_a_board_needs_and_answers_it() {
    let server = Torres::serve();
    let mut events = server.events("board=hall");
    events.until("board", |board| board["state"] == "offline" && board["geometry"].is_null());
    let (mut link, _) = server.board("hall");
    let fen = "8/4P3/8/8/8/k7/8/K7 w - - 0 1";
    server.start(with(seats("board", "board"), json!({"board": "hall", "fen": fen})));
    events.until("game", |game| game["fen"] == fen && game["waiting_for_board"] == true);

    link.say(Body::Status(v1::Status {
        state: v1::BoardState::Ambiguous.into(),
        choices: vec!["e7e8q".into(), "e7e8n".into()],
        missing: vec!["e7".into(), "<b>".into()],
        fixes: vec![v1::Fix { piece: "Q".into(), from: String::new(), to: "e8".into() }],
        ..Default::default()
    }));
    let board = events.until("board", |board| board["state"] == "ambiguous");
    assert_eq!(board["choices"][1], json!({"uci": "e7e8n", "san": "e8=N"}));
    assert_eq!(
        (&board["missing"], &board["fixes"]),
        (&json!(["e7"]), &json!([{"piece": "Q", "from": null, "to": "e8"}]))
    );
    assert_eq!(server.get("/api/boards/hall").json(), board);

    server.post("/api/boards/hall/choice", json!({"uci": "a1a2"})).assert_refused(
        409,
        "conflict",
        "not one of",
    );
    server.post("/api/boards/hall/confirm", json!({})).assert_refused(409, "conflict", "no doubt");
    assert_eq!(server.post("/api/boards/hall/choice", json!({"uci": "e7e8n"})).status, 204);
    assert_eq!(link.instruction(), Kind::ChooseMove("e7e8n".into()));
    assert_eq!(server.post("/api/boards/hall/clear-fault", json!({})).status, 204);
    assert_eq!(link.instruction(), Kind::ClearFault(v1::ClearFault {}));

    let reset = server.post("/api/boards/hall/reset", json!({})).json();
    assert_eq!(reset["game"]["seats"]["black"]["kind"], "board");
    events.until("game", |game| game["id"] == reset["game"]["id"]);
    link.state(|state| state.game.as_ref().is_some_and(|game| game.fen.starts_with("rnbqkbnr/")))
        .unwrap();

    link.say(Body::Telemetry(v1::Telemetry {
        magnet: true,
        sensors: 1 << 63,
        ..Default::default()
    }));
    events.until("telemetry", |telemetry| telemetry["sensors"] == json!(["h8"]));
    drop(link);
    events.until("board", |board| board["connected"] == false);
    server.post("/api/boards/hall/clear-fault", json!({})).assert_refused(
        409,
        "conflict",
        "not connected",
    );
}

#[test]
fn the_telemetry_of_a_board_that_has_gone_is_not_sent() {
    let server = Torres::serve();
    let magnet = |magnet| Body::Telemetry(v1::Telemetry { magnet, ..Default::default() });
    let (link, _) = server.board("hall");
    let mut early = server.events("board=hall");
    link.say(magnet(true));
    early.until("telemetry", |telemetry| telemetry["magnet"] == true);
    drop(link);
    early.until("board", |board| board["connected"] == false);

    let mut late = server.events("board=hall");
    let (link, _) = server.board("hall");
    link.say(magnet(false));
    assert_eq!(late.until("telemetry", |_| true)["magnet"], false);
}

#[test]
fn a_board_asks_for_a_check_and_for_leave_to_clear_the_table() {
    let server = Torres::serve();
    let (mut link, _) = server.board("hall");
    let answer = |route: &str| server.post(&format!("/api/boards/hall/{route}"), json!({}));
    answer("checked").assert_refused(409, "conflict", "no check");
    answer("clear-table").assert_refused(409, "conflict", "not waiting");
    let stand_in = |square: &str| v1::StandIn { square: square.into(), piece: "N".into() };
    link.say(Body::Status(v1::Status {
        asks_for_check: true,
        unverified: vec!["e4".into()],
        asks_to_clear: true,
        stand_ins: vec![stand_in("c1"), stand_in("z9")],
        ..Default::default()
    }));
    let board = server.events("board=hall").until("board", |board| board["asks_for_check"] == true);
    let said = json!({
        "unverified": ["e4"], "asks_to_clear": true, "stand_ins": [{"square": "c1", "piece": "N"}]
    });
    assert_eq!(board, with(board.clone(), said));
    assert_eq!([answer("checked").status, answer("clear-table").status], [204; 2]);
    assert_eq!(link.instruction(), Kind::Checked(v1::Checked {}));
    assert_eq!(link.instruction(), Kind::ClearTable(v1::ClearTable {}));
}

#[test]
fn a_reset_takes_the_guest_and_the_rules_along() {
    let server = Torres::serve();
    let _link = server.board("hall");
    let more = json!({"board": "hall", "rules": {"takebacks": "never"}});
    let (first, keys) = server.start(with(seats("browser", "board"), more));
    let reset = server.post("/api/boards/hall/reset", json!({})).json();
    let (first, next) = (server.get(&first).json(), &reset["game"]);
    assert_eq!((&first["next_game"], &reset["keys"]["white"]), (&next["id"], &Value::Null));
    assert_eq!((&first["seats"], &first["rules"]), (&next["seats"], &next["rules"]));
    server.act(&path_of(next), &keys["white"], a_move("e2e4", 0)).json();
}

#[test]
fn the_hand_and_the_table_are_relayed() {
    let server = Torres::serve();
    let _link = server.board("hall");
    let press = json!({"gestures": [{"kind": "lift", "id": 7}, {"kind": "button"}]});
    server.post("/api/boards/hall/gestures", press.clone()).assert_refused(
        409,
        "conflict",
        "not connected",
    );

    let at = Some(v1::Point { x_mm: 50.0, y_mm: 0.0 });
    let pieces = vec![v1::TablePiece { id: 7, piece: "N".into(), at, lifted: false }];
    let mut table =
        server.table(v1::TableView { board_id: "hall".into(), pieces, ..Default::default() });
    let view = server.events("board=hall").until("table", |_| true);
    assert_eq!(
        view["pieces"],
        json!([{"id": 7, "piece": "N", "x": 50.0, "y": 0.0, "lifted": false}])
    );

    let far =
        json!({"gestures": [{"kind": "button"}, {"kind": "place", "id": 7, "x": 1e300, "y": 0}]});
    server.post("/api/boards/hall/gestures", far).assert_refused(
        400,
        "invalid",
        "not on the table",
    );
    assert_eq!(server.post("/api/boards/hall/gestures", press).status, 204);
    assert_eq!(table.next().unwrap().kind, Some(gesture::Kind::Lift(7)));
    assert_eq!(table.next().unwrap().kind, Some(gesture::Kind::PressButton(v1::PressButton {})));
}

#[test]
fn a_watcher_that_never_reads_holds_up_nobody() {
    let server = Torres::serve();
    let (mut link, state) = server.board("hall");
    let mut stuck = TcpStream::connect(&server.url["http://".len()..]).unwrap();
    stuck.write_all(b"GET /api/events?board=hall HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
    let mut attentive = server.events("board=hall");
    // Far more than the buffers of a socket hold.
    for count in 0..40 {
        let message = format!("{count} {}", "x".repeat(250_000));
        link.say(Body::Status(v1::Status { message: message.clone(), ..Default::default() }));
        attentive.until("board", |board| board["message"] == message);
    }
    let mut journal = Journal::after(&state);
    link.say(outbox([journal.new_game("one"), journal.play("e2e4", 0)]));
    link.state(has_plies(2)).unwrap();
    attentive.until("game", |game| plies(game) == 2);
}
