//! The patterns of our threats against their pieces and their king.

use torres_common::{Bitboard, Role, attacks};

use super::{View, geometry::*, layout::*};

#[inline(always)]
pub(super) fn threats(view: View, visit: &mut impl FnMut(u16)) {
    let View { board, us, ours, theirs, .. } = view;
    let (pieces, pawns) = (board.officers(!us), board.pieces(!us, Role::Pawn));
    let (rooks, queens) = (board.pieces(!us, Role::Rook), board.pieces(!us, Role::Queen));
    let (by_minors, by_rooks) =
        (ours.by(Role::Knight) | ours.by(Role::Bishop), ours.by(Role::Rook));
    let by_lesser = pieces & ours.by(Role::Pawn) | (rooks | queens) & by_minors | queens & by_rooks;
    let weak = ours.all & !theirs.by(Role::Pawn);
    let hanging = weak & (!theirs.all | ours.twice & !theirs.twice);
    let safe = !board.occupied() & !theirs.by(Role::Pawn) & (ours.all | !theirs.all);
    let pushes = board.pieces(us, Role::Pawn).forward(us) & safe;
    visit(THREATS.row([
        count(by_lesser),
        count(pieces & hanging),
        any(queens & ours.all),
        any(pieces & pawn_attacks(us, pushes)),
    ]));
    visit(PRESSURE.row([count(pawns & weak), count(pawns & hanging), count(pieces & weak)]));
    visit(CONTROL.row([count(hanging) / 3, count(pieces & !theirs.all)]));

    let minors = pieces & !(rooks | queens);
    visit(TARGETS.row([
        any(minors & by_minors),
        any(rooks & by_minors),
        any(pawns & weak & by_minors),
        any(pawns & weak & by_rooks),
        any(minors & by_rooks),
        any((minors | rooks) & ours.by(Role::Queen)),
    ]));
}

#[inline(always)]
pub(super) fn pins(View { board, us, theirs, .. }: View, visit: &mut impl FnMut(u16)) {
    let [bishops, rooks, queens] =
        [Role::Bishop, Role::Rook, Role::Queen].map(|role| board.pieces(us, role));
    let blockers = {
        #[inline(always)]
        |target, on_diagonals: Bitboard, on_lines: Bitboard| {
            let snipers = attacks::bishop(target, Bitboard::EMPTY) & on_diagonals
                | attacks::rook(target, Bitboard::EMPTY) & on_lines;
            let mut blockers = Bitboard::EMPTY;
            for sniper in snipers {
                let between = attacks::between(target, sniper) & board.occupied();
                blockers |= if between.has_several() { Bitboard::EMPTY } else { between };
            }
            blockers
        }
    };
    let of_king = blockers(board.king(!us), bishops | queens, rooks | queens);
    let mut of_queen = Bitboard::EMPTY;
    for queen in board.pieces(!us, Role::Queen) {
        of_queen |= blockers(queen, bishops, rooks);
    }
    let pinned = of_king & board.officers(!us);
    visit(PINS.row([
        any(of_king & board.pieces(!us, Role::Pawn)),
        any(pinned) + any(pinned & !theirs.by(Role::Pawn)),
        any(of_king & board.officers(us)),
        any(of_queen & board.officers(!us)),
        any(of_queen & board.officers(us)),
    ]));
}

#[inline(always)]
pub(super) fn on_king(
    View { board, us, ours, theirs, pressure }: View,
    visit: &mut impl FnMut(u16),
) {
    let king = board.king(!us);
    let ring = attacks::king(king);
    // A king or a queen alone is a poor defender.
    let poorly_defended =
        !theirs.twice & (!theirs.all | theirs.by(Role::King) | theirs.by(Role::Queen));
    let weak = ours.all & poorly_defended;
    let has_queen = any(board.pieces(us, Role::Queen));
    let zone = king_zone(!us, king);
    visit(KING_ATTACK.row([pressure.attackers, has_queen, count(weak & zone)]));
    visit(KING_ZONE.row([
        any(zone & ours.by(Role::Knight)),
        any(zone & ours.by(Role::Bishop)),
        any(zone & ours.by(Role::Pawn)),
        count(zone & ours.by(Role::Rook)),
        count(zone & ours.by(Role::Queen)),
    ]));

    let safe = !board.by_color(us) & (!theirs.all | weak & ours.twice);
    let diagonals = attacks::bishop(king, board.occupied()) & safe;
    let lines = attacks::rook(king, board.occupied()) & safe;
    visit(SAFE_CHECKS.row([
        any(attacks::knight(king) & safe & ours.by(Role::Knight)),
        any(diagonals & ours.by(Role::Bishop)),
        any(lines & ours.by(Role::Rook)),
        any((diagonals | lines) & ours.by(Role::Queen) & !theirs.by(Role::Queen)),
        count(ring & !board.by_color(!us) & !ours.all),
    ]));
    visit(KING_RING.row([pressure.ring_attacks, count(ring & theirs.twice)]));

    let front = zone & front_fill(!us, king.rank().into());
    let shield = board.pieces(!us, Role::Pawn) & front;
    let bare_files = count(file_fill(ring) & !file_fill(shield)) / 8;
    let storm = board.pieces(us, Role::Pawn) & (front | front.forward(!us));
    visit(SHELTER.row([count(shield & ring), bare_files, count(storm)]));
}
