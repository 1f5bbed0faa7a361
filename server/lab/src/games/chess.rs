use torres_common::{Color, Move, MoveList, Position, Role, Square};

use crate::{Cell, Game, Outcome, Piece, Route, Side, Style};

const SIZE: u8 = 8;
const WORTH_IN_PAWNS: [(Role, i32); 5] =
    [(Role::Pawn, 1), (Role::Knight, 3), (Role::Bishop, 3), (Role::Rook, 5), (Role::Queen, 9)];

/// Chess. Weak players seldom mate, so a game that is unfinished after
/// [`MAX_PLIES`](Self::MAX_PLIES) goes to the side with more material.
#[derive(Clone, Debug, Default)]
pub struct Chess {
    position: Position,
    /// The positions before this one, since the last capture or pawn move.
    earlier_hashes: Vec<u64>,
    plies: usize,
    outcome: Option<Outcome>,
}

impl Chess {
    /// The length at which a game goes by material.
    pub const MAX_PLIES: usize = 200;

    /// A game that is played elsewhere, as it stands. Its plies count anew from here.
    pub fn joining(game: &torres_common::Game) -> Self {
        let earlier = (0..game.ply()).filter_map(|ply| game.position_at(ply));
        let earlier_hashes = earlier.map(Position::hash).collect();
        Self { position: game.position().clone(), earlier_hashes, plies: 0, outcome: None }
    }

    fn judge(&self) -> Option<Outcome> {
        if let Some(outcome) = self.position.outcome() {
            return Some(outcome.winner.map_or(Outcome::Draw, |color| Outcome::Win(side(color))));
        }
        if self.earlier_hashes.iter().filter(|&&hash| hash == self.position.hash()).count() >= 2 {
            return Some(Outcome::Draw);
        }
        (self.plies >= Self::MAX_PLIES).then(|| Outcome::by_lead(self.evaluate()))
    }
}

impl Game for Chess {
    type Move = Move;
    const STYLE: Style = Style::Marching;
    const KINDS: &'static [char] = &['p', 'n', 'b', 'r', 'q', 'k'];
    const SIDES: [&'static str; 2] = ["White", "Black"];

    fn turn(&self) -> Side {
        side(self.position.turn())
    }

    fn moves(&self) -> impl ExactSizeIterator<Item = Move> {
        if self.outcome.is_some() { MoveList::default() } else { self.position.legal_moves() }
            .into_iter()
    }

    fn play(&mut self, mv: Move) {
        self.earlier_hashes.push(self.position.hash());
        self.position.play_unchecked(mv);
        if self.position.halfmove_clock() == 0 {
            self.earlier_hashes.clear();
        }
        self.plies += 1;
        self.outcome = self.judge();
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// White's material less Black's, in pawns.
    fn evaluate(&self) -> i32 {
        let count = |color, role| self.position.pieces(color, role).count() as i32;
        let lead = |role| count(Color::White, role) - count(Color::Black, role);
        WORTH_IN_PAWNS.iter().map(|&(role, worth)| worth * lead(role)).sum()
    }

    fn size(&self) -> u8 {
        SIZE
    }

    fn piece_at(&self, cell: Cell) -> Option<Piece> {
        let piece = self.position.piece_at(Square::from_index(cell.index(SIZE))?)?;
        Some(Piece { side: side(piece.color), kind: piece.role.index() })
    }

    fn route(&self, mv: Move) -> Route {
        let cell = |square: Square| Cell {
            file: square.file().index() as u8,
            rank: square.rank().index() as u8,
        };
        Route { from: Some(cell(mv.from())), to: Some(cell(mv.to())) }
    }

    fn name_of(&self, mv: Move) -> String {
        self.position.san(mv).to_string()
    }

    fn read_other_name(&self, text: &str) -> Option<Move> {
        let mv = self.position.parse_uci(text).or_else(|_| self.position.parse_san(text));
        mv.ok().filter(|_| self.outcome.is_none())
    }
}

fn side(color: Color) -> Side {
    match color {
        Color::White => Side::First,
        Color::Black => Side::Second,
    }
}
