//! Pawn structure and passed pawns.

use torres_common::{Bitboard, Color, Position, Rank, Role, Square};

use super::placement::{self, distance};
use super::{Reach, Weight};

const ISOLATED: Weight = Weight(-8, -12);
const DOUBLED: Weight = Weight(-10, -20);
const BACKWARD: Weight = Weight(-7, -7);
/// By rank, for a pawn that a neighbour guards or stands beside.
const CONNECTED: [i32; 8] = [0, 2, 7, 9, 16, 34, 60, 0];
/// By rank, how much everything about a passed pawn matters.
const URGENCY: [i32; 8] = [0, 0, 1, 3, 6, 11, 17, 0];
const PASSED: Weight = Weight(0, 10);
const PASSED_PER_URGENCY: Weight = Weight(4, 5);
const FREE_STEP_PER_URGENCY: Weight = Weight(1, 3);
/// For a pawn that the enemy king cannot catch, when it has no other piece.
const UNSTOPPABLE: Weight = Weight(0, 400);

/// The squares in front of `squares`, as `color` moves.
#[inline(always)]
pub(super) fn ahead_of(squares: Bitboard, color: Color) -> Bitboard {
    let shift = |bits: u64, by| if color == Color::White { bits << by } else { bits >> by };
    Bitboard([8, 16, 32].into_iter().fold(shift(squares.0, 8), |bits, by| bits | shift(bits, by)))
}

#[inline(always)]
pub(super) fn beside(squares: Bitboard) -> Bitboard {
    squares.west() | squares.east()
}

#[inline(always)]
pub(super) fn structure(position: &Position, us: Color, ours: &Reach, theirs: &Reach) -> Weight {
    let pawns = position.pieces(us, Role::Pawn);
    let (front, rear) = (ahead_of(pawns, us), ahead_of(pawns, !us));
    let isolated = pawns & !beside(pawns | front | rear);
    let backward = pawns & !isolated & !beside(pawns | front) & theirs.of(Role::Pawn).forward(!us);
    let mut total = ISOLATED * isolated.count()
        + DOUBLED * (pawns & rear).count()
        + BACKWARD * backward.count();

    for pawn in pawns {
        total += placement::of(us, Role::Pawn, pawn);
    }
    let connected = pawns & (ours.of(Role::Pawn) | beside(pawns));
    for (rank, bonus) in Rank::ALL.into_iter().zip(CONNECTED) {
        total += Weight(bonus, bonus * 3 / 4) * (connected & rank.relative_to(us)).count();
    }
    let opposed = ahead_of(position.pieces(!us, Role::Pawn), !us);
    for pawn in pawns & !(opposed | beside(opposed) | rear) {
        total += passed(position, us, pawn, theirs);
    }
    total
}

#[inline(always)]
fn passed(position: &Position, us: Color, pawn: Square, theirs: &Reach) -> Weight {
    let Some(step) = Bitboard::from(pawn).forward(us).first() else { return PASSED };
    let rank = pawn.rank().relative_to(us).index();
    let (our_king, their_king) = (position.king(us), position.king(!us));
    let escort = 2 * distance(their_king, step).min(5) - distance(our_king, step).min(5) - 3;
    let mut per_urgency = PASSED_PER_URGENCY + Weight(0, escort);
    if !(position.occupied() | theirs.all).contains(step) {
        per_urgency += FREE_STEP_PER_URGENCY;
    }
    let mut total = PASSED + per_urgency * URGENCY[rank];

    let has_only_king = !(position.by_color(!us) & !position.by_role(Role::Pawn)).has_several();
    if has_only_king && !ahead_of(pawn.into(), us).intersects(position.occupied()) {
        let crown = Square::new(pawn.file(), Rank::Eighth.relative_to(us));
        let head_start = i32::from(position.turn() != us);
        if distance(their_king, crown) - head_start > (7 - rank as i32).min(5) {
            total += UNSTOPPABLE;
        }
    }
    total
}
