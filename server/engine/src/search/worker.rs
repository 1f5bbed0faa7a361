//! One thread's state, and its steps down the tree.

use std::sync::atomic::Ordering::Relaxed;

use arrayvec::ArrayVec;
use torres_common::{Move, Position, Role};

use super::Shared;
use super::history::{Butterfly, Context, History, PieceTo};
use super::move_picker::is_quiet;
use super::params;
use crate::evaluator::Evaluator;
use crate::score::{DECISIVE, MAX_PLY, Value};

/// The nodes between two looks at the clock and at the other threads.
const POLL_INTERVAL: u64 = 1024;

/// The search was told to stop, and the value that it was working on is unknown.
pub(super) struct Aborted;

pub(super) type Searched<T = Value> = Result<T, Aborted>;

/// What is known about one position on the path from the root.
#[derive(Clone, Default)]
pub(super) struct StackEntry {
    /// The moves that led here, and the threats, which are known only where quiet moves are tried.
    pub(super) context: Context,
    /// The static evaluation, which a position in check lacks.
    pub(super) eval: Option<Value>,
    /// The killer move: the quiet move that caused a sibling's beta cutoff.
    pub(super) killer: Option<Move>,
    /// The move that led here, if it was quiet.
    pub(super) quiet_move: Option<Butterfly>,
    /// The plies by which the move that led here is being searched less deeply.
    pub(super) reduction: i32,
    /// How many of the positions at this ply had a beta cutoff since their grandparent was entered.
    pub(super) cutoff_count: u32,
    /// The plies since a capture, a pawn move or a null move, across which nothing repeats.
    reversible_plies: usize,
    /// The double extensions on the way here.
    pub(super) double_extensions: u32,
    /// The principal variation (PV) from here.
    pub(super) pv: ArrayVec<Move, MAX_PLY>,
}

pub(super) struct Worker<'a> {
    pub(super) shared: &'a Shared<'a>,
    pub(super) history: &'a mut History,
    pub(super) evaluator: Evaluator<'a>,
    pub(super) stack: Box<[StackEntry; MAX_PLY + 2]>,
    /// The positions before the root that could recur, then those on the path.
    hashes: Vec<u64>,
    root_index: usize,
    pub(super) nodes: u64,
    nodes_reported: u64,
    next_poll: u64,
    /// The depth of the iteration under way.
    pub(super) root_depth: i32,
    /// While a null move is being verified, no other is tried nearer the root than this.
    pub(super) null_move_min_ply: usize,
}

impl<'a> Worker<'a> {
    pub(super) fn new(
        shared: &'a Shared<'a>,
        history: &'a mut History,
        evaluator: Evaluator<'a>,
    ) -> Self {
        let game = shared.task.game;
        let irrelevant = game.ply().saturating_sub(game.position().halfmove_clock() as usize);
        let mut hashes: Vec<_> =
            game.history().skip(irrelevant).map(|(past, _)| past.hash()).collect();
        let root_index = hashes.len();
        hashes.resize(root_index + MAX_PLY + 1, game.position().hash());
        Self {
            shared,
            history,
            evaluator,
            stack: Box::new(std::array::from_fn(|_| StackEntry::default())),
            hashes,
            root_index,
            nodes: 0,
            nodes_reported: 0,
            next_poll: 0,
            root_depth: 0,
            null_move_min_ply: 0,
        }
    }

    /// Plays `mv` in the position at `ply`.
    #[inline(always)]
    pub(super) fn make_move(
        &mut self,
        position: &Position,
        mv: Move,
        ply: usize,
    ) -> Searched<Position> {
        let child = position.after_unchecked(mv);
        self.push_position(&child, PieceTo::of(position, mv), ply)?;
        self.stack[ply + 1].quiet_move = is_quiet(position, mv)
            .then(|| Butterfly::of(position, mv, &self.stack[ply].context.threats));
        Ok(child)
    }

    /// Makes `child` the position after the one at `ply`.
    #[inline(always)]
    pub(super) fn push_position(
        &mut self,
        child: &Position,
        piece_to: PieceTo,
        ply: usize,
    ) -> Searched<()> {
        self.shared.tt.prefetch(child.hash());
        self.shared.evals.prefetch(child.hash());
        self.hashes[self.root_index + ply + 1] = child.hash();
        self.stack[ply + 1].context.recent = [piece_to, self.stack[ply].context.recent[0]];
        self.stack[ply + 1].double_extensions = self.stack[ply].double_extensions;
        self.stack[ply + 1].quiet_move = None;
        let before = if ply == 0 { self.root_index } else { self.stack[ply].reversible_plies };
        self.stack[ply + 1].reversible_plies = if piece_to == PieceTo::NONE {
            0
        } else {
            (before + 1).min(child.halfmove_clock() as usize)
        };
        self.stack[ply + 1].pv.clear();
        self.nodes += 1;
        if self.nodes >= self.next_poll { self.poll() } else { Ok(()) }
    }

    #[cold]
    fn poll(&mut self) -> Searched<()> {
        let Shared { task, finished, .. } = self.shared;
        let nodes_left = task.limits.nodes.unwrap_or(u64::MAX).saturating_sub(self.total_nodes());
        self.next_poll = self.nodes + nodes_left.min(POLL_INTERVAL);
        let is_late = || task.limits.deadline().is_some_and(|limit| task.has_spent(limit));
        let must_stop =
            nodes_left == 0 || task.stop.is_stopped() || finished.is_stopped() || is_late();
        // The first iteration is let finish, so that no move is played unseen. Only a board full
        // of queens makes it long.
        let may_stop = self.root_depth > 1 || self.nodes > 16 * POLL_INTERVAL;
        if must_stop && may_stop { Err(Aborted) } else { Ok(()) }
    }

    /// The nodes of all threads.
    pub(super) fn total_nodes(&mut self) -> u64 {
        let fresh = self.nodes - std::mem::replace(&mut self.nodes_reported, self.nodes);
        self.shared.nodes.fetch_add(fresh, Relaxed) + fresh
    }

    /// Makes `mv`, and the PV after it, the PV at `ply`.
    pub(super) fn update_pv(&mut self, ply: usize, mv: Move) {
        if let [parent, child, ..] = &mut self.stack[ply..] {
            parent.pv.clear();
            parent.pv.push(mv);
            parent.pv.extend(child.pv.iter().copied());
        }
    }

    #[inline(always)]
    pub(super) fn is_draw(&self, position: &Position, ply: usize) -> bool {
        if position.halfmove_clock() >= 100 {
            return !position.is_checkmate();
        }
        // What can be repeated once within the search can be repeated again.
        let (now, mut seen_in_game) = (self.root_index + ply, false);
        let mut plies_ago = 4;
        while plies_ago <= self.stack[ply].reversible_plies {
            if self.hashes[now - plies_ago] == position.hash() {
                if plies_ago <= ply || seen_in_game {
                    return true;
                }
                seen_in_game = true;
            }
            plies_ago += 2;
        }
        position.is_insufficient_material()
    }

    /// The evaluation with its correction history. It fades as pieces and the fifty moves run out.
    #[inline(always)]
    pub(super) fn static_eval(&mut self, position: &Position, ply: usize) -> Option<Value> {
        self.evaluator.update(position, ply);
        if position.is_check() {
            return None;
        }
        let value = self.shared.evals.get_or(
            position.hash(),
            #[inline(always)]
            || match self.evaluator.evaluate(position, ply) {
                value if self.evaluator.is_nnue() => value * nnue_scale(position) / 256,
                value => value,
            },
        );
        let faded = value * (256 - position.halfmove_clock().min(100) as Value) / 256;
        let correction = self.history.correction.get(position, self.stack[ply].context.recent);
        Some((faded + correction).clamp(1 - DECISIVE, DECISIVE - 1))
    }
}

/// In 256ths. Promotions can pass the 62 pawns' worth of a full set, and add nothing.
#[inline(always)]
fn nnue_scale(position: &Position) -> Value {
    let count = |role| position.by_role(role).count() as Value;
    let pawns_worth = 3 * (count(Role::Knight) + count(Role::Bishop))
        + 5 * count(Role::Rook)
        + 9 * count(Role::Queen);
    params::nnue_scale_base() + params::nnue_scale_per_pawn() * pawns_worth.min(62) / 16
}
