//! The `torres` program, as its users and boards meet it.

mod access;
mod analysis_board;
mod backup;
mod boards;
mod coach;
mod commands;
mod damage;
mod editing;
mod engine;
mod fair_play;
#[cfg(target_os = "linux")]
mod full_disk;
mod games;
mod guard;
mod importing;
mod kills;
mod lab;
mod languages;
mod library;
mod openapi;
mod openings;
#[cfg(unix)]
mod opponents;
mod pairing;
mod players;
mod remote;
mod samples;
mod settings;
mod sharing;
mod study;

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use tempfile::TempDir;
use ureq::{AsSendBody, http::Request};

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// A server process.
struct Torres {
    process: Child,
    url: String,
    _data: Option<TempDir>,
}

/// An answer, whatever its status.
#[derive(Debug)]
struct Answer {
    status: u16,
    headers: ureq::http::HeaderMap,
    text: String,
}

/// A stream of server-sent events.
struct Events(Box<dyn Iterator<Item = String>>);

fn torres(args: &[&str], data: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_torres"));
    command.args(args).env("TORRES_LISTEN", "127.0.0.1:0").env("TORRES_DATA", data);
    // The machine may have a server of its own installed.
    let no_settings = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/server/live/empty.toml");
    command.env("TORRES_ANNOUNCE", "false").env("TORRES_LICHESS_URL", "http://127.0.0.1:0");
    command.env("RUST_LOG", "error").env("TORRES_CONFIG", no_settings);
    command
}

/// `outer`, with `inner` as the command that it runs.
#[cfg(target_os = "linux")]
fn within(mut outer: Command, inner: &Command) -> Command {
    outer.arg(inner.get_program()).args(inner.get_args());
    outer.envs(inner.get_envs().filter_map(|(name, value)| Some((name, value?))));
    outer
}

fn eventually<T>(mut probe: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = probe() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "it never happened");
        thread::sleep(Duration::from_millis(20));
    }
}

impl Torres {
    fn serve() -> Self {
        let data = tempfile::tempdir().unwrap();
        let mut server = Self::run(&["serve"], data.path());
        server._data = Some(data);
        server
    }

    fn run(args: &[&str], data: &Path) -> Self {
        Self::spawn(&mut torres(args, data))
    }

    fn spawn(command: &mut Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let url = line[line.find("http://").expect("the address")..].trim().to_owned();
        Self { process, url, _data: None }
    }

    fn terminate(&self) {
        let pid = self.process.id().to_string();
        assert!(Command::new("kill").arg(pid).status().unwrap().success());
    }

    fn open(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: impl AsSendBody,
    ) -> ureq::http::Response<ureq::Body> {
        let request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        let request =
            headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let config = ureq::config::Config::builder().http_status_as_error(false).proxy(None);
        config
            .timeout_global(Some(PATIENCE))
            .build()
            .new_agent()
            .run(request.body(body).unwrap())
            .unwrap()
    }

    fn request(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: impl AsSendBody,
    ) -> Answer {
        let (parts, mut body) = self.open(method, path, headers, body).into_parts();
        Answer {
            status: parts.status.as_u16(),
            headers: parts.headers,
            text: body.read_to_string().unwrap(),
        }
    }

    fn get(&self, path: &str) -> Answer {
        self.request("GET", path, &[], ())
    }

    fn post(&self, path: &str, body: Value) -> Answer {
        self.request("POST", path, &[("content-type", "application/json")], body.to_string())
    }

    fn import(&self, pgn: impl AsSendBody) -> Answer {
        self.request(
            "POST",
            "/api/games/import",
            &[("content-type", "application/x-chess-pgn")],
            pgn,
        )
    }

    /// Starts a game, and returns its path and its keys.
    fn start(&self, settings: Value) -> (String, Value) {
        let started = self.post("/api/games", settings).json();
        (path_of(&started["game"]), started["keys"].clone())
    }

    fn act(&self, game: &str, key: &Value, action: Value) -> Answer {
        let bearer = format!("Bearer {}", key.as_str().unwrap_or_default());
        let headers = [("content-type", "application/json"), ("authorization", &bearer)];
        self.request("POST", &format!("{game}/actions"), &headers, action.to_string())
    }

    fn events(&self, query: &str) -> Events {
        self.events_in("en", query)
    }

    fn events_in(&self, language: &str, query: &str) -> Events {
        let headers = [("accept-language", language)];
        let response = self.open("GET", &format!("/api/events?{query}"), &headers, ());
        assert_eq!(response.status(), 200);
        assert_eq!(response.headers()["content-language"], language);
        Events(Box::new(
            BufReader::new(response.into_body().into_reader()).lines().map(Result::unwrap),
        ))
    }
}

impl Drop for Torres {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

impl Answer {
    #[track_caller]
    fn json(&self) -> Value {
        assert!(self.status < 300, "{self:?}");
        serde_json::from_str(&self.text).unwrap()
    }

    #[track_caller]
    fn assert_refused(&self, status: u16, code: &str, cause: &str) {
        let error = &serde_json::from_str::<Value>(&self.text).expect(&self.text)["error"];
        assert_eq!((self.status, error["code"].as_str()), (status, Some(code)), "{}", self.text);
        assert!(error["message"].as_str().unwrap().contains(cause), "{}", self.text);
    }
}

impl Events {
    /// The data of the next event of this name that is as wanted.
    fn until(&mut self, name: &str, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            self.0.find(|line| line.strip_prefix("event: ") == Some(name)).expect("more events");
            let data = serde_json::from_str(&self.0.next().unwrap()["data: ".len()..]).unwrap();
            if is_wanted(&data) {
                return data;
            }
        }
    }
}

fn path_of(game: &Value) -> String {
    format!("/api/games/{}", game["id"].as_str().unwrap())
}

fn id_in(path: &str) -> &str {
    path.rsplit('/').next().unwrap()
}

fn seats(white: &str, black: &str) -> Value {
    json!({"white": {"kind": white}, "black": {"kind": black}})
}

/// `base` with the fields of `more`.
fn with(mut base: Value, more: Value) -> Value {
    base.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    base
}

fn a_move(uci: &str, ply: usize) -> Value {
    json!({"action": "move", "uci": uci, "ply": ply})
}

fn plies(game: &Value) -> usize {
    game["moves"].as_array().unwrap().len()
}
