//! One position of the tree: the reasons not to search its moves, and what is kept afterwards.

use torres_common::{Move, Position, Role};

use super::history::{self, Arrival};
use super::margins;
use super::table::{Bound, Entry};
use super::worker::{Searched, Worker};
use crate::TableOutcome;
use crate::cpu::accelerated;
use crate::score::{DRAW, INFINITE, MAX_PLY, TABLE_WIN, Value, is_decisive, mated_at};

/// Only values strictly between `alpha` and `beta` need to be exact.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: Value,
    pub(super) beta: Value,
}

impl Window {
    pub(super) fn between(alpha: Value, beta: Value) -> Self {
        Self { alpha: alpha.max(-INFINITE), beta: beta.min(INFINITE) }
    }

    /// Asks only whether the value reaches `threshold`.
    pub(super) fn at(threshold: Value) -> Self {
        Self { alpha: threshold - 1, beta: threshold }
    }

    pub(super) fn bound(self, value: Value) -> Bound {
        if value >= self.beta {
            Bound::AtLeast
        } else if value > self.alpha {
            Bound::Exact
        } else {
            Bound::AtMost
        }
    }
}

/// The window as the opponent sees it.
impl std::ops::Neg for Window {
    type Output = Self;

    fn neg(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

/// What a node is likely to turn out as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Expect {
    /// Part of the best line, which is searched with the most care.
    Best,
    /// One move will refute the opponent's last.
    Cutoff,
    /// No move will be good enough.
    Failure,
}

impl Expect {
    /// What is expected after the first move.
    pub(super) fn next(self) -> Self {
        match self {
            Self::Best => Self::Best,
            Self::Cutoff => Self::Failure,
            Self::Failure => Self::Cutoff,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    pub(super) position: &'a Position,
    pub(super) window: Window,
    pub(super) depth: i32,
    pub(super) ply: usize,
    pub(super) expect: Expect,
    pub(super) entry: Option<Entry>,
    pub(super) eval: Option<Value>,
    pub(super) improving: bool,
    /// A move to leave out, to learn how good the others are.
    pub(super) excluded: Option<Move>,
}

impl Worker<'_> {
    /// The value of `position`, or a bound on it if it lies outside `window`.
    #[inline(always)]
    pub(super) fn search(
        &mut self,
        position: &Position,
        window: Window,
        depth: i32,
        ply: usize,
        expect: Expect,
    ) -> Searched {
        if depth <= 0 && !position.is_check() {
            return self.quiesce(position, window, ply);
        }
        accelerated(
            #[inline(always)]
            || self.visit(position, window, depth.max(1), ply, expect),
        )
    }

    #[inline(always)]
    fn visit(
        &mut self,
        position: &Position,
        window: Window,
        depth: i32,
        ply: usize,
        expect: Expect,
    ) -> Searched {
        let reduction = std::mem::take(&mut self.frames[ply].reduction);
        if ply >= MAX_PLY || self.is_draw(position, ply) {
            return Ok(DRAW);
        }
        // No mate from here beats one that is already known nearer the root.
        let window = Window {
            alpha: window.alpha.max(mated_at(ply)),
            beta: window.beta.min(-mated_at(ply + 1)),
        };
        if window.alpha >= window.beta {
            return Ok(window.alpha);
        }

        // Evaluating first gives the table's entry time to arrive from memory.
        let eval = self.static_value(position, ply);
        let entry = self.shared.table.probe(position.hash(), ply);
        if let Some(entry) = entry
            && expect != Expect::Best
            && entry.depth >= depth
            && entry.bound.decides(entry.value, window.beta)
            && position.halfmove_clock() < margins::TABLE_MAX_HALFMOVES
        {
            return Ok(entry.value);
        }

        if let Some(value) = self.look_up(position, window, ply) {
            return Ok(value);
        }

        let improving = self.note_eval(eval, ply);
        let depth = depth + self.second_thoughts(reduction, depth, ply);
        self.frames[ply + 1].killer = None;
        self.frames[ply + 2].refutations = 0;
        let mut node =
            Node { position, window, depth, ply, expect, entry, eval, improving, excluded: None };
        if let Some(value) = self.shortcut(&node)? {
            return Ok(value);
        }
        let is_uncharted = entry.is_none_or(|entry| entry.best.is_none());
        if is_uncharted && expect != Expect::Failure && depth >= margins::UNCHARTED_MIN_DEPTH {
            node.depth -= 1;
        }
        let (value, best) = self.search_moves(&node)?;
        self.remember(&node, value, best);
        Ok(value)
    }

    /// A value from the endgame tables, unless the search might still better it by finding a mate.
    #[inline(always)]
    fn look_up(&self, position: &Position, window: Window, ply: usize) -> Option<Value> {
        let win = TABLE_WIN - ply as Value;
        let tablebase = self.shared.task.tablebase.filter(|_| position.halfmove_clock() == 0)?;
        match tablebase.outcome(position)? {
            TableOutcome::Win => (window.alpha < win).then_some(win),
            TableOutcome::Loss => (window.beta > -win).then_some(-win),
            _ => Some(DRAW),
        }
    }

    /// Returns whether the mover stands better than on its last turn out of check.
    #[inline(always)]
    fn note_eval(&mut self, eval: Option<Value>, ply: usize) -> bool {
        self.frames[ply].eval = eval;
        let before = |plies| self.frames[ply.checked_sub(plies)?].eval;
        eval > before(2).or_else(|| before(4))
    }

    /// Mends a reduction, now that the evaluation shows what the reduced move did.
    #[inline(always)]
    fn second_thoughts(&self, reduction: i32, depth: i32, ply: usize) -> i32 {
        let evals = (reduction > 0).then(|| self.frames[ply].eval.zip(self.frames[ply - 1].eval));
        match evals.flatten().map(|(ours, theirs)| ours + theirs) {
            Some(..0) if reduction >= margins::REGRETTED_REDUCTION => 1,
            Some(margins::POOR_MOVE_LOSS..) if depth > 1 => -1,
            _ => 0,
        }
    }

    /// A value, if the position is so good that its moves need no search.
    #[inline(always)]
    fn shortcut(&mut self, node: &Node) -> Searched<Option<Value>> {
        let Node { window, depth, .. } = *node;
        let Some(eval) = node.eval else { return Ok(None) };
        if node.expect == Expect::Best || is_decisive(window.beta) {
            return Ok(None);
        }
        let estimate = Entry::refine(node.entry, eval);
        let lead = estimate - window.beta;
        if depth <= margins::SAFE_LEAD_MAX_DEPTH
            && lead >= margins::safe_lead(depth, node.improving)
        {
            return Ok(Some(estimate.midpoint(window.beta)));
        }
        if lead >= 0 && depth >= margins::PASS_MIN_DEPTH {
            self.try_passing(node, lead)
        } else {
            Ok(None)
        }
    }

    /// A side that stays ahead without moving would do so with a move too, zugzwang apart.
    fn try_passing(&mut self, node: &Node, lead: Value) -> Searched<Option<Value>> {
        let Node { position, window, depth, ply, .. } = *node;
        let pieces = position.by_color(position.turn()) & !position.by_role(Role::Pawn);
        let just_passed = self.frames[ply].recent[0] == Arrival::NONE;
        let may_pass = pieces.has_several() && !just_passed && ply >= self.first_passing_ply;
        let Some(child) = may_pass.then(|| position.pass()).flatten() else { return Ok(None) };

        let reduced = depth - margins::pass_reduction(depth, lead);
        self.enter(&child, Arrival::NONE, ply)?;
        let value = -self.search(&child, -window, reduced, ply + 1, node.expect.next())?;
        if value < window.beta {
            return Ok(None);
        }
        if depth >= margins::PASS_CONFIRM_DEPTH && self.first_passing_ply == 0 {
            self.first_passing_ply = ply + 1 + reduced.max(0) as usize * 3 / 4;
            let confirmed = self.search(position, window, reduced, ply, Expect::Failure);
            self.first_passing_ply = 0;
            if confirmed? < window.beta {
                return Ok(None);
            }
        }
        Ok(Some(if is_decisive(value) { window.beta } else { value }))
    }

    #[inline(always)]
    fn remember(&mut self, node: &Node, value: Value, best: Option<Move>) {
        let Node { position, depth, ply, .. } = *node;
        let bound = node.window.bound(value);
        self.shared.table.store(position.hash(), ply, Entry { best, value, bound, depth });
        if bound == Bound::AtMost && self.frames[ply].follows_quiet {
            self.history.reward_answer(self.frames[ply].recent, history::bonus(depth));
        }
        // The evaluation is not to blame for missing a capture or a mate.
        if let Some(eval) = node.eval
            && bound.decides(value, eval)
            && !is_decisive(value)
            && best.is_none_or(|mv| !position.is_capture(mv))
        {
            self.history.corrections.learn(position, value - eval, depth);
        }
    }
}
