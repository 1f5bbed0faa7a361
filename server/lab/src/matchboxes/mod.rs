//! A Hexapawn player made of matchboxes and beads, which plays Black.
//!
//! Each box stands for a position, and each bead in it for a move. The machine draws a bead to
//! move, and learns as beads are taken out or put in.

mod labels;
mod layout;
mod lesson;

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use self::{
    labels::BEAD_COLORS,
    lesson::{BoxView, Turn},
};
use crate::{
    Game, Outcome, Side,
    games::{Hexapawn, PawnMove},
    players::Player,
};

/// What happens to the beads after a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = LabTeaching)]
pub enum Teaching {
    /// A loss removes the last bead drawn.
    #[default]
    Punish,
    /// A win adds a bead for the winning move.
    Reward,
    /// Both.
    Both,
}

/// A box: the position on its label, its arrows, and the beads for each arrow.
#[derive(Clone, Debug)]
struct Matchbox {
    /// Black's first, second or third turn.
    turn: u8,
    position: Hexapawn,
    moves: Vec<PawnMove>,
    beads: Vec<u32>,
}

/// The machine.
#[derive(Clone, Debug)]
pub struct Matchboxes {
    boxes: Vec<Matchbox>,
    teaching: Teaching,
    /// The box and the arrow of the last bead drawn in this game.
    last_drawn: Option<(usize, usize)>,
}

impl Matchboxes {
    /// The classroom's 24 boxes with a bead for each move, or 19 if all mirror images are merged.
    pub fn new(teaching: Teaching, merges_mirrors: bool) -> Self {
        Self { boxes: layout::boxes(merges_mirrors), teaching, last_drawn: None }
    }

    /// Whether no line of White's can win against the beads that remain.
    pub fn is_unbeatable(&self) -> bool {
        self.always_wins(&Hexapawn::default())
    }

    fn always_wins(&self, game: &Hexapawn) -> bool {
        let holds_after = |mv| self.always_wins(&game.after(mv));
        match (game.outcome(), game.turn()) {
            (Some(outcome), _) => outcome == Outcome::Win(Side::Second),
            (None, Side::First) => game.moves().all(holds_after),
            (None, Side::Second) => self.open(game).is_some_and(|(index, moves)| {
                let arrows = moves.into_iter().zip(&self.boxes[index].beads);
                let left: Vec<_> = arrows.filter(|it| *it.1 > 0).map(|it| it.0).collect();
                !left.is_empty() && left.into_iter().all(holds_after)
            }),
        }
    }

    /// The box of a position, or else that of its mirror image, and its arrows on the real board.
    fn open(&self, game: &Hexapawn) -> Option<(usize, Vec<PawnMove>)> {
        let find = |wanted: &Hexapawn| self.boxes.iter().position(|it| it.position == *wanted);
        if let Some(index) = find(game) {
            return Some((index, self.boxes[index].moves.clone()));
        }
        let index = find(&game.mirrored())?;
        Some((index, self.boxes[index].moves.iter().map(|mv| mv.mirrored()).collect()))
    }
}

impl Player<Hexapawn> for Matchboxes {
    /// An empty box resigns, so the last bead drawn is then the one that led to it.
    fn choose(&mut self, game: &Hexapawn, rng: &mut Rng) -> Option<PawnMove> {
        let (index, moves) = self.open(game)?;
        let beads = &self.boxes[index].beads;
        let mut bead = rng.u64(..beads.iter().copied().map(u64::from).sum::<u64>().max(1));
        let arrow = beads.iter().position(|&count| {
            let is_drawn = bead < count.into();
            bead = bead.saturating_sub(count.into());
            is_drawn
        })?;
        self.last_drawn = Some((index, arrow));
        Some(moves[arrow])
    }

    fn finish(&mut self, _: &Hexapawn, side: Side, outcome: Outcome) {
        let Some((index, arrow)) = self.last_drawn.take() else { return };
        let change = match (self.teaching, outcome.value_for(side)) {
            (Teaching::Punish, 1) | (Teaching::Reward, -1) => 0,
            (_, value) => value,
        };
        let beads = &mut self.boxes[index].beads[arrow];
        *beads = beads.saturating_add_signed(change);
    }
}
