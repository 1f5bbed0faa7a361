//! The `grow` command: better data makes a better net, which makes better data.

use std::path::PathBuf;

use anyhow::Result;
use clap::value_parser;

use crate::data::{Generate, Method};
use crate::learn::{NET_FILE, Settings, Train};
use crate::{files, progress, workers::Threads};

/// The defaults make a small net in a few minutes.
#[derive(clap::Args)]
pub(crate) struct Grow {
    /// The folder for the data and the nets
    out: PathBuf,
    /// Rounds of self-play and training; it can be raised later
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    generations: u32,
    /// Shards in each generation
    #[arg(long, default_value_t = 40, value_parser = value_parser!(u32).range(1..))]
    shards: u32,
    /// Positions in a shard
    #[arg(long, default_value_t = 25_000, value_parser = value_parser!(u32).range(1..=10_000_000))]
    positions: u32,
    /// Nodes after which the search of a position goes no deeper
    #[arg(long, default_value_t = 40, value_parser = value_parser!(u32).range(1..=10_000_000))]
    nodes: u32,
    /// The net that plays the first generation [default: the hand-written evaluation]
    #[arg(long)]
    net: Option<PathBuf>,
    /// Each net learns from the data of this many generations
    #[arg(long, default_value_t = 3, value_parser = value_parser!(u32).range(1..))]
    window: u32,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    threads: Threads,
}

impl Grow {
    pub(crate) fn run(&self) -> Result<()> {
        let Self { shards, positions, nodes, settings, threads, .. } = *self;
        let data = |generation: u32| self.out.join(format!("data-{generation}"));
        let mut net = self.net.clone();
        for generation in 1..=self.generations {
            eprintln!("generation {generation} of {}", self.generations);
            let (method, pgn, out) = (Method::SelfPlay, Vec::new(), data(generation));
            let seed = settings.seed.wrapping_mul(1000).wrapping_add(generation);
            Generate { method, pgn, out, shards, first: 0, positions, nodes, net, seed, threads }
                .run()?;

            let out = self.out.join(format!("net-{generation}"));
            net = Some(out.join(NET_FILE));
            let data =
                (generation.saturating_sub(self.window) + 1..=generation).map(data).collect();
            Train { data, out, limit: None, start_from: None, settings, threads }.run()?;
        }
        if let Some(net) = net {
            let path = self.out.join(NET_FILE);
            files::write(&path, &files::load_net(&net)?.to_bytes())?;
            progress::report(format_args!(
                "To play it, set torres-uci's option EvalFile to {}",
                path.display()
            ));
        }
        Ok(())
    }
}
