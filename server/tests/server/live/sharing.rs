//! Nobody gets so much of the server that a game suffers.

use super::*;
use crate::messages::{Journal, hello, outbox};

impl Torres {
    /// The value of the series with this name and these labels, which is 0 until it exists.
    pub(super) fn metric(&self, series: &str) -> f64 {
        let text = self.get("/metrics").text;
        let value = text.lines().find_map(|line| line.strip_prefix(series)?.strip_prefix(' '));
        value.map_or(0.0, |value| value.parse().unwrap())
    }
}

#[test]
fn a_person_does_not_queue_behind_games_between_engines() {
    const GAMES: usize = 40;
    let data = tempfile::tempdir().unwrap();
    let server = Torres::run(&["serve", "--engine-threads", "1"], data.path());
    let strongest = json!({"kind": "engine", "level": 12});
    let fen = "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R2QK2R w KQ - 4 9";
    for _ in 0..GAMES {
        server.start(json!({"white": strongest, "black": strongest, "fen": fen}));
    }
    let (game, _) = server.start(seats("engine", "browser"));
    server.events(&format!("game={}", id_in(&game))).until("game", |game| plies(game) == 1);

    // In the order of arrival, each of those games would have had its move by now.
    let games = server.get("/status").json()["games"].as_array().unwrap().clone();
    assert!(games.iter().any(|game| plies(game) == 0));
    let waits = server.metric(r#"torres_search_wait_seconds_count{queue="game"}"#);
    assert!(waits == 1.0 && server.metric("torres_searches_hurried_total") >= 1.0);
}

#[cfg(target_os = "linux")]
#[test]
fn the_lab_gives_way_to_the_engine_and_the_engine_to_the_games() {
    let server = Torres::serve();
    let niceness = |name: &str| {
        let threads = std::fs::read_dir(format!("/proc/{}/task", server.process.id())).unwrap();
        let mut stats = threads.flat_map(|it| std::fs::read_to_string(it?.path().join("stat")));
        let stat = stats.find(|stat| stat.contains(&format!("({name})")))?;
        stat.split(' ').nth(18)?.parse::<i32>().ok()
    };
    let request = ureq::post(format!("{}/api/lab/match", server.url));
    let body = json!({"matches": 10_000, "player_names": ["Greedy", "Greedy"]}).to_string();
    thread::spawn(move || request.content_type("application/json").send(body));
    eventually(|| {
        let [hub, engine, lab] = [niceness("hub")?, niceness("engine")?, niceness("lab")?];
        // Under `nice -n 19` there is nothing lower.
        ((engine, lab) == ((hub + 5).min(19), (hub + 15).min(19))).then_some(())
    });
}

#[test]
fn a_stream_that_was_ended_cannot_greet_as_another_board() {
    let server = Torres::serve();
    let (mut victim, state) = server.board("hall");
    for _ in 0..20 {
        let mut rogue = server.link();
        ["attic", "hall", "hall", "hall"].iter().for_each(|id| rogue.say(hello(id, "other")));
        assert_eq!(rogue.state(|_| false).unwrap_err().code(), tonic::Code::InvalidArgument);
    }
    victim.say(outbox([Journal::after(&state).new_game("one")]));
    victim.state(|state| state.acknowledged == 1).unwrap();
}

#[test]
fn metrics_count_what_happens_under_labels_that_no_caller_chooses() {
    let server = Torres::serve();
    let (mut link, state) = server.board("hall");
    let _watcher = server.events("board=hall");
    let mut journal = Journal::after(&state);
    link.say(outbox([journal.new_game("one"), journal.play("a2a4", 0)]));
    link.state(|state| state.game.iter().any(|game| game.moves.len() == 2)).unwrap();
    for path in ["/api/games/invented", "/invented", "/torres.v1.BoardService/invented"] {
        server.get(path);
    }
    for series in [
        "torres_ready",
        r#"torres_boards{state="connected"}"#,
        "torres_games_running",
        "torres_watchers",
        "torres_replies_total",
        r#"torres_requests_total{route="/api/games/{id}",status="404"}"#,
    ] {
        assert_eq!(server.metric(series), 1.0, "{series}");
    }
    assert!(server.metric("torres_reply_nodes_total") > 20.0);
    assert!(!server.get("/metrics").text.contains("invented"));
}

#[cfg(target_os = "linux")]
#[test]
fn one_address_cannot_take_all_connections_nor_all_of_them_the_open_files() {
    use std::{
        io::{Read, Write},
        net::{Ipv4Addr, TcpStream},
    };

    let data = tempfile::tempdir().unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"ulimit -n 160 && exec "$@""#, "sh"]);
    let server = Torres::spawn(&mut within(shell, &torres(&["serve"], data.path())));
    let connect = |host: u8| -> Option<TcpStream> {
        let socket = tokio::net::TcpSocket::new_v4().unwrap();
        socket.bind((Ipv4Addr::new(127, 0, 0, host), 0).into()).unwrap();
        let address = server.url["http://".len()..].parse().unwrap();
        let mut stream = remote::block_on(socket.connect(address)).ok()?.into_std().unwrap();
        stream.set_nonblocking(false).unwrap();
        stream.write_all(b"GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n").ok()?;
        stream.read_exact(&mut [0]).ok().map(|()| stream)
    };
    let take_all = |host| std::iter::from_fn(|| connect(host)).collect::<Vec<_>>();

    let (mut link, state) = server.board("hall");
    let held = [2, 3, 4, 5, 6].map(take_all);
    assert_eq!(held.each_ref().map(Vec::len), [20, 20, 20, 19, 0]);
    let mut journal = Journal::after(&state);
    link.say(outbox([journal.new_game("one"), journal.play("e2e4", 0)]));
    link.state(|state| state.game.iter().any(|game| game.moves.len() == 2)).unwrap();

    drop(held);
    eventually(|| Some(take_all(2)).filter(|held| held.len() == 20));
    assert!(server.metric("torres_connections_refused_total") >= 6.0);
}

#[test]
fn one_address_cannot_take_every_watchers_place_by_http2() {
    use tower::ServiceExt;

    let server = Torres::serve();
    let channels = [(); 5].map(|()| server.channel());
    let watch = |number: usize| {
        let request = Request::get("/api/events").body(tonic::body::Body::empty()).unwrap();
        channels[number % channels.len()].clone().oneshot(request)
    };
    let answers = remote::block_on(futures_util::future::try_join_all((0..1030).map(watch)));
    let answers = answers.unwrap();
    let count = |status| answers.iter().filter(|answer| answer.status() == status).count();
    assert_eq!([200, 503].map(count), [1024, 6]);
}
