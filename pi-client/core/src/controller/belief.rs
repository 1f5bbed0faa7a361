//! What the board believes lies on the table, and how the sensors differ from that.

use std::time::Duration;

use torres_common::{Bitboard, Square};

use super::agenda::Agenda;
use super::doubts::Doubts;
use super::timing::ms;
use crate::reader::{Debouncer, Evidence, Guidance, Placement, Snapshot, Story};
use crate::table::Layout;

#[derive(Debug)]
pub(super) struct Belief {
    layout: Layout,
    /// What the sensors saw since the table held the layout.
    evidence: Evidence,
    debouncer: Debouncer,
    debounce_ms: u64,
    first_scan_at: Option<Duration>,
    still_since: Duration,
    stuck: Bitboard,
    pub(super) doubts: Doubts,
}

impl Belief {
    /// The table held `layout` when the board was switched off.
    pub(super) fn remembered(layout: Layout, debounce_ms: u64) -> Self {
        Self {
            evidence: Evidence::new(layout.occupied()),
            debouncer: Debouncer::new(ms(debounce_ms), layout.occupied()),
            layout,
            debounce_ms,
            first_scan_at: None,
            still_since: Duration::ZERO,
            stuck: Bitboard::EMPTY,
            doubts: Doubts::default(),
        }
    }

    /// `layout` is a guess. Every piece counts as newly put down, so that the table may as well
    /// turn out to hold a game in progress.
    pub(super) fn guessed(layout: Layout, debounce_ms: u64) -> Self {
        let mut belief = Self::remembered(layout, debounce_ms);
        belief.debouncer = Debouncer::new(ms(debounce_ms), Bitboard::EMPTY);
        belief.evidence.push(Snapshot { at: Duration::ZERO, occupied: Bitboard::EMPTY });
        belief
    }

    pub(super) fn handle_scan(&mut self, now: Duration, scan: Bitboard) {
        if self.first_scan_at.is_none() {
            self.first_scan_at = Some(now);
            self.still_since = now;
        }
        self.debouncer.handle_scan(now, scan);
    }

    /// Takes in the changes that have lasted, and says whether there were any.
    pub(super) fn sense(&mut self, agenda: &Agenda) -> bool {
        let mut changed = false;
        while let Some(snapshot) = self.debouncer.poll(agenda.now) {
            // A sensor that changes is not stuck.
            self.stuck &= !(snapshot.occupied ^ self.sensed());
            self.still_since = snapshot.at;
            self.evidence.push(snapshot);
            changed = true;
        }
        if let Some(deadline) = self.debouncer.deadline() {
            agenda.waited_until(deadline);
        }
        changed
    }

    /// Whether the first scan has been taken in.
    pub(super) fn has_looked(&self, agenda: &Agenda) -> bool {
        self.first_scan_at.is_some_and(|at| agenda.waited_until(at + ms(self.debounce_ms)))
    }

    pub(super) fn layout(&self) -> &Layout {
        &self.layout
    }

    pub(super) fn evidence(&self) -> &Evidence {
        &self.evidence
    }

    pub(super) fn sensed(&self) -> Bitboard {
        self.evidence.sensed()
    }

    pub(super) fn trusted(&self) -> Bitboard {
        !self.stuck
    }

    pub(super) fn still_since(&self) -> Duration {
        self.still_since
    }

    pub(super) fn waited_for_stillness(&self, wait_ms: u64, agenda: &Agenda) -> bool {
        agenda.waited_until(self.still_since + ms(wait_ms))
    }

    /// The trusted squares on which the sensors contradict `occupied`.
    pub(super) fn contradicts(&self, occupied: Bitboard) -> Bitboard {
        (self.sensed() ^ occupied) & self.trusted()
    }

    /// The trusted squares on which the sensors contradict the layout.
    pub(super) fn difference(&self) -> Bitboard {
        self.evidence.difference(self.trusted())
    }

    pub(super) fn guidance_toward(&self, goal: &impl Placement) -> Guidance {
        Guidance::toward(&self.layout, goal, &self.evidence, self.trusted())
    }

    /// Whether a piece may be leaving one of these squares at this moment.
    pub(super) fn is_stirring(&self, squares: Bitboard) -> bool {
        self.debouncer.pending().intersects(squares & self.trusted())
    }

    /// Changes what the pieces are, on the same squares.
    pub(super) fn relabel(&mut self, layout: Layout) {
        self.layout = layout;
    }

    pub(super) fn forget_touches(&mut self) {
        self.evidence.forget();
    }

    pub(super) fn distrust(&mut self, square: Square) {
        self.stuck |= square;
    }

    /// Changes the layout, which explains all that the sensors saw on the way.
    pub(super) fn revise(&mut self, revise: impl FnOnce(&mut Layout)) {
        revise(&mut self.layout);
        let occupied = self.sensed();
        self.evidence = Evidence::new(self.layout.occupied());
        self.evidence.push(Snapshot { at: self.still_since, occupied });
    }

    /// Changes the layout by the first deed of a story, and keeps the evidence of the rest.
    pub(super) fn follow(&mut self, story: &Story, layout: Layout) {
        self.layout = layout;
        self.doubts.handle_move();
        self.evidence = self.evidence.after(story.first_change(), story.first_done_at());
    }
}
