//! Works out the status, and signals its changes.

use torres_common::{Bitboard, Piece};

use super::answers::Choice;
use super::job::Job;
use super::{Activity, Controller, Guidance, Shown, Status};
use crate::reader::{Fix, Reader};
use crate::rig::Signal;

impl Controller {
    pub(super) fn report(&mut self) {
        let mut status = self.assess();
        if let Some(fault) = self.robot.drive.fault() {
            status.activity = Activity::Fault;
            status.message = format!("{fault} {}", status.message).trim_end().into();
        } else if self.robot.drive.is_homing() && status.activity == Activity::InSync {
            status.activity = Activity::Homing;
        }
        // A piece from nowhere has left a square that still reads full, so something else is there.
        let has_too_many = self.belief.sensed().count() > self.belief.layout().occupied().count();
        if status.activity == Activity::Mismatch && has_too_many {
            self.belief.doubts.raise(Bitboard::FULL);
        }
        if status.activity == Activity::InSync && self.belief.difference().is_empty() {
            self.voice_doubts(&mut status);
        }
        status.stuck = !self.belief.trusted();
        for square in status.stuck {
            status.say(format!("The sensor on {square} is stuck."));
        }
        status.shown = self.shown().or_else(|| self.status.shown.take());

        self.announce_position();
        match status.activity {
            same if same == self.status.activity => {}
            Activity::Mismatch => self.agenda.signal(Signal::Mismatch),
            Activity::Ambiguous | Activity::Fault => self.agenda.signal(Signal::Attention),
            _ => {}
        }
        self.status = status;
    }

    fn assess(&self) -> Status {
        let (belief, layout) = (&self.belief, self.belief.layout());
        if self.robot.carry().is_some() {
            return self.assess_transfer();
        }
        if let Some(goal) = self.robot.errand_goal(layout) {
            let why = match self.robot.job() {
                Some(Job::Rescue(_)) => "The robot could not move a piece.",
                _ => "The robot needs a hand.",
            };
            return self.mismatch(why, belief.guidance_toward(&goal));
        }
        let Some(stated) = &self.stated else {
            return Status::of(Activity::InSync).saying("Set up the pieces to start a game.");
        };
        let target = stated.game.position();
        let is_owed = !layout.holds(target) || self.robot.job().is_some();
        if !is_owed && stated.game.outcome().is_some() {
            let over = "The game is over. Set up the pieces to start another.";
            return self.with_promotions(Status::of(Activity::InSync).saying(over));
        }
        if is_owed && (self.robot.drive.fault().is_some() || self.robot.refusal().is_some()) {
            let why = self.robot.refusal().map_or("Or move the pieces by hand.".into(), |why| {
                format!("The robot cannot arrange this position: {why}.")
            });
            return self.mismatch(&why, belief.guidance_toward(target));
        }
        if belief.difference().is_empty() {
            let activity = if is_owed { Activity::Moving } else { Activity::InSync };
            return self.with_promotions(Status::of(activity));
        }
        self.assess_hands(is_owed.then(|| belief.guidance_toward(target)))
    }

    fn assess_transfer(&self) -> Status {
        let obstruction = self.robot.obstruction(&self.belief);
        if obstruction.is_empty() {
            return Status::of(Activity::Moving);
        }
        let layout = self.belief.layout();
        let guidance = Guidance::toward(layout, layout, self.belief.evidence(), obstruction);
        self.mismatch("The robot has stopped, because the table changed.", guidance)
    }

    /// Asks people to look where the table may hold the wrong piece.
    fn voice_doubts(&mut self, status: &mut Status) {
        const MAX_NAMED: u32 = 2;
        let layout = self.belief.layout();
        status.unverified = self.belief.doubts.squares() & layout.occupied();
        if status.unverified.count() > MAX_NAMED {
            status.say("Check that each piece stands where the game has it.");
        } else {
            let named =
                status.unverified.into_iter().filter_map(|at| Some((at, layout.piece_at(at)?)));
            for (square, Piece { color, role }) in named {
                status.say(format!("Check that {square} holds a {color} {role}."));
            }
        }
        self.belief.doubts.mark_told();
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
        let is_waiting = was_asked || self.is_still_for(self.timing.mismatch_ms);
        if !is_waiting || self.clear_story().is_some() {
            return self.with_promotions(Status::of(Activity::Reading));
        }
        let (reader, may_move) = (self.reader(), self.awaits_move());
        let guesses = self.guesses();
        let choices = self.choices();
        let is_unseen = |(_, choice): &&(_, Choice)| matches!(choice, Choice::Unseen(..));
        let is_ambiguous = choices.iter().filter(is_unseen).count() > 1
            && (was_asked || guesses.iter().any(|story| story.len() > 1));
        let back = match reader {
            Some(reader) => reader.guidance(may_move),
            None => self.belief.guidance_toward(self.belief.layout()),
        };
        let is_in_air = may_move
            && back.fixes.iter().all(|fix| fix.from.is_none())
            && reader.as_ref().is_some_and(Reader::is_move_in_air);

        let mut status = if is_ambiguous {
            Status::of(Activity::Ambiguous).saying(match guesses.is_empty() {
                true => "Several moves fit. Choose yours on the page.",
                false => {
                    "Several captures fit. Lift the piece that captured and put it down again."
                }
            })
        } else if is_in_air && !was_asked && !self.is_still_for(self.timing.patience_ms) {
            Status::of(Activity::Reading)
        } else {
            let nearer = toward_game.filter(|game| game.distance() < back.distance());
            self.mismatch("The table does not match the game.", nearer.unwrap_or(back))
        };
        if !guesses.is_empty() && !is_ambiguous {
            status.say("If you have captured a piece, press the button.");
        }
        status.choices = choices.into_iter().map(|(uci, _)| uci).collect();
        status
    }

    fn mismatch(&self, why: &str, guidance: Guidance) -> Status {
        if guidance.fixes.is_empty() {
            // It has just been put right, and has yet to settle.
            return Status::of(Activity::Reading);
        }
        let wrong = guidance.missing | guidance.extra;
        let is_lone = wrong.count() == 1 && matches!(guidance.fixes[..], [Fix { .. }]);
        let suspect =
            wrong.first().filter(|_| is_lone && self.is_still_for(self.timing.patience_ms));
        let status =
            Status { suspect, ..Status::of(Activity::Mismatch).saying(why).guiding(guidance) };
        match suspect {
            Some(square) => status.saying(format!(
                "If the table is right, the sensor on {square} may be stuck: confirm to go on without it."
            )),
            None => status,
        }
    }

    /// Offers the choice of piece for a pawn that has just promoted, or a capture that a stuck
    /// sensor hides.
    fn with_promotions(&self, status: Status) -> Status {
        let is_quiet = self.belief.evidence().touched() & self.belief.trusted() == Bitboard::EMPTY;
        if is_quiet && self.last_move().is_none() {
            return status;
        }
        let keep = |(_, choice): &(_, Choice)| {
            matches!(choice, Choice::Promotion(_)) || self.belief.difference().is_empty()
        };
        let choices = self.choices().into_iter().filter(keep).map(|(uci, _)| uci).collect();
        Status { choices, ..status }
    }

    /// The game's position, if the table holds it now.
    fn shown(&self) -> Option<Shown> {
        let stated = self.stated.as_ref()?;
        let is_shown = self.robot.job().is_none()
            && self.belief.difference().is_empty()
            && self.belief.layout().holds(stated.game.position())
            && self.agenda.reached(self.turn.server_waits_until);
        is_shown.then(|| Shown {
            game_id: stated.id.clone(),
            ply: stated.game.ply(),
            fen: stated.game.position().fen(),
        })
    }

    /// Tells the players about a position when it first stands on the table.
    fn announce_position(&mut self) {
        let Some(stated) = self.stated.as_ref().filter(|_| self.robot.job().is_none()) else {
            return;
        };
        let position = stated.game.position();
        let moment = Some((position.hash(), stated.game.outcome().is_some()));
        if self.turn.announced == moment || !self.belief.layout().holds(position) {
            return;
        }
        self.turn.announced = moment;
        let was_played_here = self.last_move().is_some();
        if !was_played_here {
            self.turn.began_at = self.agenda.now;
        }
        if stated.game.outcome().is_some() {
            self.agenda.signal(Signal::GameOver);
        } else if stated.awaits_board() && position.is_check() {
            self.agenda.signal(Signal::Check);
        } else if stated.awaits_board() && !was_played_here {
            self.agenda.signal(Signal::YourTurn);
        }
    }
}
