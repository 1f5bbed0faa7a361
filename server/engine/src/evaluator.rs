//! The judge of quiet positions that one search thread uses.

use torres_common::Position;

use crate::{hand, score::Value};

#[derive(Clone)]
pub(crate) enum Evaluator {
    Hand,
    /// The hand-written evaluation, off by up to `blur`. A position is always off by the same.
    Blurred {
        blur: Value,
        seed: u64,
    },
}

impl Evaluator {
    #[inline]
    pub(crate) fn evaluate(&mut self, position: &Position, _ply: usize) -> Value {
        match self {
            Self::Hand => hand::evaluate(position),
            Self::Blurred { blur, seed } => {
                let mut random = fastrand::Rng::with_seed(position.hash() ^ *seed);
                // The sum of two draws makes small errors common and large ones rare.
                hand::evaluate(position) + random.i32(0..=*blur) - random.i32(0..=*blur)
            }
        }
    }

    /// Notes a position on the search's path that needs no value.
    #[inline]
    pub(crate) fn pass_through(&mut self, _position: &Position, _ply: usize) {}
}
