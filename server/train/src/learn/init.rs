//! The weights with which training begins.

use torres_engine::nnue::{INPUTS, Net, OUTPUT_BUCKETS};

use super::matrix::{FACTORS, HIDDEN_BIAS, Matrix, OUTPUT_BIAS, OUTPUTS, factor_rows};

/// Small random weights, with which most neurons start between off and full.
pub(super) fn at_random(hidden: usize, random: &mut fastrand::Rng) -> Matrix {
    let mut weights = Matrix::zeros(hidden);
    let mut scatter = |numbers: &mut [f32], spread: f32| {
        numbers.fill_with(|| (2.0 * random.f32() - 1.0) * spread)
    };
    scatter(weights.numbers_mut(FACTORS), 0.03);
    // Each neuron starts out equally for one side and against the other, in every output bucket.
    let mut outputs = vec![0.0; hidden];
    scatter(&mut outputs, 2.0 / (hidden as f32).sqrt());
    for (index, weight) in weights.numbers_mut(OUTPUTS).iter_mut().enumerate() {
        *weight =
            outputs[index % hidden] * if (index / hidden).is_multiple_of(2) { 1.0 } else { -1.0 };
    }
    weights.numbers_mut(HIDDEN_BIAS..HIDDEN_BIAS + 1).fill(0.25);
    weights
}

/// The weights of `net`. What a rank or a file has in common goes back into its factor row, as
/// training would have it.
pub(super) fn from_net(net: &Net) -> Matrix {
    let (given, mut weights) = (net.weights(), Matrix::zeros(net.hidden()));
    weights.numbers_mut(0..INPUTS).copy_from_slice(&given.inputs);
    weights.numbers_mut(HIDDEN_BIAS..HIDDEN_BIAS + 1).copy_from_slice(&given.hidden_biases);
    weights.numbers_mut(OUTPUTS).copy_from_slice(&given.outputs);
    weights[(OUTPUT_BIAS, 0)].0[..OUTPUT_BUCKETS].copy_from_slice(&given.output_biases);
    weights.patterns_mut()[..given.patterns.len()].copy_from_slice(&given.patterns);
    for line in 0..2 {
        for input in 0..INPUTS {
            weights.add_row(factor_rows(input)[line], input, 1.0 / 8.0);
        }
        for input in 0..INPUTS {
            weights.add_row(input, factor_rows(input)[line], -1.0);
        }
    }
    weights
}

#[cfg(test)]
mod tests {
    use super::super::model::Model;
    use super::*;

    #[test]
    fn a_net_comes_back_unchanged() {
        let net = Net::built_in();
        assert_eq!(Model::new(&from_net(&net)).quantise().unwrap(), *net);
    }
}
