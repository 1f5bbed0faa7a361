//! The search's parameters: margins, depths and reductions. Depths are in plies, and margins in
//! centipawns.
//!
//! `improving` means that the static evaluation is better than on the mover's previous turn.

use std::sync::LazyLock;

use torres_common::{Move, Position};

use super::tunable::tunable;
use crate::score::Value;
use crate::see;

/// Late move reductions (LMR) are summed in fractions of a ply.
pub(super) const PLY: i32 = 1024;

// Each has its value, and the step by which tuning varies it.
tunable! {
    /// Half the width of the first aspiration window around the previous iteration's value.
    aspiration_window = 14, 6;
    /// The NNUE's scale with no piece left, in 256ths. A lead counts for more with more pieces.
    nnue_scale_base = 205, 30;
    /// What each pawn's worth of pieces on the board adds to that, in sixteenths.
    nnue_scale_per_pawn = 25, 14;

    /// Internal iterative reduction (IIR): a node this deep with no TT move loses a ply.
    iir_min_depth = 3, 1;

    /// Reverse futility pruning (RFP): the lead that the opponent may undo with no ply left.
    rfp_base = 15, 20;
    /// What each ply adds to that.
    rfp_per_ply = 65, 18;
    /// An improving side needs this much less.
    rfp_improving = 76, 30;
    /// So does one whose opponent has just made things worse for itself.
    rfp_worsening = 20, 15;
    /// Razoring: a deficit of this much for each ply is made up by a capture or not at all.
    razoring_per_ply = 350, 120;

    /// Null move pruning (NMP): the least reduction, in [`PLY`] units.
    nmp_base = 4500, 800;
    /// The lead over beta that earns a ply more.
    nmp_lead_per_ply = 200, 80;

    /// ProbCut: a capture that beats beta by this much in a shallow search is taken to hold.
    probcut_margin = 200, 70;

    /// Late move pruning (LMP): the moves that an improving side tries with no ply left.
    lmp_base = 8, 3;
    /// Those that the square of the depth adds, in sixteenths.
    lmp_growth = 21, 8;
    /// Futility pruning: the most that a quiet move gains with no ply left.
    futility_base = 110, 40;
    /// What each ply adds to that.
    futility_per_ply = 100, 30;
    /// What a victim is worth to the evaluation, in sixteenths of its worth in an exchange.
    victim_weight = 24, 7;
    /// The most that a capture gains for each ply, beyond the material that it wins.
    capture_futility_per_ply = 125, 50;
    /// History pruning: the bad history, for each ply, at which a quiet move is dropped.
    history_pruning_per_ply = 3500, 1500;
    /// SEE pruning: the material that a quiet move may lose, by the square of the depth.
    see_quiet_margin = 23, 10;
    /// What a capture may lose, for each ply.
    see_capture_margin = 100, 35;

    /// Delta pruning: the most that a capture in quiescence search gains beyond its material.
    delta_margin = 150, 60;
    /// It is off against fewer pieces than this, since losing one of those changes everything.
    delta_min_pieces = 2, 1;
    /// The captures that quiescence search tries in one position.
    quiescence_moves = 3, 1;

    /// A singular extension is considered from this depth.
    singular_min_depth = 5, 1;
    /// How far every other move must fall short for each ply, in sixteenths.
    singular_margin_per_ply = 22, 10;
    /// Falling short by this much more earns the singular move a second ply.
    double_extension_margin = 22, 15;

    /// LMR, in [`PLY`] units: the reduction of any move but the first.
    lmr_base = 780, 300;
    /// The factor of the logarithms of the depth and of the move's place in the order.
    lmr_growth = 445, 90;
    /// Less, for a history score of 1,024.
    lmr_history = 114, 50;
    /// Less for a capture or a promotion.
    lmr_capture = 1024, 450;
    /// Less for a check.
    lmr_check = 1350, 600;
    /// Less at the root.
    lmr_root = 950, 600;
    /// Less in a PV node.
    lmr_pv = 480, 500;
    /// Less in a position that is or has been on the PV.
    lmr_was_pv = 620, 500;
    /// More in a cut node.
    lmr_cut_node = 820, 500;
    /// More for a side that is not improving.
    lmr_not_improving = 620, 400;
    /// More for a quiet move where the TT move captures.
    lmr_tt_capture = 820, 450;
    /// More where the siblings keep failing high.
    lmr_cutoffs = 900, 450;
    /// A reduced move that beats alpha by this much is searched again a ply deeper than usual.
    lmr_deeper_margin = 55, 30;
    /// One that beats it by less than this gets a ply less.
    lmr_shallower_margin = 7, 6;
    /// A reduced move that lowered its side's evaluation by this much loses another ply.
    hindsight_reduction_margin = 80, 50;

    /// The history bonus for a move that causes a cutoff, for each ply of depth.
    history_bonus_per_ply = 190, 80;
    /// A cutoff by this margin counts for a ply more.
    history_surplus_margin = 60, 40;
    /// What the moves before it lose, in sixteenths of that bonus.
    history_malus = 22, 7;
    /// The most that one cutoff earns.
    max_history_bonus = 1700, 600;
    /// The weight of butterfly history, where that of each continuation history is 64.
    butterfly_weight = 46, 22;
    /// The same of pawn history.
    pawn_history_weight = 56, 32;
    /// Move ordering: for a piece that leaves a square that a lesser piece attacks.
    escape_bonus = 6500, 3000;
    /// Against one that comes to such a square.
    danger_malus = 6800, 3000;
    /// For a check from a square that nothing attacks.
    check_bonus = 5500, 3500;
    /// The weight of capture history beside the victim's value, in 256ths.
    capture_history_weight = 20, 10;
    /// The material that a capture may lose and still count as good, for a history of 1,024.
    good_capture_margin = 9, 8;

    /// How fast correction history follows an error.
    correction_rate = 23, 8;
    /// The weight of what it knows of the pawns, in 64ths.
    correction_by_pawns = 60, 28;
    /// The same of each side's other pieces.
    correction_by_pieces = 62, 28;
    /// The same of the last two moves.
    correction_by_moves = 75, 40;
}

/// Shallower iterations swing too much for a narrow window.
pub(super) const ASPIRATION_MIN_DEPTH: i32 = 4;
/// From this value on, a fail high at the root is searched again at full depth. The search is after
/// a mate by then, which a shallower one would lose again.
pub(super) const ASPIRATION_FULL_DEPTH_VALUE: Value = 1500;

/// Time management: scales the soft limit, after which no deeper iteration starts. It is longer if
/// the best move is new, took a small share of the nodes or has lost value.
pub(super) fn soft_limit_scale(stability: u32, node_share: f64, score_drop: Value) -> f64 {
    let by_stability = 1.25 - 0.06 * f64::from(stability.min(7));
    let by_score = 1.0 + f64::from(score_drop.clamp(-10, 50)) / 100.0;
    by_stability * by_score * (1.6 - node_share)
}

/// Nearer the fifty-move rule than this, a stored value may come from a path on which it was far.
pub(super) const TT_CUTOFF_MAX_HALFMOVES: u32 = 90;

pub(super) const RAZORING_MAX_DEPTH: i32 = 4;

pub(super) const REVERSE_FUTILITY_MAX_DEPTH: i32 = 8;
/// A lead over beta that the opponent is not expected to undo in `depth` plies.
pub(super) fn reverse_futility_margin(depth: i32, improving: bool, worsening: bool) -> Value {
    let relief = rfp_improving() * i32::from(improving) + rfp_worsening() * i32::from(worsening);
    (rfp_base() + rfp_per_ply() * depth - relief).max(0)
}

/// ProbCut searches this much less deeply, and only where that leaves quiescence search at least.
pub(super) const PROBCUT_REDUCTION: i32 = 4;

pub(super) const NULL_MOVE_MIN_DEPTH: i32 = 3;
/// From here a null move's cutoff needs a verification search of real moves, in case of zugzwang.
pub(super) const NULL_MOVE_VERIFICATION_DEPTH: i32 = 10;
/// How much shallower the search after a null move is, given the lead over beta.
pub(super) fn null_move_reduction(depth: i32, lead: Value) -> i32 {
    (nmp_base() + depth * PLY / 4) / PLY + (lead / nmp_lead_per_ply()).min(3)
}

/// Late move pruning (LMP): the number of moves after which the remaining quiet ones are dropped.
pub(super) fn late_move_count(depth: i32, improving: bool) -> usize {
    ((lmp_base() + lmp_growth() * depth * depth / 16) >> i32::from(!improving)) as usize
}

/// What a capture or a promotion adds to the evaluation by its material alone.
#[inline(always)]
pub(super) fn material_gain(position: &Position, mv: Move) -> Value {
    see::immediate_gain(position, mv) * victim_weight() / 16
}

pub(super) const FUTILITY_MAX_DEPTH: i32 = 7;
/// The most that a quiet move is expected to gain.
pub(super) fn futility_margin(depth: i32) -> Value {
    futility_base() + futility_per_ply() * depth
}

/// SEE pruning: the material that a move may lose in an exchange and still be searched.
pub(super) fn see_margin(depth: i32, is_quiet: bool) -> Value {
    if is_quiet { see_quiet_margin() * depth * depth } else { see_capture_margin() * depth }
}

/// From here a check is never pruned, however late it comes and whatever it seems to cost.
pub(super) const KEEP_CHECKS_MIN_DEPTH: i32 = 2;

/// Bounds the double extensions on one path, which could otherwise go on for ever.
pub(super) const MAX_DOUBLE_EXTENSIONS: u32 = 5;

/// So many cutoffs among the siblings make the next one likely to fail high too.
pub(super) const LMR_CUTOFF_COUNT: u32 = 3;

/// A move that was reduced by this much gets a ply back if it raised its side's evaluation.
pub(super) const HINDSIGHT_EXTENSION_MIN_REDUCTION: i32 = 3;

/// The reduction, in [`PLY`] units, of a move that comes after `move_count` others.
pub(super) fn late_move_reduction(depth: i32, move_count: usize) -> i32 {
    static LOGARITHMS: LazyLock<[f32; 64]> =
        LazyLock::new(|| std::array::from_fn(|n| (n.max(1) as f32).ln()));
    let ln = |n: usize| LOGARITHMS[n.min(63)];
    lmr_base() + (ln(depth as usize) * ln(move_count + 1) * lmr_growth() as f32) as i32
}

/// The plies by which a late quiet move is reduced at the root.
pub(super) fn root_reduction(depth: i32, move_count: usize) -> i32 {
    (late_move_reduction(depth, move_count) - lmr_root()) / PLY
}
