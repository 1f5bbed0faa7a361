use std::{fs, io::Write, net::TcpStream, process::Stdio};

use super::*;

/// What `torres lab` prints, and what it warns of or complains about.
fn lab(words: &str, typed: &str, data: &Path) -> (Option<String>, String) {
    let args: Vec<_> = ["lab"].into_iter().chain(words.split(' ')).collect();
    let mut command = torres(&args, data);
    command.current_dir(data).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(typed.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let [printed, said] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    (output.status.success().then_some(printed), said)
}

#[test]
fn each_command_of_the_lab_runs() {
    let data = tempfile::tempdir().unwrap();
    let settings = r#"{"matches": 5, "prallel": "player", "player_names": ["Random", "Greedy"]}"#;
    fs::write(data.path().join("class.json"), settings).unwrap();
    for (words, typed, expected) in [
        ("solve hexapawn --json", "", r#""minimax_nodes":252"#),
        ("tree [[3,12],[2,4]]", "", "|  MIN at most 2\n|  |  2\n|  |  pruned\nVisited 6 of 7"),
        ("matchboxes", "", "losses it is unbeatable"),
        ("matchboxes --opponent person", "b1b2\n", "The machine opens box 2 and draws a3"),
        ("matchboxes --opponent person --seed 4", "b1b2\nb2c3\n", "You win.\nBox 2 loses a bead."),
        ("play reversi4 human", "e9\n", "Black (X) 2, White (O) 2.\nBlack to move"),
        ("play reversi4", "e9\n", "\"e9\" is not a legal move"),
        ("play chess", "g1f3\n", "White plays Nf3."),
        ("matchboxes --labels", "", "Box 24"),
        ("play tictactoe person person", "a1\nnonsense\na2\nB1\nb2\nc1\n", "X wins."),
        ("match class.json", "", "greatest µs"),
        ("match class.json --json", "", r#""players":[{"name":"Random","wins":"#),
        ("q --games 3 --opponent random", "", "After      3 games"),
        ("q --games 3 --opponent random", "", "After      6 games"),
        ("zero hexapawn --games 2 --plot strength.svg", "", "hexapawn.checkpoint"),
        ("play hexapawn Random AlphaZero", "", " wins."),
    ] {
        let (printed, said) = lab(words, typed, data.path());
        assert!(
            printed.as_ref().is_some_and(|it| it.contains(expected)),
            "{words}: {printed:?} {said}"
        );
        assert_eq!(said.contains("Did you mean \"parallel\""), words.starts_with("match "));
    }
    assert!(fs::read_to_string(data.path().join("strength.svg")).unwrap().contains("2 games"));

    let table = fs::read(data.path().join("lab/reversi4.table")).unwrap();
    for (words, cause) in [
        ("solve go", "The games are tictactoe"),
        ("solve chess", "too big to solve"),
        ("play reversi5", "must be even"),
        ("play chess person Greedy", "The players are Random"),
        ("match missing.json", "Cannot use missing.json"),
        ("q reversi6 --table lab/reversi4.table", "it is a table for reversi4"),
        ("q --games 0 --plot lab/reversi4.table", "must end in .svg"),
        ("zero reversi4 --checkpoint lab/reversi4.table", "not a checkpoint"),
    ] {
        let (printed, said) = lab(words, "", data.path());
        assert!(printed.is_none() && said.contains(cause), "{words}: {said}");
    }
    assert_eq!(fs::read(data.path().join("lab/reversi4.table")).unwrap(), table);
}

#[test]
fn every_terminal_game_knows_help_resign_and_quit() {
    let data = tempfile::tempdir().unwrap();
    for (words, rule) in [
        ("play tictactoe", "Three of your marks"),
        ("play hexapawn", "reaching the far rank"),
        ("play reversi26", "more discs"),
        ("play chess", "algebraic notation"),
        ("matchboxes --opponent person", "reaching the far rank"),
    ] {
        let play = |typed| lab(words, typed, data.path()).0.unwrap();
        let printed = play("\n Help \nQUIT\nnonsense\n");
        assert!(printed.contains(rule), "{printed}");
        assert!(
            !printed.contains("not a legal move") && !printed.contains(" resigns"),
            "{printed}"
        );
        let printed = play("resign\n");
        assert!(printed.contains(" resigns.") || printed.contains("You resign."), "{printed}");
    }
}

#[test]
fn a_learner_is_kept_where_the_servers_settings_say() {
    let folder = tempfile::tempdir().unwrap();
    let (settings, data) = (folder.path().join("server.toml"), folder.path().join("school"));
    fs::write(&settings, format!("data = '{}'", data.display())).unwrap();
    let mut command = torres(&["lab", "q", "--games", "1"], folder.path());
    command.env_remove("TORRES_DATA").arg("--config").arg(settings);
    assert!(command.output().unwrap().status.success());
    assert!(data.join("lab/reversi4.table").exists());
}

#[test]
fn the_labs_routes_refuse_with_the_cause() {
    let server = Torres::serve();
    for (route, body, status, code, cause) in [
        ("position", json!({"game": "reversi7"}), 400, "invalid", "must be even"),
        ("position", json!({"game": "chess", "moves": ["e5"]}), 422, "illegal_move", "e5"),
        ("move", json!({"game": "chess", "player": "Greedy"}), 400, "invalid", "The players are"),
        (
            "tree",
            json!({"game": "chess", "method": "minimax"}),
            413,
            "too_large",
            "too big to draw",
        ),
        ("matchboxes", json!({"beads": [[1]]}), 400, "invalid", "another set"),
        ("matchboxes", json!({"games": 1001}), 413, "too_large", "1000 games"),
        ("match", json!([]), 400, "invalid", "one JSON object"),
        ("learners/q/chess", json!({}), 400, "invalid", "only Reversi"),
    ] {
        server.post(&format!("/api/lab/{route}"), body).assert_refused(status, code, cause);
    }
}

#[test]
fn a_trained_net_takes_the_engines_seat_at_the_board() {
    let data = tempfile::tempdir().unwrap();
    let demo = Torres::run(&["demo", "--fast", "--no-open"], data.path());
    eventually(|| demo.get("/status").json()["boards"][0]["game"].as_str().map(drop));
    let seat = || lab(&format!("seat --white --server {}", demo.url), "", data.path());
    assert!(seat().1.contains("AlphaZero has not learnt chess yet"));

    lab("zero chess --games 1", "", data.path()).0.unwrap();
    assert!(seat().0.unwrap().contains("AlphaZero has white"));
    let game = eventually(|| {
        let game = demo.get("/status").json()["games"][0].clone();
        (game["white"] == "AlphaZero" && plies(&game) == 1).then_some(game)
    });
    assert_eq!(game["board"], "demo");
    assert_eq!(
        game["seats"]["white"],
        json!({"kind": "engine", "level": null, "rating": null, "engine": null, "key_tag": null, "player": null})
    );
}

#[test]
fn the_net_keeps_its_seat_when_the_server_restarts() {
    let data = tempfile::tempdir().unwrap();
    lab("zero chess --games 1", "", data.path()).0.unwrap();
    let (game, keys) = Torres::run(&["serve"], data.path()).start(seats("alphazero", "browser"));

    let server = Torres::run(&["serve"], data.path());
    let until_ply = |ply| eventually(|| (plies(&server.get(&game).json()) == ply).then_some(()));
    until_ply(1);
    server.act(&game, &keys["black"], a_move("g8f6", 1)).json();
    until_ply(3);
    assert_eq!(server.get(&game).json()["seats"]["white"]["level"], json!(null));

    fs::remove_file(data.path().join("lab/chess.checkpoint")).unwrap();
    server.act(&game, &keys["black"], a_move("b8c6", 3)).json();
    eventually(|| (server.get(&game).json()["paused"] == true).then_some(()));
}

#[test]
fn the_engine_moves_while_the_lab_works_until_its_deadline() {
    let server = Torres::serve();
    std::thread::scope(|scope| {
        let endless = json!({"game": "chess", "player": "AlphaBeta:12"});
        let search = scope.spawn(|| server.post("/api/lab/move", endless));
        let (game, _) = server.start(seats("engine", "browser"));
        eventually(|| (plies(&server.get(&game).json()) == 1).then_some(()));
        search.join().unwrap().assert_refused(413, "too_large", "too long");
    });
}

/// Starts a tournament that would take hours. Dropping the connection is how a browser stops it.
fn start_endless(server: &Torres, query: &str, players: &[&str]) -> TcpStream {
    let body = json!({"matches": 1_000_000, "player_names": players}).to_string();
    let host = server.url.trim_start_matches("http://");
    let head =
        format!("Host: {host}\r\nContent-Type: application/json\r\nContent-Length: {}", body.len());
    let mut connection = TcpStream::connect(host).unwrap();
    write!(connection, "POST /api/lab/match{query} HTTP/1.1\r\n{head}\r\n\r\n{body}").unwrap();
    connection
}

#[test]
fn small_jobs_go_through_while_large_ones_run() {
    let server = Torres::serve();
    let large = [(); 3].map(|()| start_endless(&server, "", &["MCTS:100000", "Random"]));
    for _ in 0..2 {
        server.post("/api/lab/match", json!({"player_names": ["Greedy", "Random"]})).json();
        server.post("/api/lab/learners/q/reversi8", json!({})).json();
    }
    for connection in large {
        connection.set_nonblocking(true).unwrap();
        assert!(connection.peek(&mut [0]).is_err(), "a large job ended first");
    }
}

#[test]
fn a_pairing_without_the_learner_leaves_its_table_free() {
    let server = Torres::serve();
    let large =
        start_endless(&server, "?first=0&second=1", &["MCTS:100000", "Random", "QLearning"]);
    for games in [25, 50] {
        assert_eq!(server.post("/api/lab/learners/q/reversi8", json!({})).json()["games"], games);
    }
    large.set_nonblocking(true).unwrap();
    assert!(large.peek(&mut [0]).is_err(), "the large job ended first");
}

#[test]
fn a_pairing_is_played_for_a_short_time_and_its_parts_add_up() {
    let server = Torres::serve();
    let play = |query: &str, matches: u64, random_opening: u64| {
        let names = ["Greedy", "Random", "QLearning"];
        let keys =
            json!({"matches": matches, "random_opening": random_opening, "player_names": names});
        server.post(&format!("/api/lab/match?{query}"), keys)
    };
    let count = |tally: &Value| ["wins", "losses", "draws"].map(|it| tally[it].as_u64().unwrap());
    let games = |report: Value| -> Vec<u64> {
        (0..3).map(|place| count(&report["players"][place]).iter().sum()).collect()
    };

    // Nobody thinks in these games, since the random plies finish them.
    let endless = games(play("first=1&second=0", 10_000_000, 1000).json());
    assert!((1..10_000_000).contains(&endless[0]) && endless[2] == 0, "{endless:?}");
    let endless = games(play("first=2&second=0", 10_000_000, 0).json());
    assert_eq!(server.get("/api/lab/learners/q/reversi8").json()["games"], endless[2]);

    let against_random = |report: Value| count(&report["players"][0]["against"][1]);
    let mut sum = [0; 3];
    for (first, skip) in (0..2).flat_map(|first| (0..5).map(move |skip| (first, skip))) {
        let query = format!("first={first}&second={}&skip={skip}", 1 - first);
        let part = against_random(play(&query, 1, 2).json());
        sum = std::array::from_fn(|index| sum[index] + part[index]);
    }
    assert_eq!(sum, against_random(play("skip=0", 5, 2).json()));

    for query in ["first=1", "first=1&second=1", "first=0&second=3"] {
        let refusal = play(query, 1, 0).text;
        assert!(refusal.contains("two different places"), "{query}: {refusal}");
    }
}

#[test]
fn a_tournament_of_many_parts_does_not_crowd_the_curve() {
    let server = Torres::serve();
    let keys = |matches| json!({"board_size": 4, "matches": matches, "player_names": ["QLearning", "Random"]});
    server.post("/api/lab/match", keys(500)).json();
    for _ in 0..5 {
        server.post("/api/lab/match?first=0&second=1", keys(1)).json();
    }
    let learnt = server.get("/api/lab/learners/q/reversi4").json();
    let games: Vec<_> = learnt["curve"].as_array().unwrap().iter().map(|it| &it["games"]).collect();
    assert_eq!(games, [0, 1000, 1005]);
}

#[test]
fn hanging_up_stops_a_job_and_frees_its_learner() {
    let server = Torres::serve();
    // Unless they stop, these hold the table for longer than a request waits.
    let large = [(); 8].map(|()| start_endless(&server, "", &["MCTS", "QLearning"]));
    server.post("/api/lab/match", json!({"player_names": ["Greedy", "Random"]})).json();
    drop(large);
    assert_eq!(server.post("/api/lab/learners/q/reversi8", json!({})).json()["games"], 25);
}

#[test]
fn a_class_that_trains_one_learner_at_once_loses_no_game() {
    let server = Torres::serve();
    let route = "/api/lab/learners/q/reversi8";
    assert_eq!(server.get(route).json(), json!({"curve": []}));
    let tournament = json!({"matches": 10, "player_names": ["QLearning", "Random"]});
    thread::scope(|scope| {
        for _ in 0..15 {
            scope.spawn(|| server.post(route, json!({})).json());
            scope.spawn(|| server.post("/api/lab/match", tournament.clone()).json());
        }
    });
    let learnt = server.get(route).json();
    assert_eq!((&learnt["games"], &learnt["opponent"]), (&json!(15 * (25 + 20)), &json!("Random")));
    assert_eq!(learnt["curve"][30]["games"], learnt["games"]);
}

#[test]
fn warnings_and_labels_are_in_the_language_that_is_asked_for() {
    let server = Torres::serve();
    let headers = [("content-type", "application/json"), ("accept-language", "de")];
    let settings = json!({"sed": 1, "player_names": ["Random", "Greedy"]}).to_string();
    let report = server.request("POST", "/api/lab/match", &headers, settings).json();
    assert!(report["warnings"][0].as_str().unwrap().contains("„seed“"), "{report}");
    for (query, heading) in [("", "Nr. 1, Zug 1"), ("?language=es", "Caja 1, turno 1")] {
        let sheet = server.request("GET", &format!("/api/lab/labels{query}"), &headers, ()).text;
        assert!(sheet.contains(heading), "{sheet}");
    }
}
