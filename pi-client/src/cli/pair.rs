//! `torres-pi pair`: gets the board its token.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use tokio::runtime;

use super::run::data_folder;
use crate::config::Config;
use crate::file;
use crate::remote::{
    Address, Browser, Handshake, Pairing, Sighting, Trust, cause, read_authorities,
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The server, as HOST[:PORT], or https://NAME behind a proxy [default: from the
    /// configuration, or found on the network]
    #[arg(value_name = "ADDRESS", env = "TORRES_PI_SERVER")]
    server: Option<String>,
    /// The board's name on the server [default: from the configuration, or as before, or made up]
    #[arg(long, value_name = "ID", env = "TORRES_PI_BOARD_ID")]
    board_id: Option<String>,
    /// The folder for the token, as for `run`
    #[arg(long, value_name = "DIR", env = "TORRES_PI_DATA")]
    data: Option<PathBuf>,
    /// With https://, the authority to believe in place of the system's, in PEM
    #[arg(long, value_name = "FILE")]
    ca: Option<PathBuf>,
    /// Pair the simulated board of `run --sim`
    #[arg(long)]
    sim: bool,
}

pub(super) fn run(args: Args, configured: &Config) -> Result<()> {
    let config = Config {
        server: args.server.or(configured.server.clone()),
        board_id: args.board_id.or(configured.board_id.clone()),
        ..configured.clone()
    };
    config.validate()?;
    let named = config.address();
    let trust = match (named.as_ref().is_some_and(|it| it.is_vouched), args.ca) {
        (true, ca) => Trust::Authorities(ca.as_deref().map(read_authorities).transpose()?),
        (false, None) => Trust::FirstSight,
        (false, Some(_)) => bail!("--ca needs an address that begins with https://"),
    };
    let folder = data_folder(args.data, &config, args.sim)?;
    check_writable(&folder)?;
    let earlier = Pairing::load(&folder).ok().flatten().map(|pairing| pairing.board_id);
    let made_up = || format!("board-{}", String::from_iter((0..4).map(|_| fastrand::digit(36))));
    let board_id = config.board_id.or(earlier).unwrap_or_else(made_up);

    let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
    let pairing = runtime.block_on(pair(named, &trust, &board_id))?;
    pairing.save(&folder)?;
    say(&format!("Paired. `torres-pi run` now connects as {board_id}, with no restart."));
    if configured.address().is_some_and(|it| it != pairing.server) {
        say("The configuration names another server, which comes first: remove its `server`.");
    }
    if configured.board_id.as_ref().is_some_and(|it| *it != board_id) {
        say("The configuration names another board, which comes first: remove its `board_id`.");
    }
    Ok(())
}

async fn pair(named: Option<Address>, trust: &Trust, board_id: &str) -> Result<Pairing> {
    let addresses = if let Some(named) = named { vec![named] } else { discover().await? };
    let mut failure = anyhow!("the server has no address");
    for server in addresses {
        let failed = |error| anyhow!("cannot pair with {server}: {}", cause(&error));
        match Handshake::begin(&server, trust, board_id).await {
            Ok(handshake) => {
                let code = handshake.code;
                say(&format!(
                    "The code for {board_id} at {server} is\n\n    {code}\n\n\
                     Within five minutes, type it on the server's page as its owner, or run there\n\n    \
                     torres boards confirm {code}\n"
                ));
                return handshake.finish().await.map_err(failed);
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
    let choices =
        found.iter().map(|it| format!("\n    torres-pi pair {}    # {}", it.addresses[0], it.name));
    ensure!(found.len() < 2, "several servers answered. Choose one:{}", String::from_iter(choices));
    let server = found.pop().context(
        "no server answered. Start it with `torres serve --listen 0.0.0.0:7878`. If it runs in \
         Docker or on another network, give its address: `torres-pi pair HOST:PORT`",
    )?;
    say(&format!("Found {}.", server.name));
    Ok(server.addresses)
}

/// Fails now, and not once the owner has typed the code.
fn check_writable(folder: &Path) -> Result<()> {
    let trial = folder.join("pairing.trial");
    fs::create_dir_all(folder)
        .and_then(|()| file::replace_secret(&trial, b"\n"))
        .and_then(|()| fs::remove_file(&trial))
        .with_context(|| format!("cannot write to {} (try sudo, or --data)", folder.display()))
}

fn say(text: &str) {
    writeln!(io::stdout(), "{text}").ok();
}
