//! `torres-pi pair`: gets the board its token.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, anyhow, bail, ensure};
use tokio::runtime;

use super::board::Board;
use crate::config::Config;
use crate::file;
use crate::format::NewerFormat;
use crate::remote::{
    Address, Browser, Handshake, Pairing, Sighting, Trust, cause, read_authorities,
};
use crate::stdout::say;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    board: Board,
    /// For an https server, the authority to believe in place of the system's, in PEM
    #[arg(long, value_name = "FILE")]
    ca: Option<PathBuf>,
    /// Pair the simulated board of `run --sim`
    #[arg(long)]
    sim: bool,
}

pub(super) fn run(args: Args, configured: &Config) -> Result<()> {
    let (config, folder) = args.board.apply(configured.clone(), args.sim)?;
    let named = config.server;
    let trust = match (named.as_ref().is_some_and(|it| it.is_vouched), args.ca) {
        (true, ca) => Trust::Authorities(ca.as_deref().map(read_authorities).transpose()?),
        (false, None) => Trust::FirstSight,
        (false, Some(_)) => bail!("--ca needs a --server that begins with https://"),
    };
    check_writable(&folder)?;
    let earlier = match Pairing::load(&folder) {
        Err(error) if error.is::<NewerFormat>() => return Err(error.context("Cannot pair")),
        // Pairing again is how a damaged one is mended.
        loaded => loaded.ok().flatten().map(|pairing| pairing.board_id),
    };
    let made_up = || format!("board-{}", String::from_iter((0..4).map(|_| fastrand::digit(36))));
    let board_id = config.board_id.or(earlier).unwrap_or_else(made_up);

    let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
    let pairing = runtime.block_on(pair(named, &trust, &board_id))?;
    pairing.save(&folder)?;
    let run = if args.sim { "run --sim" } else { "run" };
    say(format_args!("Paired as {board_id}. Start `torres-pi {run}`, unless it runs already."));
    if configured.server.as_ref().is_some_and(|it| *it != pairing.server) {
        say("The configuration names another server, which comes first: remove its `server`.");
    }
    if configured.board_id.as_ref().is_some_and(|it| *it != board_id) {
        say("The configuration names another board, which comes first: remove its `board_id`.");
    }
    Ok(())
}

async fn pair(named: Option<Address>, trust: &Trust, board_id: &str) -> Result<Pairing> {
    let addresses = if let Some(named) = named { vec![named] } else { discover().await? };
    let mut failure = anyhow!("The server has no address");
    for server in addresses {
        let failed = |error| anyhow!("Cannot pair with {server}: {}", cause(&error));
        match Handshake::begin(&server, trust, board_id).await {
            Ok(handshake) => {
                let code = handshake.code;
                say(format_args!(
                    "The code for {board_id} at {server} is\n\n    {code}\n\n\
                     Within five minutes, type it on the server's page as its owner, or run there\n\n    \
                     torres boards confirm {code}\n"
                ));
                return handshake.finish().await.map_err(failed);
            }
            Err(error) if error.is::<io::Error>() => {
                failure = anyhow!(
                    "{}. Start `torres serve` there, with a --listen address that this board can \
                     reach.",
                    failed(error)
                );
            }
            Err(error) => failure = failed(error),
        }
    }
    Err(failure)
}

/// The addresses of the one server on the network.
async fn discover() -> Result<Vec<Address>> {
    say("Looking for a server...");
    let (browser, mut found) = (Browser::ask()?, Vec::new());
    while let Some(sighting) = browser.next().await {
        found.retain(|earlier: &Sighting| earlier.name != sighting.name);
        found.push(sighting);
    }
    let choices = found
        .iter()
        .map(|it| format!("\n    torres-pi pair --server {}    # {}", it.addresses[0], it.name));
    ensure!(found.len() < 2, "Several servers answered. Choose one:{}", String::from_iter(choices));
    let server = found.pop().context(
        "No server answered. Start it with `torres serve --listen 0.0.0.0:7878`. If it runs in \
         Docker or on another network, give its address: `torres-pi pair --server HOST:PORT`",
    )?;
    say(format_args!("Found {}.", server.name));
    Ok(server.addresses)
}

/// Fails now, and not once the owner has typed the code.
fn check_writable(folder: &Path) -> Result<()> {
    let trial = folder.join("pairing.trial");
    fs::create_dir_all(folder)
        .and_then(|()| file::replace_secret(&trial, b"\n"))
        .and_then(|()| fs::remove_file(&trial))
        .with_context(|| format!("Cannot write to {} (try sudo, or --data)", folder.display()))
}
