//! The judge of quiet positions that one search thread uses.

use torres_common::Position;

use crate::{blurred::Blurred, hand, net, score::Value};

/// Keeps the net's opinion below what the hand-written evaluation gives for a forced mate.
const MAX_NET_VALUE: Value = hand::FORCED_WIN;

#[derive(Clone)]
pub(crate) enum Evaluator<'a> {
    Net(net::Path<'a>),
    Hand,
    Blurred(Blurred),
}

impl<'a> Evaluator<'a> {
    pub(crate) fn new(net: Option<&'a net::Net>) -> Self {
        net.map_or(Self::Hand, |net| Self::Net(net::Path::new(net)))
    }

    #[inline(always)]
    pub(crate) fn evaluate(&mut self, position: &Position, ply: usize) -> Value {
        match self {
            // Training games are called off long before the mate, so the net cannot drive a king.
            Self::Net(path) => match hand::against_bare_king(position) {
                Some(value) => value,
                None => path.evaluate(position, ply).clamp(-MAX_NET_VALUE, MAX_NET_VALUE),
            },
            Self::Hand => hand::evaluate(position),
            Self::Blurred(blurred) => blurred.evaluate(position),
        }
    }

    /// Notes a position on the search's path that needs no value.
    #[inline(always)]
    pub(crate) fn pass_through(&mut self, position: &Position, ply: usize) {
        if let Self::Net(path) = self {
            path.update(position, ply);
        }
    }
}
