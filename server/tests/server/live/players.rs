//! The list of players, their games and their ratings.

use super::*;
use crate::messages::{Journal, outbox};

/// Black mates.
const FOOLS_MATE: [&str; 4] = ["f2f3", "e7e5", "g2g4", "d8h4"];

impl Torres {
    fn add_player(&self, name: &str) -> String {
        self.post("/api/players", json!({"name": name})).json()["id"].as_str().unwrap().into()
    }

    fn player(&self, id: &str) -> Value {
        self.get(&format!("/api/players/{id}")).json()
    }

    fn rating(&self, id: &str) -> i64 {
        self.player(id)["game_rating"]["rating"].as_i64().unwrap()
    }

    fn change(&self, path: &str, body: Value) -> Answer {
        self.request("PATCH", path, &[("content-type", "application/json")], body.to_string())
    }

    fn play_on(&self, (game, keys): &(String, Value), moves: &[&str]) -> Value {
        let first = plies(&self.get(game).json());
        for (ply, uci) in (first..).zip(moves) {
            self.act(game, &keys[["white", "black"][ply % 2]], a_move(uci, ply)).json();
        }
        self.get(game).json()
    }

    /// Returns the game's path.
    fn defeat(&self, winner: &str, loser: &str) -> String {
        let started = self.start(between(loser, winner));
        self.play_on(&started, &FOOLS_MATE);
        started.0
    }
}

fn between(white: &str, black: &str) -> Value {
    let seat = |player| json!({"kind": "browser", "player": player});
    json!({"white": seat(white), "black": seat(black)})
}

#[test]
fn a_name_is_on_the_list_once_however_it_is_typed() {
    let server = Torres::serve();
    let (zoe, other) = (server.add_player("  Zoë   B "), server.add_player("émile"));
    let add = |name: &str| server.post("/api/players", json!({"name": name}));
    add("zoe\u{308} b").assert_refused(409, "conflict", "Zoë B is on the list already");
    add(" ").assert_refused(400, "invalid", "1 to 64");
    let rename = |id, name| server.change(&format!("/api/players/{id}"), json!({"name": name}));
    rename(&other, "ZOË B").assert_refused(409, "conflict", "already");
    assert_eq!(rename(&zoe, "ZOË B").json()["name"], "ZOË B");
    let listed = server.get("/api/players").json();
    assert_eq!([0, 1].map(|at| listed["players"][at]["name"].clone()), ["émile", "ZOË B"]);
}

#[test]
fn correcting_deleting_and_restoring_a_game_corrects_the_ratings() {
    let server = Torres::serve();
    let [a, b, c] = ["A", "B", "C"].map(|name| server.add_player(name));
    let ratings = || [&a, &b, &c].map(|id| server.rating(id));
    let game = server.defeat(&a, &b);
    assert_eq!(ratings(), [1162, 838, 1000]);

    server.change(&game, json!({"tags": {"Result": "1-0"}})).json();
    assert_eq!(ratings(), [838, 1162, 1000]);
    server.change(&game, json!({"tags": {"white": "c"}})).json();
    assert_eq!(ratings(), [838, 1000, 1162]);

    // What followed from it is corrected too.
    server.defeat(&b, &c);
    assert!(server.rating(&b) > 1162);
    let deletion = server.request("DELETE", &game, &[], ()).json()["id"].take();
    assert_eq!(ratings(), [1000, 1162, 838]);
    server.post(&format!("/api/trash/{deletion}/restore"), json!({})).json();
    assert_eq!(server.rating(&a), 838);

    server.change(&game, json!({"tags": {"White": "A guest"}})).json();
    assert_eq!(ratings(), [1000, 1162, 838]);
    assert_eq!(server.player(&a)["results"], json!({"wins": 0, "draws": 0, "losses": 1}));
    let barnes = json!({"name": "Barnes Opening", "results": {"wins": 1, "draws": 0, "losses": 0}});
    assert_eq!(server.player(&b)["openings"], json!([barnes]));
}

#[test]
fn a_player_has_hints_against_the_engine_if_the_game_is_unrated_anyway() {
    let server = Torres::serve();
    let white = json!({"kind": "browser", "player": server.add_player("A")});
    let clock = json!({"initial_ms": 600_000, "black": {"initial_ms": 60_000}});
    for (more, hints) in [
        (json!({}), false),
        (json!({"black": {"kind": "matched", "odds": "queen"}}), true),
        (json!({"clock": clock}), true),
        (json!({"black": {"kind": "browser", "odds": "queen"}}), false),
    ] {
        let even = json!({"white": white, "black": {"kind": "matched"}});
        let (game, _) = server.start(with(even, more));
        assert_eq!(server.get(&game).json()["rules"]["hints"], hints);
    }
}

#[test]
fn hints_that_came_with_odds_do_not_outlast_them() {
    let server = Torres::serve();
    let _link = server.board("hall");
    let white = json!({"kind": "board", "player": server.add_player("A")});
    let clock = json!({"initial_ms": 600_000, "black": {"initial_ms": 60_000}});
    let odds = json!({"kind": "matched", "odds": "queen"});
    for (more, hints, unrated) in [
        (json!({"black": odds}), false, Value::Null),
        (json!({"black": odds, "clock": clock}), true, json!("time_odds")),
        (json!({"rules": {"hints": true}}), true, json!("hints")),
    ] {
        let even = json!({"board": "hall", "white": white, "black": {"kind": "matched"}});
        server.start(with(even, more));
        let next = &server.post("/api/boards/hall/reset", json!({})).json()["game"];
        assert_eq!((&next["rules"]["hints"], &next["unrated"]), (&json!(hints), &unrated));
    }
}

#[test]
fn a_game_with_help_or_odds_is_the_players_but_unrated() {
    let server = Torres::serve();
    let [a, b] = ["A", "B"].map(|name| server.add_player(name));
    let odds = json!({"white": {"kind": "browser", "player": a, "odds": "rook"}});
    let clock = json!({"initial_ms": 600_000, "black": {"initial_ms": 900_000}});
    for (more, reason) in [
        (json!({"rules": {"hints": true}}), "hints"),
        (odds, "start"),
        (json!({"clock": clock}), "time_odds"),
        (json!({"black": {"kind": "browser"}}), "opponent"),
    ] {
        let started = server.start(with(between(&a, &b), more));
        assert_eq!(server.play_on(&started, &FOOLS_MATE)["unrated"], reason);
    }

    let started = server.start(with(between(&a, &b), json!({"rules": {"takebacks": "free"}})));
    assert_eq!(server.play_on(&started, &["e2e4"])["unrated"], Value::Null);
    let takeback = json!({"action": "takeback", "color": "white"});
    server.act(&started.0, &started.1["white"], takeback).json();
    assert_eq!(server.play_on(&started, &FOOLS_MATE)["unrated"], "takeback");

    let player = server.player(&a);
    assert_eq!([&player["results"]["losses"], &player["game_rating"]["results"]], [5, 0]);
    let games = server.get(&format!("/api/games?player={b}")).json();
    assert_eq!(games["games"].as_array().unwrap().len(), 4);
}

#[test]
fn the_matched_opponent_follows_the_rating() {
    let server = Torres::serve();
    let child = server.post("/api/players", json!({"name": "A", "start_rating": 700})).json();
    let seats =
        json!({"white": {"kind": "browser", "player": child["id"]}, "black": {"kind": "matched"}});
    let (game, keys) = server.start(seats.clone());
    let begun = server.act(&game, &keys["white"], a_move("e2e4", 0)).json();
    assert_eq!((&begun["black"], &begun["unrated"]), (&json!("Torres 700"), &Value::Null));
    eventually(|| (plies(&server.get(&game).json()) == 2).then_some(()));
    server.act(&game, &keys["white"], json!({"action": "resign", "color": "white"})).json();
    let next = server.post("/api/games", seats).json();
    assert_eq!(next["game"]["seats"]["black"]["rating"], 520);

    let refused = server.post("/api/games", super::seats("browser", "matched"));
    refused.assert_refused(400, "invalid", "needs a `player`");
}

#[test]
fn renaming_merging_and_removing_reach_running_and_deleted_games() {
    let server = Torres::serve();
    let [a, twin, b] = ["A", "A again", "B"].map(|name| server.add_player(name));
    server.post("/api/games", between(&a, &a)).assert_refused(400, "invalid", "both sides");
    let (first, deleted) = (server.defeat(&a, &b), server.defeat(&twin, &b));
    server.defeat(&a, &twin);
    let deletion = server.request("DELETE", &deleted, &[], ()).json()["id"].take();
    let running = server.start(between(&b, &twin));

    server.change(&format!("/api/players/{a}"), json!({"name": "Alpha"})).json();
    assert_eq!(server.get(&first).json()["black"], "Alpha");
    let merge = || server.post(&format!("/api/players/{twin}/merge"), json!({"into": a}));
    merge().json();
    merge().assert_refused(409, "conflict", "the same player");
    assert_eq!(server.play_on(&running, &FOOLS_MATE)["black"], "Alpha");
    server.post(&format!("/api/trash/{deletion}/restore"), json!({})).json();
    // The game against the twin counts no more.
    let merged = server.player(&twin);
    assert_eq!([&merged["results"]["wins"], &merged["game_rating"]["results"]], [3, 3]);

    let remove = |id| server.request("DELETE", &format!("/api/players/{id}"), &[], ());
    assert_eq!([remove(&twin).status, remove(&a).status, remove(&a).status], [404, 204, 404]);
    assert_eq!(server.get(&first).json()["black"], "Alpha");
    assert_eq!(server.player(&b)["game_rating"]["results"], 3);
    server.post("/api/games", between(&a, &b)).assert_refused(404, "not_found", "no player");
}

#[test]
fn removing_a_player_leaves_the_opponents_rating_and_adding_them_again_finds_their_games() {
    let server = Torres::serve();
    let expert = server.post("/api/players", json!({"name": "B", "start_rating": 2200})).json();
    let (a, b) = (server.add_player("A"), expert["id"].as_str().unwrap());
    server.defeat(b, &a);
    assert_eq!(server.rating(&a), 995);
    server.request("DELETE", &format!("/api/players/{b}"), &[], ());
    assert_eq!(server.rating(&a), 995);
    assert_eq!(server.get("/api/players").json()["players"].as_array().unwrap().len(), 1);

    let theirs = "[White \"b\"]\n[Event \"Barnes memorial\"]\n\n1. e4 1-0\n\n";
    server.import(format!("{theirs}[White \"B junior\"]\n\n1. d4 1-0")).json();
    let again = server.add_player("B");
    let claim = || server.post(&format!("/api/players/{again}/claim"), json!({})).json();
    assert_eq!([claim(), claim()], [json!({"games": 2}), json!({"games": 0})]);
    let player = server.player(&again);
    assert_eq!([&player["results"]["wins"], &player["game_rating"]["results"]], [2, 1]);

    // Someone else's event does not hide a player's games with that opening.
    let found = server.get(&format!("/api/games?player={a}&q=barnes")).json();
    assert_eq!(found["games"].as_array().unwrap().len(), 1);
}

#[test]
fn setting_up_the_pieces_matches_the_opponent_anew_and_seats_nobody_who_was_removed() {
    let server = Torres::serve();
    let ((mut link, _), a) = (server.board("hall"), server.add_player("A"));
    let white = json!({"kind": "board", "player": a});
    let (game, _) =
        server.start(json!({"board": "hall", "white": white, "black": {"kind": "matched"}}));
    let at_ply =
        |state: &torres_proto::v1::State, ply| state.game.iter().any(|it| it.moves.len() == ply);
    let state = link.state(|it| at_ply(it, 0)).unwrap();
    link.say(outbox([Journal::after(&state).play("e2e4", 0)]));
    link.state(|it| at_ply(it, 2)).unwrap();
    server.act(&game, &Value::Null, json!({"action": "resign", "color": "white"})).json();

    let state = link.state(|it| it.game.iter().any(|game| game.outcome.is_some())).unwrap();
    link.say(outbox([Journal::after(&state).new_game("next")]));
    link.state(|it| at_ply(it, 0)).unwrap();
    let next = server.get("/api/games/next").json();
    assert_eq!((&next["black"], &next["unrated"]), (&json!("Torres 820"), &Value::Null));

    server.request("DELETE", &format!("/api/players/{a}"), &[], ());
    let last = server.post("/api/boards/hall/reset", json!({})).json()["game"].take();
    assert_eq!(
        (&last["seats"]["white"]["player"], &last["unrated"]),
        (&Value::Null, &json!("opponent"))
    );
}

#[test]
fn a_visitor_can_neither_take_a_players_seat_nor_list_their_games() {
    let data = tempfile::tempdir().unwrap();
    let server = Torres::run(&["serve", "--visitors", "player"], data.path());
    let [a, b] = ["A", "B"].map(|name| server.add_player(name));
    let visitor = [("x-forwarded-for", "10.0.0.1"), ("content-type", "application/json")];
    for answer in [
        server.request("POST", "/api/games", &visitor, between(&a, &b).to_string()),
        server.request("GET", &format!("/api/games?player={a}"), &visitor, ()),
        server.request("GET", &format!("/api/games/export?player={a}"), &visitor, ()),
    ] {
        answer.assert_refused(401, "unauthenticated", "for members");
    }
}

#[test]
fn odds_and_clocks_are_kept_through_a_restart() {
    let data = tempfile::tempdir().unwrap();
    let server = Torres::run(&["serve"], data.path());
    let black = json!({"initial_ms": 900_000, "increment_ms": 10_000});
    let (game, _) = server.start(json!({
        "white": {"kind": "browser", "odds": "rook"},
        "black": {"kind": "browser", "odds": "pawn"},
        "clock": {"initial_ms": 60_000, "black": black, "delay_ms": 5000},
    }));
    drop(server);
    let server = Torres::run(&["serve"], data.path());
    let found = server.get(&game).json();
    assert_eq!(found["fen"], "rnbqkbnr/ppppp1pp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1");
    let times = ["white_ms", "black_ms", "delay_left_ms"].map(|name| &found["clocks"][name]);
    assert_eq!(times, [60_000, 900_000, 5000]);
    let pgn = server.get(&format!("{game}/pgn")).text;
    let tags = "[WhiteTimeControl \"60+0\"]\n[BlackTimeControl \"900+10\"]\n[Delay \"5\"]";
    assert!(tags.lines().all(|tag| pgn.contains(tag)), "{pgn}");
}
