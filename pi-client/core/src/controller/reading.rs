//! Decides when the evidence is good enough to act on.

use torres_common::{Bitboard, Position, Square};

use super::doubts::Doubts;
use super::job::Job;
use super::kings::Gesture;
use super::moves::Turn;
use super::timing::ms;
use super::{ActionKind, Controller, Timing};
use crate::reader::{Deed, Reader, Story, could_begin_castling};
use crate::rig::Signal;
use crate::table::Layout;

/// With this many moves read, the first is beyond doubt, and players this quick never let the
/// table settle.
const MOVES_THAT_NEED_NO_PAUSE: usize = 3;

pub(super) const START: Bitboard = Bitboard(0xffff_0000_0000_ffff);

/// What the hands have done.
enum Conclusion {
    Deed(Box<Story>),
    /// They put the pieces as the game has them, in the robot's place.
    Arranged(Position),
    /// They set up the pieces for a new game.
    SetUp,
    /// They played on in spite of this sensor.
    Stuck(Square),
}

impl Controller {
    /// Acts on all that is due. Returns the story that is left, which has yet to settle.
    pub(super) fn read_hands(&mut self) -> Option<Story> {
        if self.arranger.carry().is_some() {
            return None;
        }
        self.watch_kings();
        // Each conclusion explains some of the evidence, so this ends.
        let mut story = self.clear_story();
        while let Some(conclusion) = self.conclude(story.as_ref()) {
            match conclusion {
                Conclusion::Deed(story) => self.accept(&story),
                Conclusion::Arranged(position) => {
                    self.belief.revise(|layout| layout.follow_hands(&position, Bitboard::FULL));
                    self.arranger.stand_down();
                }
                Conclusion::SetUp => self.start_game(),
                Conclusion::Stuck(square) => self.belief.distrust(square),
            }
            story = self.clear_story();
        }
        // Castling in Chess960 can leave the same squares occupied.
        if story.is_none() {
            self.forget_harmless_touches();
        }
        story
    }

    /// A reader for the position that the table holds: the game's, or the one before a move that
    /// the robot has yet to make. Until then the player may still amend or take back their own.
    pub(super) fn reader(&self) -> Option<Reader<'_>> {
        let stated = self.stated.as_ref().filter(|_| self.arranger.job().is_none())?;
        let (game, evidence) = (&stated.game, self.belief.evidence());
        let unanswered =
            game.history().next_back().filter(|(before, _)| !stated.sits_at_board(before.turn()));
        let (ply, position) = [(game.ply(), game.position())]
            .into_iter()
            .chain(unanswered.map(|(before, _)| (game.ply() - 1, before)))
            .find(|(_, position)| self.belief.layout().holds(position))?;

        let slid_on_in_time = |accepted_at| {
            evidence.first_touch(self.belief.trusted())
                <= Some(accepted_at + ms(self.timing.slide_ms))
        };
        // After the end, a piece that goes back is being tidied away.
        let has_ended = game.outcome().is_some() && ply == game.ply();
        Some(Reader {
            game,
            ply,
            position,
            evidence,
            trusted: self.belief.trusted(),
            may_amend: (self.turn.last_move_in(game, ply))
                .is_some_and(|last| slid_on_in_time(last.accepted_at)),
            may_take_back: stated.at_board.contains(&true) && !has_ended,
        })
    }

    /// The story that the sensors saw in full, unless it moves the opponent's pieces.
    pub(super) fn clear_story(&self) -> Option<Story> {
        self.reader()?.story().filter(|story| self.permits(story))
    }

    /// The moves that the person may have made unseen.
    pub(super) fn guesses(&self) -> Vec<Story> {
        let guesses = self.reader().map(|reader| reader.guesses()).unwrap_or_default();
        guesses.into_iter().filter(|story| self.permits(story)).collect()
    }

    /// The moves that the person may have made past a stuck sensor, once they have waited long.
    pub(super) fn guesses_if_stuck(&self) -> Vec<(Square, Story)> {
        let reader = self.reader().filter(|_| self.waited_for_stillness(self.timing.patience_ms));
        let guesses = reader.map(|reader| reader.guesses_if_stuck()).unwrap_or_default();
        guesses.into_iter().filter(|(_, story)| self.permits(story)).collect()
    }

    pub(super) fn waited_for_stillness(&self, wait_ms: u64) -> bool {
        self.belief.waited_for_stillness(wait_ms, &self.agenda)
    }

    pub(super) fn awaits_move(&self) -> bool {
        self.stated.as_ref().is_some_and(|stated| {
            stated.awaits_board() && self.belief.layout().holds(stated.game.position())
        })
    }

    fn permits(&self, story: &Story) -> bool {
        !matches!(story.first(), Deed::Play(_)) || self.awaits_move()
    }

    fn conclude(&self, clear_story: Option<&Story>) -> Option<Conclusion> {
        if let Some(position) = self.arranged_by_hand() {
            let is_due = self.waited_for_stillness(self.timing.settle_ms);
            return is_due.then(|| Conclusion::Arranged(position.clone()));
        }
        if let Some(story) = clear_story {
            let is_due = self.waited_for_stillness(self.wait_ms(story))
                && !self.belief.is_stirring(story.first_change().squares());
            return is_due.then(|| Conclusion::Deed(story.clone().into()));
        }
        if self.is_set_up() {
            return self.waited_for_stillness(self.timing.gesture_ms).then_some(Conclusion::SetUp);
        }
        let is_puzzling = !self.belief.difference().is_empty() && !self.kings.are_lifted();
        (is_puzzling && self.waited_for_stillness(self.timing.mismatch_ms))
            .then(|| self.conclude_at_last())?
    }

    /// The readings that need more than a short pause to be believed.
    fn conclude_at_last(&self) -> Option<Conclusion> {
        let reader = self.reader().filter(|_| self.awaits_move())?;
        let is_two_people = self.stated.as_ref()?.at_board == [true; 2];
        let is_answered = |guess: &Story| guess.len() > 1 && matches!(guess.first(), Deed::Play(_));
        match &self.guesses()[..] {
            [answered] if is_answered(answered) && is_two_people => {
                Some(Conclusion::Deed(answered.clone().into()))
            }
            _ => match reader.story_before_reply().filter(|it| !self.may_be_half_castling(it)) {
                Some(story) => Some(Conclusion::Deed(story.into())),
                None if is_two_people => reader.sensor_played_past().map(Conclusion::Stuck),
                None => None,
            },
        }
    }

    fn wait_ms(&self, story: &Story) -> u64 {
        let Timing { settle_ms, castling_ms, mismatch_ms, .. } = self.timing;
        match (story.len(), story.first()) {
            _ if !story.is_in_order() => mismatch_ms,
            (MOVES_THAT_NEED_NO_PAUSE.., _) => 0,
            _ if self.may_be_half_castling(story) => castling_ms,
            (1, Deed::TakeBack { .. }) => 2 * settle_ms,
            _ => settle_ms,
        }
    }

    fn may_be_half_castling(&self, story: &Story) -> bool {
        let (Some(reader), Some(mv), 1) = (self.reader(), story.first().as_move(), story.len())
        else {
            return false;
        };
        let made_at = reader.ply - usize::from(matches!(story.first(), Deed::Amend(_)));
        reader.game.position_at(made_at).is_some_and(|before| could_begin_castling(before, mv))
    }

    /// The game's position, if the robot still owes it and hands have made it.
    fn arranged_by_hand(&self) -> Option<&Position> {
        let game = &self.stated.as_ref()?.game;
        let (position, layout) = (game.position(), self.belief.layout());
        let is_owed = !layout.holds(position) || matches!(self.arranger.job(), Some(Job::Carry(_)));
        if !is_owed || !self.belief.contradicts(position.occupied()).is_empty() {
            return None;
        }
        // In setting up a whole game, some pieces are swapped faster than a sensor can see.
        let is_set_up = game.ply() == 0 && self.belief.difference().count() > 4;
        (is_set_up || self.belief.guidance_toward(position).distance() == 0).then_some(position)
    }

    /// Whether hands have brought the pieces to their starting squares.
    fn is_set_up(&self) -> bool {
        let is_wanted = self.stated.as_ref().is_none_or(|stated| {
            !self.belief.difference().is_empty()
                || stated.game.outcome().is_some() && self.turn.touched_at > self.turn.stated_at
        });
        self.belief.contradicts(START).is_empty() && is_wanted
    }

    fn start_game(&mut self) {
        let id = (0..12).map(|_| self.ids.digit(36)).collect();
        self.act(0, ActionKind::NewGame { id });
        let start = Layout::start(&self.arranger.build().geometry);
        self.belief.revise(|layout| *layout = start);
        self.belief.doubts = Doubts::default();
        self.arranger.stand_down();
        self.turn = Turn::default();
    }

    fn watch_kings(&mut self) {
        let running = self
            .stated
            .as_ref()
            .filter(|stated| stated.game.outcome().is_none() && stated.at_board.contains(&true));
        let (Some(stated), Some(position)) = (running, self.reader().map(|r| r.position.clone()))
        else {
            return self.kings.cancel();
        };
        let ply = stated.game.ply();
        match self.kings.watch(&position, &self.belief, &self.timing, &self.agenda) {
            Some(Gesture::Begun) => self.agenda.signal(Signal::Attention),
            Some(Gesture::OfferDraw) => {
                self.act(ply, ActionKind::OfferDraw);
                self.agenda.signal(Signal::MoveAccepted);
            }
            Some(Gesture::Resign(side)) if stated.sits_at_board(side) => {
                self.act(ply, ActionKind::Resign(side));
            }
            Some(Gesture::Resign(_)) | None => {}
        }
    }

    fn forget_harmless_touches(&mut self) {
        let touched = self.belief.evidence().touched() & self.belief.trusted();
        if touched.is_empty() || !self.belief.difference().is_empty() {
            return;
        }
        // A stuck sensor can hide a whole move.
        if self.guesses().is_empty() {
            self.notice_swapped_pawn(touched);
            self.belief.forget_touches();
        }
    }
}
