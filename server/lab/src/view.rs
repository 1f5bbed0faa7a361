//! Positions by the names of their moves, for those who know no game's types.

use fastrand::Rng;
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    Cell, Error, Game, GameName, Side, Style,
    games::with_game,
    players::{self, Roster, Setup},
};

/// All that it takes to draw a position and to play on from it.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = LabPosition)]
pub struct PositionView {
    /// The number of cells along an edge.
    pub size: u8,
    /// How pieces get to their cells.
    pub style: Style,
    /// The names of the first side and of the second.
    pub sides: [&'static str; 2],
    /// A letter a cell from a1, rank by rank: a capital for the first side, and a dot for none.
    pub cells: String,
    /// The side to move.
    pub turn: Side,
    /// The legal moves.
    pub moves: Vec<MoveView>,
    /// Once the game is over: 1 if the first side won, -1 if the second did, and 0 for a draw.
    pub result: Option<i32>,
}

/// A legal move.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = LabMove)]
pub struct MoveView {
    /// As people write it.
    pub name: String,
    /// The index of the cell that is left.
    pub from: Option<usize>,
    /// The index of the cell that is taken.
    pub to: Option<usize>,
}

impl PositionView {
    /// The position after some moves.
    pub fn after(game: GameName, moves: &[String]) -> Result<Self, Error> {
        fn view<G: Game>(start: G, moves: &[String]) -> Result<PositionView, Error> {
            Ok(PositionView::of(&replay(start, moves)?))
        }
        with_game!(game, view(moves))
    }

    pub(crate) fn of<G: Game>(game: &G) -> Self {
        let letter = |cell| match game.piece_at(cell) {
            None => '.',
            Some(piece) if piece.side == Side::First => G::KINDS[piece.kind].to_ascii_uppercase(),
            Some(piece) => G::KINDS[piece.kind],
        };
        Self {
            size: game.size(),
            style: G::STYLE,
            sides: G::SIDES,
            cells: Cell::all(game.size()).map(letter).collect(),
            turn: game.turn(),
            moves: game.moves().map(|mv| MoveView::of(game, mv)).collect(),
            result: game.outcome().map(|outcome| outcome.value_for(Side::First)),
        }
    }
}

impl MoveView {
    pub(crate) fn of<G: Game>(game: &G, mv: G::Move) -> Self {
        let (route, index) = (game.route(mv), |cell: Cell| cell.index(game.size()));
        Self { name: game.name_of(mv), from: route.from.map(index), to: route.to.map(index) }
    }
}

/// The name of the move that a player makes after `moves`, or `None` if it resigns.
pub fn ask(setup: &Setup, player: &str, moves: &[String]) -> Result<Option<String>, Error> {
    fn answer<G: Roster>(
        start: G,
        setup: &Setup,
        player: &str,
        moves: &[String],
    ) -> Result<Option<String>, Error> {
        let game = replay(start, moves)?;
        if game.outcome().is_some() {
            return Err(Error::GameOver);
        }
        let mv = players::hire(player, setup)?.choose(&game, &mut Rng::with_seed(setup.seed));
        setup.deadline.check()?;
        Ok(mv.map(|mv| game.name_of(mv)))
    }
    with_game!(setup.game, answer(setup, player, moves))
}

/// The name of the legal move that a person means after `moves`, however they typed it.
pub fn read_move(game: GameName, moves: &[String], typed: &str) -> Result<String, Error> {
    fn read<G: Game>(start: G, moves: &[String], typed: &str) -> Result<String, Error> {
        let game = replay(start, moves)?;
        let mv = find_move(&game, typed).or_else(|error| game.read_other_name(typed).ok_or(error));
        Ok(game.name_of(mv?))
    }
    with_game!(game, read(moves, typed.trim()))
}

pub(crate) fn find_move<G: Game>(game: &G, typed: &str) -> Result<G::Move, Error> {
    let moves: Vec<_> = game.moves().collect();
    let legal: Vec<_> = moves.iter().map(|&mv| game.name_of(mv)).collect();
    if legal.is_empty() {
        return Err(Error::GameOver);
    }
    let wanted = typed.trim().trim_end_matches(['+', '#']);
    let names = || legal.iter().map(|name| name.trim_end_matches(['+', '#']));
    // In chess, Bxc3 and bxc3 can both be legal.
    let exact = names().position(|name| name == wanted);
    let found = exact.or_else(|| names().position(|name| name.eq_ignore_ascii_case(wanted)));
    found
        .map(|index| moves[index])
        .ok_or_else(|| Error::IllegalMove { name: typed.to_owned(), legal })
}

pub(crate) fn replay<G: Game>(mut game: G, moves: &[String]) -> Result<G, Error> {
    for name in moves {
        game.play(find_move(&game, name)?);
    }
    Ok(game)
}
