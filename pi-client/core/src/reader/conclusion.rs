//! Decides what the hands have done, and how long the table must be still before that is believed.

use std::time::Duration;

use torres_common::{Color, Position, Square};

use super::centre;
use super::hypothesis::Hypothesis;
use super::intent::{Intent, could_begin_castling};
use super::relay;
use super::tidying::START;
use super::timer::Timer;
use super::view::{RobotWork, View};
use crate::game::StatedGame;
use crate::timing::{Timing, ms};

/// With this many moves read, the first is beyond doubt, and players this quick never let the
/// table settle.
const MOVES_THAT_NEED_NO_PAUSE: usize = 3;

/// Hands that have changed more squares than any move does are setting up pieces.
const MOST_SQUARES_OF_A_MOVE: u32 = 4;

/// What the hands have done.
pub(super) enum Conclusion {
    /// The first intent of this hypothesis.
    Intent(Box<Hypothesis>),
    /// They put the pieces as the game has them, in the robot's place.
    Arranged(Position),
    /// They made the other side's move, which begins this hypothesis, and went straight on.
    Relayed(Box<Hypothesis>),
    /// They set up the pieces for a new game.
    SetUp,
    /// They put the kings in the centre, to say who won.
    Result(Option<Color>),
    /// They played on in spite of this sensor.
    Stuck(Square),
}

/// The conclusion that stands if nothing changes, and when. `seen` is that of [`View::seen`].
pub(super) fn next(view: &View, seen: Option<&Hypothesis>) -> Option<(Conclusion, Duration)> {
    let once_still = |wait_ms| view.belief.still_since() + ms(wait_ms);
    if view.robot == RobotWork::Obstructed && !is_rearranging(view) {
        return None;
    }
    if let Some(position) = arranged_by_hand(view) {
        return Some((Conclusion::Arranged(position.clone()), once_still(view.timing.settle_ms)));
    }
    if let Some(relayed) = relay::answered(view) {
        return Some((Conclusion::Relayed(relayed.into()), view.timers.now()));
    }
    if let Some(seen) = seen {
        // The debouncer's timer brings the reader back.
        let is_changing = view.belief.is_changing(seen.first_change().squares());
        let conclusion = Conclusion::Intent(seen.clone().into());
        return (!is_changing).then(|| (conclusion, once_still(settle_ms(view, seen))));
    }
    if is_set_up(view) {
        return Some((Conclusion::SetUp, once_still(view.timing.gesture_ms)));
    }
    if let Some((winner, wait_ms)) = result_shown(view) {
        return Some((Conclusion::Result(winner), once_still(wait_ms)));
    }
    let is_unexplained = !view.belief.difference().is_empty() && !view.are_kings_lifted;
    (is_unexplained && !view.timers.is_running(Timer::Mismatch))
        .then(|| Some((last_resort(view)?, view.timers.now())))?
}

/// Whether hands have touched pieces and left them as they were, which means nothing.
pub(super) fn are_touches_harmless(view: &View) -> bool {
    let (belief, evidence) = (view.belief, view.belief.evidence());
    // In a set-up, pieces change places while the same squares stay occupied.
    let is_set_up_owed = view.stated.is_some() && view.matcher().is_none();
    if is_set_up_owed && view.robot == RobotWork::Idle && !evidence.predates_start() {
        return false;
    }
    // A stuck sensor can hide a whole move.
    evidence.touched().intersects(belief.trusted())
        && belief.difference().is_empty()
        && view.guesses().is_empty()
}

/// The readings that need more than a short pause to be believed.
fn last_resort(view: &View) -> Option<Conclusion> {
    let matcher = view.matcher().filter(|_| view.awaits_move())?;
    let is_two_people = view.stated?.at_board == [true; 2];
    let is_answered = |it: &Hypothesis| it.len() > 1 && matches!(it.first(), Intent::Move(_));
    match &view.guesses()[..] {
        [answered] if is_answered(answered) && is_two_people => {
            Some(Conclusion::Intent(answered.clone().into()))
        }
        _ => match matcher.seen_before_reply().filter(|it| !may_be_half_castling(view, it)) {
            Some(seen) => Some(Conclusion::Intent(seen.into())),
            None if is_two_people => matcher.sensor_played_past().map(Conclusion::Stuck),
            None => None,
        },
    }
}

fn settle_ms(view: &View, seen: &Hypothesis) -> u64 {
    let Timing { settle_ms, castling_ms, mismatch_ms, .. } = *view.timing;
    match (seen.len(), seen.first()) {
        _ if !seen.is_in_order() => mismatch_ms,
        (MOVES_THAT_NEED_NO_PAUSE.., _) => 0,
        _ if may_be_half_castling(view, seen) => castling_ms,
        (1, Intent::TakeBack { .. }) => 2 * settle_ms,
        _ => settle_ms,
    }
}

fn may_be_half_castling(view: &View, seen: &Hypothesis) -> bool {
    let (Some(matcher), Some(mv), 1) = (view.matcher(), seen.first().as_move(), seen.len()) else {
        return false;
    };
    let made_at = matcher.ply - usize::from(matches!(seen.first(), Intent::Correction(_)));
    matcher.game.position_at(made_at).is_some_and(|before| could_begin_castling(before, mv))
}

/// The game's position, if the table lacked it and hands have made it.
fn arranged_by_hand<'a>(view: &View<'a>) -> Option<&'a Position> {
    let (game, belief) = (&view.stated?.game, view.belief);
    let position = game.position();
    let is_owed = !belief.layout().holds(position)
        || matches!(view.robot, RobotWork::Obstructed | RobotWork::Halted);
    if !is_owed || !belief.contradicts(position.occupied()).is_empty() {
        return None;
    }
    // In setting up a whole game, some pieces are swapped faster than a sensor can see.
    let is_set_up = game.ply() == 0 && is_rearranging(view);
    (is_set_up || belief.guidance_toward(position).distance() == 0).then_some(position)
}

pub(super) fn is_rearranging(view: &View) -> bool {
    view.belief.difference().count() > MOST_SQUARES_OF_A_MOVE
}

/// Whether hands have just set up the usual position, from which this game begins.
pub(super) fn is_set_up_for(view: &View, stated: &StatedGame) -> bool {
    *stated.game.position() == Position::start()
        && is_rearranging(view)
        && view.belief.contradicts(START).is_empty()
}

/// Whether hands have brought the pieces to their starting squares.
fn is_set_up(view: &View) -> bool {
    let is_wanted = |stated: &StatedGame| {
        !view.belief.difference().is_empty()
            || stated.game.outcome().is_some() && view.turn.touched_at > view.stated_at
            || view.log.is_tidying(None, stated.game.ply())
    };
    // The sensors cannot tell the usual position from one of Chess960 that was left standing.
    let is_usual = || {
        view.belief.layout().holds(&Position::start())
            || !view.belief.difference().is_empty()
            || view.turn.touched_at > view.stated_at
    };
    view.belief.contradicts(START).is_empty() && view.stated.map_or_else(is_usual, is_wanted)
}

/// The result that the kings in the centre give to a running game, and the wait for it.
fn result_shown(view: &View) -> Option<(Option<Color>, u64)> {
    let stated = view.stated.filter(|stated| stated.at_board.contains(&true))?;
    // The first king may have been read as a move that ended the game.
    let is_running = stated.game.outcome().is_none() || view.log.played_before_kings().is_some();
    let is_news = view.turn.result_shown_at != Some(view.belief.still_since());
    centre::result(view.matcher().filter(|_| is_running && is_news)?.position, view)
}
