//! What the board believes lies on the table, and how the sensors differ from that.

use std::time::Duration;

use torres_common::{Bitboard, Position, Rank, Role, Square};

use super::change::{Change, Placement};
use super::debounce::Debouncer;
use super::doubts::Doubts;
use super::evidence::{Evidence, Snapshot};
use super::guidance::Guidance;
use super::hypothesis::Hypothesis;
use crate::table::Layout;

/// If more pieces than this were lifted in play before the table was whole again, they may have
/// changed places. Cancelling a gesture takes both kings and one more.
const MOST_PIECES_PUT_BACK: u32 = 3;

#[derive(Debug)]
pub(crate) struct Belief {
    layout: Layout,
    /// What the sensors saw since the table held the layout.
    evidence: Evidence,
    /// The squares on which a piece was put down since the layout last followed the table.
    put_down: Bitboard,
    debouncer: Debouncer,
    still_since: Duration,
    stuck: Bitboard,
    pub(crate) doubts: Doubts,
}

impl Belief {
    /// The table held `layout` when the board was switched off.
    pub(super) fn remembered(layout: Layout, debounce: Duration) -> Self {
        Self {
            evidence: Evidence::new(layout.occupied()),
            put_down: Bitboard::EMPTY,
            debouncer: Debouncer::new(debounce, layout.occupied()),
            layout,
            still_since: Duration::ZERO,
            stuck: Bitboard::EMPTY,
            doubts: Doubts::default(),
        }
    }

    /// `layout` is a guess. Every piece counts as newly put down, so that the table may as well
    /// turn out to hold a game in progress.
    pub(super) fn guessed(layout: Layout, debounce: Duration) -> Self {
        let mut belief = Self::remembered(layout, debounce);
        belief.debouncer = Debouncer::new(debounce, Bitboard::EMPTY);
        belief.evidence.push(Snapshot { at: Duration::ZERO, occupied: Bitboard::EMPTY });
        belief
    }

    /// Before the first scan, nothing is known of how still the table was.
    pub(super) fn begin_watching(&mut self, now: Duration) {
        self.still_since = now;
    }

    pub(super) fn handle_scan(&mut self, now: Duration, scan: Bitboard) {
        self.debouncer.handle_scan(now, scan);
    }

    /// Takes in the oldest change that has lasted, if there is one.
    pub(super) fn sense(&mut self, now: Duration) -> Option<Snapshot> {
        let snapshot = self.debouncer.poll(now)?;
        // A sensor that changes is not stuck.
        self.stuck &= !(snapshot.occupied ^ self.sensed());
        self.evidence.push(snapshot);
        // What the first scan finds, nobody was seen to put there.
        if snapshot.at > self.still_since {
            self.put_down |= self.evidence.just_landed();
        }
        self.still_since = snapshot.at;
        Some(snapshot)
    }

    /// When the next change of a sensor will be believed, if it lasts.
    pub(super) fn debounce_deadline(&self) -> Option<Duration> {
        self.debouncer.deadline()
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.layout
    }

    pub(crate) fn evidence(&self) -> &Evidence {
        &self.evidence
    }

    pub(super) fn put_down(&self) -> Bitboard {
        self.put_down
    }

    pub(crate) fn sensed(&self) -> Bitboard {
        self.evidence.sensed()
    }

    pub(crate) fn trusted(&self) -> Bitboard {
        !self.stuck
    }

    pub(crate) fn still_since(&self) -> Duration {
        self.still_since
    }

    /// The trusted squares on which the sensors contradict `occupied`.
    pub(crate) fn contradicts(&self, occupied: Bitboard) -> Bitboard {
        (self.sensed() ^ occupied) & self.trusted()
    }

    /// The trusted squares on which the sensors contradict the layout.
    pub(crate) fn difference(&self) -> Bitboard {
        self.evidence.difference(self.trusted())
    }

    pub(crate) fn guidance_toward(&self, goal: &impl Placement) -> Guidance {
        Guidance::toward(&self.layout, goal, &self.evidence, self.trusted())
    }

    /// Whether a piece may be leaving one of these squares at this moment.
    pub(super) fn is_changing(&self, squares: Bitboard) -> bool {
        self.debouncer.pending().intersects(squares & self.trusted())
    }

    /// Changes what the pieces are, on the same squares.
    pub(super) fn relabel(&mut self, layout: Layout) {
        self.layout = layout;
    }

    /// The squares whose pieces may have changed places, although each is occupied as before.
    pub(super) fn shuffled_in_play(&self) -> Bitboard {
        let refilled = self.refilled();
        if refilled.count() > MOST_PIECES_PUT_BACK { refilled } else { Bitboard::EMPTY }
    }

    /// The same after a game, when people do exchange two pieces. The kings are lifted to end it.
    pub(super) fn shuffled_after_play(&self) -> Bitboard {
        let refilled = self.refilled();
        let is_king = |at| self.layout.piece_at(at).is_some_and(|piece| piece.role == Role::King);
        let is_harmless = refilled.count() == 1 || refilled.into_iter().all(is_king);
        if is_harmless { Bitboard::EMPTY } else { refilled }
    }

    fn refilled(&self) -> Bitboard {
        match self.evidence.predates_start() {
            true => Bitboard::EMPTY,
            false => self.evidence.landed() & self.layout.occupied(),
        }
    }

    /// The squares that may get the wrong piece as hands put a mismatch right.
    pub(crate) fn confused(&self) -> Bitboard {
        let (occupied, sensed) = (self.layout.occupied(), self.sensed());
        if sensed.count() > occupied.count() {
            // A piece from nowhere has left a square that still reads full.
            Bitboard::FULL
        } else if (sensed & !occupied).count() > 1 {
            // The sensors cannot say which of two strays is which.
            self.evidence.touched()
        } else {
            Bitboard::EMPTY
        }
    }

    /// Whether all that hands did was to move one piece to an empty square, beginning `after` a time.
    pub(super) fn has_one_piece_moved(&self, after: Duration) -> bool {
        let (occupied, sensed) = (self.layout.occupied(), self.sensed());
        let lifted = self.evidence.touched() & occupied;
        // A queen may have been put down in place of a pawn.
        let may_promote = |from| {
            self.layout.piece_at(from).is_some_and(|piece| {
                let last_rank = Bitboard::from(Rank::Eighth.relative_to(piece.color));
                piece.role == Role::Pawn && (sensed & !occupied).intersects(last_rank)
            })
        };
        self.stuck.is_empty()
            && lifted.count() == 1
            && !lifted.first().is_some_and(may_promote)
            && sensed.count() == occupied.count()
            && self.evidence.first_touch(occupied) > Some(after)
    }

    /// A square on which nothing was put down probably still holds its old piece. If `arranged` has
    /// another there, hands have not made that position, and any square may be wrong. `tidied` is
    /// where they put pieces in steps that were misread as play.
    pub(super) fn doubt_untouched(&mut self, arranged: &Position, tidied: Bitboard) {
        let change = Change::in_any_order(&self.layout, arranged);
        let replaced = change.leaving() & change.arriving();
        if replaced.intersects(!(self.put_down | tidied)) {
            self.doubts.raise(Bitboard::FULL);
        }
    }

    pub(super) fn forget_touches(&mut self) {
        self.evidence.forget();
    }

    pub(crate) fn distrust(&mut self, square: Square) {
        self.stuck |= square;
    }

    /// Changes the layout, which explains all that the sensors saw on the way.
    pub(crate) fn revise(&mut self, revise: impl FnOnce(&mut Layout)) {
        revise(&mut self.layout);
        self.put_down = Bitboard::EMPTY;
        let occupied = self.sensed();
        self.evidence = Evidence::new(self.layout.occupied());
        self.evidence.push(Snapshot { at: self.still_since, occupied });
    }

    /// Changes the layout by the first intent of a hypothesis, and keeps the evidence of the rest.
    pub(super) fn follow(&mut self, hypothesis: &Hypothesis, layout: Layout) {
        self.layout = layout;
        self.doubts.handle_move();
        self.evidence =
            hypothesis.first_change().subtracted_from(&self.evidence, hypothesis.first_done_at());
        // Hands that went straight on may have put down a piece for what follows.
        let went_on = !self.difference().is_empty();
        self.put_down &= if went_on { self.evidence.landed() } else { Bitboard::EMPTY };
    }
}
