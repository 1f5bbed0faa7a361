//! A position as the net sees it: from the side to move, and with nothing but what the rules say.

use serde::{Deserialize, Serialize};

use crate::{Cell, Game, GameName, Side, Style, games::with_game};

const MIRROR_RANKS: u8 = 2;

/// The sizes of a game's net.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) features: usize,
    pub(super) actions: usize,
}

impl Shape {
    pub(super) fn of_named(game: GameName) -> Self {
        fn of<G: Game>(game: G) -> Shape {
            let cells = usize::from(game.size()).pow(2);
            let origins = if G::STYLE == Style::Marching { cells } else { 1 };
            Shape { features: (1 + 2 * G::KINDS.len()) * cells, actions: origins * cells }
        }
        with_game!(game, of())
    }
}

/// Each number is a cell's index, plus the number of cells times a plane.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Input {
    /// Plane 0 has the cells that a move can reach. The others have a side's kind of piece each.
    pub(super) features: Vec<u16>,
    /// The target of each legal move, on the plane of its origin. Promotions share one. A pass is
    /// never a choice, so it borrows cell 0.
    pub(super) actions: Vec<u16>,
}

impl Input {
    pub(super) fn of<G: Game>(game: &G) -> Self {
        let (size, us) = (game.size(), game.turn());
        let is_flipped = G::STYLE == Style::Marching && us == Side::Second;
        let index =
            |cell: Cell| cell.image(if is_flipped { MIRROR_RANKS } else { 0 }, size).index(size);
        let cells = usize::from(size).pow(2);
        let (mut features, mut actions) =
            (Vec::with_capacity(2 * cells), Vec::with_capacity(cells));
        for route in game.moves().map(|mv| game.route(mv)) {
            let [from, to] = [route.from, route.to].map(|cell| cell.map(index));
            actions.push((from.unwrap_or(0) * cells + to.unwrap_or(0)) as u16);
            features.extend(to.map(|to| to as u16).filter(|to| !features.contains(to)));
        }
        features.extend(Cell::all(size).filter_map(|cell| {
            let piece = game.piece_at(cell)?;
            let plane = 1 + 2 * piece.kind + usize::from(piece.side != us);
            Some((plane * cells + index(cell)) as u16)
        }));
        Self { features, actions }
    }

    /// The same position turned or mirrored, in a game whose pieces are put down.
    pub(super) fn image(&self, symmetry: u8, size: u8) -> Self {
        let edge = u16::from(size);
        let image = |&number: &u16| {
            let index = number % (edge * edge);
            let cell = Cell { file: (index % edge) as u8, rank: (index / edge) as u8 };
            number - index + cell.image(symmetry, size).index(size) as u16
        };
        let [features, actions] =
            [&self.features, &self.actions].map(|it| it.iter().map(image).collect());
        Self { features, actions }
    }
}
