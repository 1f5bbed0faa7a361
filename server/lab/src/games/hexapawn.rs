use super::BitCells;
use crate::{Cell, Game, Outcome, Piece, Route, Side, Style};

const SIZE: u8 = 3;
/// Each side's first rank, which is the other's goal. An octal digit is a rank.
const HOMES: [u64; 2] = [0o007, 0o700];
const MIRROR_FILES: u8 = 1;

/// Three pawns each on 3 x 3. A side wins by reaching the far rank, or by leaving the other no move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hexapawn {
    pawns: [u64; 2],
    turn: Side,
}

/// A pawn's step or capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PawnMove {
    /// Where the pawn stands.
    pub from: Cell,
    /// Where it goes.
    pub to: Cell,
}

impl PawnMove {
    pub(crate) fn mirrored(self) -> Self {
        Self { from: self.from.image(MIRROR_FILES, SIZE), to: self.to.image(MIRROR_FILES, SIZE) }
    }
}

impl Default for Hexapawn {
    fn default() -> Self {
        Self { pawns: HOMES, turn: Side::First }
    }
}

impl Hexapawn {
    pub(crate) fn mirrored(&self) -> Self {
        let mirror = |pawns: u64| (pawns & 0o111) << 2 | pawns & 0o222 | (pawns & 0o444) >> 2;
        Self { pawns: self.pawns.map(mirror), turn: self.turn }
    }
}

impl Game for Hexapawn {
    type Move = PawnMove;
    const STYLE: Style = Style::Marching;
    const KINDS: &'static [char] = &['p'];
    const SIDES: [&'static str; 2] = ["White", "Black"];

    fn turn(&self) -> Side {
        self.turn
    }

    fn moves(&self) -> impl ExactSizeIterator<Item = PawnMove> {
        let (us, them) = (self.turn, !self.turn);
        let is_overrun = self.pawns[them.index()] & HOMES[us.index()] != 0;
        let mut moves = Vec::new();
        for from in BitCells::<SIZE>(if is_overrun { 0 } else { self.pawns[us.index()] }) {
            for (files, needed) in [(-1, Some(them)), (0, None), (1, Some(them))] {
                let to = from.offset(files, us.sign() as i8, SIZE);
                let to = to.filter(|&to| self.piece_at(to) == needed.map(Piece::of));
                moves.extend(to.map(|to| PawnMove { from, to }));
            }
        }
        moves.into_iter()
    }

    fn play(&mut self, mv: PawnMove) {
        let (from, to) = (1 << mv.from.index(SIZE), 1 << mv.to.index(SIZE));
        self.pawns[self.turn.index()] ^= from | to;
        self.turn = !self.turn;
        self.pawns[self.turn.index()] &= !to;
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.moves().len() == 0).then_some(Outcome::Win(!self.turn))
    }

    /// White's pawns less Black's.
    fn evaluate(&self) -> i32 {
        self.pawns[0].count_ones() as i32 - self.pawns[1].count_ones() as i32
    }

    fn size(&self) -> u8 {
        SIZE
    }

    fn piece_at(&self, cell: Cell) -> Option<Piece> {
        super::owner(self.pawns, cell.index(SIZE)).map(Piece::of)
    }

    fn route(&self, mv: PawnMove) -> Route {
        Route { from: Some(mv.from), to: Some(mv.to) }
    }
}
