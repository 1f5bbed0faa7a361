//! A board on a connection of its own, which says what a real one does and at the same intervals.

use std::{collections::HashMap, time::Duration};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tokio::{
    sync::mpsc,
    time::{Instant, Interval, MissedTickBehavior, interval, timeout, timeout_at},
};
use tokio_stream::wrappers::UnboundedReceiverStream;
use tonic::{Streaming, transport::Channel};
use torres_common::{Move, Position};
use torres_proto::{
    KEEP_ALIVE_INTERVAL,
    v1::{
        self, action::Kind, board_message::Body, board_service_client::BoardServiceClient,
        server_message,
    },
};

const OUTBOX_INTERVAL: Duration = Duration::from_secs(1);
const STATUS_INTERVAL: Duration = Duration::from_secs(2);
const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) struct Board {
    number: u32,
    outbound: mpsc::UnboundedSender<v1::BoardMessage>,
    inbound: Streaming<v1::ServerMessage>,
    state: v1::State,
    /// The action that has not been acknowledged, if any.
    outbox: Vec<v1::Action>,
    resends: Interval,
    statuses: Interval,
    /// A real board sends it every two seconds, and 30 times a second while its robot moves.
    telemetry: Interval,
    /// The moves that the server has stated, by game.
    pub(crate) games: HashMap<String, Vec<String>>,
}

impl Board {
    /// Connects, and starts a game with clocks against the seat `black`.
    pub(crate) async fn connect(url: &str, number: u32, black: Value) -> Result<Self> {
        let (outbound, messages) = mpsc::unbounded_channel();
        let endpoint = Channel::from_shared(url.to_owned())?;
        let channel = endpoint.http2_keep_alive_interval(KEEP_ALIVE_INTERVAL).connect().await?;
        let call =
            BoardServiceClient::new(channel).connect(UnboundedReceiverStream::new(messages)).await;
        let mut board = Self {
            number,
            outbound,
            inbound: call?.into_inner(),
            state: v1::State::default(),
            outbox: Vec::new(),
            resends: every(OUTBOX_INTERVAL),
            statuses: every(STATUS_INTERVAL),
            telemetry: every(STATUS_INTERVAL),
            games: HashMap::new(),
        };
        let board_id = format!("board-{number}");
        let clock = json!({"initial_ms": 900_000, "increment_ms": 10_000});
        let settings =
            json!({"board": board_id, "white": {"kind": "board"}, "black": black, "clock": clock});
        board.say(Body::Hello(v1::Hello { board_id, ..Default::default() }))?;
        board.until(|state| state.serial > 0).await?;

        let request = ureq::post(format!("{url}/api/games")).content_type("application/json");
        tokio::task::spawn_blocking(move || request.send(settings.to_string())).await??;
        board.until(|state| state.game.is_some()).await?;
        Ok(board)
    }

    pub(crate) fn send_telemetry_every(&mut self, period: Duration) {
        self.telemetry = every(period);
    }

    pub(crate) fn game(&self) -> Result<&v1::Game> {
        self.state.game.as_ref().context("no game")
    }

    /// The position to move in. If the game is over, the pieces are set up again first.
    pub(crate) async fn position(&mut self) -> Result<Position> {
        if self.game()?.outcome.is_some() {
            let id = format!("b{}g{}", self.number, self.games.len());
            self.act(Kind::NewGame(v1::NewGame { id })).await?;
        }
        Ok(self.game()?.fen.parse()?)
    }

    /// Returns when the move was acknowledged, and when an engine had replied to it.
    pub(crate) async fn play(&mut self, mv: Move) -> Result<[Instant; 2]> {
        let mut position = self.position().await?;
        let uci = position.uci(mv).to_string();
        position.play(mv);
        self.act(Kind::Move(v1::Move { uci, fen: position.fen(), think_ms: 1000 })).await?;
        let acknowledged = Instant::now();

        if self.game()?.black.as_ref().is_some_and(|seat| seat.kind() == v1::SeatKind::Engine) {
            let is_ours =
                |game: &v1::Game| game.outcome.is_some() || game.moves.len().is_multiple_of(2);
            self.until(|state| state.game.as_ref().is_some_and(is_ours)).await?;
        }
        Ok([acknowledged, Instant::now()])
    }

    pub(crate) async fn resign(&mut self) -> Result<()> {
        self.act(Kind::Resign(v1::Resign { color: v1::Color::White.into() })).await
    }

    /// Only keeps up the link, until `time`.
    pub(crate) async fn idle_until(&mut self, time: Instant) -> Result<()> {
        timeout_at(time, self.converse(|_| false)).await.unwrap_or(Ok(()))
    }

    async fn act(&mut self, kind: Kind) -> Result<()> {
        let (game, sequence) = (self.game()?, self.state.acknowledged + 1);
        let (game_id, ply) = (game.id.clone(), game.moves.len() as u32);
        self.outbox = vec![v1::Action { sequence, game_id, ply, kind: Some(kind) }];
        self.say(Body::Outbox(v1::Outbox { actions: self.outbox.clone() }))?;
        self.resends.reset();
        self.until(|state| state.acknowledged == sequence).await?;
        self.outbox.clear();
        Ok(())
    }

    async fn until(&mut self, is_wanted: impl Fn(&v1::State) -> bool) -> Result<()> {
        timeout(PATIENCE, self.converse(is_wanted)).await.context("the server is silent")?
    }

    async fn converse(&mut self, is_wanted: impl Fn(&v1::State) -> bool) -> Result<()> {
        while !is_wanted(&self.state) {
            tokio::select! {
                message = self.inbound.message() => {
                    self.hear(message?.context("the server ended the stream")?)?;
                }
                _ = self.resends.tick(), if !self.outbox.is_empty() => {
                    self.say(Body::Outbox(v1::Outbox { actions: self.outbox.clone() }))?;
                }
                _ = self.statuses.tick() => self.say_status()?,
                _ = self.telemetry.tick() => {
                    let sensors = 0xffff_0000_0000_ffff;
                    self.say(Body::Telemetry(v1::Telemetry { sensors, ..Default::default() }))?;
                }
            }
        }
        Ok(())
    }

    fn hear(&mut self, message: v1::ServerMessage) -> Result<()> {
        let Some(server_message::Body::State(state)) = message.body else { return Ok(()) };
        ensure!(state.refusal.is_none(), "{:?}", state.refusal);
        self.state = state;
        let Some(game) = &self.state.game else { return Ok(()) };
        ensure!(game.outcome.as_ref().is_none_or(|end| end.reason != "time"), "a flag fell");
        let before = self.games.insert(game.id.clone(), game.moves.clone());
        ensure!(before.iter().all(|moves| game.moves.starts_with(moves)), "a move was lost");
        // Its robot takes no time.
        if before.as_ref() == Some(&game.moves) { Ok(()) } else { self.say_status() }
    }

    fn say_status(&mut self) -> Result<()> {
        let shown = self.state.game.as_ref().map(|game| v1::Shown {
            game_id: game.id.clone(),
            ply: game.moves.len() as u32,
            fen: game.fen.clone(),
        });
        self.statuses.reset();
        let state = v1::BoardState::InSync.into();
        self.say(Body::Status(v1::Status { state, shown, ..Default::default() }))
    }

    fn say(&self, body: Body) -> Result<()> {
        Ok(self.outbound.send(v1::BoardMessage { body: Some(body) })?)
    }
}

fn every(period: Duration) -> Interval {
    let mut ticks = interval(period);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    ticks
}
