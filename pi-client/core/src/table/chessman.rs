//! A piece of the set, which may play as another.

use serde::{Deserialize, Serialize};
use torres_common::{Piece, Role};

/// A piece of the set. It is stored as its FEN letter, or as `P=Q` if it stands in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Chessman {
    /// What it looks like, and so where it is parked.
    pub(crate) real: Piece,
    /// What it is in the game.
    pub(crate) plays_as: Piece,
}

impl Chessman {
    /// A piece that is what it looks like.
    pub(crate) fn plain(piece: Piece) -> Self {
        Self { real: piece, plays_as: piece }
    }

    /// A pawn that plays as this piece.
    pub(crate) fn pawn_for(plays_as: Piece) -> Self {
        Self { real: Piece { role: Role::Pawn, ..plays_as }, plays_as }
    }

    pub(crate) fn stands_in(self) -> bool {
        self.real != self.plays_as
    }
}

impl From<Chessman> for String {
    fn from(man: Chessman) -> Self {
        let (real, plays_as) = (man.real.to_char(), man.plays_as.to_char());
        if man.stands_in() { format!("{real}={plays_as}") } else { real.into() }
    }
}

impl TryFrom<String> for Chessman {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let plays_as = text.chars().last().and_then(Piece::from_char);
        plays_as
            .into_iter()
            .flat_map(|piece| [Self::plain(piece), Self::pawn_for(piece)])
            .find(|&man| String::from(man) == text)
            .ok_or_else(|| format!("{text:?} is not a piece"))
    }
}
