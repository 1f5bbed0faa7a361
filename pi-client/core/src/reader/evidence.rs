//! What the sensors saw since the table was last understood.

use std::collections::VecDeque;
use std::time::Duration;

use torres_common::{Bitboard, Square};

/// Enough to set up all the pieces by hand. Older snapshots are forgotten.
const MAX_SNAPSHOTS: usize = 256;

/// A square that is empty for less than this has blinked: its piece wobbled, or a magnet passed.
/// No hand exchanges two pieces so quickly that it could be told from that.
const LONGEST_BLINK: Duration = Duration::from_millis(90);

/// The occupied squares from one moment on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Snapshot {
    pub(crate) at: Duration,
    pub(crate) occupied: Bitboard,
}

impl Snapshot {
    /// Whether it tells of a time at which the board was off, so that no hand was seen.
    fn predates_start(&self) -> bool {
        self.at.is_zero()
    }
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    snapshot: Snapshot,
    left: Bitboard,
    /// Not those that only blinked.
    landed: Bitboard,
}

/// The occupancy that was last understood, and each one since.
#[derive(Clone, Debug)]
pub(crate) struct Evidence {
    anchor: Bitboard,
    entries: VecDeque<Entry>,
    touched: Bitboard,
    /// The squares on which a piece landed in snapshots that were forgotten as harmless.
    adjusted: Bitboard,
}

impl Evidence {
    pub(crate) fn new(anchor: Bitboard) -> Self {
        let none = Bitboard::EMPTY;
        Self { anchor, entries: VecDeque::new(), touched: none, adjusted: none }
    }

    /// The table is as it was, so what happened meanwhile was adjusting or a change of mind.
    pub(crate) fn forget(&mut self) {
        let last = self.entries.back().map(|entry| entry.snapshot);
        *self = Self { adjusted: self.adjusted | self.landed(), ..Self::new(self.anchor) };
        // A stuck sensor still differs.
        last.into_iter().for_each(|last| self.push(last));
    }

    pub(crate) fn push(&mut self, snapshot: Snapshot) {
        let (before, after) = (self.sensed(), snapshot.occupied);
        if after == before {
            return;
        }
        if self.entries.len() == MAX_SNAPSHOTS {
            self.entries.pop_front();
        }
        self.touched |= after ^ self.anchor;
        let landed = after & !before & !self.left_within(LONGEST_BLINK, snapshot.at);
        self.entries.push_back(Entry { snapshot, left: before & !after, landed });
    }

    /// The occupancy now.
    pub(crate) fn sensed(&self) -> Bitboard {
        self.entries.back().map_or(self.anchor, |entry| entry.snapshot.occupied)
    }

    /// The squares among `trusted` that differ now.
    pub(crate) fn difference(&self, trusted: Bitboard) -> Bitboard {
        (self.sensed() ^ self.anchor) & trusted
    }

    /// The squares that have differed at any time.
    pub(crate) fn touched(&self) -> Bitboard {
        self.touched
    }

    /// Whether it begins while the board was off.
    pub(crate) fn predates_start(&self) -> bool {
        self.entries.front().is_some_and(|entry| entry.snapshot.predates_start())
    }

    /// The squares on which a piece has landed at any time.
    pub(crate) fn landed(&self) -> Bitboard {
        self.entries.iter().fold(Bitboard::EMPTY, |landed, entry| landed | entry.landed)
    }

    /// The squares on which a piece landed in the newest snapshot.
    pub(super) fn just_landed(&self) -> Bitboard {
        self.entries.back().map_or(Bitboard::EMPTY, |entry| entry.landed)
    }

    pub(crate) fn adjusted(&self) -> Bitboard {
        self.adjusted
    }

    /// The squares that a piece left less than `span` before `time`. What was empty when the board
    /// started may have been so for long.
    pub(crate) fn left_within(&self, span: Duration, time: Duration) -> Bitboard {
        let earlier = self.entries.iter().rev().skip_while(|entry| entry.snapshot.at > time);
        earlier
            .take_while(|entry| entry.snapshot.at + span > time && !entry.snapshot.predates_start())
            .fold(Bitboard::EMPTY, |left, entry| left | entry.left)
    }

    /// The last of `squares` on which a piece landed while `origin` was empty.
    pub(crate) fn last_landing(&self, squares: Bitboard, origin: Square) -> Option<Square> {
        let landings = self.landings().filter(|(snapshot, _)| !snapshot.occupied.contains(origin));
        landings.flat_map(|(_, landed)| landed & squares).last()
    }

    /// The table when a piece last landed on `square`.
    pub(crate) fn arrival(&self, square: Square) -> Option<Snapshot> {
        let entry = self.entries.iter().rfind(|entry| entry.landed.contains(square))?;
        Some(entry.snapshot)
    }

    /// When the first of `squares` was touched.
    pub(crate) fn first_touch(&self, squares: Bitboard) -> Option<Duration> {
        let differs = |snapshot: &Snapshot| (snapshot.occupied ^ self.anchor).intersects(squares);
        self.entries.iter().map(|entry| entry.snapshot).find(differs).map(|snapshot| snapshot.at)
    }

    /// Each snapshot, with the squares on which a piece landed in it.
    pub(crate) fn landings(&self) -> impl Iterator<Item = (Snapshot, Bitboard)> {
        self.entries.iter().map(|entry| (entry.snapshot, entry.landed))
    }

    /// The same evidence, as if `change` had been made to the table all along up to `until`.
    pub(crate) fn rebased(&self, change: impl Fn(Bitboard) -> Bitboard, until: Duration) -> Self {
        let mut rest = Self::new(change(self.anchor));
        for &Entry { snapshot: Snapshot { at, occupied }, .. } in &self.entries {
            let occupied = if at <= until { change(occupied) } else { occupied };
            rest.push(Snapshot { at, occupied });
        }
        // A stuck sensor reads as before, whatever the change says.
        rest.push(Snapshot { at: until, occupied: self.sensed() });
        rest
    }
}
