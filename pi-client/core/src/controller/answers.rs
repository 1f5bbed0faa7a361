//! What people say with the button and on the page.

use torres_common::{Move, Role, Square, Uci};

use super::Controller;
use super::timing::ms;
use crate::reader::{Deed, Story};

/// A move that a person may choose, since the sensors cannot.
pub(super) enum Choice {
    /// The pawn that has just arrived becomes this.
    Promotion(Move),
    /// The piece landed unseen, perhaps because of a stuck sensor.
    Unseen(Box<Story>, Option<Square>),
}

/// What the button would do. It says yes only to a question that has one answer.
pub(super) enum Press {
    /// Accepts a move without the usual wait.
    Hurry(Story),
    /// Confirms the one capture that can have gone unseen.
    Capture(Story),
    /// Confirms that the table is right and this sensor wrong.
    Distrust(Square),
    /// Has the board say what it makes of the table.
    Ask,
}

impl Controller {
    pub(super) fn handle_button(&mut self) {
        self.arranger.drive.clear_fault(&mut self.agenda);
        if self.kings.are_lifted() {
            return;
        }
        match self.press(self.status.suspect) {
            Press::Hurry(story) => self.accept(&story),
            Press::Capture(_) | Press::Ask if self.is_late_press() => {}
            Press::Capture(story) => self.accept(&story),
            Press::Distrust(square) => self.belief.distrust(square),
            Press::Ask => self.turn.asked_at = Some(self.agenda.now),
        }
        self.count_press();
    }

    pub(super) fn press(&self, suspect: Option<Square>) -> Press {
        let before_reply = || self.reader().filter(|_| self.awaits_move())?.story_before_reply();
        if let Some(story) = self.clear_story().or_else(before_reply) {
            return Press::Hurry(story);
        }
        match (&self.guesses()[..], suspect) {
            ([capture], _) => Press::Capture(capture.clone()),
            ([], Some(square)) if self.guesses_if_stuck().is_empty() => Press::Distrust(square),
            _ => Press::Ask,
        }
    }

    pub(super) fn handle_choice(&mut self, chosen: Uci) {
        // A capture that promotes is listed once, and may be chosen as any of its four.
        let as_queen = Uci { promotion: chosen.promotion.map(|_| Role::Queen), ..chosen };
        for wanted in [as_queen, chosen] {
            match self.choices().into_iter().find(|(uci, _)| *uci == wanted) {
                Some((_, Choice::Unseen(story, stuck))) => {
                    self.accept(&story);
                    stuck.into_iter().for_each(|square| self.belief.distrust(square));
                }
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

    /// Whether the button is pressed like a clock, for a move that the board has already read.
    fn is_late_press(&self) -> bool {
        let is_recent = |at| self.agenda.now < at + ms(2 * self.timing.settle_ms);
        self.last_move().is_some_and(|last| last.presses == 0 && is_recent(last.accepted_at))
    }

    /// After a promotion, one press is the queen, two the rook, three the bishop, four the knight.
    fn count_press(&mut self) {
        let Some(last) = self.last_move() else { return };
        let presses = last.presses;
        let promotion = last.promotions().get(presses % Role::PROMOTIONS.len()).copied();
        if let Some(mv) = promotion.filter(|_| self.belief.difference().is_empty()) {
            self.promote(mv);
        }
        self.turn.last_move.iter_mut().for_each(|last| last.presses = presses + 1);
    }
}
