//! `torres demo`: a server and a simulated board in one process, joined by real gRPC.

use std::{
    fs,
    path::{Path, PathBuf},
    pin::pin,
    time::Duration,
};

use anyhow::Context;
use clap::ValueEnum;
use futures_util::StreamExt;
use tokio_util::sync::CancellationToken;
use torres_engine::{Level, Rating};
use torres_pi::{KnownBoard, config::Config};
use torres_proto::pairing::Pin;

use super::{
    address::fit_for_owner,
    folder::{CONFIG_FLAG, DEMO_FOLDER},
    login,
    output::say,
    serve::{self, until_signalled},
    welcome::Welcome,
};
use crate::{
    access::PairingError,
    api::App,
    model::{BoardId, GameRecord, Mode, OpponentKind, Role, Seat, Settings},
    opponents::UciPrograms,
    play::{Hub, PlayError},
    server::Server,
    store::Database,
};

const BOARD: &str = "demo";
/// In the data folder: the players that the last run's flags asked for. It is only ever compared.
const LAST_FLAGS_FILE: &str = "demo-flags";

#[derive(clap::Args)]
#[command(mut_arg(CONFIG_FLAG, |arg| arg.help("A settings file [default: none]")))]
pub(super) struct Args {
    #[command(flatten)]
    players: Players,
    /// The build to simulate: a name from `torres-pi init --list`, or a board's configuration
    /// [default: the reference build]
    #[arg(long, value_name = "NAME|FILE")]
    board: Option<PathBuf>,
    /// Skip the waiting on the robot's motion
    #[arg(long)]
    fast: bool,
    /// Do not open the page in a browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten, next_help_heading = "The server")]
    server: serve::Args,
}

#[derive(Clone, Copy, clap::Args)]
struct Players {
    /// Who plays White [default: human]
    #[arg(long, value_name = "WHO")]
    white: Option<Who>,
    /// Who plays Black [default: engine]
    #[arg(long, value_name = "WHO")]
    black: Option<Who>,
    /// The engine plays like a person of this rating, from 400 to 2400 [default: 1000]
    #[arg(long, value_name = "N")]
    rating: Option<Rating>,
    /// It plays at this level instead, from 1 to 12
    #[arg(long, value_name = "N", conflicts_with = "rating")]
    level: Option<Level>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Who {
    Human,
    Engine,
}

/// What became of the game that the last run left on the board, where that may surprise.
#[derive(Clone, Copy)]
enum LastGame {
    /// It goes on, though the flags ask for other players.
    Kept,
    /// A person had made moves in it.
    Abandoned,
}

impl LastGame {
    fn remark(self) -> &'static str {
        match self {
            Self::Kept => {
                "Your unfinished game goes on, with other players than you asked for. \
                 To end it and choose the players, press Play on the page."
            }
            Self::Abandoned => {
                "Your unfinished game was ended to seat the new players. You can find it under Games."
            }
        }
    }
}

pub(super) fn run(
    Args { server, players, board, fast, no_open }: Args,
    engines: UciPrograms,
) -> anyhow::Result<()> {
    let (build, folder) = choose_build(board.as_deref())?;
    let config = server.prepare(DEMO_FOLDER, engines)?;
    let data = config.data.join(folder);
    until_signalled(async |stop| {
        // The server outlasts its board, which would otherwise warn of a lost link.
        let board_gone = CancellationToken::new();
        let server = Server::start(config.clone(), &board_gone).await?;
        let welcome = Welcome::prepare(&server, &config.data);
        let (app, url) = (server.app(), server.url());
        let (board_id, pairing) = (BOARD.into(), pair_board(&app).await?);
        let board = torres_pi::SimulatedBoard {
            board_id,
            server: url.clone(),
            pairing,
            config: build,
            data,
            fast,
        };
        let board = tokio::spawn(torres_pi::run_simulated(board, stop.clone()));
        let host = async {
            let last_game =
                seat_players(&app, players, &config.data).await.inspect_err(|_| stop.cancel())?;
            welcome.print();
            say(format!("Press Ctrl-C to stop. Your games are kept in {}", config.data.display()));
            if let Some(last_game) = last_game {
                say(last_game.remark());
            }
            if !no_open && let Err(error) = open::that_detached(first_page(&app, &url)) {
                tracing::debug!(%error, "cannot open a browser");
                say(format!("No browser could be started. Open {url} yourself."));
            }
            Ok::<_, PlayError>(())
        };
        // Neither half is of any use without the other.
        let (served, simulated, hosted) = tokio::join!(
            async { (server.run().await, stop.cancel()).0 },
            async { (board.await, board_gone.cancel()).0 },
            stop.run_until_cancelled(host),
        );
        served?;
        simulated?.context("The simulated board failed")?;
        Ok(hosted.unwrap_or(Ok(()))?)
    })
}

/// The board's configuration, and the name of its folder. Each build has a table of its own.
fn choose_build(choice: Option<&Path>) -> anyhow::Result<(Config, String)> {
    let Some(choice) = choice else { return Ok((Config::default(), "board".into())) };
    let (config, name) = match KnownBoard::named(&choice.to_string_lossy()) {
        Ok(known) => (Config::parse(known.text)?, known.name.into()),
        Err(rule) if !choice.exists() => {
            anyhow::bail!("There is no file {}, so --board {rule}", choice.display())
        }
        Err(_) => (Config::load(choice)?, choice.file_name().unwrap_or_default().to_string_lossy()),
    };
    Ok((config, format!("board-{name}")))
}

/// Whoever runs the demo is its owner, also when it is open to the network.
fn first_page(app: &App, url: &str) -> String {
    let link = || login::new_link(&app.database, &fit_for_owner(url), Role::Owner, "").ok();
    app.access.asks_login().then(link).flatten().unwrap_or_else(|| format!("{url}/#/board/{BOARD}"))
}

/// A server that asks for tokens gives the demo's own board one, with no code.
async fn pair_board(app: &App) -> Result<Option<(Pin, String)>, PairingError> {
    if !app.access.asks_login() {
        return Ok(None);
    }
    let (_, token) = app.pairings.issue(BOARD.into()).await?;
    Ok(Some((app.pairings.pin, token)))
}

/// Waits for the board, and gives it a game.
async fn seat_players(
    app: &App,
    players: Players,
    data: &Path,
) -> Result<Option<LastGame>, PlayError> {
    let id = BoardId::from(BOARD);
    let mut changes = pin!(app.hub.feeds.boards.follow(&id));
    while !app.hub.board(&id).await?.is_some_and(|board| board.is_connected()) {
        changes.next().await;
    }
    let (file, flags) = (data.join(LAST_FLAGS_FILE), players.flags());
    let is_repeated = fs::read_to_string(&file).is_ok_and(|last| last == flags);
    let last_game =
        app.hub.call(move |hub, now| players.resume_or_start(hub, is_repeated, now)).await??;
    if let Err(error) = fs::write(file, flags) {
        tracing::warn!(%error, "the flags were not noted for the next run");
    }
    Ok(last_game)
}

/// Whether the game is more than the demo's to end: someone was invited, two people are playing, or
/// it is played on Lichess.
fn concerns_others(game: &GameRecord) -> bool {
    let has_guest = game.seats.iter().any(Seat::is_in_browser);
    has_guest
        || game.is_played_online()
        || game.game.ply() > 0 && game.seats.iter().all(Seat::is_at_board)
}

impl Players {
    fn flags(self) -> String {
        format!("{:?} {:?} {:?}\n", self.white, self.black, self.engine())
    }

    /// How the engine was asked to play.
    fn engine(self) -> Option<OpponentKind> {
        self.rating.map(OpponentKind::HumanLike).or(self.level.map(OpponentKind::Engine))
    }

    /// An unfinished game goes on, unless new flags ask for other players than it has. Leaving the
    /// flags out ends only an exhibition, which would otherwise never give the board back.
    fn resume_or_start(
        self,
        hub: &mut Hub<Database>,
        is_repeated: bool,
        now: Duration,
    ) -> Result<Option<LastGame>, PlayError> {
        let seats =
            [self.white.unwrap_or(Who::Human), self.black.unwrap_or(Who::Engine)].map(|who| {
                match who {
                    Who::Human => Seat::at_board(),
                    Who::Engine => Seat::opponent(self.engine().unwrap_or_default()),
                }
            });
        let has_wishes = self.white.is_some() || self.black.is_some() || self.engine().is_some();
        let last = hub.game_on(&BOARD.into()).map(|session| session.record());
        let last = last.filter(|last| !last.is_over());
        if let Some(last) = last {
            let is_as_asked =
                last.seats.iter().zip(&seats).all(|(it, asked)| it.player == asked.player);
            let is_unwanted = !is_as_asked && (has_wishes || last.mode == Mode::Exhibition);
            if !is_unwanted || is_repeated || concerns_others(last) {
                tracing::info!(game = last.id.as_str(), ply = last.game.ply(), "game resumed");
                return Ok((is_unwanted && has_wishes).then_some(LastGame::Kept));
            }
        }
        let was_played = last.is_some_and(|last| {
            last.mode == Mode::Ordinary && last.game.ply() > 0 && !last.is_between_engines()
        });
        let exhibition = seats.iter().all(Seat::is_engine);
        let [white, black] = seats;
        let settings =
            Settings { board: Some(BOARD.into()), exhibition, ..Settings::new(white, black) };
        hub.start_game(settings, now)?;
        Ok(was_played.then_some(LastGame::Abandoned))
    }
}
