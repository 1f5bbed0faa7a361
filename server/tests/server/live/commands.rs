use std::{fs, io, net::TcpListener};

use super::*;

/// What a command says as it fails.
fn complaint(args: &[&str], data: &Path) -> String {
    let output = torres(args, data).output().unwrap();
    assert!(matches!(output.status.code(), Some(1 | 2)) && output.stdout.is_empty(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_server_that_cannot_start_says_why_and_what_to_do() {
    let data = tempfile::tempdir().unwrap();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = taken.local_addr().unwrap().to_string();
    let blocked = data.path().join("file/games");
    fs::write(blocked.parent().unwrap(), "").unwrap();
    for (args, cause, advice) in [
        (&["serve", "--listen", &taken][..], "the port is in use", "--listen"),
        (&["serve", "--listen", "127.0.0.1:99999"], "invalid value", "127.0.0.1:7878"),
        (
            &["serve", "--data", blocked.to_str().unwrap()],
            "Cannot write to the data folder",
            "--data",
        ),
        (&["serve", "--allow-host", "https://a.example/"], "invalid value", "a name alone"),
        (&["demo", "--level", "13"], "--level", "from 1 to 12"),
        (&["demo", "--rating", "300"], "--rating", "from 400 to 2400"),
        (&["demo", "--white", "cat"], "'cat'", "human, engine"),
    ] {
        let said = complaint(args, data.path());
        assert!(said.contains(cause) && said.contains(advice), "{said}");
    }
}

#[test]
fn a_second_start_says_where_the_first_one_runs() {
    let data = tempfile::tempdir().unwrap();
    let first = Torres::run(&["serve"], data.path());
    let same_port = first.url.trim_start_matches("http://");
    for args in [&["demo", "--no-open", "--listen", same_port][..], &["serve"]] {
        let said = complaint(args, data.path());
        assert!(said.contains(&format!("already running at {},", first.url)), "{said}");
        assert!(said.contains("--data and --listen"), "{said}");
    }
    fs::remove_file(data.path().join("address.json")).unwrap();
    assert!(complaint(&["serve"], data.path()).contains("Another server is using"));
}

#[test]
fn status_prints_the_boards_and_games() {
    let (server, data) = (Torres::serve(), Path::new("unused"));
    let _link = server.board("hall");
    let (game, _) = server.start(with(seats("board", "engine"), json!({"board": "hall"})));
    server.import("[White \"Ana\u{1b}[2J\"]\n1. f3 e5 2. g4 Qh4# 0-1").json();
    let output = torres(&["status", "--server", &server.url], data).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    let rows: Vec<_> =
        text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(rows[3], format!("hall simulated homing {}", id_in(&game)));
    assert_eq!(rows[6], format!("{} hall Player Torres level 4 0 playing", id_in(&game)));
    assert!(rows[7].ends_with("? 2 0-1 checkmate") && !text.contains('\u{1b}'), "{text}");

    let said = complaint(&["status", "--server", &format!("{}/elsewhere", server.url)], data);
    assert!(said.contains("There is nothing at /elsewhere/status"), "{said}");
    let said = complaint(&["status", "--server", &server.url.replace("http:", "https:")], data);
    assert!(said.contains("authority"), "{said}");
}

#[cfg(unix)]
#[test]
fn a_signal_ends_every_stream_and_closes_the_database() {
    let data = tempfile::tempdir().unwrap();
    let mut server = Torres::run(&["serve"], data.path());
    let (mut link, _) = server.board("hall");
    let events = server.events("overview=true");
    server.start(seats("engine", "engine"));
    server.terminate();

    assert_eq!(link.next().unwrap_err().code(), tonic::Code::Unavailable);
    events.0.for_each(drop);
    assert!(server.process.wait().unwrap().success());
    assert!(!data.path().join("torres.db-wal").exists());
}

#[cfg(unix)]
#[test]
fn the_demo_stops_without_a_warning() {
    let data = tempfile::tempdir().unwrap();
    let mut command = torres(&["demo", "--no-open"], data.path());
    let mut demo = Torres::spawn(command.env("RUST_LOG", "warn").stderr(Stdio::piped()));
    demo.terminate();

    assert_eq!(io::read_to_string(demo.process.stderr.take().unwrap()).unwrap(), "");
    assert!(demo.process.wait().unwrap().success());
}

#[test]
fn the_demo_reads_the_hand_answers_and_resumes_its_game() {
    let data = tempfile::tempdir().unwrap();
    let demo = |more: &[&str]| {
        Torres::run(&[&["demo", "--fast", "--no-open"], more].concat(), data.path())
    };
    let server = demo(&["--level", "1"]);
    let game = path_of(&server.get("/status").json()["games"][0]);
    let table = server.events("board=demo").until("table", |_| true);
    let is_on_e2 = |piece: &&Value| piece["x"] == 200.0 && piece["y"] == 50.0;
    let pawn = &table["pieces"].as_array().unwrap().iter().find(is_on_e2).unwrap()["id"];
    let mut events = server.events("board=demo");
    events.until("game", |game| game["waiting_for_board"] == false);
    server.post(
        "/api/boards/demo/gestures",
        json!({"gestures": [{"kind": "place", "id": pawn, "x": 200, "y": 150}]}),
    );
    let played =
        events.until("game", |game| plies(game) == 2 && game["waiting_for_board"] == false);
    assert_eq!(played["moves"][0], "e2e4");
    drop(server);

    let resumed = demo(&[]).get("/status").json()["games"][0].clone();
    assert_eq!((path_of(&resumed), &resumed["moves"]), (game.clone(), &played["moves"]));

    let engines = ["--white", "engine", "--black", "engine"];
    assert!(demo_remark(&engines, data.path()).contains("You can find it under Games"));
    let server = demo(&engines);
    assert_eq!(server.get(&game).json()["reason"], "abandoned");
    server.events("board=demo").until("game", |game| plies(game) >= 2);
    drop(server);

    // Without the flags, the person has the board back.
    let server = demo(&[]);
    assert_eq!(server.events("board=demo").until("game", |_| true)["white"], "Player");
}

/// What the demo says of the last run's game. It follows the address, and how to stop.
fn demo_remark(flags: &[&str], data: &Path) -> String {
    let mut command = torres(&[&["demo", "--fast", "--no-open"], flags].concat(), data);
    let printed = data.join("printed");
    let process = command.stdout(fs::File::create(&printed).unwrap()).spawn().unwrap();
    let _demo = Torres { process, url: String::new(), _data: None };
    let line = |index| {
        let text = fs::read_to_string(&printed).unwrap();
        text.split_inclusive('\n').nth(index).filter(|it| it.ends_with('\n')).map(String::from)
    };
    assert!(eventually(|| line(1)).contains("Ctrl-C"));
    eventually(|| line(2))
}

#[test]
fn the_demo_run_again_ends_no_game_that_was_started_on_the_page() {
    let data = tempfile::tempdir().unwrap();
    let demo = |level| Torres::run(&["demo", "--fast", "--no-open", "--level", level], data.path());
    let on_board = |black| with(seats("board", black), json!({"board": "demo"}));
    let (against_engine, _) = demo("2").start(on_board("engine"));
    let server = demo("2");
    assert_eq!(server.get(&against_engine).json()["over"], false);
    let (invited, _) = server.start(on_board("browser"));
    drop(server);
    assert!(demo_remark(&["--white", "engine"], data.path()).contains("unfinished game goes on"));
    assert_eq!(demo("3").get(&invited).json()["over"], false);
}
