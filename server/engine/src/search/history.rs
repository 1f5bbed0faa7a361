//! What one thread has learned about which moves tend to be good, and where the evaluation errs.

use torres_common::{Move, Position, Role, Square};

use super::correction::Corrections;

const ARRIVALS: usize = 12 * 64;

/// A piece coming to a square: how a move is remembered across positions.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Arrival(usize);

impl Arrival {
    /// Stands for a passed turn and for the moves before the root. No pawn ever comes to a1.
    pub(super) const NONE: Self = Self(0);

    #[inline(always)]
    pub(super) fn of(position: &Position, mv: Move) -> Self {
        Self((position.turn().index() * 6 + mv.role().index()) * 64 + mv.to().index())
    }

    pub(super) fn ends_on(self, square: Square) -> bool {
        self.0 % 64 == square.index()
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Counter(i16);

impl Counter {
    /// Every counter stays within plus or minus this.
    pub(super) const LIMIT: i32 = 16_384;

    /// Adds `bonus`, less of it near the limit, so that old evidence fades.
    pub(super) fn add(&mut self, bonus: i32) {
        let old = self.get();
        self.0 = (old + bonus - old * bonus.abs() / Self::LIMIT) as i16;
    }

    pub(super) fn get(self) -> i32 {
        i32::from(self.0)
    }
}

pub(crate) struct History {
    /// By colour and origin, then destination.
    quiets: Vec<[Counter; 64]>,
    /// By an earlier move, then the move that answers it or follows it up.
    sequels: Vec<[Counter; ARRIVALS]>,
    /// By move, then victim.
    captures: Vec<[Counter; 6]>,
    pub(super) corrections: Corrections,
}

impl Default for History {
    fn default() -> Self {
        let zero = Counter::default();
        Self {
            quiets: vec![[zero; 64]; 2 * 64],
            sequels: vec![[zero; ARRIVALS]; ARRIVALS],
            captures: vec![[zero; 6]; ARRIVALS],
            corrections: Corrections::default(),
        }
    }
}

impl History {
    /// How well a quiet move has done, by itself and after the two `recent` moves.
    #[inline]
    pub(super) fn quiet(&self, position: &Position, mv: Move, recent: [Arrival; 2]) -> i32 {
        let arrival = Arrival::of(position, mv);
        self.quiets[origin(position, mv)][mv.to().index()].get()
            + self.sequels[recent[0].0][arrival.0].get()
            + self.sequels[recent[1].0][arrival.0].get()
    }

    pub(super) fn reward_quiet(
        &mut self,
        position: &Position,
        mv: Move,
        recent: [Arrival; 2],
        bonus: i32,
    ) {
        let arrival = Arrival::of(position, mv);
        self.quiets[origin(position, mv)][mv.to().index()].add(bonus);
        for earlier in recent {
            self.sequels[earlier.0][arrival.0].add(bonus);
        }
    }

    /// Credits the later of the `recent` moves as an answer to the earlier.
    pub(super) fn reward_answer(&mut self, recent: [Arrival; 2], bonus: i32) {
        self.sequels[recent[1].0][recent[0].0].add(bonus);
    }

    #[inline]
    pub(super) fn capture(&self, position: &Position, mv: Move) -> i32 {
        self.captures[Arrival::of(position, mv).0][victim(position, mv)].get()
    }

    pub(super) fn reward_capture(&mut self, position: &Position, mv: Move, bonus: i32) {
        self.captures[Arrival::of(position, mv).0][victim(position, mv)].add(bonus);
    }
}

/// The reward for a move that refutes a position. The moves tried before it lose as much.
pub(super) fn bonus(depth: i32) -> i32 {
    (200 * depth - 100).min(1800)
}

fn origin(position: &Position, mv: Move) -> usize {
    position.turn().index() * 64 + mv.from().index()
}

fn victim(position: &Position, mv: Move) -> usize {
    position.role_at(mv.to()).map_or(0, Role::index)
}
