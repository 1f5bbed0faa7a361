//! Monte Carlo tree search, guided by random games or by a net.

use std::ops::Range;

use fastrand::Rng;

use crate::{Deadline, Game, players::best_by};

/// What steers a search.
pub(crate) trait Guide<G: Game> {
    /// The value of an unfinished game to the side to move, from -1 to 1. `priors` has a place
    /// for each legal move's promise, and holds equal shares.
    fn judge(&self, game: &G, priors: &mut [f32], is_root: bool, rng: &mut Rng) -> f32;

    /// How much a move deserves another try, beyond its mean value.
    fn curiosity(&self, prior: f32, visits: f32, parent_visits: f32) -> f32;
}

/// A move, and what the simulations through it gave.
pub(crate) struct Branch<M> {
    pub(crate) mv: M,
    pub(crate) visits: f32,
    /// The sum of the values, to the side that makes the move.
    pub(crate) total: f32,
    prior: f32,
    replies: Range<usize>,
}

/// The legal moves of an unfinished game in their order, after some simulations.
pub(crate) fn explore<G: Game>(
    game: &G,
    guide: &impl Guide<G>,
    simulations: u32,
    deadline: Deadline,
    rng: &mut Rng,
) -> Vec<Branch<G::Move>> {
    let mut search = Search { guide, rng, branches: Vec::new(), priors: Vec::new() };
    let (roots, mut total) = search.expand(game);
    for done in (0..simulations).take_while(|_| !deadline.has_passed()) {
        total += search.simulate(&mut game.clone(), roots.clone(), done as f32 + 1.0, total);
    }
    search.branches.truncate(roots.len());
    search.branches
}

/// The move that was tried most, and among equals the one that did best.
pub(crate) fn favourite<'a, M>(branches: &'a [Branch<M>], rng: &mut Rng) -> Option<&'a Branch<M>> {
    best_by(branches, rng, |it| (it.visits, it.total))
}

struct Search<'a, G: Game, T> {
    guide: &'a T,
    rng: &'a mut Rng,
    branches: Vec<Branch<G::Move>>,
    priors: Vec<f32>,
}

impl<G: Game, T: Guide<G>> Search<'_, G, T> {
    /// Adds a branch for each move, and judges the position.
    fn expand(&mut self, game: &G) -> (Range<usize>, f32) {
        let (first, moves) = (self.branches.len(), game.moves());
        self.priors.clear();
        self.priors.resize(moves.len(), 1.0 / moves.len() as f32);
        let value = self.guide.judge(game, &mut self.priors, first == 0, self.rng);
        let branch = |(mv, &prior)| Branch { mv, prior, visits: 0.0, total: 0.0, replies: 0..0 };
        self.branches.extend(moves.zip(&self.priors).map(branch));
        (first..self.branches.len(), value)
    }

    /// Follows the most urgent moves to a new position. Gives its value to the side to move here.
    /// `visits` and `total` are this position's so far.
    fn simulate(&mut self, game: &mut G, choices: Range<usize>, visits: f32, total: f32) -> f32 {
        let urgency = |&index: &usize| {
            let it = &self.branches[index];
            // A move that was never tried is taken to be as good as the position.
            let mean = if it.visits > 0.0 { it.total / it.visits } else { total / visits };
            mean + self.guide.curiosity(it.prior, it.visits, visits)
        };
        let Some(chosen) = best_by(choices, self.rng, urgency) else { return 0.0 };
        let (mover, branch) = (game.turn(), &self.branches[chosen]);
        game.play(branch.mv);
        let value = if !branch.replies.is_empty() {
            -self.simulate(game, branch.replies.clone(), branch.visits, -branch.total)
        } else if let Some(outcome) = game.outcome() {
            outcome.value_for(mover) as f32
        } else {
            let (replies, value) = self.expand(game);
            self.branches[chosen].replies = replies;
            -value
        };
        self.branches[chosen].visits += 1.0;
        self.branches[chosen].total += value;
        value
    }
}
