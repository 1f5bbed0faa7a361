//! One position of the tree: the reasons not to search its moves, and what is kept afterwards.

use torres_common::{Move, Position, Role, accelerated};

use super::history::{self, PieceTo};
use super::move_picker::MovePicker;
use super::params;
use super::threats::Threats;
use super::transposition::{Bound, TtEntry};
use super::worker::{Searched, Worker};
use crate::score::{DRAW, INFINITE, MAX_PLY, TB_WIN, Value, is_decisive, mated_at};
use crate::{Wdl, see};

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

    /// A null window, which asks only whether the value reaches `threshold`.
    pub(super) fn null(threshold: Value) -> Self {
        Self { alpha: threshold - 1, beta: threshold }
    }

    pub(super) fn bound(self, value: Value) -> Bound {
        if value >= self.beta {
            Bound::Lower
        } else if value > self.alpha {
            Bound::Exact
        } else {
            Bound::Upper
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

/// What a node is expected to turn out as, in Knuth and Moore's terms.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NodeType {
    /// A PV node: on the principal variation, and searched with an open window.
    Pv,
    /// A cut node: one move will fail high.
    Cut,
    /// An all node: every move will fail low.
    All,
}

impl NodeType {
    /// The type of the node after the first move.
    pub(super) fn first_child(self) -> Self {
        match self {
            Self::Pv => Self::Pv,
            Self::Cut => Self::All,
            Self::All => Self::Cut,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    pub(super) position: &'a Position,
    pub(super) window: Window,
    pub(super) depth: i32,
    pub(super) ply: usize,
    pub(super) node_type: NodeType,
    pub(super) tt_entry: Option<TtEntry>,
    pub(super) eval: Option<Value>,
    pub(super) improving: bool,
    /// Whether the position is on the principal variation, or has been.
    pub(super) was_pv: bool,
    /// The move that a singular search leaves out.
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
        node_type: NodeType,
    ) -> Searched {
        if depth <= 0 && !position.is_check() {
            return self.quiescence(position, window, ply);
        }
        accelerated(
            #[inline(always)]
            || self.alpha_beta(position, window, depth.max(1), ply, node_type),
        )
    }

    #[inline(always)]
    fn alpha_beta(
        &mut self,
        position: &Position,
        window: Window,
        depth: i32,
        ply: usize,
        node_type: NodeType,
    ) -> Searched {
        let reduction = std::mem::take(&mut self.stack[ply].reduction);
        if ply >= MAX_PLY || self.is_draw(position, ply) {
            return Ok(DRAW);
        }
        // Mate distance pruning: no mate from here beats one that is already known nearer the root.
        let window = Window {
            alpha: window.alpha.max(mated_at(ply)),
            beta: window.beta.min(-mated_at(ply + 1)),
        };
        if window.alpha >= window.beta {
            return Ok(window.alpha);
        }

        // Evaluating first gives the TT entry time to arrive from memory.
        let eval = self.static_eval(position, ply);
        let tt_entry = self.shared.tt.probe(position.hash(), ply);
        if let Some(tt_entry) = tt_entry
            && node_type != NodeType::Pv
            && tt_entry.depth >= depth
            && tt_entry.bound.allows_cutoff(tt_entry.value, window.beta)
            && position.halfmove_clock() < params::TT_CUTOFF_MAX_HALFMOVES
        {
            return Ok(tt_entry.value);
        }

        if let Some(value) = self.probe_tablebase(position, window, ply) {
            return Ok(value);
        }

        let improving = self.record_eval(eval, ply);
        let depth = depth + self.hindsight_adjustment(reduction, depth, ply);
        self.stack[ply + 1].killer = None;
        self.stack[ply + 2].cutoff_count = 0;
        let mut node = Node {
            position,
            window,
            depth,
            ply,
            node_type,
            tt_entry,
            eval,
            improving,
            was_pv: node_type == NodeType::Pv || tt_entry.is_some_and(|tt_entry| tt_entry.was_pv),
            excluded: None,
        };
        if let Some(value) = self.prune_node(&node)? {
            return Ok(value);
        }
        if let Some(value) = self.probcut(&node)? {
            return Ok(value);
        }
        // Internal iterative reduction (IIR).
        let lacks_tt_move = tt_entry.is_none_or(|tt_entry| tt_entry.best_move.is_none());
        if lacks_tt_move && node_type != NodeType::All && depth >= params::iir_min_depth() {
            node.depth -= 1;
        }
        self.stack[ply].context.threats = Threats::against_mover(position);
        let (mut value, best_move) = self.search_moves(&node)?;
        // A shallow fail high tends to overstate the lead.
        if value >= window.beta && !is_decisive(value) && !is_decisive(window.beta) {
            value = (value * depth + window.beta) / (depth + 1);
        }
        self.store_result(&node, value, best_move);
        Ok(value)
    }

    /// A value from the endgame tables, unless the search might still better it by finding a mate.
    #[inline(always)]
    fn probe_tablebase(&self, position: &Position, window: Window, ply: usize) -> Option<Value> {
        let win = TB_WIN - ply as Value;
        let tablebase = self.shared.task.tablebase.filter(|_| position.halfmove_clock() == 0)?;
        match tablebase.probe_wdl(position)? {
            Wdl::Win => (window.alpha < win).then_some(win),
            Wdl::Loss => (window.beta > -win).then_some(-win),
            _ => Some(DRAW),
        }
    }

    /// Returns whether the mover is improving: it stands better than on its last turn out of check.
    #[inline(always)]
    fn record_eval(&mut self, eval: Option<Value>, ply: usize) -> bool {
        self.stack[ply].eval = eval;
        let before = |plies| self.stack[ply.checked_sub(plies)?].eval;
        eval > before(2).or_else(|| before(4))
    }

    /// Hindsight extension and reduction: the evaluation now shows what the reduced move did.
    #[inline(always)]
    fn hindsight_adjustment(&self, reduction: i32, depth: i32, ply: usize) -> i32 {
        let evals = (reduction > 0).then(|| self.stack[ply].eval.zip(self.stack[ply - 1].eval));
        match evals.flatten().map(|(ours, theirs)| ours + theirs) {
            Some(..0) if reduction >= params::HINDSIGHT_EXTENSION_MIN_REDUCTION => 1,
            Some(gain) if gain >= params::hindsight_reduction_margin() && depth > 1 => -1,
            _ => 0,
        }
    }

    /// Razoring, reverse futility pruning (RFP) and null move pruning (NMP): a value, if the
    /// position is so far below alpha or above beta that its moves need no search.
    #[inline(always)]
    fn prune_node(&mut self, node: &Node) -> Searched<Option<Value>> {
        let Node { position, window, depth, ply, .. } = *node;
        let Some(eval) = node.eval else { return Ok(None) };
        if node.node_type == NodeType::Pv || is_decisive(window.beta) {
            return Ok(None);
        }
        let estimate = TtEntry::adjust_eval(node.tt_entry, eval);
        let lead = estimate - window.beta;
        if depth <= params::RAZORING_MAX_DEPTH
            && estimate + params::razoring_per_ply() * depth <= window.alpha
        {
            let value = self.quiescence(position, window, ply)?;
            if value <= window.alpha {
                return Ok(Some(value));
            }
        }
        let worsening = self.stack[ply - 1].eval.is_some_and(|theirs| eval + theirs > 0);
        if depth <= params::REVERSE_FUTILITY_MAX_DEPTH
            && lead >= params::reverse_futility_margin(depth, node.improving, worsening)
        {
            return Ok(Some(estimate.midpoint(window.beta)));
        }
        if lead >= 0 && node.node_type == NodeType::Cut && depth >= params::NULL_MOVE_MIN_DEPTH {
            self.null_move_prune(node, lead)
        } else {
            Ok(None)
        }
    }

    /// A side that stays above beta after a null move would do so with a real one, zugzwang apart.
    fn null_move_prune(&mut self, node: &Node, lead: Value) -> Searched<Option<Value>> {
        let Node { position, window, depth, ply, .. } = *node;
        let pieces = position.by_color(position.turn()) & !position.by_role(Role::Pawn);
        let follows_null_move = self.stack[ply].context.recent[0] == PieceTo::NONE;
        let is_allowed =
            pieces.has_several() && !follows_null_move && ply >= self.null_move_min_ply;
        let Some(child) = is_allowed.then(|| position.after_null_move()).flatten() else {
            return Ok(None);
        };

        let reduced_depth = depth - params::null_move_reduction(depth, lead);
        self.push_position(&child, PieceTo::NONE, ply)?;
        let value =
            -self.search(&child, -window, reduced_depth, ply + 1, node.node_type.first_child())?;
        if value < window.beta {
            return Ok(None);
        }
        if depth >= params::NULL_MOVE_VERIFICATION_DEPTH && self.null_move_min_ply == 0 {
            self.null_move_min_ply = ply + 1 + reduced_depth.max(0) as usize * 3 / 4;
            let verified = self.search(position, window, reduced_depth, ply, NodeType::All);
            self.null_move_min_ply = 0;
            if verified? < window.beta {
                return Ok(None);
            }
        }
        Ok(Some(if is_decisive(value) { window.beta } else { value }))
    }

    /// ProbCut: a value, if a good capture beats beta by far in a shallow search.
    #[inline(always)]
    fn probcut(&mut self, node: &Node) -> Searched<Option<Value>> {
        let Node { position, window, ply, node_type, was_pv, .. } = *node;
        let depth = node.depth - params::PROBCUT_REDUCTION;
        let beta = window.beta + params::probcut_margin();
        let is_refuted = |tt_entry: TtEntry| tt_entry.depth > depth && tt_entry.value < beta;
        let Some(eval) = node.eval.filter(|_| {
            depth >= 0
                && node_type != NodeType::Pv
                && !is_decisive(window.beta)
                && !node.tt_entry.is_some_and(is_refuted)
        }) else {
            return Ok(None);
        };
        let mut picker = MovePicker::new(None, None);
        picker.only_good_captures();
        while let Some(mv) = picker.next(position, self.history, &self.stack[ply].context) {
            if !see::is_at_least(position, mv, (beta - eval) * 16 / params::victim_weight()) {
                continue;
            }
            let (child, window) = (self.make_move(position, mv, ply)?, -Window::null(beta));
            let mut value = -self.quiescence(&child, window, ply + 1)?;
            if value >= beta && depth > 0 {
                value = -self.search(&child, window, depth, ply + 1, node_type.first_child())?;
            }
            if value >= beta {
                let (best_move, bound, depth) = (Some(mv), Bound::Lower, depth + 1);
                let tt_entry = TtEntry { best_move, value, bound, depth, was_pv };
                self.shared.tt.store(position.hash(), ply, tt_entry);
                let margin = if is_decisive(value) { 0 } else { params::probcut_margin() };
                return Ok(Some(value - margin));
            }
        }
        Ok(None)
    }

    #[inline(always)]
    fn store_result(&mut self, node: &Node, value: Value, best_move: Option<Move>) {
        let Node { position, depth, ply, .. } = *node;
        let (bound, recent) = (node.window.bound(value), self.stack[ply].context.recent);
        self.shared.tt.store(
            position.hash(),
            ply,
            TtEntry { best_move, value, bound, depth, was_pv: node.was_pv },
        );
        if bound == Bound::Upper
            && let Some(mv) = self.stack[ply].quiet_move
        {
            self.history.update_counter_move(mv, recent, history::bonus(depth));
        }
        // The evaluation is not to blame for missing a capture or a mate.
        if let Some(eval) = node.eval
            && bound.allows_cutoff(value, eval)
            && !is_decisive(value)
            && best_move.is_none_or(|mv| !position.is_capture(mv))
        {
            self.history.correction.update(position, recent, value - eval, depth);
        }
    }
}
