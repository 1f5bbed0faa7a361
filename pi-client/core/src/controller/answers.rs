//! What people say with the button and on the page.

use torres_common::{Move, Role, Square, Uci};

use super::Controller;
use crate::reader::{Deed, Story};

/// A move that a person may choose, since the sensors cannot.
pub(super) enum Choice {
    /// The pawn that has just arrived becomes this.
    Promotion(Move),
    /// The piece landed unseen, perhaps because of a stuck sensor.
    Unseen(Box<Story>, Option<Square>),
}

impl Controller {
    /// The button says yes to whatever is most in doubt.
    pub(super) fn handle_button(&mut self) {
        if self.robot.drive.fault().is_some() {
            self.robot.drive.clear_fault(&mut self.agenda);
        }
        if self.kings.are_lifted() {
            return;
        }
        let seen = self
            .clear_story()
            .or_else(|| self.reader().filter(|_| self.awaits_move())?.story_before_reply());
        match (seen, &self.guesses()[..]) {
            (Some(story), _) => self.accept(&story),
            (None, [guess]) => self.accept(guess),
            (None, []) if self.status.suspect.is_some() => self.handle_button_for_sensor(),
            (None, _) => self.turn.asked_at = Some(self.agenda.now),
        }
        self.count_press();
    }

    pub(super) fn handle_choice(&mut self, chosen: Uci) {
        // A capture that promotes is listed once, and may be chosen as any of its four.
        let as_queen = Uci { promotion: chosen.promotion.map(|_| Role::Queen), ..chosen };
        for wanted in [as_queen, chosen] {
            match self.choices().into_iter().find(|(uci, _)| *uci == wanted) {
                Some((_, Choice::Unseen(story, stuck))) => self.accept_past(stuck, &story),
                Some((uci, Choice::Promotion(mv))) if uci == chosen => return self.promote(mv),
                _ => {}
            }
        }
    }

    pub(super) fn handle_confirm(&mut self) {
        if let Some(square) = self.status.suspect {
            self.belief.distrust(square);
        }
    }

    /// The moves that a person may choose now.
    pub(super) fn choices(&self) -> Vec<(Uci, Choice)> {
        let Some(reader) = self.reader() else { return Vec::new() };
        let unseen = |stuck, story: Story| {
            let (before, mv) = match story.first() {
                Deed::Play(mv) => (reader.position, mv),
                Deed::Amend(mv) => (self.last_move()?.before(), mv),
                Deed::TakeBack { .. } => return None,
            };
            Some((before.uci(mv), Choice::Unseen(story.into(), stuck)))
        };
        let guesses = self.guesses().into_iter().map(|story| (None, story));
        let if_stuck = self.guesses_if_stuck().into_iter().map(|(at, story)| (Some(at), story));
        let mut choices: Vec<_> =
            guesses.chain(if_stuck).filter_map(|(stuck, story)| unseen(stuck, story)).collect();
        if let (true, Some(last)) = (choices.is_empty(), self.last_move()) {
            let promotion = |mv| (last.before().uci(mv), Choice::Promotion(mv));
            choices.extend(last.promotions().into_iter().map(promotion));
        }
        choices
    }

    /// The table differs in one square. Either a move ran into a stuck sensor, or there was no move.
    fn handle_button_for_sensor(&mut self) {
        match &self.guesses_if_stuck()[..] {
            [] => self.handle_confirm(),
            [(square, story)] => self.accept_past(Some(*square), story),
            _ => self.turn.asked_at = Some(self.agenda.now),
        }
    }

    fn accept_past(&mut self, stuck: Option<Square>, story: &Story) {
        self.accept(story);
        if let Some(square) = stuck {
            self.belief.distrust(square);
        }
    }

    /// After a promotion, one press is the queen, two the rook, three the bishop, four the knight.
    fn count_press(&mut self) {
        let Some(last) = self.last_move().filter(|_| self.belief.difference().is_empty()) else {
            return;
        };
        let presses = last.presses;
        if let Some(&mv) = last.promotions().get(presses % Role::PROMOTIONS.len()) {
            self.promote(mv);
            self.turn.last_move.iter_mut().for_each(|last| last.presses = presses + 1);
        }
    }
}
