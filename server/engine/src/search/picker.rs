//! Hands out a position's moves, the most promising first. Most nodes end after a move or two, so
//! each kind of move is generated only when its turn comes.

use arrayvec::ArrayVec;
use torres_common::{Move, MoveList, Piece, Position, Role, Scope, attacks};

use super::history::{Arrival, History};
use crate::exchange;

/// For a piece that leaves a square that a pawn attacks. With any history it fits 16 bits.
const ESCAPE_PROMISE: i32 = 6000;

#[inline(always)]
pub(super) fn is_quiet(position: &Position, mv: Move) -> bool {
    !position.is_capture(mv) && mv.promotion().is_none()
}

#[inline(always)]
pub(super) fn checks_directly(position: &Position, mv: Move) -> bool {
    let piece = Piece { color: position.turn(), role: mv.role() };
    attacks::of(piece, mv.to(), position.occupied()).contains(position.king(!piece.color))
}

#[derive(Clone, Copy)]
enum Stage {
    Remembered,
    ListCaptures,
    WinningCaptures,
    Killer,
    ListQuiets,
    Quiets,
    LosingCaptures,
}

/// A move under its promise, so that comparing the numbers compares the promise.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ranked(i32);

impl Ranked {
    #[inline(always)]
    fn new(mv: Move, promise: i32) -> Self {
        Self(promise << 16 | i32::from(mv.to_bits()))
    }

    #[inline(always)]
    fn mv(self) -> Option<Move> {
        Move::from_bits(self.0 as u16)
    }
}

pub(super) struct Picker {
    stage: Stage,
    remembered: Option<Move>,
    killer: Option<Move>,
    recent: [Arrival; 2],
    wants_quiets: bool,
    wants_losing_captures: bool,
    /// The losing captures that were put off, then the moves of this stage.
    moves: ArrayVec<Ranked, { MoveList::CAPACITY }>,
    put_off: usize,
}

impl Picker {
    /// Neither the table's move nor the killer need be legal.
    #[inline(always)]
    pub(super) fn new(
        remembered: Option<Move>,
        killer: Option<Move>,
        recent: [Arrival; 2],
    ) -> Self {
        Self {
            stage: Stage::Remembered,
            remembered,
            killer,
            recent,
            wants_quiets: true,
            wants_losing_captures: true,
            moves: ArrayVec::new(),
            put_off: 0,
        }
    }

    pub(super) fn skip_quiets(&mut self) {
        self.wants_quiets = false;
    }

    /// Drops the quiet moves that are still waiting, unless they give check.
    pub(super) fn keep_quiets_to_checks(&mut self, position: &Position) {
        if !matches!(self.stage, Stage::Quiets) {
            return;
        }
        let mut index = 0;
        self.moves.retain(|ranked| {
            index += 1;
            index <= self.put_off || ranked.mv().is_some_and(|mv| checks_directly(position, mv))
        });
    }

    pub(super) fn keep_to_winning_captures(&mut self) {
        (self.wants_quiets, self.wants_losing_captures) = (false, false);
    }

    #[inline(always)]
    pub(super) fn next(&mut self, position: &Position, history: &History) -> Option<Move> {
        loop {
            match self.stage {
                Stage::Remembered => {
                    self.stage = Stage::ListCaptures;
                    if self.remembered.is_some_and(|mv| position.is_legal(mv)) {
                        return self.remembered;
                    }
                }
                Stage::ListCaptures => {
                    self.stage = Stage::WinningCaptures;
                    self.list_captures(position, history);
                }
                Stage::WinningCaptures => match self.take_best() {
                    Some(mv) if Some(mv) == self.remembered => {}
                    Some(mv) if is_winning(position, mv) => return Some(mv),
                    Some(mv) => self.put_off(mv),
                    None => self.stage = Stage::Killer,
                },
                Stage::Killer | Stage::ListQuiets | Stage::Quiets if !self.wants_quiets => {
                    self.stage = Stage::LosingCaptures;
                }
                Stage::Killer => {
                    self.stage = Stage::ListQuiets;
                    self.killer = self.killer.filter(|&mv| {
                        Some(mv) != self.remembered
                            && is_quiet(position, mv)
                            && position.is_legal(mv)
                    });
                    if self.killer.is_some() {
                        return self.killer;
                    }
                }
                Stage::ListQuiets => {
                    self.stage = Stage::Quiets;
                    self.list_quiets(position, history);
                }
                Stage::Quiets => match self.take_best() {
                    Some(mv) if Some(mv) == self.remembered || Some(mv) == self.killer => {}
                    Some(mv) => return Some(mv),
                    None => self.stage = Stage::LosingCaptures,
                },
                Stage::LosingCaptures if !self.wants_losing_captures => return None,
                Stage::LosingCaptures => {
                    self.moves.truncate(self.put_off);
                    self.put_off = self.put_off.checked_sub(1)?;
                    return self.moves.remove(0).mv();
                }
            }
        }
    }

    fn list_captures(&mut self, position: &Position, history: &History) {
        for &mv in &position.legal_moves_in(Scope::Tactical) {
            let promise =
                8 * exchange::immediate_gain(position, mv) + history.capture(position, mv) / 16;
            self.moves.push(Ranked::new(mv, promise - mv.role().index() as i32));
        }
    }

    fn list_quiets(&mut self, position: &Position, history: &History) {
        let ahead = position.pieces(!position.turn(), Role::Pawn).forward(!position.turn());
        let is_perilous = |square| i32::from((ahead.west() | ahead.east()).contains(square));
        for &mv in &position.legal_moves_in(Scope::Quiet) {
            let relief = is_perilous(mv.from()) - is_perilous(mv.to());
            let escape = relief * i32::from(mv.role() != Role::Pawn) * ESCAPE_PROMISE;
            self.moves.push(Ranked::new(mv, history.quiet(position, mv, self.recent) / 2 + escape));
        }
    }

    #[inline(always)]
    fn take_best(&mut self) -> Option<Move> {
        let waiting = &self.moves[self.put_off..];
        let (mut best, mut index) = (*waiting.first()?, 0);
        for (place, &ranked) in waiting.iter().enumerate() {
            // A branch here would be mispredicted too often.
            (best, index) =
                std::hint::select_unpredictable(ranked > best, (ranked, place), (best, index));
        }
        self.moves.swap_remove(self.put_off + index).mv()
    }

    fn put_off(&mut self, mv: Move) {
        self.moves.push(Ranked::new(mv, 0));
        let last = self.moves.len() - 1;
        self.moves.swap(self.put_off, last);
        self.put_off += 1;
    }
}

#[inline(always)]
fn is_winning(position: &Position, mv: Move) -> bool {
    mv.promotion().is_none_or(|role| role == Role::Queen)
        && exchange::wins_at_least(position, mv, 0)
}
