//! Move ordering: the TT move, good captures by their victim and capture history, the killer, quiet
//! moves by history, threats and checks, then bad captures. Most nodes end early, so generation is staged.

use arrayvec::ArrayVec;
use torres_common::{Bitboard, Move, MoveList, Piece, Position, Role, Scope, attacks};

use super::history::{Context, History};
use super::params;
use crate::see;

#[inline(always)]
pub(super) fn is_quiet(position: &Position, mv: Move) -> bool {
    !position.is_capture(mv) && mv.promotion().is_none()
}

#[inline(always)]
pub(crate) fn gives_direct_check(position: &Position, mv: Move) -> bool {
    let piece = Piece { color: position.turn(), role: mv.role() };
    attacks::of(piece, mv.to(), position.occupied()).contains(position.king(!piece.color))
}

/// For each role, the squares from which the mover's piece would give check.
#[inline(always)]
fn checking_squares(position: &Position) -> [Bitboard; 6] {
    let (them, occupied) = (!position.turn(), position.occupied());
    let king = position.king(them);
    let (diagonals, lines) = (attacks::bishop(king, occupied), attacks::rook(king, occupied));
    [
        attacks::pawn(them, king),
        attacks::knight(king),
        diagonals,
        lines,
        diagonals | lines,
        Bitboard::EMPTY,
    ]
}

#[derive(Clone, Copy)]
enum Stage {
    TtMove,
    GenerateCaptures,
    GoodCaptures,
    Killer,
    GenerateQuiets,
    Quiets,
    BadCaptures,
}

/// A move under its score, so that comparing the numbers compares the scores.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct ScoredMove(i32);

impl ScoredMove {
    #[inline(always)]
    fn new(mv: Move, score: i32) -> Self {
        Self(score.clamp(i16::MIN.into(), i16::MAX.into()) << 16 | i32::from(mv.to_bits()))
    }

    #[inline(always)]
    fn mv(self) -> Option<Move> {
        Move::from_bits(self.0 as u16)
    }
}

pub(super) struct MovePicker {
    stage: Stage,
    tt_move: Option<Move>,
    killer: Option<Move>,
    wants_quiets: bool,
    wants_bad_captures: bool,
    /// The bad captures that were put off, then the moves of this stage.
    moves: ArrayVec<ScoredMove, { MoveList::CAPACITY }>,
    deferred: usize,
}

impl MovePicker {
    /// Neither the TT move nor the killer need be legal.
    #[inline(always)]
    pub(super) fn new(tt_move: Option<Move>, killer: Option<Move>) -> Self {
        Self {
            stage: Stage::TtMove,
            tt_move,
            killer,
            wants_quiets: true,
            wants_bad_captures: true,
            moves: ArrayVec::new(),
            deferred: 0,
        }
    }

    pub(super) fn skip_quiets(&mut self) {
        self.wants_quiets = false;
    }

    /// Drops the quiet moves that are still waiting, unless they give check.
    pub(super) fn only_checking_quiets(&mut self, position: &Position) {
        if !matches!(self.stage, Stage::Quiets) {
            return;
        }
        let mut index = 0;
        self.moves.retain(|scored| {
            index += 1;
            index <= self.deferred || scored.mv().is_some_and(|mv| gives_direct_check(position, mv))
        });
    }

    pub(super) fn only_good_captures(&mut self) {
        (self.wants_quiets, self.wants_bad_captures) = (false, false);
    }

    #[inline(always)]
    pub(super) fn next(
        &mut self,
        position: &Position,
        history: &History,
        context: &Context,
    ) -> Option<Move> {
        loop {
            match self.stage {
                Stage::TtMove => {
                    self.stage = Stage::GenerateCaptures;
                    if self.tt_move.is_some_and(|mv| position.is_legal(mv)) {
                        return self.tt_move;
                    }
                }
                Stage::GenerateCaptures => {
                    self.stage = Stage::GoodCaptures;
                    self.generate_captures(position, history);
                }
                Stage::GoodCaptures => match self.take_best() {
                    Some(mv) if Some(mv) == self.tt_move => {}
                    Some(mv) if self.is_good_capture(position, history, mv) => return Some(mv),
                    Some(mv) => self.defer(mv),
                    None => self.stage = Stage::Killer,
                },
                Stage::Killer | Stage::GenerateQuiets | Stage::Quiets if !self.wants_quiets => {
                    self.stage = Stage::BadCaptures;
                }
                Stage::Killer => {
                    self.stage = Stage::GenerateQuiets;
                    self.killer = self.killer.filter(|&mv| {
                        Some(mv) != self.tt_move && is_quiet(position, mv) && position.is_legal(mv)
                    });
                    if self.killer.is_some() {
                        return self.killer;
                    }
                }
                Stage::GenerateQuiets => {
                    self.stage = Stage::Quiets;
                    self.generate_quiets(position, history, context);
                }
                Stage::Quiets => match self.take_best() {
                    Some(mv) if Some(mv) == self.tt_move || Some(mv) == self.killer => {}
                    Some(mv) => return Some(mv),
                    None => self.stage = Stage::BadCaptures,
                },
                Stage::BadCaptures if !self.wants_bad_captures => return None,
                Stage::BadCaptures => {
                    self.moves.truncate(self.deferred);
                    self.deferred = self.deferred.checked_sub(1)?;
                    return self.moves.remove(0).mv();
                }
            }
        }
    }

    /// Quiescence search, which drops the bad captures, goes by the exchange alone.
    #[inline(always)]
    fn is_good_capture(&self, position: &Position, history: &History, mv: Move) -> bool {
        let history_score = if self.wants_bad_captures { history.capture(position, mv) } else { 0 };
        mv.promotion().is_none_or(|role| role == Role::Queen)
            && see::is_at_least(position, mv, -history_score * params::good_capture_margin() / 1024)
    }

    fn generate_captures(&mut self, position: &Position, history: &History) {
        self.generate(position, Scope::Tactical, |mv| {
            8 * see::immediate_gain(position, mv)
                + history.capture(position, mv) * params::capture_history_weight() / 256
                - mv.role().index() as i32
        });
    }

    fn generate_quiets(&mut self, position: &Position, history: &History, context: &Context) {
        let checks = checking_squares(position);
        self.generate(position, Scope::Quiet, |mv| {
            let danger = context.threats.by_lesser(mv.role());
            let safe_checks = checks[mv.role().index()] & !context.threats.all;
            history.quiet(position, mv, context) / 2
                + params::escape_bonus() * i32::from(danger.contains(mv.from()))
                - params::danger_malus() * i32::from(danger.contains(mv.to()))
                + params::check_bonus() * i32::from(safe_checks.contains(mv.to()))
        });
    }

    /// The moves are listed in place, since copying a whole `MoveList` costs as much as scoring it.
    #[inline(always)]
    fn generate(&mut self, position: &Position, scope: Scope, score: impl Fn(Move) -> i32) {
        let first = self.moves.len();
        position.for_each_move_set(
            scope,
            #[inline(always)]
            |set| set.for_each(|mv| self.moves.push(ScoredMove::new(mv, 0))),
        );
        for scored in &mut self.moves[first..] {
            if let Some(mv) = scored.mv() {
                *scored = ScoredMove::new(mv, score(mv));
            }
        }
    }

    #[inline(always)]
    fn take_best(&mut self) -> Option<Move> {
        let waiting = &self.moves[self.deferred..];
        let (mut best, mut index) = (*waiting.first()?, 0);
        for (place, &scored) in waiting.iter().enumerate() {
            // A branch here would be mispredicted too often.
            (best, index) =
                std::hint::select_unpredictable(scored > best, (scored, place), (best, index));
        }
        self.moves.swap_remove(self.deferred + index).mv()
    }

    fn defer(&mut self, mv: Move) {
        self.moves.push(ScoredMove::new(mv, 0));
        let last = self.moves.len() - 1;
        self.moves.swap(self.deferred, last);
        self.deferred += 1;
    }
}
