//! Completes the status, and signals its changes.

use torres_common::{Bitboard, Piece, Square};

use super::{Activity, Controller, Shown, Status};
use crate::rig::Signal;

impl Controller {
    pub(super) fn report(&mut self) {
        let mut status = self.assess();
        if let Some(fault) = self.arranger.drive.fault() {
            status.activity = Activity::Fault;
            status.message = format!("{fault} {}", status.message).trim_end().into();
        } else if self.arranger.drive.is_homing() && status.activity == Activity::InSync {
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
        self.name_stuck_sensors(&mut status);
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

    /// Asks people to look where the table may hold the wrong piece.
    fn voice_doubts(&mut self, status: &mut Status) {
        const MAX_NAMED: u32 = 2;
        status.unverified = self.belief.doubts.squares() & self.belief.layout().occupied();
        if status.unverified.count() > MAX_NAMED {
            status.say("Check that each piece stands where the game has it.");
        } else {
            // Those on a stuck sensor are named with it.
            for square in status.unverified & self.belief.trusted() {
                status.say(format!("{}.", self.ask_to_check(square)));
            }
        }
        status.may_have_strays = self.belief.doubts.strays();
        if status.may_have_strays {
            status.say("If a piece lies between the squares, take it off.");
        }
        self.belief.doubts.mark_told();
    }

    /// People who play on past a piece that they forgot look just like a stuck sensor.
    fn name_stuck_sensors(&self, status: &mut Status) {
        status.stuck = !self.belief.trusted();
        let contradicted = self.belief.sensed() ^ self.belief.layout().occupied();
        for square in status.stuck {
            status.say(match (contradicted | status.unverified).contains(square) {
                true => format!("{}: its sensor is stuck.", self.ask_to_check(square)),
                false => format!("The sensor on {square} is stuck."),
            });
        }
    }

    fn ask_to_check(&self, square: Square) -> String {
        match self.belief.layout().piece_at(square) {
            Some(Piece { color, role }) => format!("Check that {square} holds a {color} {role}"),
            None => format!("Check that {square} is empty"),
        }
    }

    /// The game's position, if the table holds it now.
    fn shown(&self) -> Option<Shown> {
        let stated = self.stated.as_ref()?;
        let is_shown = self.arranger.job().is_none()
            && self.belief.difference().is_empty()
            && self.belief.layout().holds(stated.game.position())
            && self.agenda.waited_until(self.turn.server_waits_until);
        is_shown.then(|| Shown {
            game_id: stated.id.clone(),
            ply: stated.game.ply(),
            fen: stated.game.position().fen(),
        })
    }

    /// Tells the players about a position when it first stands on the table.
    fn announce_position(&mut self) {
        let Some(stated) = self.stated.as_ref().filter(|_| self.arranger.job().is_none()) else {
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
