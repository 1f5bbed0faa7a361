//! `torres serve` and `torres-pi run --sim` as two processes, joined by gRPC.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use serde_json::{Value, json};
use torres_common::{Position, Square};

/// A child that does not outlive its test.
pub(crate) struct Process(pub(crate) Child);

impl Drop for Process {
    /// With SIGKILL, so that it has no chance to tidy up.
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

/// A program of the workspace. `cargo test` at the root builds them all.
pub(crate) fn program(name: &str) -> Command {
    let folder = env::current_exe().unwrap().ancestors().nth(2).unwrap().to_owned();
    let path = folder.join(name).with_extension(env::consts::EXE_EXTENSION);
    assert!(path.exists(), "{name} is not built: run `cargo test` for the whole workspace");
    let mut command = Command::new(path);
    // No test may reach the real Lichess. Nothing listens on port 0.
    command.env("TORRES_LICHESS_URL", "http://127.0.0.1:0");
    command
}

/// `torres serve`, and a client of its API.
pub(crate) struct Server {
    pub(crate) address: String,
    process: Option<Process>,
}

impl Server {
    pub(crate) fn start(data: &Path, address: &str) -> Self {
        Self::start_with(data, address, &[])
    }

    fn start_with(data: &Path, address: &str, flags: &[String]) -> Self {
        let mut serve = program("torres");
        serve.args(["serve", "--listen", address, "--data"]).arg(data).args(flags);
        let mut child = serve.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut said = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut said).unwrap();
        let address = said.split("http://").nth(1).unwrap().trim().trim_end_matches('/').into();
        Self { address, process: Some(Process(child)) }
    }

    pub(crate) fn get(&self, path: &str) -> Option<Value> {
        ureq::get(format!("http://{}{path}", self.address)).call().ok()?.body_mut().read_json().ok()
    }

    pub(crate) fn post(&self, path: &str, body: &Value) -> Result<Value, ureq::Error> {
        let mut answer = ureq::post(format!("http://{}{path}", self.address)).send_json(body)?;
        Ok(answer.body_mut().read_json().unwrap_or_default())
    }

    pub(crate) fn wait_for(&self, path: &str, condition: impl Fn(&Value) -> bool) -> Value {
        eventually(path, || self.get(path).filter(&condition))
    }
}

/// A server and its simulated board, whose id is `board`.
pub(crate) struct Pair {
    data: PathBuf,
    server_flags: Vec<String>,
    board_config: String,
    pub(crate) server: Server,
    pub(crate) board: Option<Process>,
}

impl Pair {
    fn start(data: &Path) -> Self {
        Self::start_with(data, Vec::new(), "[timing]\nslide_ms = 0\npromotion_ms = 0")
    }

    pub(crate) fn start_with(data: &Path, server_flags: Vec<String>, board_config: &str) -> Self {
        let server = Server::start_with(&data.join("server"), "127.0.0.1:0", &server_flags);
        let board_config = format!("board_id = 'board'\n{board_config}");
        let mut pair = Self { data: data.into(), server_flags, board_config, server, board: None };
        pair.restart_board();
        pair.server.wait_for("/api/boards/board", |board| board["connected"] == true);
        pair
    }

    pub(crate) fn restart_server(&mut self) {
        self.server.process = None;
        self.server =
            Server::start_with(&self.data.join("server"), &self.server.address, &self.server_flags);
    }

    pub(crate) fn restart_board(&mut self) {
        self.board = None;
        let config = self.data.join("pi.toml");
        fs::write(&config, &self.board_config).unwrap();
        let mut run = program("torres-pi");
        run.args(["run", "--sim", "--fast", "--server", &self.server.address, "--config"])
            .arg(config);
        run.arg("--data").arg(self.data.join("board")).arg("--record").arg(self.data.join("trace"));
        self.board = Some(Process(run.stderr(Stdio::null()).spawn().unwrap()));
    }

    fn start_game(&self, settings: &Value) -> String {
        let created = self.server.post("/api/games", settings).unwrap();
        format!("/api/games/{}", created["game"]["id"].as_str().unwrap())
    }

    /// Every piece, by the simulator's own file.
    pub(crate) fn pieces(&self) -> Vec<Value> {
        let file = fs::read(self.data.join("board/table.json")).unwrap();
        serde_json::from_slice::<Value>(&file).unwrap()["pieces"].as_array().unwrap().clone()
    }

    /// The pieces that stand on squares.
    pub(crate) fn table(&self) -> Vec<(Square, char, u64)> {
        let standing = |piece: &Value| {
            let cell = |axis: &str| (piece["at"][axis].as_f64().unwrap() / 50.0).round() as i32;
            let letter = piece["piece"].as_str()?.chars().next()?;
            Some((Square::A1.offset(cell("x_mm"), cell("y_mm"))?, letter, piece["id"].as_u64()?))
        };
        self.pieces().iter().filter_map(standing).collect()
    }

    /// Has the simulated hand make a move that captures nothing.
    pub(crate) fn drag(&self, uci: &str) {
        let (from, to): (Square, Square) = (uci[..2].parse().unwrap(), uci[2..].parse().unwrap());
        let id = self.table().iter().find(|&&(square, ..)| square == from).unwrap().2;
        let (x, y) = (to.file().index() * 50, to.rank().index() * 50);
        let gestures = json!({"gestures": [{"kind": "place", "id": id, "x": x, "y": y}]});
        eventually("the hand", || self.server.post("/api/boards/board/gestures", &gestures).ok());
        let has_landed = || self.table().iter().any(|&(at, _, other)| (at, other) == (to, id));
        eventually(uci, || has_landed().then_some(()));
    }

    fn assert_table_holds(&self, game: &Value) {
        let position = Position::from_fen(game["fen"].as_str().unwrap()).unwrap();
        let table = self.table();
        assert_eq!(table.len(), position.occupied().count() as usize);
        for (square, letter, _) in table {
            assert_eq!(position.piece_at(square).map(|piece| piece.to_char()), Some(letter));
        }
    }
}

/// The limit is there to end a hang, and says nothing about speed.
pub(crate) fn eventually<T>(what: &str, attempt: impl Fn() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(120);
    loop {
        if let Some(result) = attempt() {
            return result;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(20));
    }
}

pub(crate) fn moves(game: &Value) -> Vec<String> {
    serde_json::from_value(game["moves"].clone()).unwrap()
}

#[test]
fn engines_finish_their_game_while_either_side_is_killed() {
    let data = tempfile::tempdir().unwrap();
    let mut pair = Pair::start(data.path());
    let engine = |level| json!({"kind": "engine", "level": level});
    // Nearly every piece is at home, so there is little to set up, and Black has little hope.
    let fen = "1nb1k3/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1";
    let game = pair
        .start_game(&json!({"board": "board", "white": engine(5), "black": engine(1), "fen": fen}));

    let mut seen = Vec::new();
    for kill in 0..4 {
        let now = moves(
            &pair
                .server
                .wait_for(&game, |now| moves(now).len() >= seen.len() + 2 || now["over"] == true),
        );
        assert!(now.starts_with(&seen), "{seen:?} became {now:?}");
        seen = now;
        if kill % 2 == 0 { pair.restart_board() } else { pair.restart_server() }
    }
    // A long game may take longer than any one wait.
    let mut end = pair.server.wait_for(&game, |_| true);
    while end["over"] == false {
        let plies = moves(&end).len();
        end = pair.server.wait_for(&game, |now| moves(now).len() > plies || now["over"] == true);
    }
    assert!(moves(&end).starts_with(&seen) && end["result"] != "*", "{end}");
    let position = Position::from_fen(end["fen"].as_str().unwrap()).unwrap();
    pair.server.wait_for("/api/boards/board", |board| {
        board["state"] == "in_sync" && board["message"].as_str().unwrap().contains("over")
    });
    let occupied = pair.table().into_iter().map(|(square, ..)| square).collect();
    assert_eq!(position.occupied(), occupied);
}

#[test]
fn moves_by_hand_are_neither_lost_nor_doubled() {
    let data = tempfile::tempdir().unwrap();
    let mut pair = Pair::start(data.path());
    let person = json!({"kind": "board"});
    let game = pair.start_game(&json!({"board": "board", "white": person, "black": person}));
    let shows = |pair: &Pair, ply| {
        pair.server
            .wait_for(&game, |now| moves(now).len() == ply && now["waiting_for_board"] == false)
    };
    shows(&pair, 0);

    // The server is gone before the move has settled, and the board goes with it unsent.
    pair.drag("f2f3");
    pair.server.process = None;
    let journal = data.path().join("board/journal");
    eventually("the journal", || fs::read_to_string(&journal).ok()?.find("f2f3"));
    pair.restart_board();
    pair.restart_server();
    shows(&pair, 1);

    // The board is gone before it has read the move.
    pair.drag("e7e5");
    pair.restart_board();
    shows(&pair, 2);

    pair.drag("g2g4");
    shows(&pair, 3);
    pair.restart_server();
    pair.drag("d8h4");
    let end = pair.server.wait_for(&game, |now| now["over"] == true);
    assert_eq!(moves(&end), ["f2f3", "e7e5", "g2g4", "d8h4"]);
    pair.assert_table_holds(&end);

    pair.board = None;
    let replayed =
        program("torres-pi").arg("replay").arg(data.path().join("trace")).arg("--json").output();
    let replayed: Value = serde_json::from_slice(&replayed.unwrap().stdout).unwrap();
    assert_eq!(replayed["fen"], end["fen"]);
}

#[test]
fn the_board_sends_its_copy_of_a_game_that_is_damaged_on_the_server() {
    let data = tempfile::tempdir().unwrap();
    let mut pair = Pair::start(data.path());
    let person = json!({"kind": "board"});
    let game = pair.start_game(&json!({"board": "board", "white": person, "black": person}));
    for (ply, uci) in ["f2f3", "e7e5"].into_iter().enumerate() {
        pair.server
            .wait_for(&game, |now| moves(now).len() == ply && now["waiting_for_board"] == false);
        pair.drag(uci);
    }
    pair.server.wait_for(&game, |now| moves(now).len() == 2 && now["waiting_for_board"] == false);

    pair.server.process = None;
    let database = rusqlite::Connection::open(data.path().join("server/torres.db")).unwrap();
    database.execute("UPDATE games SET moves = 'e2e5'", []).unwrap();
    drop(database);
    pair.restart_server();
    let board = pair.server.wait_for("/api/boards/board", |it| it["kept_games"][0].is_string());
    let kept = pair.server.get(&format!("/api/games/{}", board["kept_games"][0].as_str().unwrap()));
    assert_eq!(moves(&kept.unwrap()), ["f2f3", "e7e5"]);
}
