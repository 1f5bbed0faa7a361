//! AlphaZero: a net that proposes moves and judges positions, a search that improves on the net,
//! and games against itself from which the net learns what the search found.

mod encode;
mod net;
mod optimiser;
mod self_play;
mod train;

use fastrand::Rng;

pub use self::train::{Round, Trainer};
use self::{
    encode::{Input, Shape},
    net::Net,
    train::Checkpoint,
};
use crate::{
    Deadline, Error, Game,
    players::{Player, Setup},
    search::monte_carlo::{Guide, explore, favourite},
    store::Stored,
};

/// The simulations a move, unless a player is asked for more or fewer.
pub const SIMULATIONS: u32 = 100;
/// PUCT's weight of a move's promise against its mean value.
const CURIOSITY: f32 = 1.5;

/// A net and a search, without random games.
#[derive(Clone)]
pub struct AlphaZero {
    net: Net,
    simulations: u32,
    deadline: Deadline,
}

impl AlphaZero {
    /// The net of the checkpoint of `setup`.
    pub fn open(setup: &Setup, simulations: u32) -> Result<Self, Error> {
        let game = setup.game;
        let net = Checkpoint::load_head(&setup.checkpoint, game)?.ok_or(Error::Untrained(game))?;
        Ok(Self { net, simulations, deadline: setup.deadline })
    }

    /// The net that all training starts from.
    pub fn untrained(setup: &Setup, simulations: u32) -> Self {
        Self { net: Net::new(Shape::of_named(setup.game)), simulations, deadline: setup.deadline }
    }
}

impl<G: Game> Player<G> for AlphaZero {
    fn choose(&mut self, game: &G, rng: &mut Rng) -> Option<G::Move> {
        let guide = Puct { net: &self.net, root_noise: 0.0 };
        favourite(&explore(game, &guide, self.simulations, self.deadline, rng), rng).map(|it| it.mv)
    }
}

struct Puct<'a> {
    net: &'a Net,
    /// The share of the root's priors that is random, so that self-play tries what the net scorns.
    root_noise: f32,
}

impl<G: Game> Guide<G> for Puct<'_> {
    fn judge(&self, game: &G, priors: &mut [f32], is_root: bool, rng: &mut Rng) -> f32 {
        let thought = self.net.think(&Input::of(game));
        priors.copy_from_slice(&thought.policy);
        if is_root && self.root_noise > 0.0 {
            // Exponential draws over their sum follow the flat Dirichlet distribution.
            let draws: Vec<_> = priors.iter().map(|_| -(1.0 - rng.f32()).ln()).collect();
            let sum = draws.iter().sum::<f32>().max(f32::MIN_POSITIVE);
            for (prior, draw) in priors.iter_mut().zip(draws) {
                *prior += self.root_noise * (draw / sum - *prior);
            }
        }
        thought.value
    }

    fn curiosity(&self, prior: f32, visits: f32, parent_visits: f32) -> f32 {
        CURIOSITY * prior * parent_visits.sqrt() / (1.0 + visits)
    }
}
