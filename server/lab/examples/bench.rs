//! Games of 8 x 8 Reversi in a second of one core's time:
//! `cargo run --release -p torres-lab --example bench`.

use cpu_time::ProcessTime;
use torres_lab::{
    Error, Rng, Side,
    games::{Discs, Reversi, ReversiSize},
    players::{Setup, hire, play_as},
    tournament::{self, Settings},
};

/// Each has a seed of its own, and the median counts.
const RUNS: u64 = 11;
const GAMES: usize = 10_000;
const GRID_GAMES: usize = 100;

fn main() -> Result<(), Error> {
    let size = ReversiSize::new(8)?;
    let (bits, grid) = (Reversi::on_bits(size).expect("8 x 8 fits"), Reversi::on_grid(size));
    println!("against Random   in a tournament   untimed   on the grid");
    for name in ["Greedy", "Unselfish"] {
        let text = format!(r#"{{"matches": {}, "player_names": ["Random", "{name}"]}}"#, GAMES / 2);
        let settings = Settings::parse(text.as_bytes())?;
        let setup = |seed| Setup::new(settings.game, seed, "");
        let timed = rate(GAMES, |seed| tournament::run(&settings, &setup(seed), &|| ()).map(drop))?;
        let on_bits = rate(GAMES, |seed| untimed(&bits, name, &setup(seed), GAMES))?;
        let on_grid = rate(GRID_GAMES, |seed| untimed(&grid, name, &setup(seed), GRID_GAMES))?;
        println!("{name:<16} {timed:>15.0} {on_bits:>9.0} {on_grid:>13.0}");
    }
    Ok(())
}

/// Games against `Random`, without the clock that a tournament reads after each move.
fn untimed<D: Discs>(
    start: &Reversi<D>,
    name: &str,
    setup: &Setup,
    games: usize,
) -> Result<(), Error> {
    let (mut player, mut random) = (hire(name, setup)?, hire("Random", setup)?);
    let mut rng = Rng::with_seed(setup.seed);
    for side in [Side::First, Side::Second].into_iter().cycle().take(games) {
        std::hint::black_box(play_as(start, side, &mut *player, &mut *random, &mut rng));
    }
    Ok(())
}

fn rate(games: usize, run: impl Fn(u64) -> Result<(), Error>) -> Result<f64, Error> {
    let measure = |seed| {
        let start = ProcessTime::now();
        run(seed).map(|()| games as f64 / start.elapsed().as_secs_f64())
    };
    let mut rates = (0..RUNS).map(measure).collect::<Result<Vec<_>, _>>()?;
    rates.sort_by(f64::total_cmp);
    Ok(rates[rates.len() / 2])
}
