//! A real server process, and boards that speak the real protocol to it.

use std::{
    fmt, fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use tokio::sync::mpsc;
use tokio_stream::wrappers::UnboundedReceiverStream;
use tonic::{Streaming, transport::Channel};
use torres_common::Position;
use torres_proto::v1::{
    self, action::Kind, board_message::Body, board_service_client::BoardServiceClient,
    server_message,
};

pub(crate) struct Server {
    process: Child,
    pub(crate) url: String,
    _data: TempDir,
}

impl Server {
    pub(crate) fn start() -> Result<Self> {
        // On the disk of the build, since the system's temporary folder may be in memory.
        let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
        let mut command = Command::new(env!("CARGO_BIN_EXE_torres"));
        command.args(["serve", "--listen", "127.0.0.1:0", "--data"]).arg(data.path());
        let mut process = command.env("RUST_LOG", "warn").stdout(Stdio::piped()).spawn()?;
        let mut line = String::new();
        BufReader::new(process.stdout.take().context("no output")?).read_line(&mut line)?;
        let url = line.split_whitespace().last().context("the server did not start")?.to_owned();
        Ok(Self { process, url, _data: data })
    }

    /// The most memory that it has held, and its processor time so far, where the system tells.
    pub(crate) fn usage(&self) -> String {
        let read = |file| fs::read_to_string(format!("/proc/{}/{file}", self.process.id())).ok();
        let number = |text: &str, index| text.split_whitespace().nth(index)?.parse::<f64>().ok();
        let usage = || {
            let peak_kib = number(read("status")?.split_once("VmHWM:")?.1, 0)?;
            let stat = read("stat")?;
            let seconds = (number(&stat, 13)? + number(&stat, 14)?) / 100.0;
            Some(format!("{:.0} MiB at most, {seconds:.1} s of processor time", peak_kib / 1024.0))
        };
        usage().unwrap_or("unknown".into())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

/// A board at which someone makes random moves.
pub(crate) struct Board {
    url: String,
    /// The body of the request that starts its next game.
    settings: String,
    outbound: mpsc::UnboundedSender<v1::BoardMessage>,
    inbound: Streaming<v1::ServerMessage>,
    state: v1::State,
    rng: fastrand::Rng,
}

impl Board {
    /// `black` is that seat, as JSON.
    pub(crate) async fn connect(url: &str, number: u64, black: &str) -> Result<Self> {
        let board_id = format!("board-{number}");
        let settings =
            format!(r#"{{"board": "{board_id}", "white": {{"kind": "board"}}, "black": {black}}}"#);
        let (outbound, messages) = mpsc::unbounded_channel();
        let channel = Channel::from_shared(url.to_owned())?.connect().await?;
        let call =
            BoardServiceClient::new(channel).connect(UnboundedReceiverStream::new(messages)).await;
        let (inbound, state) = (call?.into_inner(), v1::State::default());
        let rng = fastrand::Rng::with_seed(number);
        let mut board = Self { url: url.to_owned(), settings, outbound, inbound, state, rng };
        board.say(Body::Hello(v1::Hello { board_id, ..Default::default() }))?;
        board.until(|state| state.serial > 0).await?;
        Ok(board)
    }

    /// Moves, in a new game if need be. Returns how long the acknowledgement took, and the reply.
    pub(crate) async fn play(&mut self) -> Result<(Duration, Duration)> {
        if self.state.game.as_ref().is_none_or(|game| game.outcome.is_some()) {
            self.start_game().await?;
        }
        let game = self.state.game.clone().context("no game")?;
        let mut position = Position::from_fen(&game.fen)?;
        let (ply, fen) = (game.moves.len() as u32, game.fen.clone());
        let shown = Some(v1::Shown { game_id: game.id.clone(), ply, fen });
        let state = v1::BoardState::InSync.into();
        self.say(Body::Status(v1::Status { state, shown, ..Default::default() }))?;

        let mv = self.rng.choice(position.legal_moves()).context("no move")?;
        let uci = position.uci(mv).to_string();
        position.play(mv);
        let kind = Some(Kind::Move(v1::Move { uci, fen: position.fen(), think_ms: 1000 }));
        let (sequence, sent) = (self.state.acknowledged + 1, Instant::now());
        let actions = vec![v1::Action { sequence, game_id: game.id, ply, kind }];
        self.say(Body::Outbox(v1::Outbox { actions }))?;
        self.until(|state| state.acknowledged == sequence).await?;
        let acknowledged = sent.elapsed();
        ensure!(self.state.refusal.is_none(), "{:?}", self.state.refusal);

        let has_engine = game.black.is_some_and(|seat| seat.kind() == v1::SeatKind::Engine);
        let is_ours =
            |game: &v1::Game| game.outcome.is_some() || game.moves.len().is_multiple_of(2);
        self.until(|state| !has_engine || state.game.as_ref().is_some_and(is_ours)).await?;
        Ok((acknowledged, sent.elapsed()))
    }

    async fn start_game(&mut self) -> Result<()> {
        let request =
            ureq::post(format!("{}/api/games", self.url)).content_type("application/json");
        let settings = self.settings.clone();
        tokio::task::spawn_blocking(move || request.send(settings)).await??;
        self.until(|state| state.game.as_ref().is_some_and(|game| game.outcome.is_none())).await
    }

    fn say(&self, body: Body) -> Result<()> {
        Ok(self.outbound.send(v1::BoardMessage { body: Some(body) })?)
    }

    async fn until(&mut self, is_wanted: impl Fn(&v1::State) -> bool) -> Result<()> {
        while !is_wanted(&self.state) {
            let message = self.inbound.message().await?.context("the server ended the stream")?;
            if let Some(server_message::Body::State(state)) = message.body {
                self.state = state;
            }
        }
        Ok(())
    }
}

/// Measured times, which display as their median, 99th percentile and maximum.
pub(crate) struct Spread(pub(crate) Vec<Duration>);

impl fmt::Display for Spread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut times = self.0.clone();
        times.sort_unstable();
        let [median, most, all] = [50, 99, 100].map(|percent| {
            let rank = (times.len() * percent).div_ceil(100).saturating_sub(1);
            times.get(rank).map_or(f64::NAN, |time| time.as_secs_f64() * 1000.0)
        });
        write!(f, "median {median:.1} ms, 99% {most:.1} ms, worst {all:.1} ms, of {}", times.len())
    }
}
