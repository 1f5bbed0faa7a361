//! Which positions get a box.

use super::Matchbox;
use crate::{
    Game,
    games::{Hexapawn, PawnMove},
};

const RIGHT_HAND_FILE: u8 = 2;

/// The boxes in the order of Black's turns.
pub(super) fn boxes(merges_mirrors: bool) -> Vec<Matchbox> {
    let start = Hexapawn::default();
    let mut boxes: Vec<Matchbox> = Vec::new();
    let mut reached: Vec<_> = arrows(&start).into_iter().map(|mv| start.after(mv)).collect();
    for turn in 1..=3 {
        for position in std::mem::take(&mut reached) {
            let mirror = position.mirrored();
            let fits =
                |it: &Matchbox| it.position == position || merges_mirrors && it.position == mirror;
            if position.outcome().is_some() || boxes.iter().any(fits) {
                continue;
            }
            let moves = arrows(&position);
            for answered in moves.iter().map(|&mv| position.after(mv)) {
                reached.extend(answered.moves().map(|mv| answered.after(mv)));
            }
            boxes.push(Matchbox { turn, position, beads: vec![1; moves.len()], moves });
        }
    }
    boxes
}

/// In a symmetric position, the right-hand pawn can do nothing that the left-hand one cannot.
fn arrows(position: &Hexapawn) -> Vec<PawnMove> {
    let is_symmetric = *position == position.mirrored();
    position.moves().filter(|mv| !is_symmetric || mv.from.file != RIGHT_HAND_FILE).collect()
}
