//! Tells a person how to put the table right.

use torres_common::{Bitboard, Color, Piece, Position, Square};
use torres_notice::Notice;

use super::change::{Change, Placement};
use super::evidence::Evidence;
use super::exchange;

/// The attacker, its victim, and one that is knocked over on the way.
const MOST_PIECES_OF_A_CAPTURE: u32 = 3;

/// One thing for a person to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fix {
    /// The piece, if the board can know which it is.
    pub piece: Option<Piece>,
    /// The square to take it from, or none if it is off the board.
    pub from: Option<Square>,
    /// The square to put it on, or none to take it off the board.
    pub to: Option<Square>,
}

impl Fix {
    /// The notice that asks for it, unless there is nothing to do.
    pub fn notice(&self) -> Option<Notice> {
        let piece = self.piece;
        match (self.from, self.to) {
            (Some(from), Some(to)) => Some(Notice::MovePiece { piece, from, to }),
            (Some(from), None) => Some(Notice::RemovePiece { piece, from }),
            (None, to) => to.map(|to| Notice::PlacePiece { piece, to }),
        }
    }
}

/// How the table differs from a goal, and what to do about it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Guidance {
    /// Squares that should hold a piece and do not.
    pub missing: Bitboard,
    /// Squares that hold a piece and should not, or that hold the wrong one.
    pub extra: Bitboard,
    /// What to do, in this order.
    pub fixes: Vec<Fix>,
}

impl Guidance {
    /// The way to `goal` from a table that held `believed` before the evidence.
    pub(crate) fn toward(
        believed: &impl Placement,
        goal: &impl Placement,
        evidence: &Evidence,
        trusted: Bitboard,
    ) -> Self {
        let sensed = evidence.sensed();
        let stale = Change::in_any_order(believed, goal).stale_in(evidence) & trusted;
        let missing = goal.occupied() & !sensed & trusted;
        let extra = (sensed & !goal.occupied() & trusted) | stale;

        let mut wanted = missing;
        let mut fixes = Vec::new();
        for from in extra {
            let known = believed.piece_at(from).filter(|_| !evidence.touched().contains(from));
            let to = match known {
                Some(_) => wanted.into_iter().find(|&to| goal.piece_at(to) == known),
                // Among several strays, the sensors cannot say which is which.
                None => wanted.first().filter(|_| missing.count() == 1 && extra.count() == 1),
            };
            wanted &= !to.into_iter().collect::<Bitboard>();
            let piece = to.map_or(known, |to| goal.piece_at(to));
            fixes.push(Fix { piece, from: Some(from), to });
        }
        let put = |to| Fix { piece: goal.piece_at(to), from: None, to: Some(to) };
        fixes.extend((wanted | stale).into_iter().map(put));
        Self { missing, extra, fixes }
    }

    /// Finds a piece that is missing because it took another's place, as in an illegal capture.
    pub(super) fn with_displaced_piece(self, goal: &Position, evidence: &Evidence) -> Self {
        let (Some(origin), 1) = (self.missing.first(), self.distance()) else { return self };
        // Once hands are putting pieces back, a landing no longer shows where this one went.
        let lifted = evidence.touched() & goal.occupied();
        if evidence.landed().contains(origin) || lifted.count() > MOST_PIECES_OF_A_CAPTURE {
            return self;
        }
        let theirs = goal.piece_at(origin).map(|piece| goal.by_color(!piece.color));
        let taken = evidence.last_landing(theirs.unwrap_or_default(), origin);
        let Some(taken) = taken else { return self };
        let fixes = vec![
            Fix { piece: goal.piece_at(origin), from: Some(taken), to: Some(origin) },
            Fix { piece: goal.piece_at(taken), from: None, to: Some(taken) },
        ];
        Self { fixes, ..self }
    }

    /// Finds two pieces that have changed places, where one seems to have gone astray.
    pub(super) fn with_exchanged_pieces(self, goal: &Position, evidence: &Evidence) -> Self {
        let [Fix { piece, from: Some(stray), to: Some(home) }] = self.fixes[..] else {
            return self;
        };
        let Some(other) = exchange::other_square(goal, evidence, home, stray) else { return self };
        let fixes = vec![
            Fix { piece, from: Some(other), to: Some(home) },
            Fix { piece: goal.piece_at(other), from: Some(stray), to: Some(other) },
        ];
        Self { fixes, ..self }
    }

    /// Puts the mover's pieces back first: a victim that lands while its attacker is away looks
    /// like a capture.
    pub(super) fn own_pieces_first(mut self, mover: Color) -> Self {
        let is_theirs = |fix: &Fix| fix.piece.is_some_and(|piece| piece.color != mover);
        self.fixes.sort_by_key(|fix| fix.from.is_none().then(|| is_theirs(fix)));
        self
    }

    /// The number of squares that are wrong.
    pub(crate) fn distance(&self) -> u32 {
        (self.missing | self.extra).count()
    }
}
