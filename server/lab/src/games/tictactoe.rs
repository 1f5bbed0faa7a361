use crate::{Cell, Game, Outcome, Piece, Route, Side, Style};

const SIZE: u8 = 3;
const FULL: u16 = 0o777;
/// An octal digit is a rank.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// Three in a row, on 3 x 3.
#[derive(Clone, Debug, Default)]
pub struct TicTacToe {
    marks: [u16; 2],
}

impl TicTacToe {
    fn taken(&self) -> u16 {
        self.marks[0] | self.marks[1]
    }

    fn lines_open_to(&self, side: Side) -> i32 {
        LINES.iter().map(|line| i32::from(line & self.marks[(!side).index()] == 0)).sum()
    }
}

impl Game for TicTacToe {
    type Move = Cell;
    const STYLE: Style = Style::Placing;
    const KINDS: &'static [char] = &['x'];
    const SIDES: [&'static str; 2] = ["X", "O"];

    fn turn(&self) -> Side {
        if self.taken().count_ones().is_multiple_of(2) { Side::First } else { Side::Second }
    }

    fn moves(&self) -> impl ExactSizeIterator<Item = Cell> {
        let free = if self.outcome().is_some() { 0 } else { FULL & !self.taken() };
        super::BitCells::<SIZE>(free.into())
    }

    fn play(&mut self, cell: Cell) {
        self.marks[self.turn().index()] |= 1 << cell.index(SIZE);
    }

    fn outcome(&self) -> Option<Outcome> {
        let last = !self.turn();
        if LINES.iter().any(|line| line & !self.marks[last.index()] == 0) {
            return Some(Outcome::Win(last));
        }
        (self.taken() == FULL).then_some(Outcome::Draw)
    }

    /// The lines that X could still fill, less those that O could.
    fn evaluate(&self) -> i32 {
        self.lines_open_to(Side::First) - self.lines_open_to(Side::Second)
    }

    fn size(&self) -> u8 {
        SIZE
    }

    fn piece_at(&self, cell: Cell) -> Option<Piece> {
        super::owner(self.marks.map(u64::from), cell.index(SIZE)).map(Piece::of)
    }

    fn route(&self, cell: Cell) -> Route {
        Route { from: None, to: Some(cell) }
    }
}
