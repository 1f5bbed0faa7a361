//! Players of any game, which look ahead.

use fastrand::Rng;

use super::{Player, Random, best_by};
use crate::{
    Deadline, Game, Side,
    search::{
        Method, Node, Watcher,
        monte_carlo::{Guide, explore, favourite},
        search,
    },
};

/// Outweighs any evaluation, and any margin.
const WIN: i32 = 10_000_000;
/// A point of margin outweighs any haste.
const POINT: i32 = 1000;

/// Searches to a depth with alpha-beta, and trusts the game's own evaluation there.
#[derive(Clone, Copy, Debug)]
pub struct AlphaBeta {
    /// In plies, its own move included.
    pub depth: u32,
    /// When to give up.
    pub deadline: Deadline,
}

impl AlphaBeta {
    /// Searches to the end. It wins by as much, and loses by as little, as it can.
    pub fn perfect() -> Self {
        Self { depth: POINT as u32 - 1, deadline: Deadline::default() }
    }
}

impl<G: Game> Player<G> for AlphaBeta {
    fn choose(&mut self, game: &G, rng: &mut Rng) -> Option<G::Move> {
        let mut patience = Patience { deadline: self.deadline, calls: 0, is_spent: false };
        // Each move gets a search of its own, for a bound would not tell which moves tie.
        best_by(game.moves(), rng, |&mv| {
            let child = Ahead { game: game.after(mv), depth: self.depth.saturating_sub(1) };
            game.turn().sign() * search(&child, Method::AlphaBeta, &mut patience)
        })
    }
}

struct Ahead<G> {
    game: G,
    depth: u32,
}

impl<G: Game> Node for Ahead<G> {
    fn turn(&self) -> Side {
        self.game.turn()
    }

    fn leaf_value(&self) -> Option<i32> {
        let Some(outcome) = self.game.outcome() else {
            return (self.depth == 0).then(|| self.game.evaluate());
        };
        // A win with more depth left is a sooner one.
        let win = outcome.value_for(Side::First) * (WIN + self.depth as i32);
        Some(win + POINT * self.game.margin())
    }

    fn children(&self) -> impl Iterator<Item = Self> {
        self.game.moves().map(|mv| Self { game: self.game.after(mv), depth: self.depth - 1 })
    }
}

struct Patience {
    deadline: Deadline,
    calls: u8,
    is_spent: bool,
}

impl<N> Watcher<N> for Patience {
    fn is_tired(&mut self) -> bool {
        // Reading the clock costs more than a node.
        self.calls = self.calls.wrapping_add(1);
        self.is_spent |= self.calls == 0 && self.deadline.has_passed();
        self.is_spent
    }
}

/// Monte Carlo tree search: judges positions by random games, and picks branches by UCB1.
#[derive(Clone, Copy, Debug)]
pub(super) struct MonteCarlo {
    /// The number of random games a move.
    pub(super) simulations: u32,
    /// When to give up.
    pub(super) deadline: Deadline,
}

impl<G: Game> Player<G> for MonteCarlo {
    fn choose(&mut self, game: &G, rng: &mut Rng) -> Option<G::Move> {
        favourite(&explore(game, self, self.simulations, self.deadline, rng), rng).map(|it| it.mv)
    }
}

impl<G: Game> Guide<G> for MonteCarlo {
    fn judge(&self, game: &G, _: &mut [f32], _: bool, rng: &mut Rng) -> f32 {
        let mut end = game.clone();
        while let Some(mv) = Random.choose(&end, rng) {
            end.play(mv);
        }
        end.outcome().map_or(0, |outcome| outcome.value_for(game.turn())) as f32
    }

    fn curiosity(&self, _: f32, visits: f32, parent_visits: f32) -> f32 {
        if visits == 0.0 { f32::INFINITY } else { (2.0 * parent_visits.ln() / visits).sqrt() }
    }
}
