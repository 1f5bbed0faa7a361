//! Works out the status from the state, and changes nothing.

use torres_common::{Bitboard, Game, Position, Square};
use torres_notice::Notice;

use super::arranger::Arranger;
use super::by_hand::Task;
use super::job::Job;
use super::status::{Activity, Shown, Status};
use crate::planner::{Errand, PlanError};
use crate::reader::{Choice, Guidance, Press, START, Timer, View, off_centre};

/// With more doubtful squares than this, people are asked to check them all.
const MAX_NAMED_SQUARES: u32 = 2;

/// What the board is doing, and what it needs from a person.
pub(super) fn status(view: &View, arranger: &Arranger, shown: Option<Shown>) -> Status {
    let stand_ins = view.belief.layout().men().filter(|(_, man)| man.stands_in());
    let stand_ins = stand_ins.map(|(square, man)| (square, man.plays_as)).collect();
    // Nobody is asked to move a piece that no sensor would see.
    let table = match arranger.has_lost_sensors() {
        true => Status::of(Activity::Fault),
        false => of_table(view, arranger),
    };
    let mut status = Status { shown, is_settling: view.is_settling(), stand_ins, ..table };
    if let Some(fault) = arranger.fault() {
        status.activity = Activity::Fault;
        status.notices.splice(..0, fault.notices());
        status.notices.retain(|notice| arranger.has_robot() || *notice != Notice::ClearFault);
        // The button now answers the fault.
        for notice in &mut status.notices {
            if let Notice::SuspectSensor { square } = *notice {
                *notice = Notice::SuspectSensorOnPage { square };
            }
        }
    } else if arranger.is_homing() && status.activity == Activity::InSync {
        status.activity = Activity::Homing;
    }
    if is_at_rest(view, &status) {
        add_doubts(view, &mut status);
    }
    add_stuck_sensors(view, &mut status);
    status
}

/// Whether the table holds the game and nothing moves, so that people can check it.
pub(super) fn is_at_rest(view: &View, status: &Status) -> bool {
    status.activity == Activity::InSync && view.belief.difference().is_empty()
}

/// The game's position, if the table holds it now.
pub(super) fn shown(view: &View, arranger: &Arranger) -> Option<Shown> {
    let stated = view.stated?;
    let is_shown = arranger.job().is_none()
        && (view.belief.difference().is_empty() || view.was_relayed())
        && view.belief.layout().holds(stated.game.position())
        && !view.timers.is_running(Timer::HalfTakeBack);
    is_shown.then(|| Shown {
        game_id: stated.id.clone(),
        ply: stated.game.ply(),
        fen: stated.game.position().fen(),
    })
}

fn of_table(view: &View, arranger: &Arranger) -> Status {
    let (belief, layout) = (view.belief, view.belief.layout());
    if arranger.carry().is_some() {
        return of_transfer(view, arranger.obstruction(belief));
    }
    if let Some(goal) = arranger.errand_goal(layout) {
        return of_errand(view, arranger, belief.guidance_toward(&goal));
    }
    let Some(stated) = view.stated else {
        let is_usual = layout.holds(&Position::start()) || !belief.difference().is_empty();
        return match belief.contradicts(START).is_empty() && is_usual {
            true => Status::of(Activity::InSync),
            false => awaiting_set_up(view, Notice::NoGame),
        };
    };
    let target = stated.game.position();
    let is_owed = !layout.holds(target) || arranger.job().is_some();
    // The move that ended it may yet turn out to be a pause in a slide.
    if !is_owed && stated.game.outcome().is_some() && view.seen().is_none() {
        let cause = if stated.is_lesson { Notice::LessonOver } else { Notice::GameOver };
        return with_choices(view, awaiting_set_up(view, cause));
    }
    if is_owed && !arranger.has_robot() {
        return of_task(view, &stated.game);
    }
    if let Some(cause) = why_hands_must_move(arranger).filter(|_| is_owed) {
        return mismatch(view, cause, belief.guidance_toward(target));
    }
    if belief.difference().is_empty() {
        let activity = if is_owed { Activity::Moving } else { Activity::InSync };
        return with_choices(view, Status::of(activity));
    }
    of_hands(view, is_owed.then(|| belief.guidance_toward(target)))
}

/// A person is told what to do at the moment at which a robot would set off.
fn of_task(view: &View, game: &Game) -> Status {
    if view.are_kings_lifted {
        return of_hands(view, None);
    }
    let may_correct = view.timers.is_running(Timer::Correction);
    let Task { notice, guidance, has_strayed } = Task::toward(game, view);
    if may_correct || view.seen().is_some() || guidance.fixes.is_empty() {
        return with_choices(view, Status::of(Activity::Reading));
    }
    if has_strayed && !view.timers.is_running(Timer::Mismatch) {
        let cause = if notice == Notice::MakeMove { Notice::Mismatch } else { notice };
        return mismatch(view, cause, guidance);
    }
    // Someone who looks for a piece is not told that its sensor may be at fault, unless it is last.
    let wrong = guidance.missing | guidance.extra;
    if lone_suspect(view, wrong).is_some() {
        let status = with_suspect(view, guided(view, notice, guidance), wrong);
        return Status { activity: Activity::Guiding, ..status };
    }
    Status::of(Activity::Guiding).with(notice).with_guidance(guidance)
}

/// Why the robot will not arrange the pieces, if it will not.
fn why_hands_must_move(arranger: &Arranger) -> Option<Notice> {
    match arranger.plan_error() {
        Some(PlanError::OtherParking) => Some(Notice::OtherParking),
        Some(PlanError::NoRoom) => Some(Notice::NoRoom),
        None => arranger.fault().map(|_| Notice::MoveByHand),
    }
}

fn of_errand(view: &View, arranger: &Arranger, guidance: Guidance) -> Status {
    let parking = view.belief.layout().parking();
    match arranger.job() {
        Some(Job::Rescue(_)) => mismatch(view, Notice::RobotFailed, guidance),
        // The set has no such piece, so an empty square says nothing against its sensor.
        Some(&Job::Ask(Errand { piece, from: None, to: Some(to) }))
            if !parking.has(parking.real_for(piece)) && guidance.missing == to.into() =>
        {
            guided(view, Notice::RobotNeedsHand, guidance)
        }
        // The table may have been still for long before, which says nothing against a sensor either.
        _ if arranger.has_just_asked() && !guidance.fixes.is_empty() => {
            guided(view, Notice::RobotNeedsHand, guidance)
        }
        _ => mismatch(view, Notice::RobotNeedsHand, guidance),
    }
}

fn of_transfer(view: &View, obstruction: Bitboard) -> Status {
    if obstruction.is_empty() {
        return Status::of(Activity::Moving);
    }
    let layout = view.belief.layout();
    let guidance = Guidance::toward(layout, layout, view.belief.evidence(), obstruction);
    mismatch(view, Notice::RobotObstructed, guidance)
}

/// Hands have changed the table, and no move explains it yet.
fn of_hands(view: &View, toward_game: Option<Guidance>) -> Status {
    if view.are_kings_lifted {
        return Status::of(Activity::Reading).with(Notice::KingsLifted);
    }
    let has_waited = |timer| view.was_asked() || !view.timers.is_running(timer);
    if !has_waited(Timer::Mismatch) || view.seen().is_some() {
        return with_choices(view, Status::of(Activity::Reading));
    }
    let (matcher, guesses, choices) = (view.matcher(), view.guesses(), Choice::all(view));
    let unseen = choices.iter().filter(|(_, choice)| matches!(choice, Choice::Unseen(..)));
    let is_answered = guesses.iter().any(|guess| guess.len() > 1);
    let back = match matcher {
        Some(matcher) => matcher.guidance(view.awaits_move()),
        None => view.belief.guidance_toward(view.belief.layout()),
    };
    let is_in_air = view.awaits_move()
        && back.fixes.iter().all(|fix| fix.from.is_none())
        && matcher.is_some_and(|matcher| matcher.is_move_in_air());

    let status = if unseen.count() > 1 && (view.was_asked() || is_answered) {
        let question = Status::of(Activity::Ambiguous).with(match guesses.len() {
            2.. => Notice::SeveralCaptures,
            _ => Notice::SeveralMoves,
        });
        with_suspect(view, question, view.belief.difference())
    } else if is_in_air && !has_waited(view.patience()) {
        Status::of(Activity::Reading)
    } else {
        let meant = toward_game.filter(|game| is_meant(view, game, &back));
        mismatch(view, Notice::Mismatch, meant.unwrap_or(back))
    };
    let status = match status.activity != Activity::Ambiguous && !guesses.is_empty() {
        true => status.with(Notice::UnseenCapture),
        false => status,
    };
    Status { choices: choices.into_iter().map(|(uci, _)| uci).collect(), ..status }
}

/// Whether hands are making the game's position, rather than disturbing the one before it.
fn is_meant(view: &View, toward_game: &Guidance, back: &Guidance) -> bool {
    let belief = view.belief;
    let is_occupied_right =
        view.stated.is_some_and(|it| belief.contradicts(it.game.position().occupied()).is_empty());
    // With the robot's attacker in the air, the squares read as they do after its capture.
    let is_one_lifted = back.distance() == 1 && !belief.evidence().predates_start();
    toward_game.distance() < back.distance() || is_occupied_right && !is_one_lifted
}

fn mismatch(view: &View, cause: Notice, guidance: Guidance) -> Status {
    if guidance.fixes.is_empty() {
        // It has just been put right, and has yet to settle.
        return Status::of(Activity::Reading);
    }
    // Only what the sensors contradict can be their fault, not a piece of the wrong kind.
    let wrong = match guidance.fixes.len() {
        1 => guidance.missing | guidance.extra,
        _ => view.belief.difference(),
    };
    with_suspect(view, guided(view, cause, guidance), wrong)
}

fn guided(view: &View, cause: Notice, guidance: Guidance) -> Status {
    let hint = off_centre::after_guidance(view, &guidance);
    let mut status = Status::of(Activity::Mismatch).with(cause).with_guidance(guidance);
    status.notices.extend(hint);
    status
}

fn awaiting_set_up(view: &View, cause: Notice) -> Status {
    let mut status = Status::of(Activity::InSync).with(cause);
    status.notices.extend(off_centre::before_game(view));
    status
}

/// The sensor that alone has been wrong for long, if there is one.
fn lone_suspect(view: &View, wrong: Bitboard) -> Option<Square> {
    wrong.first().filter(|_| wrong.count() == 1 && !view.timers.is_running(view.patience()))
}

/// Offers to do without a sensor, if it is a lone suspect.
fn with_suspect(view: &View, status: Status, wrong: Bitboard) -> Status {
    let suspect @ Some(square) = lone_suspect(view, wrong) else { return status };
    let offer = match Press::meaning(view, suspect) {
        Press::Distrust(_) => Notice::SuspectSensor { square },
        _ => Notice::SuspectSensorOnPage { square },
    };
    Status { suspect, ..status.with(offer) }
}

/// Offers the choice of piece for a pawn that has just promoted, or a capture that a stuck sensor
/// hides.
fn with_choices(view: &View, status: Status) -> Status {
    let is_quiet = !view.belief.evidence().touched().intersects(view.belief.trusted());
    if is_quiet && !view.shows_last_move() {
        return status;
    }
    let keep = |(_, choice): &(_, Choice)| {
        matches!(choice, Choice::Promotion(_)) || view.belief.difference().is_empty()
    };
    let choices = Choice::all(view).into_iter().filter(keep).map(|(uci, _)| uci).collect();
    Status { choices, ..status }
}

/// Asks people to look where the table may hold the wrong piece.
fn add_doubts(view: &View, status: &mut Status) {
    let (doubts, layout) = (&view.belief.doubts, view.belief.layout());
    status.unverified = doubts.squares() & layout.occupied();
    if status.unverified.count() > MAX_NAMED_SQUARES {
        status.notices.push(Notice::CheckPieces);
    } else {
        // Those on a stuck sensor are named with it.
        for square in status.unverified & view.belief.trusted() {
            status.notices.push(Notice::CheckSquare { square, piece: layout.piece_at(square) });
        }
    }
    status.may_have_strays = doubts.strays();
    if status.may_have_strays {
        status.notices.push(Notice::CheckStrays);
    }
}

/// People who play on past a piece that they forgot look just like a stuck sensor.
fn add_stuck_sensors(view: &View, status: &mut Status) {
    let layout = view.belief.layout();
    status.stuck = !view.belief.trusted();
    let doubtful = (view.belief.sensed() ^ layout.occupied()) | status.unverified;
    for square in status.stuck {
        status.notices.push(match doubtful.contains(square) {
            true => Notice::CheckStuckSquare { square, piece: layout.piece_at(square) },
            false => Notice::StuckSensor { square },
        });
    }
}
