//! From what the files store to the truth. They leave out en passant, and store whatever
//! compresses best wherever a capture is the best move, so the captures are searched first.

use torres_common::{Move, Position, Role};

use super::{Tablebase, table::Kind};

/// The plies after which the fifty-move rule ends a game.
pub(super) const FIFTY_MOVES: u32 = 100;

/// The result of best play for the side to move. A slow one falls to the fifty-move rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Outcome {
    Loss,
    SlowLoss,
    Draw,
    SlowWin,
    Win,
}

impl Outcome {
    pub(super) const ALL: [Self; 5] =
        [Self::Loss, Self::SlowLoss, Self::Draw, Self::SlowWin, Self::Win];

    fn reversed(self) -> Self {
        Self::ALL[4 - self as usize]
    }

    /// The distance if the next move captures or moves a pawn.
    fn least_distance(self) -> u32 {
        match self {
            Self::Draw => 0,
            Self::Win | Self::Loss => 1,
            Self::SlowWin | Self::SlowLoss => 1 + FIFTY_MOVES,
        }
    }
}

fn resets_clock(position: &Position, mv: Move) -> bool {
    position.is_capture(mv) || mv.role() == Role::Pawn
}

impl Tablebase {
    /// The outcome, as if the last move had been a capture, if the tables have it.
    pub fn outcome(&self, position: &Position) -> Option<Outcome> {
        self.resolve(position, Position::is_capture).map(|(outcome, _)| outcome)
    }

    /// The plies until the winner can force a capture, a pawn move or mate, and 0 in a draw. Some
    /// tables count in moves, and then it may be one short.
    pub fn distance(&self, position: &Position) -> Option<u32> {
        self.measure(position, true).map(|(_, plies)| plies)
    }

    /// The mover's outcome if it plays `mv`, and the distance with that move included.
    pub(super) fn judge(
        &self,
        position: &Position,
        mv: Move,
        may_search: bool,
    ) -> Option<(Outcome, u32)> {
        let child = position.after_unchecked(mv);
        if resets_clock(position, mv) || child.is_checkmate() {
            let outcome = self.outcome(&child)?.reversed();
            return Some((outcome, outcome.least_distance()));
        }
        self.measure(&child, may_search).map(|(outcome, plies)| (outcome.reversed(), plies + 1))
    }

    /// The outcome, and whether one of the moves that are `searched` is known to bring it about.
    fn resolve(
        &self,
        position: &Position,
        searched: fn(&Position, Move) -> bool,
    ) -> Option<(Outcome, bool)> {
        if position.occupied().count() == 2 {
            return Some((Outcome::Draw, false));
        }
        let table = self.table(position, Kind::Outcomes)?;
        let (mut best, mut has_others) = (None, false);
        for mv in position.legal_moves() {
            if !searched(position, mv) {
                has_others = true;
            } else if best < Some(Outcome::Win) {
                best = best.max(Some(self.outcome(&position.after_unchecked(mv))?.reversed()));
            }
        }
        if let Some(best) = best.filter(|&best| best == Outcome::Win || !has_others) {
            return Some((best, true));
        }
        let outcome = table.outcome(position)?.max(best.unwrap_or(Outcome::Loss));
        Some((outcome, best == Some(outcome) && outcome > Outcome::Draw))
    }

    fn measure(&self, position: &Position, may_search: bool) -> Option<(Outcome, u32)> {
        let (outcome, is_immediate) = self.resolve(position, resets_clock)?;
        if is_immediate || outcome == Outcome::Draw {
            return Some((outcome, outcome.least_distance()));
        }
        if let Some(plies) = self.table(position, Kind::Distances)?.distance(position, outcome)? {
            return Some((outcome, outcome.least_distance() + plies));
        }
        // The file has only the other side to move, so look one ply ahead.
        let moves = may_search.then(|| position.legal_moves())?;
        let judged =
            moves.iter().map(|&mv| self.judge(position, mv, false)).collect::<Option<Vec<_>>>()?;
        let fitting = judged
            .into_iter()
            .filter(|(other, _)| other.cmp(&Outcome::Draw) == outcome.cmp(&Outcome::Draw));
        let distances = fitting.map(|(_, plies)| plies);
        Some((
            outcome,
            if outcome > Outcome::Draw { distances.min()? } else { distances.max().unwrap_or(1) },
        ))
    }
}
