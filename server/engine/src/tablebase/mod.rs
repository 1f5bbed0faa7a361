//! Ronald de Man's Syzygy endgame tables. Every read is checked, so no file can crash the engine.

mod cursor;
mod layout;
mod material;
mod numbering;
mod probe;
mod table;
mod values;

use std::collections::{BTreeMap, HashSet};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use memmap2::Mmap;
use thiserror::Error;
use torres_common::{Game, Move, Position};

use self::probe::FIFTY_MOVES;
pub use self::probe::Outcome as TableOutcome;
use self::table::{Kind, Table};
use self::{cursor::Defect, material::Material};

/// A win may take any path on which the next capture or pawn move is due within so many plies of
/// the last. The search then picks the natural one, where the shortest often gives a piece away.
const LEISURE_PLIES: u32 = 80;

/// The tables in some folders.
pub struct Tablebase {
    tables: BTreeMap<(Kind, Material), Table>,
    max_pieces: usize,
}

/// Why endgame tables cannot be used.
#[derive(Debug, Error)]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum TablebaseError {
    #[error("cannot read {}: {}", .0.display(), .1)]
    Io(PathBuf, io::Error),
    #[error("{} is not a Syzygy table of these pieces", .0.display())]
    Foreign(PathBuf),
    #[error("{} is cut off; download it again", .0.display())]
    CutOff(PathBuf),
    #[error("there is no Syzygy table with a name like KQvK.rtbw in it")]
    Empty,
}

impl Tablebase {
    /// Opens the tables in `folders`, which are separated as in `PATH`.
    pub fn open(folders: &str) -> Result<Self, TablebaseError> {
        let mut tables = BTreeMap::new();
        for folder in std::env::split_paths(folders).filter(|folder| folder != Path::new("")) {
            let unreadable = |error| TablebaseError::Io(folder.clone(), error);
            for entry in fs::read_dir(&folder).map_err(unreadable)? {
                let path = entry.map_err(unreadable)?.path();
                if let Some((kind, material)) = identify(&path) {
                    tables.insert((kind, material.unordered()), open_table(path, kind, material)?);
                }
            }
        }
        let outcomes = tables.keys().filter(|(kind, _)| *kind == Kind::Outcomes);
        let max_pieces =
            outcomes.map(|(_, material)| material.count()).max().ok_or(TablebaseError::Empty)?;
        Ok(Self { tables, max_pieces })
    }

    fn table(&self, position: &Position, kind: Kind) -> Option<&Table> {
        let may_exist = position.occupied().count() as usize <= self.max_pieces
            && position.castling_rooks().is_empty();
        may_exist.then(|| self.tables.get(&(kind, Material::of(position).unordered())))?
    }

    /// Keeps those of `moves` that hold the best outcome and make progress, and returns it.
    pub(crate) fn narrow(&self, game: &Game, moves: &mut Vec<Move>) -> Option<TableOutcome> {
        let (position, halfmoves) = (game.position(), game.position().halfmove_clock());
        self.table(position, Kind::Outcomes)?;
        let judge = |&mv: &Move| {
            let (outcome, plies) = self.judge(position, mv, true)?;
            let outcome = match (outcome, plies > 1 && halfmoves + plies > FIFTY_MOVES) {
                (TableOutcome::Win, true) => TableOutcome::SlowWin,
                (TableOutcome::Loss, true) => TableOutcome::SlowLoss,
                _ => outcome,
            };
            Some((mv, outcome, plies))
        };
        let mut judged = moves.iter().map(judge).collect::<Option<Vec<_>>>()?;
        let best = judged.iter().map(|&(_, outcome, _)| outcome).max()?;
        judged.retain(|&(_, outcome, _)| outcome == best);
        if best > TableOutcome::Draw {
            let shortest = judged.iter().map(|&(.., plies)| plies).min()?;
            let leisure =
                if has_repeated(game) { 0 } else { LEISURE_PLIES.saturating_sub(halfmoves) };
            judged.retain(|&(.., plies)| plies <= shortest.max(leisure));
        }
        *moves = judged.into_iter().map(|(mv, ..)| mv).collect();
        Some(best)
    }
}

fn identify(path: &Path) -> Option<(Kind, Material)> {
    let kind = match path.extension()?.to_str()? {
        "rtbw" => Kind::Outcomes,
        "rtbz" => Kind::Distances,
        _ => return None,
    };
    Some((kind, Material::from_name(path.file_stem()?.to_str()?)?))
}

#[expect(unsafe_code, reason = "tables are larger than memory, and must be mapped")]
fn open_table(path: PathBuf, kind: Kind, material: Material) -> Result<Table, TablebaseError> {
    // SAFETY: this holds as long as nobody rewrites a table in use, which every engine requires.
    let file = File::open(&path).and_then(|file| unsafe { Mmap::map(&file) });
    let file = file.map_err(|error| TablebaseError::Io(path.clone(), error))?;
    Table::new(file, kind, material).map_err(|defect| match defect {
        Defect::CutOff => TablebaseError::CutOff(path),
        Defect::Foreign => TablebaseError::Foreign(path),
    })
}

fn has_repeated(game: &Game) -> bool {
    let mut seen = HashSet::from([game.position().hash()]);
    let mut recent = game.history().rev().take(game.position().halfmove_clock() as usize);
    recent.any(|(position, _)| !seen.insert(position.hash()))
}
