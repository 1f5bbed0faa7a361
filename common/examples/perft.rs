//! Runs one perft, by these rules or by cozy-chess, and prints its nodes.
//! `benches/compare.py` builds it in several ways and times it.

use std::{env, error::Error, hint::black_box, num::NonZeroU8};

use cozy_chess::Board;
use torres_common::{Position, perft};

const USAGE: &str = "usage: perft (torres | cozy) (bulk | made) DEPTH FEN";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [library, leaves, depth, fen] = &arguments[..] else { return Err(USAGE.into()) };
    let depth = depth.parse::<NonZeroU8>()?.get().into();
    let position = Position::from_fen(fen)?;
    let board: Board = fen.parse().map_err(|error| format!("cozy-chess: {error}"))?;
    let nodes = match (library.as_str(), leaves.as_str()) {
        ("torres", "bulk") => perft(&position, depth),
        ("torres", "made") => made(&position, depth),
        ("cozy", "bulk") => cozy_bulk(&board, depth),
        ("cozy", "made") => cozy_made(&board, depth),
        _ => return Err(USAGE.into()),
    };
    println!("{nodes}");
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
