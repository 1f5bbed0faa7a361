//! Adam with decoupled weight decay.

use torres_engine::net::{INPUTS, MAX_WEIGHT};

use super::table::{ROWS, Table};

const MOMENTUM_MEMORY: f32 = 0.9;
const VARIANCE_MEMORY: f32 = 0.999;
/// Keeps the moments of unused weights out of the subnormal range, where arithmetic crawls.
const FLOOR: f32 = 1e-10;

pub(super) struct Optimiser {
    pub(super) weights: Table,
    pub(super) momentum: Table,
    pub(super) variance: Table,
}

impl Optimiser {
    pub(super) fn new(weights: Table) -> Self {
        Self { momentum: weights.zeroed(), variance: weights.zeroed(), weights }
    }

    /// Takes the step with this number, from 1. Only the inputs' own weights decay.
    #[inline(always)]
    pub(super) fn step(&mut self, number: u64, gradient: &Table, rate: f32, decay: f32) {
        let warmth = |memory: f32| 1.0 - memory.powf(number as f32);
        let stride = rate * warmth(VARIANCE_MEMORY).sqrt() / warmth(MOMENTUM_MEMORY);
        for weight in self.weights.numbers_mut(0..INPUTS) {
            *weight = if weight.abs() < FLOOR { 0.0 } else { *weight * (1.0 - rate * decay) };
        }
        let moments =
            self.momentum.numbers_mut(0..ROWS).iter_mut().zip(self.variance.numbers_mut(0..ROWS));
        let weights = self.weights.numbers_mut(0..ROWS).iter_mut().zip(gradient.numbers(0..ROWS));
        for ((weight, &slope), (momentum, variance)) in weights.zip(moments) {
            *momentum += (1.0 - MOMENTUM_MEMORY) * (slope - *momentum);
            *momentum = if momentum.abs() < FLOOR { 0.0 } else { *momentum };
            *variance += (1.0 - VARIANCE_MEMORY) * (slope * slope + FLOOR - *variance);
            *weight =
                (*weight - stride * *momentum / variance.sqrt()).clamp(-MAX_WEIGHT, MAX_WEIGHT);
        }
    }
}
