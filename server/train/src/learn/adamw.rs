//! AdamW: Adam with decoupled weight decay.

use torres_engine::nnue::{INPUTS, MAX_WEIGHT};

use super::matrix::{FACTORS, Matrix};

const BETA_1: f32 = 0.9;
const BETA_2: f32 = 0.999;
/// Keeps the moments of unused weights out of the subnormal range, where arithmetic crawls.
const FLOOR: f32 = 1e-10;

pub(super) struct AdamW {
    pub(super) weights: Matrix,
    pub(super) momentum: Matrix,
    pub(super) variance: Matrix,
}

impl AdamW {
    pub(super) fn new(weights: Matrix) -> Self {
        Self { momentum: weights.zeroed(), variance: weights.zeroed(), weights }
    }

    /// Takes the step with this number, from 1. The biases and the output weights do not decay.
    #[inline(always)]
    pub(super) fn step(&mut self, number: u64, gradient: &Matrix, rate: f32, weight_decay: f32) {
        decay(self.weights.numbers_mut(0..INPUTS), rate * weight_decay);
        decay(self.weights.numbers_mut(FACTORS), rate * weight_decay);
        decay(self.weights.patterns_mut(), rate * weight_decay);
        let Self { weights, momentum, variance } = self;
        let state = [weights, momentum, variance].map(|matrix| matrix.all_mut());
        adam_step(state, gradient.all(), number, rate, MAX_WEIGHT);
    }
}

/// Shrinks each weight by this share.
#[inline(always)]
pub(crate) fn decay(weights: &mut [f32], share: f32) {
    for weight in weights {
        *weight = if weight.abs() < FLOOR { 0.0 } else { *weight * (1.0 - share) };
    }
}

/// Takes Adam's step with this number, from 1, and keeps the weights within `limit`.
#[inline(always)]
pub(crate) fn adam_step(
    [weights, momentum, variance]: [&mut [f32]; 3],
    gradient: &[f32],
    number: u64,
    rate: f32,
    limit: f32,
) {
    let bias_correction = |beta: f32| 1.0 - beta.powf(number as f32);
    let step_size = rate * bias_correction(BETA_2).sqrt() / bias_correction(BETA_1);
    let moments = momentum.iter_mut().zip(variance);
    for ((weight, &slope), (momentum, variance)) in weights.iter_mut().zip(gradient).zip(moments) {
        *momentum += (1.0 - BETA_1) * (slope - *momentum);
        *momentum = if momentum.abs() < FLOOR { 0.0 } else { *momentum };
        *variance += (1.0 - BETA_2) * (slope * slope + FLOOR - *variance);
        *weight = (*weight - step_size * *momentum / variance.sqrt()).clamp(-limit, limit);
    }
}
