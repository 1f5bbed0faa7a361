//! The NNUE's accumulators along the search's path. Each ply's are an incremental update of those
//! before, or a full refresh when the king crosses the middle or more than three features change.

use arrayvec::ArrayVec;
use torres_common::{Bitboard, Color, Piece, Position, Role, Square};

use super::simd::Block;
use super::{Net, PawnCache, Perspective};

/// Each search starts with an empty cache, so a larger one costs short searches more than it gains.
const PAWN_CACHE_ENTRIES: usize = 512;

/// Where the pieces stand.
#[derive(Clone, Copy, Default)]
struct Placement {
    colors: [Bitboard; 2],
    /// The three bits of each piece's role, which finds a square's piece without a search.
    role_bits: [Bitboard; 3],
    perspectives: [Option<Perspective>; 2],
}

type Pieces = ArrayVec<(Piece, Square), 32>;

impl Placement {
    #[inline(always)]
    fn of(position: &Position) -> Self {
        let [_, knights, bishops, rooks, queens, kings] =
            Role::ALL.map(|role| position.by_role(role));
        Self {
            colors: Color::ALL.map(|color| position.by_color(color)),
            role_bits: [knights | rooks | kings, bishops | rooks, queens | kings],
            perspectives: Color::ALL
                .map(|color| Some(Perspective::new(color, position.king(color)))),
        }
    }

    #[inline(always)]
    fn differences(&self, other: &Self) -> Bitboard {
        let color = |index: usize| self.colors[index] ^ other.colors[index];
        let role = |index: usize| self.role_bits[index] ^ other.role_bits[index];
        color(0) | color(1) | role(0) | role(1) | role(2)
    }

    #[inline(always)]
    fn collect(&self, squares: Bitboard, pieces: &mut Pieces) {
        for square in squares & (self.colors[0] | self.colors[1]) {
            let bit = |board: Bitboard| usize::from(board.contains(square));
            let role =
                bit(self.role_bits[0]) | bit(self.role_bits[1]) << 1 | bit(self.role_bits[2]) << 2;
            let piece = Piece { color: Color::ALL[bit(self.colors[1])], role: Role::ALL[role] };
            pieces.push((piece, square));
        }
    }
}

/// A slot for each ply. It holds accumulators and the placement that they belong to. An update
/// applies the difference of two placements, so it is right whatever the slot before it holds.
#[derive(Clone)]
pub(crate) struct AccumulatorStack<'a> {
    net: &'a Net,
    placements: Vec<Placement>,
    /// By slot, then by perspective.
    accumulators: Vec<Block>,
    pawns: PawnCache,
}

impl<'a> AccumulatorStack<'a> {
    pub(crate) fn new(net: &'a Net) -> Self {
        Self::with_pawn_cache(net, PAWN_CACHE_ENTRIES)
    }

    pub(super) fn with_pawn_cache(net: &'a Net, entries: usize) -> Self {
        let pawns = PawnCache::new(entries);
        Self { net, placements: Vec::new(), accumulators: Vec::new(), pawns }
    }

    #[inline(always)]
    pub(crate) fn evaluate(&mut self, position: &Position, ply: usize) -> i32 {
        self.update(position, ply);
        self.output(position, ply)
    }

    /// The value of the position that `ply` was last updated to.
    #[inline(always)]
    pub(crate) fn output(&mut self, position: &Position, ply: usize) -> i32 {
        let width = self.net.width();
        let of =
            |color: Color| &self.accumulators[(2 * (ply + 1) + color.index()) * width..][..width];
        self.net.output(position, [of(position.turn()), of(!position.turn())], &mut self.pawns)
    }

    #[inline(always)]
    pub(crate) fn update(&mut self, position: &Position, ply: usize) {
        let (net, width) = (self.net, self.net.width());
        if self.placements.len() < ply + 2 {
            self.placements.resize(ply + 2, Placement::default());
            self.accumulators.resize(2 * (ply + 2) * width, Block::ZERO);
        }
        let (before, now) = (self.placements[ply], Placement::of(position));
        self.placements[ply + 1] = now;
        let (mut removed, mut added) = (Pieces::new(), Pieces::new());
        let changed = now.differences(&before);
        before.collect(changed, &mut removed);
        now.collect(changed, &mut added);

        let (old, new) = self.accumulators[2 * ply * width..].split_at_mut(2 * width);
        for color in Color::ALL {
            let (old, new) =
                (&old[color.index() * width..], &mut new[color.index() * width..][..width]);
            let perspective = Perspective::new(color, position.king(color));
            let row =
                |&(piece, square): &(Piece, Square)| net.row(perspective.feature(piece, square));
            match (
                before.perspectives[color.index()] == Some(perspective),
                &added[..],
                &removed[..],
            ) {
                (true, [], []) => Block::combine(new, [old], []),
                (true, [to], [from]) => Block::combine(new, [old, row(to)], [row(from)]),
                (true, [to], [a, b]) => Block::combine(new, [old, row(to)], [row(a), row(b)]),
                _ => {
                    let mut all = Pieces::new();
                    now.collect(Bitboard::FULL, &mut all);
                    new.copy_from_slice(&net.hidden_biases);
                    for piece in &all {
                        Block::add_to(new, row(piece));
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::simd::Kernel;
    use super::super::{INPUTS, MAX_OUTPUT_WEIGHT, OUTPUT_BUCKETS, OUTPUT_CENTIPAWNS, QA, QB};
    use super::super::{PATTERN_NEURONS, PATTERNS, Shape, find_patterns, output_bucket};
    use super::*;

    /// The net's definition, a neuron at a time in wide integers.
    fn by_definition(numbers: &[i16], hidden: usize, position: &Position) -> i32 {
        let number = |row: usize, neuron: usize| i64::from(numbers[row * hidden + neuron]);
        let pattern_weights =
            &numbers[(INPUTS + 1 + 2 * OUTPUT_BUCKETS) * hidden + OUTPUT_BUCKETS..];
        let (bucket, mut sum) = (output_bucket(position.occupied().count()), 0);
        for (side, color) in [position.turn(), !position.turn()].into_iter().enumerate() {
            let perspective = Perspective::new(color, position.king(color));
            let input = |square| perspective.feature(position.piece_at(square).unwrap(), square);
            let rows: Vec<_> = position.occupied().into_iter().map(input).chain([INPUTS]).collect();
            for neuron in 0..hidden {
                let mut level: i64 = rows.iter().map(|&row| number(row, neuron)).sum();
                if neuron < PATTERN_NEURONS && !pattern_weights.is_empty() {
                    find_patterns(&position.into(), |owner, pattern| {
                        let row = 2 * pattern + usize::from(owner != color);
                        level += i64::from(pattern_weights[row * PATTERN_NEURONS + neuron]);
                    });
                }
                sum += level.clamp(0, QA.into()).pow(2)
                    * number(INPUTS + 1 + 2 * bucket + side, neuron);
            }
        }
        let one = i64::from(QA).pow(2) * i64::from(QB);
        (sum * i64::from(OUTPUT_CENTIPAWNS) / one + number(INPUTS + 1 + 2 * OUTPUT_BUCKETS, bucket))
            as i32
    }

    #[test]
    fn every_kernel_updates_to_what_the_definition_gives() {
        const HIDDEN: usize = 96;
        let mut random = fastrand::Rng::with_seed(7);
        let count = (INPUTS + 1 + 2 * OUTPUT_BUCKETS) * HIDDEN
            + OUTPUT_BUCKETS
            + PATTERNS * 2 * PATTERN_NEURONS;
        let numbers: Vec<_> =
            (0..count).map(|_| random.i16(-MAX_OUTPUT_WEIGHT..=MAX_OUTPUT_WEIGHT)).collect();
        for kernel in [Kernel::Scalar, Kernel::fastest()] {
            println!("checking {kernel:?}");
            let net = Net {
                kernel,
                ..Net::from_numbers(Shape { hidden: HIDDEN, has_patterns: true }, &numbers).unwrap()
            };
            let mut stack = AccumulatorStack::new(&net);
            for _ in 0..12 {
                let mut game =
                    torres_common::Game::new(Position::chess960(random.u32(..960)).unwrap());
                while game.outcome().is_none() {
                    let position = game.position();
                    // A slot left stale must do no harm.
                    if random.u8(..10) > 0 {
                        assert_eq!(
                            stack.evaluate(position, game.ply()),
                            by_definition(&numbers, HIDDEN, position)
                        );
                    }
                    game.try_play(random.choice(position.legal_moves()).unwrap()).unwrap();
                }
            }
        }
    }

    #[test]
    fn the_largest_weights_overflow_no_kernel() {
        const HIDDEN: usize = super::super::MAX_HIDDEN;
        let numbers =
            vec![MAX_OUTPUT_WEIGHT; (INPUTS + 1 + 2 * OUTPUT_BUCKETS) * HIDDEN + OUTPUT_BUCKETS];
        for kernel in [Kernel::Scalar, Kernel::fastest()] {
            let net = Net {
                kernel,
                ..Net::from_numbers(Shape { hidden: HIDDEN, has_patterns: false }, &numbers)
                    .unwrap()
            };
            let start = Position::start();
            assert_eq!(net.evaluate(&start), by_definition(&numbers, HIDDEN, &start));
        }
    }
}
