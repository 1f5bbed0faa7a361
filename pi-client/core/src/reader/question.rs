//! What people may answer with the button and on the page.

use torres_common::{Move, Square, Uci};

use super::hypothesis::Hypothesis;
use super::intent::Intent;
use super::view::View;

/// A move that a person may choose, since the sensors cannot.
pub(crate) enum Choice {
    /// The pawn that has just arrived becomes this.
    Promotion(Move),
    /// The piece landed unseen, perhaps because this sensor is stuck.
    Unseen(Box<Hypothesis>, Option<Square>),
}

/// What the button would do. It says yes only to a question that has one answer.
pub(crate) enum Press {
    /// Accepts a move without the usual wait.
    Hurry(Hypothesis),
    /// Confirms the one capture that can have gone unseen.
    Capture(Hypothesis),
    /// Confirms that the table is right and this sensor wrong.
    Distrust(Square),
    /// Has the board say what it makes of the table.
    Ask,
}

impl Choice {
    /// The moves that a person may choose now.
    pub(crate) fn all(view: &View) -> Vec<(Uci, Self)> {
        let Some(matcher) = view.matcher() else { return Vec::new() };
        let unseen = |stuck, guess: Hypothesis| {
            let (before, mv) = match guess.first() {
                Intent::Move(mv) => (matcher.position, mv),
                Intent::Correction(mv) => (&view.last_move()?.before, mv),
                Intent::TakeBack { .. } => return None,
            };
            Some((before.uci(mv), Self::Unseen(guess.into(), stuck)))
        };
        let guesses = view.guesses().into_iter().map(|guess| (None, guess));
        let if_stuck = view.guesses_if_stuck().into_iter().map(|(at, guess)| (Some(at), guess));
        let mut choices: Vec<_> =
            guesses.chain(if_stuck).filter_map(|(stuck, guess)| unseen(stuck, guess)).collect();
        if let (true, Some(last)) = (choices.is_empty(), view.last_move()) {
            let promotion = |mv| (last.before.uci(mv), Self::Promotion(mv));
            choices.extend(view.promotions().into_iter().map(promotion));
        }
        choices
    }

    /// What this move would mean, if it may be chosen now.
    pub(super) fn find(view: &View, wanted: Uci) -> Option<Self> {
        Self::all(view).into_iter().find_map(|(uci, choice)| (uci == wanted).then_some(choice))
    }
}

impl Press {
    /// What it means now, when people are told that the sensor `suspect` may be stuck.
    pub(crate) fn meaning(view: &View, suspect: Option<Square>) -> Self {
        if let Some(seen) = view.seen().or_else(|| view.seen_before_reply()) {
            return Self::Hurry(seen);
        }
        match (&view.guesses()[..], suspect) {
            ([capture], _) => Self::Capture(capture.clone()),
            ([], Some(square)) if view.guesses_if_stuck().is_empty() => Self::Distrust(square),
            _ => Self::Ask,
        }
    }
}
