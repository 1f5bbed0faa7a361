//! A search for short mates that leaves nothing out. The main search prunes quiet sacrifices and
//! waiting moves, which is just what such mates are made of. This one needs no evaluation, so it
//! takes about a millisecond.

use std::time::Duration;

use torres_common::{Move, Position};

use crate::Limits;

/// The longest mate that is looked for, in moves.
const MAX_MOVES: u32 = 3;
/// The most moves that are played. It bounds the time in the wildest positions.
const BUDGET: u32 = 500_000;

/// Whether a search within these limits is long enough for this one to cost little beside it.
pub(super) fn is_affordable(limits: &Limits) -> bool {
    limits.nodes.into_iter().chain(limits.soft_nodes).all(|nodes| nodes >= 20_000)
        && limits.depth.is_none_or(|plies| plies >= 10)
        && limits.deadline().is_none_or(|time| time >= Duration::from_millis(50))
}

/// The shortest mate that starts with one of `moves` and repeats none of the `earlier` positions.
pub(super) fn shortest(position: &Position, moves: &[Move], earlier: &[u64]) -> Option<Vec<Move>> {
    let plies_left = 100_u32.saturating_sub(position.halfmove_clock());
    let mut prover = Prover { earlier, budget: BUDGET, defences: Default::default() };
    prover.line(position, moves, MAX_MOVES.min(plies_left.div_ceil(2)))
}

struct Prover<'a> {
    earlier: &'a [u64],
    budget: u32,
    /// By the moves left, the last defence that held. It usually holds again.
    defences: [Option<Move>; MAX_MOVES as usize],
}

impl Prover<'_> {
    /// The quickest mate against the longest defence.
    fn line(&mut self, position: &Position, moves: &[Move], most: u32) -> Option<Vec<Move>> {
        let (key, length) =
            (1..=most).find_map(|length| Some((self.key(position, moves, length)?, length)))?;
        let defending = position.after_unchecked(key);
        let sequel = |defence: Move| {
            let next = defending.after_unchecked(defence);
            Some([vec![key, defence], self.line(&next, &next.legal_moves(), length - 1)?].concat())
        };
        let lines = defending.legal_moves().into_iter().map(sequel).collect::<Option<Vec<_>>>()?;
        Some(lines.into_iter().max_by_key(Vec::len).unwrap_or(vec![key]))
    }

    /// One of `moves` that forces mate in `length` moves at most.
    fn key(&mut self, position: &Position, moves: &[Move], length: u32) -> Option<Move> {
        self.budget = self.budget.checked_sub(moves.len() as u32)?;
        let mut among = |checks: bool| {
            moves.iter().copied().find(|&mv| {
                let child = position.after_unchecked(mv);
                child.is_check() == checks
                    && (child.is_checkmate() || length > 1 && self.is_lost(&child, length - 1))
            })
        };
        // Checks leave few defences, so they are quick to settle.
        among(true).or_else(|| (length > 1).then(|| among(false))?)
    }

    fn is_lost(&mut self, position: &Position, length: u32) -> bool {
        let (mut defences, usual) = (position.legal_moves(), self.defences[length as usize]);
        if defences.is_empty() || self.earlier.contains(&position.hash()) {
            return false;
        }
        defences.sort_unstable_by_key(|&mv| (Some(mv) != usual, !position.is_capture(mv), mv));
        let holding = defences.iter().copied().find(|&mv| {
            let child = position.after_unchecked(mv);
            self.earlier.contains(&child.hash())
                || self.key(&child, &child.legal_moves(), length).is_none()
        });
        self.defences[length as usize] = holding.or(usual);
        holding.is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plies_to_mate(fen: &str) -> Option<usize> {
        let start = Position::from_fen(fen).unwrap();
        let line = shortest(&start, &start.legal_moves(), &[])?;
        assert!(
            line.iter().fold(start, |position, &mv| position.after_unchecked(mv)).is_checkmate()
        );
        Some(line.len())
    }

    #[test]
    fn finds_the_shortest_mate_and_takes_no_draw_for_one() {
        assert_eq!(plies_to_mate("k7/8/1K6/8/8/8/8/7R w - - 0 1"), Some(1));
        assert_eq!(plies_to_mate("k7/8/2K5/8/8/8/8/1R6 w - - 0 1"), Some(3));
        assert_eq!(plies_to_mate("4k3/8/4K3/8/8/8/8/4R3 w - - 0 1"), Some(5));
        assert_eq!(plies_to_mate("r6k/5Npp/8/8/2Q5/8/6PP/6K1 b - - 0 1"), None);
        assert_eq!(plies_to_mate("r5k1/5Npp/8/8/2Q5/8/6PP/6K1 w - - 0 1"), Some(5));
        assert_eq!(plies_to_mate("k7/P7/2K5/8/8/8/8/8 w - - 0 1"), None);
        assert_eq!(plies_to_mate("k7/8/2K5/8/8/8/8/1R6 w - - 98 90"), None);
    }
}
