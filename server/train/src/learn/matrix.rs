//! Rows of numbers, one for each hidden neuron: the shape of weights, gradients and moments alike.
//! After them come the patterns' rows, which are shorter.

use std::ops::{Index, IndexMut, Range};

use torres_engine::nnue::{HIDDEN_STEP, INPUTS, OUTPUT_BUCKETS, PATTERNS};

// The first rows are the inputs'.
pub(super) const HIDDEN_BIAS: usize = INPUTS;
/// Two for each output bucket: the mover's and the opponent's.
pub(super) const OUTPUTS: Range<usize> = HIDDEN_BIAS + 1..HIDDEN_BIAS + 1 + 2 * OUTPUT_BUCKETS;
/// Its first numbers are the biases of the output buckets.
pub(super) const OUTPUT_BIAS: usize = OUTPUTS.end;
/// The factoriser: weights that a kind of piece shares along a rank or a file, so that a rare
/// square learns from its neighbours. They are added into the inputs' rows for the engine.
pub(super) const FACTORS: Range<usize> = OUTPUT_BIAS + 1..OUTPUT_BIAS + 1 + INPUTS / 64 * 16;
pub(super) const ROWS: usize = FACTORS.end;

/// For the first neurons of the side that has the pattern, then for those of the other.
pub(super) type PatternRow = [Lanes; 2];

/// The two factor rows that belong to an input.
pub(super) fn factor_rows(input: usize) -> [usize; 2] {
    let (first, square) = (FACTORS.start + input / 64 * 16, input % 64);
    [first + square / 8, first + 8 + square % 8]
}

/// As many numbers as stay in vector registers, on whole cache lines.
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
pub(super) struct Lanes(pub(super) [f32; HIDDEN_STEP]);

impl Lanes {
    #[inline(always)]
    pub(super) fn merge(mut self, other: Self, operation: impl Fn(f32, f32) -> f32) -> Self {
        for lane in 0..HIDDEN_STEP {
            self.0[lane] = operation(self.0[lane], other.0[lane]);
        }
        self
    }

    #[inline(always)]
    pub(super) fn add(&mut self, other: Self) {
        *self = self.merge(other, |a, b| a + b);
    }
}

#[derive(Clone)]
pub(super) struct Matrix {
    /// The [`Lanes`] in a row.
    pub(super) width: usize,
    lanes: Vec<Lanes>,
}

impl Matrix {
    pub(super) fn zeros(hidden: usize) -> Self {
        let width = hidden / HIDDEN_STEP;
        Self { width, lanes: vec![Lanes::default(); ROWS * width + PATTERNS * 2] }
    }

    /// A table of the same shape.
    pub(super) fn zeroed(&self) -> Self {
        Self::zeros(self.width * HIDDEN_STEP)
    }

    #[inline(always)]
    pub(super) fn all(&self) -> &[f32] {
        bytemuck::cast_slice(&self.lanes)
    }

    #[inline(always)]
    pub(super) fn all_mut(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(&mut self.lanes)
    }

    /// The patterns' weights, as rows or as plain numbers.
    #[inline(always)]
    pub(super) fn patterns<T: bytemuck::Pod>(&self) -> &[T] {
        bytemuck::cast_slice(&self.lanes[ROWS * self.width..])
    }

    #[inline(always)]
    pub(super) fn patterns_mut<T: bytemuck::Pod>(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.lanes[ROWS * self.width..])
    }

    #[inline(always)]
    pub(super) fn numbers(&self, rows: Range<usize>) -> &[f32] {
        bytemuck::cast_slice(&self.lanes[rows.start * self.width..rows.end * self.width])
    }

    #[inline(always)]
    pub(super) fn numbers_mut(&mut self, rows: Range<usize>) -> &mut [f32] {
        bytemuck::cast_slice_mut(&mut self.lanes[rows.start * self.width..rows.end * self.width])
    }

    #[inline(always)]
    pub(super) fn add(&mut self, other: &Self) {
        self.lanes.iter_mut().zip(&other.lanes).for_each(|(ours, &theirs)| ours.add(theirs));
    }

    #[inline(always)]
    pub(super) fn add_row(&mut self, to: usize, from: usize, times: f32) {
        for column in 0..self.width {
            self[(to, column)] =
                self[(to, column)].merge(self[(from, column)], |a, b| a + times * b);
        }
    }
}

impl Index<(usize, usize)> for Matrix {
    type Output = Lanes;

    #[inline(always)]
    fn index(&self, (row, column): (usize, usize)) -> &Lanes {
        &self.lanes[row * self.width + column]
    }
}

impl IndexMut<(usize, usize)> for Matrix {
    #[inline(always)]
    fn index_mut(&mut self, (row, column): (usize, usize)) -> &mut Lanes {
        &mut self.lanes[row * self.width + column]
    }
}
