//! The position that a game's tags say it starts from.

use super::{Cause, ReadError};
use crate::{FenError, Position, PositionError, Variant, error::excerpt};

const STANDARD_NAMES: [&str; 6] = ["", "standard", "chess", "normal", "classical", "fromposition"];
const CHESS960_NAMES: [&str; 8] = [
    "chess960",
    "960",
    "frc",
    "fischerandom",
    "fischerrandom",
    "fischerrandomchess",
    "freestyle",
    "freestylechess",
];

/// The two tags, each with its line.
#[derive(Default)]
pub(super) struct Start {
    fen: Option<(usize, String)>,
    variant: Option<(usize, String)>,
}

impl Start {
    pub(super) fn note_tag(&mut self, line: usize, name: &str, value: &str) {
        match name {
            "FEN" if !matches!(value.trim(), "" | "?") => self.fen = Some((line, value.to_owned())),
            "Variant" => self.variant = Some((line, value.to_owned())),
            _ => {}
        }
    }

    pub(super) fn position(&self) -> Result<Position, ReadError> {
        let variant = self.variant()?;
        let (line, position) = match (&self.fen, variant) {
            (None, Variant::Standard) => return Ok(Position::start()),
            (None, Variant::Chess960) => {
                (0, Position::from_fen_as(&Position::start().fen(), variant))
            }
            (Some((line, fen)), Variant::Chess960) => (*line, Position::from_fen_as(fen, variant)),
            (Some((line, fen)), Variant::Standard) => (*line, read_lax_fen(fen)),
        };
        position.map_err(|error| ReadError { line, cause: Cause::Fen(error) })
    }

    fn variant(&self) -> Result<Variant, ReadError> {
        let Some((line, written)) = &self.variant else { return Ok(Variant::Standard) };
        let name = written.replace(|c: char| !c.is_alphanumeric(), "").to_lowercase();
        if STANDARD_NAMES.contains(&&*name) {
            Ok(Variant::Standard)
        } else if CHESS960_NAMES.contains(&&*name) {
            Ok(Variant::Chess960)
        } else {
            Err(ReadError { line: *line, cause: Cause::Variant(excerpt(written)) })
        }
    }
}

/// Diagram editors write `KQkq` wherever kings and rooks stand, and keep an en passant square when
/// its pawn is gone, so such rights are dropped.
fn read_lax_fen(fen: &str) -> Result<Position, FenError> {
    let strict = Position::from_fen(fen);
    let fields: Vec<_> = fen.split_whitespace().collect();
    let [board, turn, rights, en_passant, counters @ ..] = &*fields else { return strict };
    let counters = counters.join(" ");
    let with =
        |rights: &str, en_passant: &str| format!("{board} {turn} {rights} {en_passant} {counters}");
    match strict {
        Err(FenError::CastlingRight(_)) => {
            let is_possible =
                |side| Position::from_fen_as(&with(side, "-"), Variant::Standard).is_ok();
            let sides = ["K", "Q", "k", "q"].into_iter();
            let kept: String =
                sides.filter(|&side| rights.contains(side) && is_possible(side)).collect();
            read_lax_fen(&with(if kept.is_empty() { "-" } else { &kept }, en_passant))
        }
        Err(FenError::Impossible(PositionError::EnPassant(_))) => {
            Position::from_fen(&with(rights, "-"))
        }
        _ => strict,
    }
}
