//! Checks on Syzygy files. The prober trusts them, and would crash on one that is cut off.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use thiserror::Error;

/// Why endgame tables cannot be used.
#[derive(Debug, Error)]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum TablebaseError {
    #[error("cannot read {}: {}", .0.display(), .1)]
    Io(PathBuf, io::Error),
    #[error("{} is not a Syzygy table", .0.display())]
    Foreign(PathBuf),
    #[error("{} is cut off; download it again", .0.display())]
    CutOff(PathBuf),
    #[error("there is no Syzygy table with a name like KQvK.rtbw in it")]
    Empty,
    #[error("other tables are open in this process, and only one set can be")]
    Busy,
}

/// Checks every table in the folders.
pub(super) fn check(folders: impl Iterator<Item = PathBuf>) -> Result<(), TablebaseError> {
    let mut has_outcomes = false;
    for folder in folders {
        let unreadable = |error| TablebaseError::Io(folder.clone(), error);
        for entry in fs::read_dir(&folder).map_err(unreadable)? {
            let path = entry.map_err(unreadable)?.path();
            match path.file_name().and_then(|name| name.to_str()?.split_once('.')) {
                Some((material, "rtbw")) if is_material(material) => {
                    check_file(&path, [0x71, 0xe8, 0x23, 0x5d])?;
                    has_outcomes = true;
                }
                Some((material, "rtbz")) if is_material(material) => {
                    check_file(&path, [0xd7, 0x66, 0x0c, 0xa5])?
                }
                _ => {}
            }
        }
    }
    if has_outcomes { Ok(()) } else { Err(TablebaseError::Empty) }
}

/// Whether a table can have this name: up to seven pieces in falling order, the stronger side first.
fn is_material(name: &str) -> bool {
    let side = |letters: &str| -> Option<Vec<usize>> {
        let pieces: Option<Vec<_>> =
            letters.strip_prefix('K')?.chars().map(|letter| "PNBRQ".find(letter)).collect();
        pieces.filter(|pieces| pieces.iter().rev().is_sorted())
    };
    let sides = name.split_once('v').and_then(|(first, second)| side(first).zip(side(second)));
    sides.is_some_and(|(first, second)| {
        (1..=5).contains(&(first.len() + second.len()))
            && (first.len(), first) >= (second.len(), second)
    })
}

fn check_file(path: &Path, magic: [u8; 4]) -> Result<(), TablebaseError> {
    let mut start = Vec::new();
    let mut read = || {
        let file = File::open(path)?;
        (&file).take(4).read_to_end(&mut start)?;
        Ok(file.metadata()?.len())
    };
    let bytes = read().map_err(|error| TablebaseError::Io(path.to_owned(), error))?;
    // A table is whole blocks of 64 bytes, and a checksum of 16.
    if !magic.starts_with(&start) {
        Err(TablebaseError::Foreign(path.to_owned()))
    } else if bytes % 64 != 16 || bytes < 64 {
        Err(TablebaseError::CutOff(path.to_owned()))
    } else {
        Ok(())
    }
}
