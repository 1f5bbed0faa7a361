//! The history heuristics: what one thread has learned about which moves tend to cause cutoffs.

use torres_common::{Bitboard, Move, Position, Role, Square};

use super::correction::{self, CorrectionHistory};
use super::params;
use super::threats::Threats;

const PIECE_TO_COUNT: usize = 12 * 64;
const PAWN_KEY_BITS: u32 = 8;

/// A piece coming to a square: how a move is remembered across positions.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct PieceTo(u16);

impl PieceTo {
    /// Stands for a null move and for the moves before the root. No pawn ever comes to a1.
    pub(super) const NONE: Self = Self(0);

    #[inline(always)]
    pub(super) fn of(position: &Position, mv: Move) -> Self {
        Self(((position.turn().index() * 6 + mv.role().index()) * 64 + mv.to().index()) as u16)
    }

    #[inline(always)]
    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn ends_on(self, square: Square) -> bool {
        self.index() % 64 == square.index()
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct HistoryEntry(i16);

impl HistoryEntry {
    /// Every entry stays within plus or minus this.
    pub(super) const LIMIT: i32 = 16_384;

    /// Adds `bonus`, less of it near the limit, so that old evidence fades (history gravity).
    pub(super) fn add(&mut self, bonus: i32) {
        let old = self.get();
        self.0 = (old + bonus - old * bonus.abs() / Self::LIMIT) as i16;
    }

    pub(super) fn get(self) -> i32 {
        i32::from(self.0)
    }
}

/// The two moves that led to a position, the later one first.
pub(super) type Recent = [PieceTo; 2];

/// The circumstances under which a position's quiet moves are remembered.
#[derive(Clone, Copy, Default)]
pub(super) struct Context {
    pub(super) recent: Recent,
    pub(super) threats: Threats,
}

/// A move's place in the butterfly history: its side, its squares, and whether they are attacked.
#[derive(Clone, Copy, Default)]
pub(super) struct Butterfly(u16);

impl Butterfly {
    const COUNT: usize = 2 * 4 * 64 * 64;

    #[inline(always)]
    pub(super) fn of(position: &Position, mv: Move, threats: &Threats) -> Self {
        let attacked = |square| usize::from(threats.all.contains(square));
        let kind = position.turn().index() << 2 | attacked(mv.from()) << 1 | attacked(mv.to());
        Self((kind << 12 | mv.from().index() << 6 | mv.to().index()) as u16)
    }
}

pub(crate) struct History {
    butterfly: Vec<HistoryEntry>,
    /// Continuation history: by an earlier move, then the move that answers it or follows it up.
    continuations: Vec<[HistoryEntry; PIECE_TO_COUNT]>,
    /// Pawn history: by the squares of the pawns, then the move.
    by_pawns: Vec<[HistoryEntry; PIECE_TO_COUNT]>,
    /// Capture history: by move, then victim.
    captures: Vec<[HistoryEntry; 6]>,
    pub(super) correction: CorrectionHistory,
}

impl Default for History {
    fn default() -> Self {
        let zero = HistoryEntry::default();
        Self {
            butterfly: vec![zero; Butterfly::COUNT],
            continuations: vec![[zero; PIECE_TO_COUNT]; PIECE_TO_COUNT],
            by_pawns: vec![[zero; PIECE_TO_COUNT]; 1 << PAWN_KEY_BITS],
            captures: vec![[zero; 6]; PIECE_TO_COUNT],
            correction: CorrectionHistory::default(),
        }
    }
}

impl History {
    /// How well a quiet move has done, by itself and in this context.
    #[inline(always)]
    pub(super) fn quiet(&self, position: &Position, mv: Move, context: &Context) -> i32 {
        let piece_to = PieceTo::of(position, mv).index();
        let butterfly = Butterfly::of(position, mv, &context.threats);
        self.butterfly[usize::from(butterfly.0)].get() * params::butterfly_weight() / 64
            + self.by_pawns[pawn_key(position)][piece_to].get() * params::pawn_history_weight() / 64
            + self.continuations[context.recent[0].index()][piece_to].get()
            + self.continuations[context.recent[1].index()][piece_to].get()
    }

    pub(super) fn update_quiet(
        &mut self,
        position: &Position,
        mv: Move,
        context: &Context,
        bonus: i32,
    ) {
        let piece_to = PieceTo::of(position, mv);
        self.update_butterfly(Butterfly::of(position, mv, &context.threats), bonus);
        self.by_pawns[pawn_key(position)][piece_to.index()].add(bonus);
        self.update_continuations(piece_to, context.recent, bonus);
    }

    pub(super) fn update_continuations(&mut self, piece_to: PieceTo, recent: Recent, bonus: i32) {
        for earlier in recent {
            self.continuations[earlier.index()][piece_to.index()].add(bonus);
        }
    }

    fn update_butterfly(&mut self, butterfly: Butterfly, bonus: i32) {
        self.butterfly[usize::from(butterfly.0)].add(bonus);
    }

    /// Credits the later of the `recent` moves, a quiet one that no answer could refute.
    pub(super) fn update_counter_move(&mut self, butterfly: Butterfly, recent: Recent, bonus: i32) {
        self.update_butterfly(butterfly, bonus / 2);
        self.continuations[recent[1].index()][recent[0].index()].add(bonus);
    }

    #[inline]
    pub(super) fn capture(&self, position: &Position, mv: Move) -> i32 {
        self.captures[PieceTo::of(position, mv).index()][victim(position, mv)].get()
    }

    pub(super) fn update_capture(&mut self, position: &Position, mv: Move, bonus: i32) {
        self.captures[PieceTo::of(position, mv).index()][victim(position, mv)].add(bonus);
    }
}

/// The bonus for a move that causes a beta cutoff.
pub(super) fn bonus(depth: i32) -> i32 {
    (params::history_bonus_per_ply() * (2 * depth - 1) / 2).min(params::max_history_bonus())
}

#[inline(always)]
fn pawn_key(position: &Position) -> usize {
    correction::hash(position.by_role(Role::Pawn), Bitboard::EMPTY) % (1 << PAWN_KEY_BITS)
}

fn victim(position: &Position, mv: Move) -> usize {
    position.role_at(mv.to()).map_or(0, Role::index)
}
