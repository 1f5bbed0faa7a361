//! A fixed piece of work. On one thread its node count changes only if the search does.

use std::time::Duration;
use std::time::Instant;

use torres_common::{Game, Position};
use torres_engine::{Engine, Limits, Stop};

use crate::Refusal;
use crate::go::nodes_per_second;

const DEFAULT_DEPTH: u32 = 13;

pub(crate) fn run(engine: &mut Engine, depth: Option<u32>) -> Result<(), Refusal> {
    let query = Limits { depth: depth.or(Some(DEFAULT_DEPTH)), ..Limits::default() }.into();
    let (mut nodes, mut elapsed) = (0, Duration::ZERO);
    for fen in include_str!("bench.fen").lines() {
        let game = Game::new(Position::from_fen(fen)?);
        engine.clear();
        let started = Instant::now();
        let lines = engine.analyse(&game, &query, &Stop::default(), |_| {});
        elapsed += started.elapsed();
        nodes += lines.first().map_or(0, |line| line.nodes);
    }
    say!("{nodes} nodes {} nps", nodes_per_second(nodes, elapsed));
    Ok(())
}
