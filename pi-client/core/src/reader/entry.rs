//! Works out what goes on the scoresheet, once a hypothesis is believed.

use std::time::Duration;

use torres_common::Move;

use super::hypothesis::Hypothesis;
use super::intent::Intent;
use super::matcher::Matcher;
use super::tidying::Reading;
use super::turn::LastMove;
use super::view::View;

/// A victim whose square was empty for less than this may only have wobbled.
const DOUBTFUL_CAPTURE: Duration = Duration::from_millis(200);

/// An intent, with all that must be known to enter it and to revise it later.
pub(super) enum Entry {
    Move(LastMove),
    /// It takes the place of the player's last move.
    Correction(LastMove),
    TakeBack {
        ply: usize,
        reading: Reading,
    },
}

impl Entry {
    /// The entry for the first intent of a hypothesis.
    pub(super) fn of(view: &View, hypothesis: &Hypothesis) -> Option<Self> {
        let (matcher, landed_at) = (view.matcher()?, hypothesis.first_done_at());
        let put_down = view.belief.put_down();
        Some(match (hypothesis.first(), view.last_move()) {
            (intent @ Intent::TakeBack { ply }, _) => {
                let reading = Reading {
                    moves_before: matcher.game.moves().to_vec(),
                    kind: view.kind_of(intent),
                    before: matcher.position.clone(),
                    after: matcher.game.position_at(ply)?.clone(),
                    begun_at: matcher.evidence.first_touch(matcher.trusted).unwrap_or(landed_at),
                    landed_at,
                    put_down,
                };
                Self::TakeBack { ply, reading }
            }
            (Intent::Correction(mv), Some(last)) => Self::Correction(LastMove {
                mv,
                landed_at,
                accepted_at: view.timers.now(),
                put_down: last.put_down | put_down,
                is_doubtful_capture: false,
                ..last.clone()
            }),
            (Intent::Move(mv) | Intent::Correction(mv), _) => Self::Move(LastMove {
                mv,
                ply: matcher.ply,
                before: matcher.position.clone(),
                layout_before: view.belief.layout().clone(),
                turn_began_at: view.turn.began_at,
                landed_at,
                accepted_at: view.timers.now(),
                put_down,
                swapped: false,
                is_doubtful_capture: is_doubtful_capture(&matcher, mv, landed_at),
            }),
        })
    }
}

fn is_doubtful_capture(matcher: &Matcher, mv: Move, landed_at: Duration) -> bool {
    matcher.position.occupied().contains(mv.to())
        && !mv.is_castling()
        && matcher.evidence.left_within(DOUBTFUL_CAPTURE, landed_at).contains(mv.to())
}
