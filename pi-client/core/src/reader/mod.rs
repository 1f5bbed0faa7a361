//! Reads what people meant from what the sensors saw.
//!
//! There is one principle. Each thing that a player may do, a [`Deed`], is a [`Change`] of a few
//! squares. A deed was seen if its squares went through that change, whatever the others did
//! meanwhile. A [`Story`] is a run of seen deeds, and it explains the table if it ends in the
//! occupancy that the sensors show now. Sliding, hesitating, adjusting and knocking over need no
//! rule of their own: they leave nothing that a story has to explain.

mod change;
mod debounce;
mod deed;
mod evidence;
mod guidance;
mod story;

use torres_common::{Bitboard, Game, Move, Position, Square};

pub(crate) use change::{Change, Placement};
pub(crate) use debounce::Debouncer;
pub(crate) use deed::{Deed, could_begin_castling, could_slide_on};
pub(crate) use evidence::{Evidence, Snapshot};
pub use guidance::{Fix, Guidance};
pub(crate) use story::Story;

/// The most plies that are taken back without a pause between them.
const MAX_TAKEBACK_PLIES: usize = 8;

/// Interprets the evidence since the table last held a position of the game.
#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    pub(crate) game: &'a Game,
    /// The ply of the position that the table last held.
    pub(crate) ply: usize,
    pub(crate) position: &'a Position,
    pub(crate) evidence: &'a Evidence,
    /// The squares whose sensors are believed.
    pub(crate) trusted: Bitboard,
    /// Whether the last move may turn out to be a pause in a longer slide.
    pub(crate) may_amend: bool,
    pub(crate) may_take_back: bool,
}

impl Reader<'_> {
    /// The best story in which the sensors saw everything.
    pub(crate) fn story(&self) -> Option<Story> {
        let unchanged = self.evidence.difference(self.trusted).is_empty();
        self.stories(Change::seen_in)
            .filter(|story| story.is_whole() && (story.len() == 1 || !unchanged))
            .min_by_key(Story::rank)
            // Moves that are undone in turn look like moves that are made out of turn.
            .filter(|story| story.is_in_order() || !self.is_takeback_in_hand())
    }

    /// The best story that leaves one piece unexplained: in the hand of the player who moves next.
    pub(crate) fn story_before_reply(&self) -> Option<Story> {
        self.stories(Change::seen_in).filter(Story::ends_in_lifted_piece).min_by_key(Story::rank)
    }

    /// The moves that explain the table if the sensors missed their landing, each perhaps with a
    /// reply that they saw.
    pub(crate) fn guesses(&self) -> Vec<Story> {
        // A piece that was seen to land somewhere has not captured unseen.
        let landed: Bitboard = (self.first_deeds(Change::seen_in).iter())
            .filter_map(|story| Some(story.first().as_move()?.from()))
            .collect();
        let theirs = self.position.by_color(!self.position.turn());
        let is_lost = |story: &Story, mv: Move| {
            let elsewhere =
                self.evidence.last_landing(theirs & !Bitboard::from(mv.to()), mv.from());
            elsewhere.is_none() && (story.len() == 1 || !landed.contains(mv.from()))
        };
        let mut guesses: Vec<Story> = (self.stories(Change::glimpsed_in))
            .filter(|story| story.is_whole() && story.len() <= 2)
            .filter(|story| story.first().as_move().is_some_and(|mv| is_lost(story, mv)))
            .collect();
        guesses.sort_by_key(|story| (story.first().as_move(), story.len()));
        guesses.dedup_by_key(|story| story.first());
        guesses
    }

    /// The moves that explain the table if one sensor has stuck, each with that sensor's square.
    pub(crate) fn guesses_if_stuck(&self) -> Vec<(Square, Story)> {
        let silent = self.trusted & !self.evidence.touched();
        let guesses = |square| {
            let stories = self.without(square).first_deeds(Change::glimpsed_in).into_iter();
            stories
                .filter(|story| story.is_whole() && matches!(story.first(), Deed::Play(_)))
                .filter(move |story| story.first_change().lasting().contains(square))
                .map(move |story| (square, story))
        };
        silent.into_iter().flat_map(guesses).collect()
    }

    /// The one sensor that is wrong if two people have played on in spite of it.
    pub(crate) fn sensor_played_past(&self) -> Option<Square> {
        let suspects = self.evidence.difference(self.trusted) | self.position.occupied();
        let reader = Self { may_amend: false, may_take_back: false, ..*self };
        let is_play = |story: Story| story.len() > 1 && story.is_in_order();
        let explains = |&square: &Square| reader.without(square).story().is_some_and(is_play);
        let mut explaining = (suspects & self.trusted).into_iter().filter(explains);
        explaining.next().filter(|_| explaining.next().is_none())
    }

    /// Whether all that differs is that pieces of some legal move are in the air.
    pub(crate) fn is_move_in_air(&self) -> bool {
        let lifted = self.evidence.difference(self.trusted);
        self.deeds().any(|(deed, after)| {
            let leaving = Change::between(self.position, &after).leaving();
            matches!(deed, Deed::Play(_)) && (lifted & !leaving).is_empty()
        })
    }

    /// How to finish the deed that was begun, or else how to go back to the game's position.
    pub(crate) fn guidance(&self, may_move: bool) -> Guidance {
        let toward =
            |goal: &Position| Guidance::toward(self.position, goal, self.evidence, self.trusted);
        let is_offered = |deed, after: &Position| match deed {
            Deed::Play(_) => may_move,
            Deed::Amend(_) => true,
            Deed::TakeBack { ply } => ply + 1 == self.ply || toward(after).extra.is_empty(),
        };
        let begun: Vec<Position> = (self.deeds())
            .filter(|(deed, after)| is_offered(*deed, after))
            .map(|(_, after)| after)
            .filter(|after| Change::between(self.position, after).is_begun_in(self.evidence))
            .collect();
        let back = toward(self.position).with_displaced_piece(self.position, self.evidence);
        let nearest = begun.iter().map(toward).min_by_key(Guidance::distance);
        let guidance = nearest.filter(|nearest| nearest.distance() <= back.distance());
        guidance.unwrap_or(back).own_pieces_first(self.position.turn())
    }

    /// Whether the table is an earlier position of the game, but for pieces yet to be put back.
    fn is_takeback_in_hand(&self) -> bool {
        let sensed = self.evidence.sensed() & self.trusted;
        self.deeds().any(|(deed, earlier)| {
            matches!(deed, Deed::TakeBack { .. }) && (sensed & !earlier.occupied()).is_empty()
        })
    }

    fn without(&self, square: Square) -> Self {
        Self { trusted: self.trusted & !Bitboard::from(square), ..*self }
    }

    fn stories(&self, witness: change::Witness) -> impl Iterator<Item = Story> {
        let is_hopeless = self.evidence.difference(self.trusted).count() > story::MAX_DIFFERENCE;
        Story::continued(if is_hopeless { Vec::new() } else { self.first_deeds(witness) })
    }

    fn first_deeds(&self, witness: change::Witness) -> Vec<Story> {
        let begin = |(deed, after)| {
            Story::begin(deed, self.position, after, self.evidence, self.trusted, witness)
        };
        self.deeds().filter_map(begin).collect()
    }

    /// Everything that a player may do to the position, with the position that it leads to.
    fn deeds(&self) -> impl Iterator<Item = (Deed, Position)> {
        let mut deeds = Vec::new();
        if self.game.outcome().is_none() || self.ply < self.game.ply() {
            let in_reach = self.evidence.touched() | !self.trusted;
            deeds.extend(deed::plays(self.position, in_reach));
        }
        if self.may_amend {
            deeds.extend(deed::amendments(self.game, self.ply));
        }
        if self.may_take_back {
            let earliest = self.ply.saturating_sub(MAX_TAKEBACK_PLIES);
            let takebacks = (earliest..self.ply).rev();
            deeds.extend(takebacks.filter_map(|to| deed::takeback(self.game, self.ply, to)));
        }
        deeds.into_iter()
    }
}
