//! A person who moves by the calendar, whatever the server does.

use std::{cell::RefCell, time::Duration};

use anyhow::{Context, Result};
use tokio::time::Instant;
use torres_common::{Game, Move, Position};
use torres_engine::{Engine, Limits, Score, Stop};

use crate::support::Board;

/// The engine's book answers none of these, and a reply from it would cost no search.
const FIRST_MOVES: [&str; 6] = ["a2a3", "b1c3", "c2c3", "d2d3", "e2e3", "h2h3"];
/// Once a mate is in sight, a search ends early too.
const RESIGN_AT_CENTIPAWNS: i32 = -600;

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new(1));
}

pub(crate) struct Schedule {
    pub(crate) first: Instant,
    pub(crate) period: Duration,
    pub(crate) end: Instant,
}

/// Returns for each move how long after it was due it was acknowledged, and answered.
pub(crate) async fn play(
    mut board: Board,
    Schedule { first: mut due, period, end }: Schedule,
) -> Result<(Board, Vec<[Duration; 2]>)> {
    let mut times = Vec::new();
    while due.max(Instant::now()) < end {
        let Some(mv) = choose(board.position().await?)? else {
            board.resign().await?;
            continue;
        };
        board.idle_until(due).await?;
        times.push(board.play(mv).await?.map(|time| time - due));
        due += period;
    }
    // A move that could not even be sent in time has waited at least this long.
    while due < end {
        times.push([due.elapsed(); 2]);
        due += period;
    }
    board.idle_until(end).await?;
    Ok((board, times))
}

/// A move that hangs no piece, or none in a lost position.
fn choose(position: Position) -> Result<Option<Move>> {
    if position == Position::start() {
        return Ok(Some(position.parse_uci(FIRST_MOVES[fastrand::usize(..FIRST_MOVES.len())])?));
    }
    let (game, query) =
        (Game::new(position), Limits { depth: Some(2), ..Limits::default() }.into());
    let lines = ENGINE.with_borrow_mut(|it| it.analyse(&game, &query, &Stop::default(), |_| {}));
    let line = lines.first().context("no legal move")?;
    Ok(match line.score {
        Score::Mate(..0) | Score::Centipawns(..RESIGN_AT_CENTIPAWNS) => None,
        _ => Some(line.moves[0]),
    })
}
