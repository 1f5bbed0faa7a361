//! The numbers that decide which moves are not worth a full look. Depths are in plies.
//!
//! `improving` means that the mover stands better than it did on its previous turn.

use std::sync::LazyLock;

use crate::score::Value;

/// Half the width of the first window around the previous iteration's value.
pub(super) const ASPIRATION_WINDOW: Value = 16;
/// Shallower iterations swing too much for a narrow window.
pub(super) const ASPIRATION_MIN_DEPTH: i32 = 4;

/// From this value on the search is after a mate, which a shallower search would lose again.
pub(super) const WON: Value = 1500;

/// The part of its share of the clock after which the search starts no deeper iteration. It is
/// more if the best move is new, took a small part of the nodes (`focus`) or has lost value.
pub(super) fn patience(steady_iterations: u32, focus: f64, loss: Value) -> f64 {
    let doubt = 1.25 - 0.06 * f64::from(steady_iterations.min(7));
    let worry = 1.0 + f64::from(loss.clamp(-10, 50)) / 100.0;
    doubt * worry * (1.6 - focus)
}

/// Nearer the fifty-move rule than this, a stored value may come from a path on which it was far.
pub(super) const TABLE_MAX_HALFMOVES: u32 = 90;

/// With no move from the table, a node this deep is searched one ply less: it is likely a dull one.
pub(super) const UNCHARTED_MIN_DEPTH: i32 = 4;

pub(super) const SAFE_LEAD_MAX_DEPTH: i32 = 8;
/// A lead over beta that the opponent is not expected to undo in `depth` plies.
pub(super) fn safe_lead(depth: i32, improving: bool) -> Value {
    20 + 70 * (depth - i32::from(improving))
}

pub(super) const PASS_MIN_DEPTH: i32 = 3;
/// From here a pass is confirmed by a search of real moves, in case of zugzwang.
pub(super) const PASS_CONFIRM_DEPTH: i32 = 10;
/// How much shallower the search after a passed turn is.
pub(super) fn pass_reduction(depth: i32, lead: Value) -> i32 {
    4 + depth / 4 + (lead / 200).min(3)
}

/// The number of moves after which the remaining quiet ones are dropped.
pub(super) fn move_quota(depth: i32, improving: bool) -> usize {
    ((4 + depth * depth) / (2 - i32::from(improving))) as usize
}

pub(super) const FUTILITY_MAX_DEPTH: i32 = 7;
/// The most that a quiet move is expected to gain.
pub(super) fn futility(depth: i32) -> Value {
    110 + 90 * depth
}

/// The most that a capture is expected to gain beyond the material that it wins.
pub(super) const CAPTURE_FUTILITY: Value = 160;

/// The record below which a quiet move is dropped.
pub(super) fn poor_history(depth: i32) -> i32 {
    -3000 * depth
}

/// The material that a move may lose in an exchange and still be searched.
pub(super) fn affordable_loss(depth: i32, is_quiet: bool) -> Value {
    if is_quiet { 25 * depth * depth } else { 95 * depth }
}

/// From here a check is searched however late it comes and whatever it seems to cost.
pub(super) const SACRIFICE_MIN_DEPTH: i32 = 2;

pub(super) const SINGULAR_MIN_DEPTH: i32 = 7;
/// How far every other move must fall short for the table's move to count as the only one.
pub(super) fn singular(depth: i32) -> Value {
    3 * depth / 2
}
/// Falling short by this much more earns the only move a second ply.
pub(super) const VERY_SINGULAR: Value = 25;
/// Bounds the second plies on one path, which could otherwise go on for ever.
pub(super) const MAX_DOUBLE_EXTENSIONS: u32 = 5;

/// Reductions are summed in fractions of a ply.
pub(super) const PLY: i32 = 1024;
/// The history that is worth one ply of reduction.
pub(super) const HISTORY_PER_PLY: i32 = 9000;

/// So many refuted siblings make the next one likely to be refuted too.
pub(super) const MANY_REFUTATIONS: u32 = 3;
/// A move that was reduced by this much gets a ply back if it raised its side's evaluation.
pub(super) const REGRETTED_REDUCTION: i32 = 3;
/// A reduced move that lowered its side's evaluation by this much loses another ply.
pub(super) const POOR_MOVE_LOSS: Value = 90;
/// A reduced move that beats alpha by this much is searched again a ply deeper than usual.
pub(super) const SURPRISE: Value = 60;

/// The reduction, in [`PLY`] units, of a move that comes after `tried` others.
pub(super) fn late_move_reduction(depth: i32, tried: usize) -> i32 {
    static LOGARITHMS: LazyLock<[f32; 64]> =
        LazyLock::new(|| std::array::from_fn(|n| (n.max(1) as f32).ln()));
    let ln = |n: usize| LOGARITHMS[n.min(63)];
    ((0.7 + ln(depth as usize) * ln(tried + 1) / 2.4) * PLY as f32) as i32
}

/// The plies by which a late quiet move is reduced at the root.
pub(super) fn root_reduction(depth: i32, tried: usize) -> i32 {
    late_move_reduction(depth, tried) / PLY - 1
}
