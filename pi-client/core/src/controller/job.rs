//! The step of a plan that is under way.

use serde::{Deserialize, Serialize};
use torres_common::Bitboard;

use crate::build::Build;
use crate::planner::{Errand, Transfer};

/// A step that has begun. It is remembered, so that it can be finished after a power cut.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Job {
    /// The robot is moving a piece.
    Carry(Carry),
    /// A person has been asked to, because the robot cannot.
    Ask(Errand),
    /// A person has been asked to, because the robot tried and failed.
    Rescue(Errand),
}

/// How far the robot has got with a transfer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Carry {
    pub(super) transfer: Transfer,
    pub(super) strokes_done: usize,
    pub(super) failures: u8,
}

impl Carry {
    /// The squares whose sensors the robot itself may change. Any other change is a hand.
    pub(super) fn own_squares(&self, build: &Build, occupied: Bitboard) -> Bitboard {
        let Transfer { from, to, strokes, .. } = &self.transfer;
        let starts = strokes.iter().filter_map(|stroke| stroke.path.first());
        let cells = starts.map(|&start| build.geometry.cell_at(start)).chain([*from, *to]);
        let moved: Bitboard = cells.filter_map(|cell| cell.square()).collect();
        moved | (self.transfer.disturbs(build) & !occupied)
    }
}
