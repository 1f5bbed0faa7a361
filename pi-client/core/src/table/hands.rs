//! Works out which piece went where when people change the board.

use torres_common::{Bitboard, Piece, Position, Role, Square};

use super::{Cell, Chessman, Layout, pieces_of};

impl Layout {
    /// People changed the board to this position, by a move, a takeback or a set-up.
    ///
    /// Pieces that left are taken to be on their `next` slot, unconfirmed. Pieces that appeared
    /// came from any slot of their kind, so those become unconfirmed too. A pawn that promoted
    /// stands in, unless its square is in `swapped` and the set has the piece to spare.
    pub fn follow_hands(&mut self, position: &Position, swapped: Bitboard) {
        let needs_pawns = |piece: Piece| self.is_short_of_pawns(piece.color, position);
        let (kept, lifted): (Vec<_>, Vec<_>) = self.men().partition(|&(square, man)| {
            position.piece_at(square) == Some(man.plays_as)
                && !(man.stands_in() && needs_pawns(man.real))
        });
        let held: Bitboard = kept.iter().map(|&(square, _)| square).collect();
        let open = pieces_of(position).filter(|&(square, _)| !held.contains(square)).collect();
        let mut hands = Hands { lifted, open, placed: kept };

        hands.place(|_, man, _, piece| man == Chessman::plain(piece));
        hands.place(|_, man, _, piece| man.real == piece && needs_pawns(piece));
        hands.place(|_, man, _, piece| man.plays_as == piece);
        hands.place(|_, man, _, piece| man.real == piece);
        hands.place(|from, man, to, piece| {
            promotes(from, man, to, piece) && !(swapped.contains(to) && self.parking.has(piece))
        });

        self.squares = hands.placed.into_iter().collect();
        for (_, man) in hands.lifted {
            self.parking.put_by_hand(man);
        }
        // Only pawns that are left over stand in.
        hands.open.sort_by_key(|(_, piece)| piece.role != Role::Pawn);
        for (square, piece) in hands.open {
            self.squares.insert(square, self.parking.take_by_hand(piece));
        }
    }

    /// People set up this whole position. If they had to go to the parking for that, they may
    /// have taken a spare, and put its twin on any slot.
    pub(crate) fn follow_set_up(&mut self, position: &Position) {
        let before = self.parking.clone();
        self.follow_hands(position, Bitboard::FULL);
        if self.parking != before {
            before.bays().iter().for_each(|bay| self.parking.doubt(bay.cell));
        }
    }
}

/// Whether a piece that goes from one square to another is a pawn that promotes to `piece`.
pub(crate) fn promotes(from: Square, man: Chessman, to: Square, piece: Piece) -> bool {
    let (start, end) = (Cell::from(from), Cell::from(to));
    Role::PROMOTIONS.contains(&piece.role)
        && man.plays_as == Chessman::pawn_for(piece).real
        && to.rank() == (!piece.color).back_rank()
        && (end.row - start.row).abs() == 1
        && (end.column - start.column).abs() <= 1
}

struct Hands {
    /// The pieces that left their squares and are not yet accounted for.
    lifted: Vec<(Square, Chessman)>,
    /// The squares whose new pieces are not yet accounted for.
    open: Vec<(Square, Piece)>,
    placed: Vec<(Square, Chessman)>,
}

impl Hands {
    /// Puts lifted pieces on the open squares that they fit, the shortest way first.
    fn place(&mut self, fits: impl Fn(Square, Chessman, Square, Piece) -> bool) {
        while let Some((lifted, open)) = self.nearest_pair(&fits) {
            let ((_, man), (square, plays_as)) =
                (self.lifted.remove(lifted), self.open.remove(open));
            self.placed.push((square, Chessman { plays_as, ..man }));
        }
    }

    fn nearest_pair(
        &self,
        fits: impl Fn(Square, Chessman, Square, Piece) -> bool,
    ) -> Option<(usize, usize)> {
        (0..self.lifted.len())
            .flat_map(|lifted| (0..self.open.len()).map(move |open| (lifted, open)))
            .filter_map(|(lifted, open)| {
                let ((from, man), (to, piece)) = (self.lifted[lifted], self.open[open]);
                let (start, end) = (Cell::from(from), Cell::from(to));
                let squares = (end.column - start.column).abs() + (end.row - start.row).abs();
                fits(from, man, to, piece).then_some((squares, (lifted, open)))
            })
            .min()
            .map(|(_, pair)| pair)
    }
}
