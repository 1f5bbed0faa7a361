//! Works out what the board is waiting for.

use torres_common::Bitboard;

use super::answers::{Choice, Press};
use super::job::Job;
use super::reading::START;
use super::{Activity, Controller, Guidance, Status};
use crate::reader::Reader;

impl Controller {
    pub(super) fn assess(&self) -> Status {
        let (belief, layout) = (&self.belief, self.belief.layout());
        if self.arranger.carry().is_some() {
            return self.assess_transfer();
        }
        if let Some(goal) = self.arranger.errand_goal(layout) {
            let why = match self.arranger.job() {
                Some(Job::Rescue(_)) => "The robot could not move a piece.",
                _ => "The robot needs a hand.",
            };
            return self.mismatch(why, belief.guidance_toward(&goal));
        }
        let Some(stated) = &self.stated else {
            return match belief.contradicts(START).is_empty() {
                true => Status::of(Activity::InSync),
                false => Status::of(Activity::InSync).saying("Set up the pieces to start a game."),
            };
        };
        let target = stated.game.position();
        let is_owed = !layout.holds(target) || self.arranger.job().is_some();
        // The move that ended it may yet turn out to be a pause in a slide.
        if !is_owed && stated.game.outcome().is_some() && self.clear_story().is_none() {
            let over = "The game is over. Set up the pieces to start another.";
            return self.with_choices(Status::of(Activity::InSync).saying(over));
        }
        if is_owed && (self.arranger.drive.fault().is_some() || self.arranger.refusal().is_some()) {
            let why = self.arranger.refusal().map_or("Or move the pieces by hand.".into(), |why| {
                format!("The robot cannot arrange this position: {why}.")
            });
            return self.mismatch(&why, belief.guidance_toward(target));
        }
        if belief.difference().is_empty() {
            let activity = if is_owed { Activity::Moving } else { Activity::InSync };
            return self.with_choices(Status::of(activity));
        }
        self.assess_hands(is_owed.then(|| belief.guidance_toward(target)))
    }

    fn assess_transfer(&self) -> Status {
        let obstruction = self.arranger.obstruction(&self.belief);
        if obstruction.is_empty() {
            return Status::of(Activity::Moving);
        }
        let layout = self.belief.layout();
        let guidance = Guidance::toward(layout, layout, self.belief.evidence(), obstruction);
        self.mismatch("The robot has stopped, because the table changed.", guidance)
    }

    /// Hands have changed the table, and no move explains it yet.
    fn assess_hands(&self, toward_game: Option<Guidance>) -> Status {
        if self.kings.are_lifted() {
            return Status::of(Activity::Reading).saying(
                "Put both kings back to offer a draw, or only the winner's to resign. \
                 To do neither, lift another piece first.",
            );
        }
        let was_asked = self.turn.asked_at >= Some(self.belief.still_since());
        let has_waited = |wait_ms| was_asked || self.waited_for_stillness(wait_ms);
        if !has_waited(self.timing.mismatch_ms) || self.clear_story().is_some() {
            return self.with_choices(Status::of(Activity::Reading));
        }
        let (reader, guesses, choices) = (self.reader(), self.guesses(), self.choices());
        let unseen = choices.iter().filter(|(_, choice)| matches!(choice, Choice::Unseen(..)));
        let is_answered = guesses.iter().any(|story| story.len() > 1);
        let back = match reader {
            Some(reader) => reader.guidance(self.awaits_move()),
            None => self.belief.guidance_toward(self.belief.layout()),
        };
        let is_in_air = self.awaits_move()
            && back.fixes.iter().all(|fix| fix.from.is_none())
            && reader.as_ref().is_some_and(Reader::is_move_in_air);

        let status = if unseen.count() > 1 && (was_asked || is_answered) {
            let question = Status::of(Activity::Ambiguous).saying(match guesses.len() {
                2.. => "Several captures fit. Lift the piece that captured and put it down again.",
                _ => "Several moves fit. Choose yours on the page.",
            });
            self.with_suspect(question, self.belief.difference())
        } else if is_in_air && !has_waited(self.timing.patience_ms) {
            Status::of(Activity::Reading)
        } else {
            let nearer = toward_game.filter(|game| game.distance() < back.distance());
            self.mismatch("The table does not match the game.", nearer.unwrap_or(back))
        };
        let status = match status.activity != Activity::Ambiguous && !guesses.is_empty() {
            true => status.saying("If you have captured a piece, press the button."),
            false => status,
        };
        Status { choices: choices.into_iter().map(|(uci, _)| uci).collect(), ..status }
    }

    fn mismatch(&self, why: &str, guidance: Guidance) -> Status {
        if guidance.fixes.is_empty() {
            // It has just been put right, and has yet to settle.
            return Status::of(Activity::Reading);
        }
        // Only what the sensors contradict can be their fault, not a piece of the wrong kind.
        let wrong = match guidance.fixes.len() {
            1 => guidance.missing | guidance.extra,
            _ => self.belief.difference(),
        };
        self.with_suspect(Status::of(Activity::Mismatch).saying(why).guiding(guidance), wrong)
    }

    /// Offers to do without a sensor, if it alone has been wrong for long.
    fn with_suspect(&self, status: Status, wrong: Bitboard) -> Status {
        let is_lone = wrong.count() == 1 && self.waited_for_stillness(self.timing.patience_ms);
        let suspect @ Some(square) = wrong.first().filter(|_| is_lone) else { return status };
        let how = match self.press(suspect) {
            Press::Distrust(_) => "press the button",
            _ => "confirm that on the page",
        };
        let offer = format!("If the table is right, the sensor on {square} is stuck: {how}.");
        Status { suspect, ..status.saying(offer) }
    }

    /// Offers the choice of piece for a pawn that has just promoted, or a capture that a stuck
    /// sensor hides.
    fn with_choices(&self, status: Status) -> Status {
        let is_quiet = !self.belief.evidence().touched().intersects(self.belief.trusted());
        if is_quiet && self.last_move().is_none() {
            return status;
        }
        let keep = |(_, choice): &(_, Choice)| {
            matches!(choice, Choice::Promotion(_)) || self.belief.difference().is_empty()
        };
        let choices = self.choices().into_iter().filter(keep).map(|(uci, _)| uci).collect();
        Status { choices, ..status }
    }
}
