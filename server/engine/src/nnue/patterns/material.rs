//! The patterns of material: which pieces meet which, and whether a lead can win.

use torres_common::Role::{Bishop, Knight, Pawn, Queen, Rook};
use torres_common::{Bitboard, Color};

use super::{View, geometry::*, layout::*};
use crate::feature_group::bucket;

const QUEENSIDE: Bitboard = Bitboard(0x0f0f_0f0f_0f0f_0f0f);

#[inline(always)]
pub(super) fn find(View { board, us, .. }: View, visit: &mut impl FnMut(u16)) {
    let number = |color: Color, role| count(board.pieces(color, role));
    let (ours, theirs) = (|role| number(us, role), |role| number(!us, role));
    visit(MINOR_PIECES.row([ours(Knight), ours(Bishop), theirs(Knight), theirs(Bishop)]));

    let lead_in = |role| ours(role) as i32 - theirs(role) as i32;
    let minor_lead = lead_in(Knight) + lead_in(Bishop);
    visit(MAJOR_PIECES.row([
        ours(Queen),
        theirs(Queen),
        ours(Rook),
        theirs(Rook),
        (minor_lead + 2).max(0) as usize,
    ]));
    visit(PAWN_LEAD.row([(lead_in(Pawn) + 3).max(0) as usize, count(board.officers(!us))]));

    let lead = 3 * minor_lead + 5 * lead_in(Rook) + 9 * lead_in(Queen);
    let bishops = board.pieces(us, Bishop) | board.pieces(!us, Bishop);
    let are_opposite =
        (ours(Bishop) == 1) & (theirs(Bishop) == 1) & (count(bishops & Bitboard::DARK) == 1);
    let are_alone = bishops == board.officers(us) | board.officers(!us);
    let pawns = board.pieces(us, Pawn);
    visit(WINNING_CHANCES.row([
        ours(Pawn),
        bucket(lead, [0, 1, 3, 4]),
        usize::from(are_opposite) + usize::from(are_opposite & are_alone),
        any(pawns & QUEENSIDE) & any(pawns & !QUEENSIDE),
    ]));
}
