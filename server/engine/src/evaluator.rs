//! The static evaluation that one search thread uses.

use torres_common::Position;

use crate::nnue::{AccumulatorStack, Net};
use crate::{blurred::Blurred, hce, score::Value};

/// Keeps the NNUE's value below what the HCE gives for a forced mate.
const MAX_NNUE_VALUE: Value = hce::KNOWN_WIN;

#[derive(Clone)]
pub(crate) enum Evaluator<'a> {
    Nnue(AccumulatorStack<'a>),
    Hce,
    Blurred(Blurred),
}

impl<'a> Evaluator<'a> {
    pub(crate) fn new(net: Option<&'a Net>) -> Self {
        net.map_or(Self::Hce, |net| Self::Nnue(AccumulatorStack::new(net)))
    }

    pub(crate) fn is_nnue(&self) -> bool {
        matches!(self, Self::Nnue(_))
    }

    /// The value of the position that `ply` was last [updated](Self::update) to.
    #[inline(always)]
    pub(crate) fn evaluate(&mut self, position: &Position, ply: usize) -> Value {
        match self {
            // Training games are adjudicated long before the mate, so the net cannot drive a king.
            Self::Nnue(stack) => match hce::against_bare_king(position) {
                Some(value) => value,
                None => stack.output(position, ply).clamp(-MAX_NNUE_VALUE, MAX_NNUE_VALUE),
            },
            Self::Hce => hce::evaluate(position),
            Self::Blurred(blurred) => blurred.evaluate(position),
        }
    }

    /// Brings the accumulators to a position on the search's path.
    #[inline(always)]
    pub(crate) fn update(&mut self, position: &Position, ply: usize) {
        if let Self::Nnue(stack) = self {
            stack.update(position, ply);
        }
    }
}
