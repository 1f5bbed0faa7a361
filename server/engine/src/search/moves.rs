//! The loop over a node's moves: which are skipped, and how deep the others are searched.

use std::ops::ControlFlow::{self, Break, Continue};

use arrayvec::ArrayVec;
use torres_common::{Move, Position};

use super::history;
use super::margins::{self, PLY};
use super::node::{Expect, Node, Window};
use super::picker::{Picker, checks_directly, is_quiet};
use super::table::Bound;
use super::worker::{Searched, Worker};
use crate::cpu::accelerated;
use crate::exchange;
use crate::score::{DECISIVE, DRAW, INFINITE, Value, is_decisive, mated_at};

impl Worker<'_> {
    /// The best value among the moves, and the move that has it if it beats alpha.
    #[inline(always)]
    pub(super) fn search_moves(&mut self, node: &Node) -> Searched<(Value, Option<Move>)> {
        accelerated(
            #[inline(always)]
            || self.try_moves(node),
        )
    }

    #[inline(always)]
    fn try_moves(&mut self, node: &Node) -> Searched<(Value, Option<Move>)> {
        let Node { position, mut window, depth, ply, .. } = *node;
        let remembered = node.entry.and_then(|entry| entry.best);
        let mut picker = Picker::new(remembered, self.frames[ply].killer, self.frames[ply].recent);
        let (mut best_value, mut best_move, mut tried) = (-INFINITE, None, 0);
        let mut failures = ArrayVec::<Move, 32>::new();

        while let Some(mv) = picker.next(position, self.history) {
            if Some(mv) == node.excluded {
                continue;
            }
            let recent = self.frames[ply].recent;
            let record = is_quiet(position, mv).then(|| self.history.quiet(position, mv, recent));
            let reduction = margins::late_move_reduction(depth, tried);
            // While every move so far is mated, any other may be the defence.
            let may_skip = best_value > -DECISIVE;
            if may_skip && is_hopeless(node, &mut picker, mv, record, tried, reduction) {
                tried += 1;
                continue;
            }
            let extension = match self.singularity(node, mv)? {
                Continue(plies) => plies,
                Break(value) => return Ok((value, None)),
            };

            let child = self.descend(position, mv, ply)?;
            self.frames[ply + 1].double_extensions += u32::from(extension > 1);
            let extension = if self.is_forcing(&child, ply) { extension.max(1) } else { extension };
            let child_depth = depth - 1 + extension;
            let value = if tried == 0 {
                -self.search(&child, -window, child_depth, ply + 1, node.expect.next())?
            } else {
                let refutations = self.frames[ply + 1].refutations;
                let reduction = adjust_reduction(node, &child, record, refutations, reduction);
                self.challenge(&child, window, child_depth, reduction, ply + 1, node.expect)?
            };
            tried += 1;

            best_value = best_value.max(value);
            if value > window.alpha {
                (window.alpha, best_move) = (value, Some(mv));
                if node.expect == Expect::Best {
                    self.extend_line(ply, mv);
                }
                if value >= window.beta {
                    self.frames[ply].refutations += 1;
                    self.learn(node, mv, &failures);
                    break;
                }
            } else {
                // Past the capacity, moves are too late to deserve blame.
                let _ = failures.try_push(mv);
            }
        }

        if tried == 0 {
            let stuck = if position.is_check() { mated_at(ply) } else { DRAW };
            best_value = if node.excluded.is_some() { window.alpha } else { stuck };
        }
        Ok((best_value, best_move))
    }

    /// Searches a move that is not the first, cheaply until it shows that it may be the best.
    /// `depth` and `ply` are the child's; the window, the expectation and the value the parent's.
    #[inline(always)]
    pub(super) fn challenge(
        &mut self,
        child: &Position,
        window: Window,
        mut depth: i32,
        reduction: i32,
        ply: usize,
        expect: Expect,
    ) -> Searched {
        let probe = -Window::at(window.alpha + 1);
        let reduced = (depth - reduction).max(1).min(depth);
        let at_full_depth = if expect == Expect::Cutoff { Expect::Failure } else { Expect::Cutoff };
        let mut value = INFINITE;
        if reduced < depth {
            self.frames[ply].reduction = depth - reduced;
            value = -self.search(child, probe, reduced, ply, Expect::Cutoff)?;
            depth += i32::from(value > window.alpha + margins::SURPRISE);
        }
        if value > window.alpha {
            value = -self.search(child, probe, depth, ply, at_full_depth)?;
        }
        if value > window.alpha && expect == Expect::Best {
            value = -self.search(child, -window, depth, ply, Expect::Best)?;
        }
        Ok(value)
    }

    /// Whether the move to `child` is a check with one answer at most, which costs no depth.
    #[inline(always)]
    fn is_forcing(&self, child: &Position, ply: usize) -> bool {
        child.is_check() && self.may_extend(ply) && child.legal_moves().len() <= 1
    }

    /// Extensions could otherwise follow each other to the end of the game.
    #[inline(always)]
    fn may_extend(&self, ply: usize) -> bool {
        (ply as i32) < 2 * self.root_depth
    }

    /// Tests whether the table's move is the only good one. Gives the plies to add to its search,
    /// or the node's value if even the other moves are good enough.
    #[inline(always)]
    fn singularity(&mut self, node: &Node, mv: Move) -> Searched<ControlFlow<Value, i32>> {
        let Node { depth, ply, .. } = *node;
        let Some(entry) = node.entry.filter(|entry| {
            depth >= margins::SINGULAR_MIN_DEPTH
                && entry.best == Some(mv)
                && entry.depth >= depth - 3
                && entry.bound != Bound::AtMost
                && !is_decisive(entry.value)
                && self.may_extend(ply)
        }) else {
            return Ok(Continue(0));
        };
        let bar = entry.value - margins::singular(depth);
        let expect = if node.expect == Expect::Cutoff { Expect::Cutoff } else { Expect::Failure };
        let others =
            Node { window: Window::at(bar), depth: depth / 2, expect, excluded: Some(mv), ..*node };
        let (value, _) = self.search_moves(&others)?;
        Ok(if value < bar {
            let is_forced = value < bar - margins::VERY_SINGULAR
                && node.expect != Expect::Best
                && self.frames[ply].double_extensions < margins::MAX_DOUBLE_EXTENSIONS;
            Continue(1 + i32::from(is_forced))
        } else if bar >= node.window.beta {
            Break(bar)
        } else {
            Continue(-i32::from(entry.value >= node.window.beta || node.expect == Expect::Cutoff))
        })
    }

    /// Credits the move that refuted this position, and blames those that failed to.
    #[inline(always)]
    fn learn(&mut self, node: &Node, refutation: Move, failures: &[Move]) {
        let Node { position, ply, .. } = *node;
        let (bonus, recent) = (history::bonus(node.depth), self.frames[ply].recent);
        let was_quiet = is_quiet(position, refutation);
        if was_quiet {
            self.frames[ply].killer = Some(refutation);
            self.history.reward_quiet(position, refutation, recent, bonus);
        } else {
            self.history.reward_capture(position, refutation, bonus);
        }
        for &mv in failures {
            if !is_quiet(position, mv) {
                self.history.reward_capture(position, mv, -bonus);
            } else if was_quiet {
                self.history.reward_quiet(position, mv, recent, -bonus);
            }
        }
    }
}

/// Whether a move is too late, too slow or too costly to search. Only a quiet one has a `record`.
#[inline(always)]
fn is_hopeless(
    node: &Node,
    picker: &mut Picker,
    mv: Move,
    record: Option<i32>,
    tried: usize,
    reduction: i32,
) -> bool {
    let Node { position, depth, .. } = *node;
    let may_sacrifice = depth >= margins::SACRIFICE_MIN_DEPTH;
    if may_sacrifice && checks_directly(position, mv) {
        return false;
    }
    let Some(record) = record else {
        return !exchange::wins_at_least(position, mv, -margins::affordable_loss(depth, false));
    };
    let reduced = (depth - reduction / PLY).max(0);
    let is_futile = reduced <= margins::FUTILITY_MAX_DEPTH
        && node.eval.is_some_and(|eval| eval + margins::futility(reduced) <= node.window.alpha);
    if is_futile || tried >= margins::move_quota(depth, node.improving) {
        if may_sacrifice {
            picker.keep_quiets_to_checks(position)
        } else {
            picker.skip_quiets()
        }
        return true;
    }
    record < margins::poor_history(depth)
        || !exchange::wins_at_least(position, mv, -margins::affordable_loss(reduced, true))
}

/// Turns the reduction that a move's place in the order gives it into plies.
#[inline(always)]
fn adjust_reduction(
    node: &Node,
    child: &Position,
    record: Option<i32>,
    refutations: u32,
    usual: i32,
) -> i32 {
    let mut reduction = match record {
        Some(record) => usual - record * PLY / margins::HISTORY_PER_PLY,
        None => usual - PLY,
    };
    reduction += match node.expect {
        Expect::Best => -PLY,
        Expect::Cutoff => PLY,
        Expect::Failure => 0,
    };
    reduction += PLY / 2 * i32::from(!node.improving) - 2 * PLY * i32::from(child.is_check());
    // Quiet moves promise little where the best one was a capture, or where siblings keep failing.
    let best_captures =
        node.entry.and_then(|entry| entry.best).is_some_and(|mv| node.position.is_capture(mv));
    reduction += PLY * 3 / 4
        * (i32::from(best_captures && record.is_some())
            + i32::from(refutations > margins::MANY_REFUTATIONS));
    reduction / PLY
}
