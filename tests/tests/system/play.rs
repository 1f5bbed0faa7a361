//! A plain player, for tests that need a game to go on.

use torres::model::{Seat, Settings};
use torres_common::{Game, Position};
use torres_engine::Level;
use torres_notice::english;
use torres_pi_core::controller::Activity;
use torres_tests::World;

const TICK_MS: u64 = 20;

/// A person with White against the engine, from this position.
pub(crate) fn against_engine(world: &mut World, fen: &str) {
    let settings = Settings::new(Seat::at_board(), Seat::engine(Level::default()));
    world.start_game(Settings { start: Position::from_fen(fen).unwrap(), ..settings }).unwrap();
}

pub(crate) fn new_game() -> World {
    let mut world = World::new(1).unwrap();
    against_engine(&mut world, &Position::start().fen());
    world
}

/// Takes the piece on the first square to the second, and whatever stands there off the table.
pub(crate) fn carry(world: &mut World, squares: &str) {
    let (from, to) = (squares[..2].parse().unwrap(), squares[2..4].parse().unwrap());
    let piece = world.lift(from).unwrap();
    if let Ok(victim) = world.lift(to) {
        world.place(victim, None).unwrap();
    }
    world.place(piece, Some(to)).unwrap();
}

/// Waits until the server's game has this many moves, and the table truly holds it.
pub(crate) fn reach_ply(world: &mut World, ply: usize) {
    world
        .run_until(|world| world.server_game().unwrap().ply() == ply && world.is_at_rest())
        .unwrap();
    world.check_table().unwrap();
}

pub(crate) fn reach(world: &mut World, activity: Activity) -> String {
    world.run_until(|world| world.status().is_some_and(|now| now.activity == activity)).unwrap();
    english(&world.status().unwrap().notices)
}

/// The length of each beep in the next seconds, to a twentieth of a second.
pub(crate) fn beeps_ms(world: &mut World, seconds: u64) -> Vec<u64> {
    let listen = |_| world.run_for(TICK_MS).map(|()| world.table().is_buzzing()).unwrap();
    let heard: Vec<_> = (0..seconds * 1000 / TICK_MS).map(listen).collect();
    let beeps = heard.chunk_by(|a, b| a == b).filter(|run| run[0]);
    beeps.map(|run| (run.len() as u64 * TICK_MS + 25) / 50 * 50).collect()
}

pub(crate) fn moves(game: &Game) -> Vec<String> {
    game.history().map(|(before, mv)| before.uci(mv).to_string()).collect()
}
