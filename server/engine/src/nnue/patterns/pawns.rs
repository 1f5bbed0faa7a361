//! The patterns of pawns: the structure, and passed pawns.

use torres_common::{Bitboard, Color, Rank, Role, Square, attacks};

use super::{Board, View, geometry::*, layout::*};

/// It looks at nothing but pawns.
#[inline(always)]
pub(super) fn structure(board: &Board, us: Color, mut visit: impl FnMut(u16)) {
    let (pawns, their_pawns) = (board.pieces(us, Role::Pawn), board.pieces(!us, Role::Pawn));
    let (defended, attacked) = (pawn_attacks(us, pawns), pawn_attacks(!us, their_pawns));
    let (opposed, blocked) = (front_fill(!us, their_pawns), their_pawns.forward(!us));
    for pawn in pawns {
        let (on, file) = (|squares: Bitboard| any(squares & pawn), pawn.file().index());
        visit(PAWN.row([
            rank(us, pawn).saturating_sub(1),
            file.min(7 - file),
            on(defended),
            on(beside(pawns)),
            on(opposed) + on(blocked),
            on(attacked),
        ]));
    }

    let isolated = pawns & !beside(file_fill(pawns));
    let doubled = pawns & front_fill(us, pawns.forward(us));
    let stopped = (attacked | their_pawns).forward(!us);
    let supportable = front_fill(us, beside(pawns));
    let backward = pawns & !isolated & stopped & !supportable;
    visit(PAWN_FLAWS.row([
        count(isolated),
        count(doubled),
        count((isolated | backward) & !opposed),
    ]));
    visit(PAWN_CHAINS.row([count(pawns & blocked), count(pawns & (beside(pawns) | defended))]));

    let passed = passed_pawns(board, us);
    let candidates = pawns & !passed & !opposed & supportable;
    let are_connected = any(passed & beside(file_fill(passed)));
    visit(PAWN_PROSPECTS.row([count(passed), count(candidates), are_connected]));
}

#[inline(always)]
fn passed_pawns(board: &Board, us: Color) -> Bitboard {
    let (pawns, their_pawns) = (board.pieces(us, Role::Pawn), board.pieces(!us, Role::Pawn));
    pawns & !front_fill(!us, (their_pawns | beside(their_pawns) | pawns).forward(!us))
}

/// 2 if a king stands next to one of the pawns, 1 if two steps away, and otherwise 0.
#[inline(always)]
fn nearness(king: Square, pawns: Bitboard) -> usize {
    let ring = attacks::king(king);
    let wide = ring | beside(ring);
    any(pawns & ring)
        + any(pawns & (wide | wide.forward(Color::White) | wide.forward(Color::Black)))
}

#[inline(always)]
pub(super) fn passers(View { board, us, ours, theirs, .. }: View, visit: &mut impl FnMut(u16)) {
    let (pawns, passed) = (board.pieces(us, Role::Pawn), passed_pawns(board, us));
    let (our_king, their_king) = (board.king(us), board.king(!us));
    let behind = front_fill(!us, passed);
    visit(PAWN_ESCORTS.row([
        any(behind & board.pieces(us, Role::Rook)),
        any(behind & board.pieces(!us, Role::Rook)),
        any(passed & theirs.all & !ours.all),
        nearness(their_king, pawns & !ours.by(Role::Pawn)),
        nearness(our_king, pawns),
    ]));
    for pawn in passed {
        let ahead = Bitboard::from(pawn).forward(us);
        let Some(stop) = ahead.first() else { continue };
        let advance = rank(us, pawn).saturating_sub(1);
        let held = board.occupied() | theirs.all & !ours.all;
        let obstacle =
            any(front_fill(us, ahead) & held) + any(ahead & held) + any(ahead & board.occupied());
        let is_helped = (ours.by(Role::Pawn) | beside(pawns)).contains(pawn);
        let goal = Square::new(pawn.file(), Rank::Eighth.relative_to(us));
        let head_start = distance(their_king, goal).saturating_sub(distance(pawn, goal).min(5));
        visit(PASSER.row([advance, obstacle, is_helped.into(), head_start]));
        let from_stop = |king| distance(king, stop).saturating_sub(1);
        visit(PASSER_AND_KINGS.row([advance, from_stop(our_king), from_stop(their_king)]));
    }
}
