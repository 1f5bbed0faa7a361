//! A game of the net against itself.

use fastrand::Rng;

use super::{
    Puct,
    encode::Input,
    net::{Net, Sample},
};
use crate::{
    Deadline, Game,
    search::monte_carlo::{Branch, explore, favourite},
};

const SIMULATIONS: u32 = 64;
const ROOT_NOISE: f32 = 0.25;
/// A position's value is what its search found, blended with this share of the next one's value.
/// The result alone says little about the early moves of a long game.
const HINDSIGHT: f32 = 0.9;

/// Each position of one game, with what the search and the result say about it.
pub(super) fn play<G: Game>(
    mut game: G,
    net: &Net,
    deadline: Deadline,
    rng: &mut Rng,
) -> Vec<Sample> {
    let guide = Puct { net, root_noise: ROOT_NOISE };
    // In these first plies a move's chance is its share of the visits, so that games differ.
    let varied_plies = 2 * usize::from(game.size());
    let (mut samples, mut hindsights) = (Vec::new(), Vec::new());
    while game.outcome().is_none() {
        let branches = explore(&game, &guide, SIMULATIONS, deadline, rng);
        let Some(best) = favourite(&branches, rng) else { break };
        let mv = if samples.len() < varied_plies { draw(&branches, rng) } else { None };
        let mv = mv.unwrap_or(best.mv);
        samples.push(Sample {
            input: Input::of(&game),
            policy: branches.iter().map(|it| it.visits / SIMULATIONS as f32).collect(),
            value: best.total / best.visits,
        });
        // What follows an experiment says nothing about the best move.
        hindsights.push(if mv == best.mv { HINDSIGHT } else { 0.0 });
        game.play(mv);
    }
    let mut later = game.outcome().map_or(0, |outcome| outcome.value_for(game.turn())) as f32;
    for (sample, hindsight) in samples.iter_mut().zip(hindsights).rev() {
        sample.value += hindsight * (-later - sample.value);
        later = sample.value;
    }
    samples
}

fn draw<M: Copy>(branches: &[Branch<M>], rng: &mut Rng) -> Option<M> {
    let mut ticket = rng.u32(1..=SIMULATIONS) as f32;
    let drawn = branches.iter().find(|it| {
        ticket -= it.visits;
        ticket <= 0.0
    });
    drawn.map(|it| it.mv)
}
