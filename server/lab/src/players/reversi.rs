//! Reversi players that follow one rule of thumb.

use std::cmp::Reverse;

use fastrand::Rng;

use super::{Entry, Player, Roster, best_by};
use crate::{
    Cell, Game,
    games::{Discs, Reversi},
    q_learning::QLearning,
};

const SLOW_START_PERCENT: u32 = 15;

impl<D: Discs> Roster for Reversi<D> {
    fn specialists() -> Vec<Entry<Self>> {
        vec![
            Entry::new("Greedy", |_, _| Ok(Box::new(Greedy))),
            Entry::new("Unselfish", |_, _| Ok(Box::new(Unselfish))),
            Entry::new("SlowStarter", |_, _| Ok(Box::new(SlowStarter))),
            Entry::new("Corner", |_, _| Ok(Box::new(Corner))),
            Entry::new("QLearning", |setup, _| Ok(Box::new(QLearning::open(setup)?))).learning(),
        ]
    }
}

/// Flips the most discs.
struct Greedy;

impl<D: Discs> Player<Reversi<D>> for Greedy {
    fn choose(&mut self, game: &Reversi<D>, rng: &mut Rng) -> Option<Option<Cell>> {
        best_by(game.moves(), rng, |&mv| game.flips(mv))
    }
}

/// Flips the fewest discs.
struct Unselfish;

impl<D: Discs> Player<Reversi<D>> for Unselfish {
    fn choose(&mut self, game: &Reversi<D>, rng: &mut Rng) -> Option<Option<Cell>> {
        best_by(game.moves(), rng, |&mv| Reverse(game.flips(mv)))
    }
}

/// Is unselfish while under 15% of the cells are filled, and then greedy.
struct SlowStarter;

impl<D: Discs> Player<Reversi<D>> for SlowStarter {
    fn choose(&mut self, game: &Reversi<D>, rng: &mut Rng) -> Option<Option<Cell>> {
        let cells = u32::from(game.size()).pow(2);
        let is_early = 100 * (cells - game.empty_cells()) < SLOW_START_PERCENT * cells;
        if is_early { Unselfish.choose(game, rng) } else { Greedy.choose(game, rng) }
    }
}

/// Takes a corner if it can, and otherwise plays at random.
struct Corner;

impl<D: Discs> Player<Reversi<D>> for Corner {
    fn choose(&mut self, game: &Reversi<D>, rng: &mut Rng) -> Option<Option<Cell>> {
        let corners = game.corners().map(Some);
        best_by(game.moves(), rng, |mv| corners.contains(mv))
    }
}
