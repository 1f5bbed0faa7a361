//! The loss, and which way each weight should move to lower it.

use torres_engine::cpu::accelerated;
use torres_engine::net::INPUTS;

use super::hindsight::{expected_points, promise};
use super::model::{Model, Trace, output_row};
use super::table::{OUTPUT_BIAS, ROWS, Table, shared_rows};
use crate::data::Sample;

/// The sum of the squared errors in expected points.
pub(super) fn loss(model: &Model, samples: &[Sample]) -> f64 {
    accelerated(
        #[inline(always)]
        || {
            let (mut trace, mut loss) = (Trace::default(), 0.0);
            for &sample in samples {
                let points = expected_points(model.forward(sample, &mut trace));
                loss += f64::from(points - promise(sample)).powi(2);
            }
            loss
        },
    )
}

/// Sets `gradient` to that of half the [`loss`], and returns the loss.
pub(super) fn compute(model: &Model, samples: &[Sample], gradient: &mut Table) -> f64 {
    accelerated(
        #[inline(always)]
        || {
            let (mut trace, mut loss) = (Trace::default(), 0.0);
            gradient.numbers_mut(0..ROWS).fill(0.0);
            for &sample in samples {
                let points = expected_points(model.forward(sample, &mut trace));
                let error = points - promise(sample);
                loss += f64::from(error).powi(2);
                propagate(model, &trace, error * points * (1.0 - points), gradient);
            }
            for input in 0..INPUTS {
                for shared in shared_rows(input) {
                    gradient.add_row(shared, input, 1.0);
                }
            }
            loss
        },
    )
}

/// Adds one sample's part, given the `slope` of its loss by the net's output.
#[inline(always)]
fn propagate(model: &Model, trace: &Trace, slope: f32, gradient: &mut Table) {
    gradient[(OUTPUT_BIAS, 0)].0[trace.phase] += slope;
    for (side, (rows, neurons)) in trace.rows.iter().zip(&trace.neurons).enumerate() {
        for (column, &neurons) in neurons.iter().enumerate() {
            let output = (output_row(trace.phase, side), column);
            gradient[output].add(neurons.merge(neurons, |a, b| slope * a * b));
            let by_level = neurons.merge(model.0[output], |neuron, weight| {
                2.0 * slope * weight * if neuron < 1.0 { neuron } else { 0.0 }
            });
            for &row in rows {
                gradient[(row, column)].add(by_level);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use torres_common::Position;

    use super::super::start;
    use super::*;

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        const STEP: f32 = 0.005;
        let position = Position::from_fen("3r2k1/p4ppp/8/8/2P5/1P2B3/P3K3/2R5 b - -").unwrap();
        let samples = [Sample::new(&position, 400)];
        let weights = start::at_random(32, &mut fastrand::Rng::with_seed(1));
        let mut gradient = Table::zeros(32);
        compute(&Model::new(&weights), &samples, &mut gradient);
        let mut moving = 0;
        for row in 0..ROWS {
            // The position is of the second phase, whose bias is in the second lane.
            let half_loss_after = |change: f32| {
                let mut weights = weights.clone();
                weights[(row, 0)].0[1] += change;
                loss(&Model::new(&weights), &samples) as f32 / 2.0
            };
            let measured = (half_loss_after(STEP) - half_loss_after(-STEP)) / (2.0 * STEP);
            let computed = gradient[(row, 0)].0[1];
            assert!(
                (measured - computed).abs() <= computed.abs() / 50.0 + 3e-6,
                "row {row}: {measured} {computed}"
            );
            moving += usize::from(computed.abs() > 5e-5);
        }
        assert!(moving > 30, "only {moving} rows have a slope");
    }
}
