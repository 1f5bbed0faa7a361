use std::fs;

use torres_common::Position;

use super::{settings::serve_with, *};

/// An engine that notes what it hears, and answers each `go` of a game by running the file `on-go`.
const ENGINE: &str = r#"while read -r line; do echo "$line" >>heard; case $line in
    uci) echo 'option name Skill Level type spin default 20 min 0 max 20'
        echo 'option name Style type combo default Solid var Solid var Very risky'; echo uciok;;
    *'Style value very risky') exits_on_go=1;;
    isready) echo readyok;;
    'go movetime 10') [ "$exits_on_go" ] && exit; echo bestmove a2a3;;
    go*) . ./on-go;;
    stop) echo bestmove d2d4;;
esac; done"#;
const POLYGLOT_START_KEY: u64 = 0x463b_9618_1691_fc9c;
const SETTINGS: &str = "listen = 0\ndata = 'data'\nengine_threads = 1\n\
                        [engines.'Old Fish']\nprogram = 'sh'\nargs = ['engine']\n";

fn serve_old_fish(more_settings: &str, folder: &Path) -> Command {
    fs::write(folder.join("engine"), ENGINE).unwrap();
    serve_with(format!("{SETTINGS}{more_settings}"), folder)
}

fn against(white: Value) -> Value {
    json!({"white": white, "black": {"kind": "browser"}})
}

fn against_old_fish() -> Value {
    against(json!({"kind": "uci", "engine": "Old Fish"}))
}

fn until(server: &Torres, game: &str, is_wanted: impl Fn(&Value) -> bool) -> Value {
    server.events(&format!("game={}", id_in(game))).until("game", is_wanted)
}

/// A process that nobody has reaped is still listed, but has no command line.
fn until_ended(pid_file: &Path) {
    let pid = fs::read_to_string(pid_file).unwrap();
    let command_line = || fs::read(format!("/proc/{}/cmdline", pid.trim())).unwrap_or_default();
    eventually(|| command_line().is_empty().then_some(()));
}

#[test]
fn the_human_like_opponent_is_named_by_its_rating_and_plays_on_after_a_restart() {
    let data = tempfile::tempdir().unwrap();
    let server = Torres::run(&["serve"], data.path());
    let (game, keys) = server.start(against(json!({"kind": "human_like", "rating": 1500})));
    until(&server, &game, |game| plies(game) == 1);
    drop(server);

    let server = Torres::run(&["serve"], data.path());
    server.act(&game, &keys["black"], a_move("g8f6", 1)).json();
    let game = until(&server, &game, |game| plies(game) == 3);
    let seat = &game["seats"]["white"];
    assert_eq!([&game["white"], &seat["kind"]], ["Torres 1500", "engine"]);
    assert_eq!(seat["rating"], 1500);
}

#[test]
fn a_seat_that_cannot_be_is_refused_by_name() {
    let server = Torres::serve();
    for (seat, status, code, cause) in [
        (json!({"kind": "human_like", "rating": 399}), 400, "invalid", "from 400 to 2400"),
        (json!({"kind": "human_like", "level": 3}), 400, "invalid", "`level` is for"),
        (json!({"kind": "engine", "rating": 900}), 400, "invalid", "`rating` is for"),
        (json!({"kind": "uci"}), 400, "invalid", "needs `engine`"),
        (json!({"kind": "uci", "engine": "/bin/true"}), 409, "conflict", "no engine \"/bin/true\""),
    ] {
        server.post("/api/games", against(seat)).assert_refused(status, code, cause);
    }
}

#[test]
fn the_engine_plays_from_the_owners_book() {
    let folder = tempfile::tempdir().unwrap();
    let (h2, h4, weight) = (15_u16, 31, 1_u16);
    let key = POLYGLOT_START_KEY.to_be_bytes();
    let entry = [&key[..], &(h2 << 6 | h4).to_be_bytes(), &weight.to_be_bytes(), &[0; 4]];
    fs::write(folder.path().join("odd.bin"), entry.concat()).unwrap();
    let settings = "listen = 0\ndata = 'data'\nbook = 'odd.bin'";
    let server = Torres::spawn(&mut serve_with(settings, folder.path()));
    let (game, _) = server.start(seats("engine", "browser"));
    assert_eq!(until(&server, &game, |game| plies(game) == 1)["moves"][0], "h2h4");
}

#[test]
fn a_mistake_in_an_engine_or_a_file_keeps_the_server_from_starting() {
    let folder = tempfile::tempdir().unwrap();
    let refuses = |mut command: Command, complaint: &str| {
        let output = command.output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && said.contains(complaint), "{complaint}: {said}");
    };
    for (settings, complaint) in [
        ("[engines.Gone]\nprogram = 'bin/absent'", "bin/absent: No such file"),
        ("[engines.Mute]\nprogram = 'true'", "\"Mute\" of the settings file: it crashed instead"),
        ("[engines.Nothing]", "missing field `program`"),
        ("[engines.'']\nprogram = 'sh'", "is not 1 to 64 characters"),
        ("options = { Skill = 3 }", "it has no option \"Skill\""),
        ("options = { 'skill level' = 21 }", "is a whole number from 0 to 20, not \"21\""),
        ("options = { 'Skill Level' = [1] }", "takes one text"),
        ("options = { Style = 'Very' }", "is one of Solid, Very risky, not \"Very\""),
        ("options = { Style = 'very risky' }", "it crashed when it was asked for a first move"),
        ("node = 1", "unknown field `node`"),
        ("nodes = 0", "line 7"),
    ] {
        refuses(serve_old_fish(settings, folder.path()), complaint);
    }
    for (key, complaint) in [
        ("net", "server.toml: it is not a Torres net"),
        ("policy", "server.toml: it is not a Torres policy"),
        ("book", "Cannot use the book"),
        ("syzygy", "Cannot use the tables"),
    ] {
        let settings = format!("listen = 0\ndata = 'data'\n{key} = 'server.toml'");
        refuses(serve_with(settings, folder.path()), complaint);
    }
    let second = format!("cannot read {}", folder.path().join("absent").display());
    refuses(serve_with("listen = 0\ndata = 'data'\nsyzygy = '.:absent'", folder.path()), &second);
}

#[test]
fn another_engine_is_listed_and_plays_as_the_settings_say() {
    let folder = tempfile::tempdir().unwrap();
    let settings = "nodes = 1\noptions = { 'skill level' = 3 }";
    let server = Torres::spawn(&mut serve_old_fish(settings, folder.path()));
    let opponents = server.get("/api/opponents").json();
    assert_eq!(opponents["engines"], json!(["Old Fish"]));
    assert_eq!(opponents["levels"][11]["level"], 12);

    let chess960 = with(against_old_fish(), json!({"variant": "chess960"}));
    server.post("/api/games", chess960).assert_refused(409, "conflict", "does not play Chess960");
    fs::write(folder.path().join("on-go"), "echo bestmove e2e4 ponder e7e5").unwrap();
    let (game, keys) = server.start(against_old_fish());
    assert_eq!(until(&server, &game, |game| plies(game) == 1)["white"], "Old Fish");
    fs::write(folder.path().join("on-go"), "echo bestmove g1f3").unwrap();
    server.act(&game, &keys["black"], a_move("e7e5", 1)).json();
    until(&server, &game, |game| plies(game) == 3);

    let (heard, start) = (fs::read_to_string(folder.path().join("heard")), Position::start());
    let (set_up, go) =
        ("uci\nsetoption name Skill Level value 3\nisready", "go movetime 2000 nodes 1");
    let expected = format!(
        "{set_up}\nucinewgame\nisready\nposition fen {start}\n{go}\n\
         position fen {start} moves e2e4 e7e5\n{go}\n"
    );
    assert!(heard.as_ref().unwrap().ends_with(&expected), "{heard:?}");
}

#[test]
fn an_engine_that_fails_pauses_the_game_and_says_so_until_it_is_resumed() {
    let folder = tempfile::tempdir().unwrap();
    let server = Torres::spawn(&mut serve_old_fish("", folder.path()));
    for (on_go, kind, message) in [
        ("kill -9 $$", "crashed", "Old Fish crashed."),
        ("echo bestmove e2e5", "illegal_move", "Old Fish played an illegal move."),
        ("sleep 600 & echo $! >wrapped; wait", "hung", "Old Fish stopped answering."),
    ] {
        fs::write(folder.path().join("on-go"), on_go).unwrap();
        let clock = json!({"clock": {"initial_ms": 2000}});
        let (game, keys) = server.start(with(against_old_fish(), clock));
        let paused = until(&server, &game, |game| game["paused"] == true);
        assert_eq!(paused["engine_failure"], json!({"kind": kind, "message": message}));

        fs::write(folder.path().join("on-go"), "echo bestmove e2e4").unwrap();
        server.act(&game, &keys["black"], json!({"action": "resume"})).json();
        assert!(until(&server, &game, |game| plies(game) == 1)["engine_failure"].is_null());
    }
    // What the hung script had started is killed too.
    until_ended(&folder.path().join("wrapped"));
}

#[test]
fn an_engine_that_hangs_between_games_is_replaced_and_ends_with_the_server() {
    let folder = tempfile::tempdir().unwrap();
    let server = Torres::spawn(&mut serve_old_fish("", folder.path()));
    let on_go = "echo $$ >pid; echo bestmove e2e4; exec sleep 600";
    fs::write(folder.path().join("on-go"), on_go).unwrap();
    for _ in 0..2 {
        let (game, _) = server.start(against_old_fish());
        let game = until(&server, &game, |game| plies(game) == 1 || game["paused"] == true);
        assert_eq!(game["engine_failure"], json!(null));
    }
    server.terminate();
    until_ended(&folder.path().join("pid"));
}

#[test]
fn an_engine_that_hangs_in_a_search_ends_with_the_server() {
    let folder = tempfile::tempdir().unwrap();
    let server = Torres::spawn(&mut serve_old_fish("", folder.path()));
    let on_go = "echo $$ >new; mv new pid; exec sleep 600";
    fs::write(folder.path().join("on-go"), on_go).unwrap();
    server.start(against_old_fish());
    let pid_file = folder.path().join("pid");
    eventually(|| pid_file.exists().then_some(()));
    server.terminate();
    until_ended(&pid_file);
}

#[test]
fn a_failure_names_the_engine_as_the_page_does_in_that_language() {
    let folder = tempfile::tempdir().unwrap();
    let server = Torres::spawn(&mut serve_old_fish("", folder.path()));
    fs::write(folder.path().join("on-go"), "kill -9 $$").unwrap();
    // Our own engine cannot be made to fail, so another takes its names.
    for (name, shown) in [("Torres level 3", "Torres Stufe 3"), ("Coach", "Trainer")] {
        let seat = json!({"kind": "uci", "engine": "Old Fish", "name": name});
        let (game, _) = server.start(against(seat));
        let mut events = server.events_in("de", &format!("game={}", id_in(&game)));
        let paused = events.until("game", |game| game["engine_failure"].is_object());
        assert_eq!(paused["engine_failure"]["message"], format!("{shown} ist abgestürzt."));
    }
}

#[test]
fn a_cancelled_search_is_stopped_and_an_engine_that_left_the_settings_is_missed() {
    let folder = tempfile::tempdir().unwrap();
    let server = Torres::spawn(&mut serve_old_fish("", folder.path()));
    let hears = |word: &str| {
        eventually(|| fs::read_to_string(folder.path().join("heard")).ok()?.find(word));
    };
    fs::write(folder.path().join("on-go"), "").unwrap();
    let (game, keys) = server.start(against_old_fish());
    hears("\ngo movetime 2000");
    server.act(&game, &keys["black"], json!({"action": "pause"})).json();
    hears("\nstop\n");
    drop(server);

    let server = Torres::spawn(&mut serve_with("listen = 0\ndata = 'data'", folder.path()));
    server.act(&game, &keys["black"], json!({"action": "resume"})).json();
    let paused = until(&server, &game, |game| game["engine_failure"].is_object());
    assert_eq!((plies(&paused), &paused["engine_failure"]["kind"]), (0, &json!("not_set_up")));
    let seen = server.events_in("es", &format!("game={}", id_in(&game))).until("game", |_| true);
    assert_eq!(
        seen["engine_failure"]["message"],
        "Old Fish ya no está en los ajustes del servidor."
    );
}
