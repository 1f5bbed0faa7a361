//! Tells play from what hands do when it is over.
//!
//! People who have shaken hands put the pieces home, or the kings in the centre. Some of that looks
//! like moves and takebacks, and is read as such before anyone can know better. Once the table
//! shows what was meant, the log finds the readings that were part of it: the last ones, which only
//! took pieces there, with no pause after them. Where that is in doubt, they stand.

use std::collections::VecDeque;
use std::mem;
use std::time::Duration;

use torres_common::{Bitboard, Move, Position, Role, Square};

use super::change::Change;
use super::evidence::Snapshot;

/// The squares that are occupied when the pieces are set up.
pub(crate) const START: Bitboard = Bitboard(0xffff_0000_0000_ffff);

/// d4, e4, d5 and e5.
pub(super) const CENTRE: Bitboard = Bitboard(0x0000_0018_1800_0000);

/// Enough for every piece to go home, slid over a few squares.
const MAX_SNAPSHOTS: usize = 256;

/// However quick the tidying, a shorter pause than this is no handshake.
const SHORTEST_HANDSHAKE: Duration = Duration::from_secs(2);

/// The second king follows the first to the centre within this time.
const LONGEST_PAUSE_BETWEEN_KINGS: Duration = Duration::from_secs(5);

/// A game of one move each is taken back in any order.
const MOST_PLIES_UNDONE_IN_ANY_ORDER: usize = 2;

/// A move or a takeback that was acted on.
#[derive(Clone, Debug)]
pub(super) struct Reading {
    /// The game before it.
    pub(super) moves_before: Vec<Move>,
    pub(super) kind: Kind,
    pub(super) before: Position,
    pub(super) after: Position,
    /// When the first piece of a takeback was lifted. A move begins as it lands.
    pub(super) begun_at: Duration,
    pub(super) landed_at: Duration,
    /// Where hands put pieces down for it, or since the move before.
    pub(super) put_down: Bitboard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Move,
    /// Each move was undone in turn, the last one first.
    TakeBackInOrder,
    /// The pieces reached an earlier position some other way.
    TakeBackInAnyOrder,
}

/// What hands did lately, and what was made of it.
#[derive(Debug, Default)]
pub(super) struct Log {
    snapshots: VecDeque<Snapshot>,
    readings: Vec<Reading>,
}

impl Log {
    pub(super) fn add_snapshot(&mut self, snapshot: Snapshot) {
        if self.snapshots.len() == MAX_SNAPSHOTS
            && let Some(oldest) = self.snapshots.pop_front()
        {
            self.readings.retain(|reading| reading.landed_at > oldest.at);
        }
        self.snapshots.push_back(snapshot);
    }

    pub(super) fn add_reading(&mut self, reading: Reading) {
        self.readings.push(reading);
    }

    /// The last move is being corrected by this one.
    ///
    /// If that was a capture and a pause followed it, the seeming correction may be the first piece
    /// that goes home. So the capture stays in the log, and returns if the tidying is struck out.
    pub(super) fn correct_reading(&mut self, mut reading: Reading) {
        let may_stand = |last: &mut Reading| {
            last.after.occupied().count() < last.before.occupied().count()
                && last.landed_at + SHORTEST_HANDSHAKE < reading.landed_at
        };
        if let Some(retracted) = self.readings.pop_if(|last| !may_stand(last)) {
            reading.moves_before = retracted.moves_before;
        }
        self.readings.push(reading);
    }

    /// What was read so far stands, whatever follows.
    pub(super) fn settle(&mut self) {
        self.readings.clear();
    }

    /// Where hands put pieces down in the part of their tidying that was read as play.
    pub(super) fn tidied(&self) -> Bitboard {
        self.tidying().iter().fold(Bitboard::EMPTY, |tidied, reading| tidied | reading.put_down)
    }

    /// The game before hands began to put the pieces home, if any of that was read.
    pub(super) fn played_before_tidying(&self) -> Option<&[Move]> {
        Some(&self.tidying().first()?.moves_before)
    }

    /// The game before a king went to the centre, if that was just read.
    pub(super) fn played_before_kings(&self) -> Option<&[Move]> {
        let misread = last_of(&self.readings, |reading, next_at| {
            let pause = self.longest_pause(reading.landed_at, next_at, 0);
            let kings = reading.after.by_role(Role::King) & CENTRE;
            reading.arrivals() == kings
                && kings.into_iter().all(|king| self.stays_on(king, reading.landed_at))
                && pause <= LONGEST_PAUSE_BETWEEN_KINGS
        });
        Some(&misread.first()?.moves_before)
    }

    /// Whether the pieces were tidied, if they have just come home by what looks like `last`, in a
    /// game that is now `plies` long. Knights may come home by moves, and a game may be undone.
    pub(super) fn is_tidying(&self, last: Option<Kind>, plies: usize) -> bool {
        let readings = self.tidying();
        let played = readings.first().map_or(plies, |reading| reading.moves_before.len());
        let kinds = || readings.iter().map(|reading| reading.kind).chain(last);
        played > MOST_PLIES_UNDONE_IN_ANY_ORDER
            && kinds().any(|kind| kind != Kind::Move)
            && kinds().any(|kind| kind != Kind::TakeBackInOrder)
    }

    fn tidying(&self) -> &[Reading] {
        let homeward = last_of(&self.readings, |reading, _| self.only_goes_home(reading));
        let begun_at = homeward.iter().map(|reading| reading.begun_at).min().unwrap_or_default();
        last_of(homeward, |reading, next_at| {
            // A player may think with one piece in the air.
            let pause = self.longest_pause(reading.landed_at, next_at, 1);
            pause <= self.longest_tidying_pause(begun_at, reading)
        })
    }

    fn only_goes_home(&self, reading: &Reading) -> bool {
        let start = Position::start();
        // Of two pieces in the air, the board may have followed the wrong one.
        let is_home = |square| {
            start.piece_at(square) == reading.after.piece_at(square)
                || START.contains(square) && self.stays_on(square, reading.landed_at)
        };
        reading.arrivals().into_iter().all(is_home) && !reading.after.is_checkmate()
    }

    /// The longest stillness before `until` of the table as it was at `landed_at`, give or take
    /// `leeway` squares.
    fn longest_pause(&self, landed_at: Duration, until: Duration, leeway: u32) -> Duration {
        let mut pauses = self.pauses(landed_at).take_while(|(it, _)| it.at < until).peekable();
        let Some(&(Snapshot { occupied, .. }, _)) = pauses.peek() else { return Duration::ZERO };
        let in_position = pauses.filter(|(it, _)| (it.occupied ^ occupied).count() <= leeway);
        in_position.map(|(_, pause)| pause).max().unwrap_or_default()
    }

    /// The longest pause after a reading that fits the pace of the other pieces `since` a time.
    fn longest_tidying_pause(&self, since: Duration, reading: &Reading) -> Duration {
        let later = self.pauses(since).skip(1);
        let after_landings = (self.pauses(since).zip(later))
            .filter(|((before, _), (after, _))| after.occupied.intersects(!before.occupied))
            .filter(|(_, (after, _))| after.at != reading.landed_at);
        let mut pauses: Vec<_> = after_landings.map(|(_, (_, pause))| pause).collect();
        pauses.sort();
        // The median keeps one long chat from setting the pace.
        let by_pace = (pauses.get(pauses.len() / 2).zip(pauses.last()))
            .map(|(&median, &longest)| (median * 3).min(longest * 3 / 2));
        by_pace.unwrap_or_default().max(SHORTEST_HANDSHAKE)
    }

    /// Each snapshot from `time` on, but the present one, and how long it lasted.
    fn pauses(&self, time: Duration) -> impl Iterator<Item = (Snapshot, Duration)> {
        let ends = self.snapshots.iter().skip(1).map(|next| next.at);
        (self.snapshots.iter().zip(ends))
            .filter(move |(begun, _)| begun.at >= time)
            .map(|(&begun, end)| (begun, end.saturating_sub(begun.at)))
    }

    fn stays_on(&self, square: Square, since: Duration) -> bool {
        self.snapshots.iter().all(|it| it.at < since || it.occupied.contains(square))
    }
}

impl Reading {
    fn arrivals(&self) -> Bitboard {
        Change::in_any_order(&self.before, &self.after).arriving()
    }
}

/// The run of last readings that fit, each given the time of the one after it.
fn last_of(readings: &[Reading], fits: impl Fn(&Reading, Duration) -> bool) -> &[Reading] {
    let mut next_at = Duration::MAX;
    let is_unfit = |it: &Reading| !fits(it, mem::replace(&mut next_at, it.landed_at));
    &readings[readings.iter().rposition(is_unfit).map_or(0, |index| index + 1)..]
}
