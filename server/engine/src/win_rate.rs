//! The win rate model: how games end, given a score and the pieces that are left.

use torres_common::Position;

use crate::{Score, score::DECISIVE};

/// The chance of a win is a sigmoid of the score, and that of a loss its mirror image. Each pair of
/// centipawns is for a board with only the kings and for a full one, with a line between them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WinRateModel {
    /// The score at which half of the games are won.
    pub midpoint: [f64; 2],
    /// How slowly the chance grows with the score.
    pub scale: [f64; 2],
}

impl WinRateModel {
    /// What `torres-train fit-wdl` makes of the engine's games against itself.
    pub const BUILT_IN: Self = Self { midpoint: [255.0, 82.0], scale: [74.0, 231.0] };

    /// The chances of a win, a draw and a loss, with so many pieces on the board.
    pub fn chances(&self, centipawns: i32, pieces: u32) -> [f64; 3] {
        let at_pieces =
            |[bare, full]: [f64; 2]| bare + (full - bare) * (f64::from(pieces) - 2.0) / 30.0;
        let (midpoint, scale) = (at_pieces(self.midpoint), at_pieces(self.scale));
        let [win, loss] = [centipawns, -centipawns]
            .map(|lead| 1.0 / (1.0 + ((midpoint - f64::from(lead)) / scale).exp()));
        [win, 1.0 - win - loss, loss]
    }

    /// The wins, draws and losses in 1,000 games, as UCI reports them.
    pub fn per_mille(&self, score: Score, position: &Position) -> [u32; 3] {
        let centipawns = match score {
            Score::Centipawns(centipawns) => centipawns,
            Score::Mate(moves) if moves > 0 => DECISIVE,
            Score::Mate(_) => -DECISIVE,
        };
        let chances = self.chances(centipawns, position.occupied().count());
        let [wins, _, losses] = chances.map(|chance| (1000.0 * chance).round() as u32);
        [wins, 1000 - wins - losses, losses]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wins_grow_with_the_score_and_mirror_the_losses() {
        for position in [Position::start(), "4k3/8/8/8/8/8/8/4K3 w - -".parse().unwrap()] {
            let at = |lead| WinRateModel::BUILT_IN.per_mille(Score::Centipawns(lead), &position);
            for lead in -3000..3000 {
                let [wins, draws, losses] = at(lead);
                assert_eq!(at(-lead), [losses, draws, wins]);
                assert!(at(lead + 1)[0] >= wins && draws <= 1000);
            }
            assert_eq!(WinRateModel::BUILT_IN.per_mille(Score::Mate(-2), &position), [0, 0, 1000]);
        }
    }
}
