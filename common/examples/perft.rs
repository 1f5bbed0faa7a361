//! Times one perft, by these rules or by cozy-chess, and prints its nodes and seconds.
//! `benches/compare.py` builds it in several ways and sets the results side by side.

use std::{env, error::Error, hint::black_box, time::Instant};

use cozy_chess::Board;
use torres_common::{Position, perft};

const USAGE: &str = "usage: perft (torres | cozy) (bulk | made) DEPTH FEN";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [library, leaves, depth, fen] = &arguments[..] else { return Err(USAGE.into()) };
    let depth = depth.parse()?;
    let position = Position::from_fen(fen)?;
    let board: Board = fen.parse().map_err(|error| format!("cozy-chess: {error}"))?;
    let count: &dyn Fn() -> u64 = match (library.as_str(), leaves.as_str()) {
        ("torres", "bulk") => &|| perft(black_box(&position), depth),
        ("torres", "made") => &|| made(black_box(&position), depth),
        ("cozy", "bulk") => &|| cozy_bulk(black_box(&board), depth),
        ("cozy", "made") => &|| cozy_made(black_box(&board), depth),
        _ => return Err(USAGE.into()),
    };
    let start = Instant::now();
    let nodes = count();
    println!("{nodes} {}", start.elapsed().as_secs_f64());
    Ok(())
}

/// `black_box` keeps the compiler from dropping a leaf that nobody looks at.
fn made(position: &Position, depth: u32) -> u64 {
    let mut nodes = 0;
    for &mv in &position.legal_moves() {
        let mut child = position.clone();
        child.play_unchecked(mv);
        black_box(&child);
        nodes += if depth <= 1 { 1 } else { made(&child, depth - 1) };
    }
    nodes
}

fn cozy_made(board: &Board, depth: u32) -> u64 {
    let mut nodes = 0;
    board.generate_moves(|moves| {
        for mv in moves {
            let mut child = board.clone();
            child.play_unchecked(mv);
            black_box(&child);
            nodes += if depth <= 1 { 1 } else { cozy_made(&child, depth - 1) };
        }
        false
    });
    nodes
}

fn cozy_bulk(board: &Board, depth: u32) -> u64 {
    let mut nodes = 0;
    if depth <= 1 {
        board.generate_moves(|moves| {
            nodes += moves.len() as u64;
            false
        });
    } else {
        board.generate_moves(|moves| {
            for mv in moves {
                let mut child = board.clone();
                child.play_unchecked(mv);
                nodes += cozy_bulk(&child, depth - 1);
            }
            false
        });
    }
    nodes
}
