//! Games of 8 x 8 Reversi a second, on one core: `cargo run --release -p torres-lab --example bench`.

use std::time::Instant;

use torres_lab::{
    Error, Rng, Side,
    games::{Discs, Reversi, ReversiSize},
    players::{Setup, hire, play_as},
    tournament::{self, Settings},
};

/// The best of many short runs is the one that other programs disturbed least.
const RUNS: usize = 400;
const GAMES: usize = 200;

fn main() -> Result<(), Error> {
    let size = ReversiSize::new(8)?;
    println!("games a second       bitboard   in a tournament      grid");
    for name in ["Greedy", "Unselfish"] {
        let text = format!(r#"{{"matches": {}, "player_names": ["Random", "{name}"]}}"#, GAMES / 2);
        let settings = Settings::parse(text.as_bytes())?;
        let setup = Setup::new(settings.game, 1, "");
        let bits = Reversi::on_bits(size).map_or(Ok(0.0), |it| bare(&it, name, &setup, RUNS))?;
        let timed = best_rate(RUNS, || tournament::run(&settings, &setup, &|| ()).map(drop))?;
        let grid = bare(&Reversi::on_grid(size), name, &setup, RUNS / 100)?;
        println!("{name:<18} {bits:>10.0} {timed:>17.0} {grid:>9.0}");
    }
    Ok(())
}

/// Matches against `Random`, without the clock that a tournament reads around each move.
fn bare<D: Discs>(
    start: &Reversi<D>,
    name: &str,
    setup: &Setup,
    runs: usize,
) -> Result<f64, Error> {
    let (mut player, mut random) = (hire(name, setup)?, hire("Random", setup)?);
    let mut rng = Rng::with_seed(setup.seed);
    best_rate(runs, || {
        for side in [Side::First, Side::Second].into_iter().cycle().take(GAMES) {
            std::hint::black_box(play_as(start, side, &mut *player, &mut *random, &mut rng));
        }
        Ok(())
    })
}

fn best_rate(runs: usize, mut run: impl FnMut() -> Result<(), Error>) -> Result<f64, Error> {
    (0..runs).try_fold(0.0, |best: f64, _| {
        let start = Instant::now();
        run().map(|()| best.max(GAMES as f64 / start.elapsed().as_secs_f64()))
    })
}
