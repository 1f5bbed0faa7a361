//! `torres-pi run`: plays.

use std::path::PathBuf;

use anyhow::{Context, Result};
use tokio::runtime;
use tokio_util::sync::CancellationToken;

use super::board::Board;
use crate::config::Config;
use crate::runtime::{Body, Run};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    board: Board,
    /// Drive a simulated table, not the pins
    #[arg(long)]
    sim: bool,
    /// Skip the waiting on the robot's motion
    #[arg(long, requires = "sim")]
    fast: bool,
    /// Write every input to this file, for `replay`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub(super) fn run(args: Args, config: Config) -> Result<()> {
    let (config, data) = args.board.apply(config, args.sim)?;
    let run = Run {
        data,
        body: if args.sim { Body::Simulated { fast: args.fast } } else { Body::Pins },
        record: args.record,
        config,
    };
    runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let stop = CancellationToken::new();
        stop_on_signal(stop.clone()).context("Cannot listen for signals")?;
        run.until(stop).await
    })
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
