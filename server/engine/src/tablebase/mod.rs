//! Syzygy endgame tables.

mod adapter;
mod files;

use std::collections::HashSet;

use pyrrhic_rs::{DtzProbeValue, TBError, TableBases, WdlProbeResult};
use torres_common::{Color, Game, Move, Position, Role, Square};

use self::adapter::Adapter;
pub use self::files::TablebaseError;

/// A win may take any path on which the next capture or pawn move is due within so many plies of
/// the last. The search then picks the natural one, where the shortest often gives a piece away.
const LEISURE_PLIES: u32 = 80;

/// The tables in some folders. A process can have one of these at a time.
pub struct Tablebase(TableBases<Adapter>);

/// How a game ends with best play, for the side to move.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fate {
    Loss,
    Draw,
    Win,
}

impl From<WdlProbeResult> for Fate {
    fn from(result: WdlProbeResult) -> Self {
        match result {
            WdlProbeResult::Loss => Self::Loss,
            WdlProbeResult::Win => Self::Win,
            _ => Self::Draw,
        }
    }
}

impl Tablebase {
    /// Opens the tables in `folders`, which are separated by colons.
    pub fn open(folders: &str) -> Result<Self, TablebaseError> {
        files::check(folders.split(':').filter(|folder| !folder.is_empty()).map(Into::into))?;
        TableBases::new(folders).map(Self).map_err(|error| match error {
            TBError::AlreadyInitialized => TablebaseError::Busy,
            _ => TablebaseError::Empty,
        })
    }

    /// The pieces, kings included, of the largest table.
    pub fn max_pieces(&self) -> u32 {
        self.0.max_pieces()
    }

    fn covers(&self, position: &Position) -> bool {
        position.occupied().count() <= self.max_pieces() && position.castling_rooks().is_empty()
    }

    /// The tables know this only straight after a capture or a pawn move.
    pub(crate) fn fate(&self, position: &Position) -> Option<Fate> {
        if position.halfmove_clock() != 0 || !self.covers(position) {
            return None;
        }
        let ([white, black], [pawns, knights, bishops, rooks, queens, kings], passed, turn) =
            parts(position);
        let result = self
            .0
            .probe_wdl(white, black, kings, queens, rooks, bishops, knights, pawns, passed, turn);
        result.ok().map(Fate::from)
    }

    /// Keeps those of `moves` that hold the best result and make progress, and returns that result.
    /// The prober forbids doing this on two threads at once, hence `&mut`.
    pub(crate) fn narrow(&mut self, game: &Game, moves: &mut Vec<Move>) -> Option<Fate> {
        let (position, halfmoves) = (game.position(), game.position().halfmove_clock());
        if !self.covers(position) {
            return None;
        }
        let ([white, black], [pawns, knights, bishops, rooks, queens, kings], passed, turn) =
            parts(position);
        let probe = self
            .0
            .probe_root(
                white, black, kings, queens, rooks, bishops, knights, pawns, halfmoves, passed,
                turn,
            )
            .ok()?;
        let judge = |&mv: &Move| {
            let wanted =
                (mv.from().index(), mv.to().index(), mv.promotion().map_or(0, Role::index));
            probe.moves.iter().find_map(|value| {
                let DtzProbeValue::DtzResult(it) = value else { return None };
                let is_it =
                    (it.from_square.into(), it.to_square.into(), it.promotion as usize) == wanted;
                is_it.then(|| (mv, Fate::from(it.wdl), u32::from(it.dtz)))
            })
        };
        let mut judged = moves.iter().map(judge).collect::<Option<Vec<_>>>()?;
        let best = judged.iter().map(|&(_, fate, _)| fate).max()?;
        judged.retain(|&(_, fate, _)| fate == best);
        if best == Fate::Win {
            let shortest = judged.iter().map(|&(.., plies)| plies).min()?;
            let leisure =
                if has_repeated(game) { 0 } else { LEISURE_PLIES.saturating_sub(halfmoves) };
            judged.retain(|&(.., plies)| plies <= shortest.max(leisure));
        }
        *moves = judged.into_iter().map(|(mv, ..)| mv).collect();
        Some(best)
    }
}

fn parts(position: &Position) -> ([u64; 2], [u64; 6], u32, bool) {
    (
        Color::ALL.map(|color| position.by_color(color).0),
        Role::ALL.map(|role| position.by_role(role).0),
        position.en_passant().map_or(0, Square::index) as u32,
        position.turn() == Color::White,
    )
}

fn has_repeated(game: &Game) -> bool {
    let mut seen = HashSet::from([game.position().hash()]);
    let mut recent = game.history().rev().take(game.position().halfmove_clock() as usize);
    recent.any(|(position, _)| !seen.insert(position.hash()))
}
