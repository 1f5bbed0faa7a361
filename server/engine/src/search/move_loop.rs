//! The loop over a node's moves: pruning, extensions and late move reductions (LMR).

use std::ops::ControlFlow::{self, Break, Continue};

use arrayvec::ArrayVec;
use torres_common::{Move, Position, accelerated};

use super::history;
use super::move_picker::{MovePicker, gives_direct_check, is_quiet};
use super::node::{Node, NodeType, Window};
use super::params::{self, PLY};
use super::transposition::Bound;
use super::worker::{Searched, Worker};
use crate::score::{DECISIVE, DRAW, INFINITE, Value, is_decisive, mated_at};
use crate::see;

impl Worker<'_> {
    /// The best value among the moves, and the move that has it if it beats alpha.
    #[inline(always)]
    pub(super) fn search_moves(&mut self, node: &Node) -> Searched<(Value, Option<Move>)> {
        accelerated(
            #[inline(always)]
            || self.move_loop(node),
        )
    }

    #[inline(always)]
    fn move_loop(&mut self, node: &Node) -> Searched<(Value, Option<Move>)> {
        let Node { position, mut window, depth, ply, .. } = *node;
        let tt_move = node.tt_entry.and_then(|tt_entry| tt_entry.best_move);
        let mut picker = MovePicker::new(tt_move, self.stack[ply].killer);
        let (mut best_value, mut best_move, mut move_count) = (-INFINITE, None, 0);
        let mut failed_low = ArrayVec::<Move, 32>::new();

        while let Some(mv) = picker.next(position, self.history, &self.stack[ply].context) {
            if Some(mv) == node.excluded {
                continue;
            }
            let history_score = is_quiet(position, mv)
                .then(|| self.history.quiet(position, mv, &self.stack[ply].context));
            let reduction = params::late_move_reduction(depth, move_count);
            // While every move so far is mated, any other may be the defence.
            let may_prune = best_value > -DECISIVE;
            if may_prune
                && should_prune(node, &mut picker, mv, history_score, move_count, reduction)
            {
                move_count += 1;
                continue;
            }
            let extension = match self.singular_extension(node, mv)? {
                Continue(plies) => plies,
                Break(value) => return Ok((value, None)),
            };

            let child = self.make_move(position, mv, ply)?;
            self.stack[ply + 1].double_extensions += u32::from(extension > 1);
            let extension =
                if self.is_single_reply_check(&child, ply) { extension.max(1) } else { extension };
            let child_depth = depth - 1 + extension;
            let value = if move_count == 0 {
                -self.search(&child, -window, child_depth, ply + 1, node.node_type.first_child())?
            } else {
                let cutoff_count = self.stack[ply + 1].cutoff_count;
                let reduction =
                    adjust_reduction(node, &child, history_score, cutoff_count, reduction);
                self.search_late_move(
                    &child,
                    window,
                    child_depth,
                    reduction,
                    ply + 1,
                    node.node_type,
                )?
            };
            move_count += 1;

            best_value = best_value.max(value);
            if value > window.alpha {
                (window.alpha, best_move) = (value, Some(mv));
                if node.node_type == NodeType::Pv {
                    self.update_pv(ply, mv);
                }
                if value >= window.beta {
                    self.stack[ply].cutoff_count += 1;
                    self.update_histories(node, mv, value, &failed_low);
                    break;
                }
            } else {
                // Past the capacity, moves are too late to deserve a malus.
                let _ = failed_low.try_push(mv);
            }
        }

        if move_count == 0 {
            let stuck = if position.is_check() { mated_at(ply) } else { DRAW };
            best_value = if node.excluded.is_some() { window.alpha } else { stuck };
        }
        Ok((best_value, best_move))
    }

    /// Searches a move that is not the first: with a null window and reduced (LMR), then at full
    /// depth if it beats alpha, and then in a PV node with the full window (PVS).
    /// `depth` and `ply` are the child's; the window, the node type and the value the parent's.
    #[inline(always)]
    pub(super) fn search_late_move(
        &mut self,
        child: &Position,
        window: Window,
        mut depth: i32,
        reduction: i32,
        ply: usize,
        node_type: NodeType,
    ) -> Searched {
        let null_window = -Window::null(window.alpha + 1);
        let reduced_depth = (depth - reduction).max(1).min(depth);
        let child_type = if node_type == NodeType::Cut { NodeType::All } else { NodeType::Cut };
        let mut value;
        if reduced_depth < depth {
            self.stack[ply].reduction = depth - reduced_depth;
            value = -self.search(child, null_window, reduced_depth, ply, NodeType::Cut)?;
            let lead = value - window.alpha;
            depth += i32::from(lead > params::lmr_deeper_margin());
            depth -= i32::from(lead < params::lmr_shallower_margin() && ply > 1);
            if lead > 0 && depth > reduced_depth {
                value = -self.search(child, null_window, depth, ply, child_type)?;
                self.update_after_second_search(ply, depth, value > window.alpha);
            }
        } else {
            value = -self.search(child, null_window, depth, ply, child_type)?;
        }
        if value > window.alpha && node_type == NodeType::Pv {
            value = -self.search(child, -window, depth, ply, NodeType::Pv)?;
        }
        Ok(value)
    }

    /// Remembers whether the reduced move that led to `ply` held up at full depth.
    #[inline(always)]
    fn update_after_second_search(&mut self, ply: usize, depth: i32, held_up: bool) {
        if let [.., parent, child] = &self.stack[..=ply]
            && child.quiet_move.is_some()
        {
            let bonus = if held_up { history::bonus(depth) } else { -history::bonus(depth) };
            self.history.update_continuations(
                child.context.recent[0],
                parent.context.recent,
                bonus,
            );
        }
    }

    /// Whether the move to `child` is a check with one answer at most, which is extended.
    #[inline(always)]
    fn is_single_reply_check(&self, child: &Position, ply: usize) -> bool {
        child.is_check() && self.may_extend(ply) && child.legal_moves().len() <= 1
    }

    /// Extensions could otherwise follow each other to the end of the game.
    #[inline(always)]
    fn may_extend(&self, ply: usize) -> bool {
        (ply as i32) < 2 * self.root_depth
    }

    /// Tests whether the TT move is the only good one. Gives the plies to add to its search, which
    /// may be a double or a negative extension, or the node's value after a multi-cut.
    #[inline(always)]
    fn singular_extension(&mut self, node: &Node, mv: Move) -> Searched<ControlFlow<Value, i32>> {
        let Node { depth, ply, .. } = *node;
        let Some(tt_entry) = node.tt_entry.filter(|tt_entry| {
            depth >= params::singular_min_depth()
                && tt_entry.best_move == Some(mv)
                && tt_entry.depth >= depth - 3
                && tt_entry.bound != Bound::Upper
                && !is_decisive(tt_entry.value)
                && self.may_extend(ply)
        }) else {
            return Ok(Continue(0));
        };
        let singular_beta = tt_entry.value - params::singular_margin_per_ply() * depth / 16;
        let node_type = if node.node_type == NodeType::Cut { NodeType::Cut } else { NodeType::All };
        let others = Node {
            window: Window::null(singular_beta),
            depth: depth / 2,
            node_type,
            excluded: Some(mv),
            ..*node
        };
        let (value, _) = self.search_moves(&others)?;
        Ok(if value < singular_beta {
            let is_double = value < singular_beta - params::double_extension_margin()
                && node.node_type != NodeType::Pv
                && self.stack[ply].double_extensions < params::MAX_DOUBLE_EXTENSIONS;
            Continue(1 + i32::from(is_double))
        } else if singular_beta >= node.window.beta {
            Break(singular_beta)
        } else {
            Continue(-i32::from(
                tt_entry.value >= node.window.beta || node.node_type == NodeType::Cut,
            ))
        })
    }

    /// A bonus for the move that caused the beta cutoff, and a malus for those that failed low.
    #[inline(always)]
    fn update_histories(
        &mut self,
        node: &Node,
        cutoff_move: Move,
        value: Value,
        failed_low: &[Move],
    ) {
        let Node { position, window, ply, .. } = *node;
        // A cutoff tells more if it is wide, or if the evaluation did not expect it.
        let depth = node.depth
            + i32::from(value > window.beta + params::history_surplus_margin())
            + i32::from(node.eval.is_some_and(|eval| eval < window.beta));
        let (bonus, context) = (history::bonus(depth), self.stack[ply].context);
        let malus = -bonus * params::history_malus() / 16;
        let was_quiet = is_quiet(position, cutoff_move);
        if was_quiet {
            self.stack[ply].killer = Some(cutoff_move);
            self.history.update_quiet(position, cutoff_move, &context, bonus);
        } else {
            self.history.update_capture(position, cutoff_move, bonus);
        }
        for &mv in failed_low {
            if !is_quiet(position, mv) {
                self.history.update_capture(position, mv, malus);
            } else if was_quiet {
                self.history.update_quiet(position, mv, &context, malus);
            }
        }
    }
}

/// Futility pruning, late move pruning (LMP), history pruning and SEE pruning. Only a quiet move
/// has a `history_score`.
#[inline(always)]
fn should_prune(
    node: &Node,
    picker: &mut MovePicker,
    mv: Move,
    history_score: Option<i32>,
    move_count: usize,
    reduction: i32,
) -> bool {
    let Node { position, depth, .. } = *node;
    let keeps_checks = depth >= params::KEEP_CHECKS_MIN_DEPTH;
    if keeps_checks && gives_direct_check(position, mv) {
        return false;
    }
    let cannot_reach_alpha = |depth, gain| {
        depth <= params::FUTILITY_MAX_DEPTH
            && node.eval.is_some_and(|eval| eval + gain <= node.window.alpha)
    };
    let Some(history_score) = history_score else {
        let gain =
            params::material_gain(position, mv) + params::capture_futility_per_ply() * (depth + 1);
        return cannot_reach_alpha(depth, gain) && !gives_direct_check(position, mv)
            || !see::is_at_least(position, mv, -params::see_margin(depth, false));
    };
    let reduced_depth = (depth - reduction / PLY).max(0);
    let is_futile = cannot_reach_alpha(reduced_depth, params::futility_margin(reduced_depth));
    if is_futile || move_count >= params::late_move_count(depth, node.improving) {
        if keeps_checks {
            picker.only_checking_quiets(position)
        } else {
            picker.skip_quiets()
        }
        return true;
    }
    history_score < -params::history_pruning_per_ply() * depth
        || !see::is_at_least(position, mv, -params::see_margin(reduced_depth, true))
}

/// Adjusts the LMR that a move's place in the order gives it, and turns it into plies.
#[inline(always)]
fn adjust_reduction(
    node: &Node,
    child: &Position,
    history_score: Option<i32>,
    cutoff_count: u32,
    usual: i32,
) -> i32 {
    let mut reduction = match history_score {
        Some(history_score) => usual - history_score * params::lmr_history() / 1024,
        None => usual - params::lmr_capture(),
    };
    reduction += match node.node_type {
        NodeType::Pv => -params::lmr_pv(),
        NodeType::Cut => params::lmr_cut_node(),
        NodeType::All => 0,
    };
    reduction += params::lmr_not_improving() * i32::from(!node.improving)
        - params::lmr_was_pv() * i32::from(node.was_pv)
        - params::lmr_check() * i32::from(child.is_check());
    // Quiet moves promise little where the TT move captures, or where siblings keep failing high.
    let tt_move_captures = node
        .tt_entry
        .and_then(|tt_entry| tt_entry.best_move)
        .is_some_and(|mv| node.position.is_capture(mv));
    reduction += params::lmr_tt_capture() * i32::from(tt_move_captures && history_score.is_some())
        + params::lmr_cutoffs() * i32::from(cutoff_count > params::LMR_CUTOFF_COUNT);
    reduction / PLY
}
