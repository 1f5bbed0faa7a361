//! `torres lab seat`: a player of the lab meets a person at the board, through the HTTP API.

use std::{thread, time::Duration};

use anyhow::{Context, bail};
use serde::Deserialize;
use serde_json::{Value, json};
use torres_common::{Game, Position};
use torres_lab::{GameName, Rng, games::Chess, players};

use super::{Run, say};

const POLL_EVERY: Duration = Duration::from_millis(300);
const TIMEOUT: Duration = Duration::from_secs(10);
/// Enough for a server to restart.
const MAX_FAILURES_IN_A_ROW: u32 = 200;

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// Who plays
    #[arg(default_value = "AlphaZero")]
    player: String,
    /// Take White, and not Black
    #[arg(long)]
    white: bool,
    /// The server
    #[arg(
        long,
        env = "TORRES_SERVER",
        value_name = "URL",
        default_value = "http://127.0.0.1:7878"
    )]
    server: String,
    /// The board, whose present game is abandoned [default: the only one]
    #[arg(long, value_name = "ID")]
    board: Option<String>,
    #[command(flatten)]
    run: Run,
}

#[derive(Deserialize)]
struct State {
    moves: Vec<String>,
    turn: String,
    result: String,
    over: bool,
    paused: bool,
    waiting_for_board: bool,
    takeback_offer: Option<String>,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let setup = args.run.setup(GameName::Chess)?;
    let (mut player, mut rng) = (players::hire(&args.player, &setup)?, Rng::with_seed(setup.seed));
    let seat = Seat::take(args)?;
    say(format!(
        "{} has {}. Watch at {}/#/game/{}",
        args.player, seat.color, seat.server, seat.game
    ));
    let mut failures = 0;
    loop {
        match seat.take_turn(&mut *player, &mut rng) {
            Ok(Some(result)) => {
                say(format!("The game is over: {result}"));
                return Ok(());
            }
            Ok(None) => failures = 0,
            Err(_) if failures < MAX_FAILURES_IN_A_ROW => failures += 1,
            Err(error) => return Err(error),
        }
        thread::sleep(POLL_EVERY);
    }
}

struct Seat {
    server: String,
    color: &'static str,
    game: String,
    key: String,
}

impl Seat {
    fn take(args: &Args) -> anyhow::Result<Self> {
        let scheme = if args.server.contains("://") { "" } else { "http://" };
        let server = format!("{scheme}{}", args.server.trim_end_matches('/'));
        let (color, other) = if args.white { ("white", "black") } else { ("black", "white") };
        let seat = Self { server, color, game: String::new(), key: String::new() };
        let overview = seat.call("/status", None)?;
        let board = match (&args.board, overview["boards"].as_array().map(Vec::as_slice)) {
            (Some(id), _) => json!(id),
            (None, Some([only])) => only["id"].clone(),
            (None, Some([])) => bail!("No board has connected to {}.", seat.server),
            (None, _) => bail!("Choose a board with --board. `torres status` lists them."),
        };
        let ours = json!({"kind": "browser", "name": args.player});
        let settings = json!({"board": board, color: ours, other: {"kind": "board"}});
        let started = seat.call("/api/games", Some(settings))?;
        let (game, key) = (&started["game"]["id"], &started["keys"][color]);
        Ok(Self { game: String::deserialize(game)?, key: String::deserialize(key)?, ..seat })
    }

    /// Does what is due, if anything. Gives the result once the game is over.
    fn take_turn(
        &self,
        player: &mut dyn players::Player<Chess>,
        rng: &mut Rng,
    ) -> anyhow::Result<Option<String>> {
        let path = format!("/api/games/{}", self.game);
        let state = State::deserialize(self.call(&path, None)?)?;
        let action = if state.over {
            return Ok(Some(state.result));
        } else if state.takeback_offer.is_some_and(|color| color != self.color) {
            json!({"action": "takeback", "color": self.color})
        } else if state.turn == self.color && !state.paused && !state.waiting_for_board {
            let mut game = Game::new(Position::start());
            for uci in &state.moves {
                game.try_play(game.position().parse_uci(uci)?)?;
            }
            let mv = player.choose(&Chess::joining(&game), rng).context("It has no move.")?;
            json!({"action": "move", "uci": game.position().uci(mv).to_string(), "ply": game.ply()})
        } else {
            return Ok(None);
        };
        self.call(&format!("{path}/actions"), Some(action)).map(|_| None)
    }

    fn call(&self, path: &str, body: Option<Value>) -> anyhow::Result<Value> {
        let Self { server, key, .. } = self;
        let config = ureq::Agent::config_builder().proxy(None).http_status_as_error(false);
        let agent = config.timeout_global(Some(TIMEOUT)).build().new_agent();
        let response = match body {
            None => agent.get(format!("{server}{path}")).call(),
            Some(body) => agent
                .post(format!("{server}{path}"))
                .header("Authorization", format!("Bearer {key}"))
                .content_type("application/json")
                .send(body.to_string()),
        };
        let text = response.and_then(|it| it.into_body().read_to_string());
        let text = text.with_context(|| format!("Cannot reach {server}"))?;
        let answer: Value = serde_json::from_str(&text)
            .with_context(|| format!("What answers at {server} is not a Torres server"))?;
        if let Some(message) = answer["error"]["message"].as_str() {
            bail!("{server} refused: {message}");
        }
        Ok(answer)
    }
}
