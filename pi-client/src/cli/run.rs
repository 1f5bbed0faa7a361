//! `torres-pi run`: plays.

use std::path::PathBuf;

use anyhow::{Context, Result};
use etcetera::{BaseStrategy, choose_base_strategy};
use tokio::runtime;
use tokio_util::sync::CancellationToken;

use crate::config::Config;
use crate::runtime::{Body, Run};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The server, as HOST:PORT or a URL [default: from the configuration or the pairing, or
    /// 127.0.0.1:7878]
    #[arg(long, value_name = "ADDRESS", env = "TORRES_PI_SERVER")]
    server: Option<String>,
    /// The board's name on the server [default: from the configuration or the pairing, or made up once]
    #[arg(long, value_name = "ID", env = "TORRES_PI_BOARD_ID")]
    board_id: Option<String>,
    /// The folder for the journal [default: from the configuration, or in the user's data folder]
    #[arg(long, value_name = "DIR", env = "TORRES_PI_DATA")]
    data: Option<PathBuf>,
    /// Drive a simulated table, not the pins
    #[arg(long)]
    sim: bool,
    /// Skip the waiting on the simulated motion
    #[arg(long, requires = "sim")]
    fast: bool,
    /// Write every input to this file, for `replay`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub(super) fn run(args: Args, config: Config) -> Result<()> {
    let config = Config {
        server: args.server.or(config.server),
        board_id: args.board_id.or(config.board_id),
        ..config
    };
    config.validate()?;
    let run = Run {
        data: data_folder(args.data, &config, args.sim)?,
        body: if args.sim { Body::Simulated { fast: args.fast } } else { Body::Pins },
        record: args.record,
        config,
    };
    runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let stop = CancellationToken::new();
        stop_on_signal(stop.clone()).context("cannot listen for signals")?;
        run.until(stop).await
    })
}

/// Unless a folder is named here, a simulated table keeps clear of the real board's journal.
pub(super) fn data_folder(
    named: Option<PathBuf>,
    config: &Config,
    is_simulated: bool,
) -> Result<PathBuf> {
    let usual = || Some(choose_base_strategy().ok()?.data_dir().join("torres/pi"));
    let folder = config.data.clone().or_else(usual);
    let folder = folder.map(|folder| if is_simulated { folder.join("sim") } else { folder });
    named.or(folder).context("there is no home folder to keep the journal in: name one with --data")
}

#[cfg(unix)]
fn stop_on_signal(stop: CancellationToken) -> std::io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    for kind in [SignalKind::interrupt(), SignalKind::terminate()] {
        let (mut signal, stop) = (signal(kind)?, stop.clone());
        tokio::spawn(async move { signal.recv().await.inspect(|()| stop.cancel()) });
    }
    Ok(())
}

#[cfg(not(unix))]
fn stop_on_signal(stop: CancellationToken) -> std::io::Result<()> {
    tokio::spawn(async move { tokio::signal::ctrl_c().await.inspect(|()| stop.cancel()) });
    Ok(())
}
