//! The server is killed at random moments while boards and a browser play as fast as they can.
//!
//! `TORRES_KILLS=200 cargo test -p torres --test server kills -- --nocapture`

use std::{collections::HashMap, env, fs};

use fastrand::Rng;
use torres_common::Position;
use torres_proto::v1::{self, board_message::Body};

use super::{remote::Link, *};
use crate::messages::{Journal, outbox, showing};

const BOARDS: u64 = 6;

/// The moves that the server has said it has, by game.
type Promises = HashMap<String, Vec<String>>;

/// Plays the engine, and keeps its action through a crash as a real board does.
struct Board {
    id: String,
    rng: Rng,
    unacknowledged: Option<v1::Action>,
    acknowledged: u64,
    promises: Promises,
}

impl Board {
    fn play_until_killed(&mut self, mut link: Link, first: v1::State) {
        let mut next = Ok(first);
        while let Ok(state) = next {
            assert!(
                state.acknowledged >= self.acknowledged && state.refusal.is_none(),
                "{state:?}"
            );
            self.acknowledged = state.acknowledged;
            self.unacknowledged.take_if(|action| action.sequence <= state.acknowledged);
            if let Some(game) = &state.game {
                let before = self.promises.insert(game.id.clone(), game.moves.clone());
                assert!(game.moves.starts_with(&before.unwrap_or_default()), "{state:?}");
                link.say(Body::Status(showing(game)));
            }
            let is_new = self.unacknowledged.is_none();
            if is_new {
                self.unacknowledged = self.next_action(&state);
            }
            if let Some(action) =
                self.unacknowledged.clone().filter(|_| is_new || state.serial == 1)
            {
                link.say(outbox([action]));
            }
            next = link.state(|_| true);
        }
    }

    fn next_action(&mut self, state: &v1::State) -> Option<v1::Action> {
        let mut journal = Journal::after(state);
        if state.game.as_ref().is_none_or(|game| game.outcome.is_some()) {
            return Some(journal.new_game(&format!("{}game{}", self.id, journal.sequence)));
        }
        let uci = random_move(journal.game.position(), &mut self.rng);
        journal.game.ply().is_multiple_of(2).then(|| journal.play(&uci, 0))
    }
}

fn random_move(position: &Position, rng: &mut Rng) -> String {
    position.uci(rng.choice(position.legal_moves()).unwrap()).to_string()
}

/// Plays both sides of one game after another, over HTTP.
fn browse_until_killed(url: &str, rng: &mut Rng, promises: &mut Promises) -> Option<()> {
    let post = |path: &str, key: &Value, body: Value| -> Option<Value> {
        let request = ureq::post(format!("{url}{path}")).content_type("application/json");
        let bearer = format!("Bearer {}", key.as_str().unwrap_or_default());
        let answer = request.header("authorization", bearer).send(body.to_string());
        assert!(!matches!(answer, Err(ureq::Error::StatusCode(_))), "{answer:?}");
        serde_json::from_str(&answer.ok()?.body_mut().read_to_string().ok()?).ok()
    };
    loop {
        let started = post("/api/games", &Value::Null, seats("browser", "browser"))?;
        let (mut game, path) = (started["game"].clone(), path_of(&started["game"]));
        let moves = promises.entry(id_in(&path).to_owned()).or_default();
        while game["result"] == "*" {
            let uci = random_move(&game["fen"].as_str().unwrap().parse().unwrap(), rng);
            let key = &started["keys"][["white", "black"][moves.len() % 2]];
            game = post(&format!("{path}/actions"), key, a_move(&uci, moves.len()))?;
            moves.push(uci);
        }
    }
}

/// Reads a copy of the files, so that the next server still has to recover its own.
fn check_files(data: &Path, promises: &[&Promises]) {
    let copy = tempfile::tempdir().unwrap();
    for name in ["torres.db", "torres.db-wal"] {
        fs::copy(data.join(name), copy.path().join(name)).unwrap();
    }
    let database = rusqlite::Connection::open(copy.path().join("torres.db")).unwrap();
    let verdict = database.query_row("PRAGMA integrity_check", [], |row| row.get::<_, String>(0));
    assert_eq!(verdict.unwrap(), "ok");
    let mut query = database.prepare("SELECT moves FROM games WHERE id = ?").unwrap();
    for (id, moves) in promises.iter().copied().flatten() {
        let stored: String = query.query_row([id], |row| row.get(0)).expect(id);
        assert!(stored.starts_with(&moves.join(" ")), "{id} has {stored}, not {moves:?}");
    }
}

#[test]
fn no_acknowledged_move_is_lost_or_doubled() {
    let kills = env::var("TORRES_KILLS").map_or(5, |count| count.parse().unwrap());
    let (data, mut rng) = (tempfile::tempdir().unwrap(), Rng::with_seed(7));
    let board = |number| Board {
        id: format!("board{number}"),
        rng: Rng::with_seed(number),
        unacknowledged: None,
        acknowledged: 0,
        promises: Promises::new(),
    };
    let (mut boards, mut browsed) = ((0..BOARDS).map(board).collect::<Vec<_>>(), Promises::new());
    let (mut moves, mut caught_in_flight) = (0, 0);

    for _ in 0..kills {
        let server = Torres::run(&["serve"], data.path());
        let (url, mut browser_rng) = (server.url.clone(), rng.fork());
        let mut watcher = server.events("board=board0");
        let links: Vec<_> = boards.iter().map(|board| server.board(&board.id)).collect();
        let mut ply = links[0].1.game.as_ref().map_or(0, |game| game.moves.len());
        thread::scope(|scope| {
            for (board, (link, state)) in boards.iter_mut().zip(links) {
                scope.spawn(move || board.play_until_killed(link, state));
            }
            scope.spawn(|| browse_until_killed(&url, &mut browser_rng, &mut browsed));
            // However slow this machine is, the kill finds the load running.
            for _ in 0..rng.u8(1..=12) {
                ply = plies(&watcher.until("game", |game| plies(game) != ply));
            }
            thread::sleep(Duration::from_micros(rng.u64(..20_000)));
            drop(server);
        });
        caught_in_flight += boards.iter().filter(|board| board.unacknowledged.is_some()).count();

        let promises: Vec<_> = boards.iter().map(|it| &it.promises).chain([&browsed]).collect();
        check_files(data.path(), &promises);
        moves = promises.into_iter().flatten().map(|(_, moves)| moves.len()).sum();

        // Some servers do not even get to finish their recovery.
        if rng.u8(..4) == 0 {
            let mut infant = torres(&["serve"], data.path()).stdout(Stdio::null()).spawn().unwrap();
            thread::sleep(Duration::from_micros(rng.u64(..40_000)));
            infant.kill().and_then(|()| infant.wait()).unwrap();
        }
    }
    assert!(moves >= kills);
    println!(
        "{kills} kills caught {caught_in_flight} actions in flight, and lost none of {moves} moves"
    );
}
