//! The judgement of the levels below the top.

use torres_common::Position;

use crate::{hand, level::Handicap, score::Value};

/// More would not fit the processor's cache.
const MAX_REMEMBERED: u64 = 1 << 14;

/// The hand-written evaluation, off by up to `blur`. A position is always off by the same.
#[derive(Clone)]
pub(crate) struct Blurred {
    blur: Value,
    seed: u64,
    /// Each deeper pass of a search meets the same positions again. Their values are found by the
    /// low bits of the hash, and kept with its high half.
    remembered: Vec<(u32, Value)>,
}

impl Blurred {
    pub(crate) fn new(Handicap { blur, nodes, .. }: Handicap, seed: u64) -> Self {
        let places = nodes.min(MAX_REMEMBERED).next_power_of_two();
        Self { blur, seed, remembered: vec![(0, 0); places as usize] }
    }

    pub(crate) fn evaluate(&mut self, position: &Position) -> Value {
        let hash = position.hash();
        let (place, key) = (hash as usize & (self.remembered.len() - 1), (hash >> 32) as u32);
        if self.remembered[place].0 != key {
            self.remembered[place] = (key, hand::evaluate(position) + self.error(hash));
        }
        self.remembered[place].1
    }

    /// The sum of two draws makes small errors common and large ones rare.
    fn error(&self, hash: u64) -> Value {
        let mut random = fastrand::Rng::with_seed(hash ^ self.seed);
        random.i32(0..=self.blur) - random.i32(0..=self.blur)
    }
}
