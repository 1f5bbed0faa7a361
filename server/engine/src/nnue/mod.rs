//! The NNUE (efficiently updatable neural network): (768 → N) × 2 → 1, in 16-bit integers.
//!
//! Each side has a [`Perspective`] on the board, in which every piece is one of 768 features. The
//! feature transformer sums their weights into one accumulator for each perspective, and is updated
//! move by move. The value is the sum of those neurons, clipped and squared (SCReLU), under the
//! weights of an [`output_bucket`]. The first neurons of each accumulator also get the weights of
//! the [patterns](find_patterns) on the board.

mod accumulator;
mod features;
mod file;
mod patterns;
mod pawn_cache;
mod simd;

use std::fmt;
use std::sync::{Arc, LazyLock};

use torres_common::{Color, Position, accelerated};

pub(crate) use accumulator::AccumulatorStack;
pub use features::{INPUTS, OUTPUT_BUCKETS, Perspective, output_bucket};
pub use file::NetError;
pub use patterns::{Board, PATTERNS, find_patterns};

use self::file::Shape;
use self::patterns::{find_pawn_patterns, find_piece_patterns};
use self::pawn_cache::PawnCache;
use self::simd::{Block, Kernel};

/// The number of hidden neurons is a multiple of this.
pub const HIDDEN_STEP: usize = simd::LANES;
/// The neurons of each accumulator that patterns feed.
pub const PATTERN_NEURONS: usize = HIDDEN_STEP;
/// The most hidden neurons.
pub const MAX_HIDDEN: usize = 2048;
/// The centipawns that an output of 1 stands for.
pub const OUTPUT_CENTIPAWNS: i32 = 300;
/// The largest size of any weight. It keeps the accumulators and the output from overflowing.
pub const MAX_WEIGHT: f32 = MAX_OUTPUT_WEIGHT as f32 / QB as f32;

/// A pattern's weights: in the accumulator of the side that has it, then in the other.
type PatternRow = [Block; 2];
/// What patterns add to the first neurons of White's accumulator, and of Black's.
type PatternSums = [Block; 2];

/// Quantisation: what 1 is stored as in the accumulators, and in the output weights.
const QA: i16 = 255;
const QB: i16 = 64;
const MAX_OUTPUT_WEIGHT: i16 = i16::MAX / QA;

/// A net's weights as a trainer holds them.
#[derive(Clone, Debug)]
pub struct Weights {
    /// For each input, its weight for each hidden neuron.
    pub inputs: Vec<f32>,
    /// One for each hidden neuron.
    pub hidden_biases: Vec<f32>,
    /// For each output bucket, the weights of the mover's neurons and then those of the opponent's.
    pub outputs: Vec<f32>,
    /// One for each output bucket.
    pub output_biases: [f32; OUTPUT_BUCKETS],
    /// For each pattern, its weights for the [`PATTERN_NEURONS`] of the side that has it, and then
    /// for the other side's. It is empty if the net knows no patterns.
    pub patterns: Vec<f32>,
}

/// A trained net.
#[derive(Clone, PartialEq, Eq)]
pub struct Net {
    inputs: Vec<Block>,
    hidden_biases: Vec<Block>,
    outputs: Vec<Block>,
    /// In centipawns.
    output_biases: [i16; OUTPUT_BUCKETS],
    patterns: Option<Box<[PatternRow; PATTERNS]>>,
    kernel: Kernel,
}

impl Net {
    /// The net that the engine plays with unless it is given another.
    pub fn built_in() -> Arc<Self> {
        static NET: LazyLock<Arc<Net>> = LazyLock::new(|| {
            let net = Net::from_bytes(include_bytes!("../../torres.net"));
            Arc::new(net.expect("the tests read this file"))
        });
        Arc::clone(&NET)
    }

    /// Rounds trained weights to integers.
    pub fn quantise(weights: &Weights) -> Result<Self, NetError> {
        let round = |weights: &[f32], one: i16| -> Vec<i16> {
            let scaled =
                weights.iter().map(|weight| weight.clamp(-MAX_WEIGHT, MAX_WEIGHT) * f32::from(one));
            scaled.map(|weight| weight.round() as i16).collect()
        };
        let numbers = [
            round(&weights.inputs, QA),
            round(&weights.hidden_biases, QA),
            round(&weights.outputs, QB),
            round(&weights.output_biases, OUTPUT_CENTIPAWNS as i16),
            round(&weights.patterns, QA),
        ];
        let has_patterns = !weights.patterns.is_empty();
        Self::from_numbers(
            Shape { hidden: weights.hidden_biases.len(), has_patterns },
            &numbers.concat(),
        )
    }

    /// The weights that [round](Self::quantise) to this net, so that training can go on from it.
    pub fn weights(&self) -> Weights {
        let unround = |blocks: &[Block], one: i16| -> Vec<f32> {
            let numbers = blocks.iter().flat_map(|block| block.0);
            numbers.map(|number| f32::from(number) / f32::from(one)).collect()
        };
        Weights {
            inputs: unround(&self.inputs, QA),
            hidden_biases: unround(&self.hidden_biases, QA),
            outputs: unround(&self.outputs, QB),
            output_biases: self
                .output_biases
                .map(|bias| f32::from(bias) / OUTPUT_CENTIPAWNS as f32),
            patterns: unround(self.pattern_blocks(), QA),
        }
    }

    /// The number of hidden neurons in each accumulator.
    pub fn hidden(&self) -> usize {
        self.width() * HIDDEN_STEP
    }

    /// The centipawns for the side to move, computed afresh.
    pub fn evaluate(&self, position: &Position) -> i32 {
        AccumulatorStack::with_pawn_cache(self, 1).evaluate(position, 0)
    }

    /// The blocks in one row of weights.
    #[inline(always)]
    fn width(&self) -> usize {
        self.hidden_biases.len()
    }

    #[inline(always)]
    fn row(&self, input: usize) -> &[Block] {
        &self.inputs[input * self.width()..][..self.width()]
    }

    fn pattern_blocks(&self) -> &[Block] {
        self.patterns.as_deref().map_or(&[], |rows| rows.as_flattened())
    }

    /// The centipawns for the side to move, given the mover's accumulator and the opponent's.
    #[inline(always)]
    fn output(
        &self,
        position: &Position,
        accumulators: [&[Block]; 2],
        pawns: &mut PawnCache,
    ) -> i32 {
        let bucket = output_bucket(position.occupied().count());
        let by_patterns = self.pattern_sums(position, pawns);
        let mut sum = 0;
        for (side, color) in [position.turn(), !position.turn()].into_iter().enumerate() {
            let weights = &self.outputs[(2 * bucket + side) * self.width()..][..self.width()];
            let first = accumulators[side][0].saturating_add(by_patterns[color.index()]);
            sum += self.kernel.screlu_dot(&[first], weights)
                + self.kernel.screlu_dot(&accumulators[side][1..], &weights[1..]);
        }
        let one = i64::from(QA).pow(2) * i64::from(QB);
        (sum * i64::from(OUTPUT_CENTIPAWNS) / one) as i32 + i32::from(self.output_biases[bucket])
    }

    #[inline(always)]
    fn pattern_sums(&self, position: &Position, pawns: &mut PawnCache) -> PatternSums {
        let nothing = [Block::ZERO; 2];
        let Some(rows) = self.patterns.as_deref() else { return nothing };
        accelerated(
            #[inline(always)]
            || {
                let board = Board::from(position);
                let mut sums = pawns.get_or(
                    position,
                    #[inline(always)]
                    || {
                        let mut sums = nothing;
                        find_pawn_patterns(&board, &mut adder(&mut sums, rows));
                        sums
                    },
                );
                find_piece_patterns(&board, &mut adder(&mut sums, rows));
                sums
            },
        )
    }
}

/// Adds the row of each pattern that it is given to White's sums and Black's.
#[inline(always)]
fn adder(sums: &mut PatternSums, rows: &[PatternRow; PATTERNS]) -> impl FnMut(Color, usize) {
    #[inline(always)]
    move |owner, pattern| {
        let (ours, theirs) = (owner.index(), (!owner).index());
        sums[ours] = sums[ours].saturating_add(rows[pattern][0]);
        sums[theirs] = sums[theirs].saturating_add(rows[pattern][1]);
    }
}

impl fmt::Debug for Net {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Net({} hidden, checksum {:08x})", self.hidden(), self.checksum())
    }
}
