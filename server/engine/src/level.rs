//! Twelve strengths of play.
//!
//! A weak level never picks a move that it knows to be bad. It looks less far and misjudges quiet
//! positions, as a weak player does, and it still sees what can be captured.

use std::{fmt, str::FromStr};

use thiserror::Error;
use torres_common::{Bitboard, Position, Role};

use crate::score::Value;
use crate::see::piece_value;

/// A strength from 1, a child's first opponent, to 12, all that the engine can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// A number or a text that names no [`Level`].
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("a level is a whole number from {} to {}", Level::MIN, Level::MAX)]
pub struct LevelError;

/// What holds a level back.
#[derive(Clone, Copy)]
pub(crate) struct Handicap {
    pub(crate) depth: u32,
    pub(crate) nodes: u64,
    /// The most by which a position is misjudged.
    pub(crate) blur: Value,
}

const HANDICAPS: [Handicap; 11] = [
    Handicap { depth: 1, nodes: 200, blur: 500 },
    Handicap { depth: 1, nodes: 200, blur: 220 },
    Handicap { depth: 2, nodes: 400, blur: 140 },
    Handicap { depth: 3, nodes: 800, blur: 90 },
    Handicap { depth: 4, nodes: 1_600, blur: 60 },
    Handicap { depth: 6, nodes: 4_000, blur: 40 },
    Handicap { depth: 12, nodes: 10_000, blur: 25 },
    Handicap { depth: 14, nodes: 24_000, blur: 15 },
    Handicap { depth: 17, nodes: 55_000, blur: 10 },
    Handicap { depth: 20, nodes: 130_000, blur: 5 },
    Handicap { depth: 24, nodes: 350_000, blur: 0 },
];

/// From matches against the human-like opponent and between levels, as `docs/opponents.md` says.
const ESTIMATED_RATINGS: [u16; 12] =
    [1000, 1200, 1500, 1850, 2050, 2450, 2600, 2700, 2800, 2900, 3000, 3100];

/// Every level plays at least this well once only the mate is left to find.
const FINISHER: Handicap = Handicap { depth: 12, nodes: 20_000, blur: 0 };

impl Level {
    /// The weakest.
    pub const MIN: Self = Self(1);
    /// Full strength.
    pub const MAX: Self = Self(12);

    /// The level with this number.
    pub fn new(number: u8) -> Result<Self, LevelError> {
        Some(Self(number)).filter(|level| (Self::MIN..=Self::MAX).contains(level)).ok_or(LevelError)
    }

    /// The number, from 1 to 12.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// All twelve, from the weakest.
    pub fn all() -> impl Iterator<Item = Self> {
        (Self::MIN.0..=Self::MAX.0).map(Self)
    }

    /// About how well it plays, on the scale of [`Rating`](crate::Rating).
    pub fn estimated_rating(self) -> u16 {
        ESTIMATED_RATINGS[usize::from(self.0) - 1]
    }

    pub(crate) fn handicap(self, position: &Position) -> Option<Handicap> {
        let usual = *HANDICAPS.get(usize::from(self.0) - 1)?;
        Some(if is_mopping_up(position) {
            let (depth, nodes) = (usual.depth.max(FINISHER.depth), usual.nodes.max(FINISHER.nodes));
            Handicap { depth, nodes, ..FINISHER }
        } else {
            usual
        })
    }

    /// A beginner who reeled off ten moves of theory would not be believed.
    pub(crate) fn knows_opening_at(self, position: &Position) -> bool {
        self == Self::MAX || position.fullmove_number() <= u32::from(self.0)
    }
}

/// Whether the mover faces a bare king, or leads by a rook in pieces against one piece at most.
pub(crate) fn is_mopping_up(position: &Position) -> bool {
    let (us, them) = (position.by_color(position.turn()), position.by_color(!position.turn()));
    let pieces = !position.by_role(Role::Pawn) & !position.by_role(Role::King);
    let worth = |side: Bitboard| {
        let roles = (side & pieces).into_iter().filter_map(|square| position.role_at(square));
        roles.map(piece_value).sum::<i32>()
    };
    !them.has_several()
        || !(them & pieces).has_several() && worth(us) - worth(them) >= piece_value(Role::Rook)
}

impl Default for Level {
    /// A casual player.
    fn default() -> Self {
        Self(4)
    }
}

impl TryFrom<u32> for Level {
    type Error = LevelError;

    fn try_from(number: u32) -> Result<Self, LevelError> {
        Self::new(number.try_into().map_err(|_| LevelError)?)
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        Self::new(text.parse().map_err(|_| LevelError)?)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
