//! The net in floating point, as it is applied to samples.

use arrayvec::ArrayVec;
use torres_common::{Color, Piece, Role, Square};
use torres_engine::net::{self, INPUTS, Net, NetError, View, Weights};

use super::table::{HIDDEN_BIAS, Lanes, OUTPUT_BIAS, OUTPUTS, ROWS, Table, shared_rows};
use crate::data::Sample;

/// Weights in which the shared rows have been added to the inputs' own.
pub(super) struct Model(pub(super) Table);

/// What the way forward leaves for the way back. Index 0 is the mover's view, 1 the opponent's.
#[derive(Default)]
pub(super) struct Trace {
    /// The rows that were summed.
    pub(super) rows: [ArrayVec<usize, 33>; 2],
    /// The hidden neurons, clipped.
    pub(super) neurons: [Vec<Lanes>; 2],
    pub(super) phase: usize,
}

impl Model {
    pub(super) fn new(weights: &Table) -> Self {
        let mut model = Self(weights.clone());
        model.refresh(weights);
        model
    }

    #[inline(always)]
    pub(super) fn refresh(&mut self, weights: &Table) {
        self.0.numbers_mut(0..ROWS).copy_from_slice(weights.numbers(0..ROWS));
        for input in 0..INPUTS {
            for shared in shared_rows(input) {
                self.0.add_row(input, shared, 1.0);
            }
        }
        for weight in self.0.numbers_mut(0..INPUTS) {
            *weight = weight.clamp(-net::MAX_WEIGHT, net::MAX_WEIGHT);
        }
    }

    /// The value for the side to move, in units of [`net::OUTPUT_CENTIPAWNS`].
    #[inline(always)]
    pub(super) fn forward(&self, sample: Sample, trace: &mut Trace) -> f32 {
        trace.note_inputs(sample);
        let mut total = Lanes::default();
        for (side, (rows, neurons)) in trace.rows.iter().zip(&mut trace.neurons).enumerate() {
            neurons.clear();
            for column in 0..self.0.width {
                let mut sum = Lanes::default();
                for &row in rows {
                    sum.add(self.0[(row, column)]);
                }
                let clipped = sum.merge(sum, |level, _| level.clamp(0.0, 1.0));
                let weights = self.0[(output_row(trace.phase, side), column)];
                total.add(clipped.merge(weights, |neuron, weight| neuron * neuron * weight));
                neurons.push(clipped);
            }
        }
        total.0.iter().sum::<f32>() + self.0[(OUTPUT_BIAS, 0)].0[trace.phase]
    }

    pub(super) fn quantise(&self) -> Result<Net, NetError> {
        Net::quantise(&Weights {
            inputs: self.0.numbers(0..INPUTS).to_vec(),
            hidden_biases: self.0.numbers(HIDDEN_BIAS..HIDDEN_BIAS + 1).to_vec(),
            outputs: self.0.numbers(OUTPUTS).to_vec(),
            output_biases: std::array::from_fn(|phase| self.0[(OUTPUT_BIAS, 0)].0[phase]),
        })
    }
}

#[inline(always)]
pub(super) fn output_row(phase: usize, side: usize) -> usize {
    OUTPUTS.start + 2 * phase + side
}

impl Trace {
    #[inline(always)]
    fn note_inputs(&mut self, sample: Sample) {
        let pieces: ArrayVec<(Piece, Square), 32> = sample.pieces().collect();
        let mut kings = [Square::A1; 2];
        for &(piece, square) in &pieces {
            if piece.role == Role::King {
                kings[piece.color.index()] = square;
            }
        }
        let colors: [Color; 2] = [sample.turn(), !sample.turn()];
        for (rows, color) in self.rows.iter_mut().zip(colors) {
            let view = View::new(color, kings[color.index()]);
            rows.clear();
            rows.push(HIDDEN_BIAS);
            rows.extend(pieces.iter().map(|&(piece, square)| view.input(piece, square)));
        }
        self.phase = net::phase(pieces.len() as u32);
    }
}

#[cfg(test)]
mod tests {
    use torres_common::Position;

    use super::super::start;
    use super::*;

    #[test]
    fn the_engine_computes_what_was_trained() {
        let mut random = fastrand::Rng::with_seed(3);
        let mut weights = start::at_random(64, &mut random);
        weights
            .numbers_mut(0..ROWS)
            .iter_mut()
            .for_each(|weight| *weight += (random.f32() - 0.5) / 5.0);
        let model = Model::new(&weights);
        let net = model.quantise().unwrap();
        let (mut position, mut error, mut size) = (Position::start(), 0.0, 0.0);
        for _ in 0..200 {
            let Some(mv) = random.choice(position.legal_moves()) else { break };
            position.play(mv);
            let output = model.forward(Sample::new(&position, 0), &mut Trace::default());
            let centipawns = output * net::OUTPUT_CENTIPAWNS as f32;
            error += (centipawns - net.evaluate(&position) as f32).abs();
            size += centipawns.abs();
        }
        assert!(error < size / 20.0, "rounding costs {error} of {size}");
    }
}
