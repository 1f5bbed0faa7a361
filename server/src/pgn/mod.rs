//! Games to and from PGN.

mod import;

use std::borrow::Cow;

use torres_common::{Reason, pgn::Record};

pub(crate) use self::import::{MAX_IMPORT_BYTES, import};
use crate::{date, session::GameRecord};

/// The tag by which a game that was played here is known when it comes back in a file.
const ID_TAG: &str = "GameId";
/// Where PGN's standard ends a value. The export and the game's own tags keep all of it.
const MAX_LISTED_BYTES: usize = 255;

type Tags = [(String, String)];

impl GameRecord {
    /// The tags that it was imported with, or those that describe it.
    pub(crate) fn tags(&self) -> Cow<'_, Tags> {
        if let Some(imported) = &self.imported {
            return Cow::from(&imported.tags);
        }
        let termination = self.reason().map(|reason| match reason {
            Reason::Abandoned => "abandoned",
            Reason::Time => "time forfeit",
            _ => "normal",
        });
        let [white, black] = self.seats.each_ref().map(|seat| Some(seat.name.clone()));
        let tags = [
            ("Site", self.board.clone()),
            ("Date", Some(date::format(self.created_at_ms, "%Y.%m.%d"))),
            ("White", white),
            ("Black", black),
            ("TimeControl", self.time_control.map(|control| control.to_string())),
            ("Termination", termination.map(str::to_owned)),
            (ID_TAG, Some(self.id.clone())),
        ];
        tags.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?))).collect()
    }

    /// The game as PGN, with its clocks and comments, and the empty line that ends a game.
    pub(crate) fn pgn(&self) -> String {
        let mut record = Record::new(&self.game);
        for (name, value) in self.tags().iter() {
            record.set_tag(name, value);
        }
        record.set_tag("Result", self.result());
        for (ply, note) in self.notes.iter().enumerate() {
            if let Some(clock) = note.clock {
                record.set_clock(ply, clock);
            }
            if let Some(comment) = &note.comment {
                record.set_comment(ply, comment);
            }
        }
        format!("{record}\n")
    }
}

/// The value of a tag as lists show it, unless it is missing or only says that it is unknown.
pub(crate) fn tag<'a>(tags: &'a Tags, name: &str) -> Option<&'a str> {
    let (_, value) = tags.iter().find(|(other, _)| other == name)?;
    is_known(value).then(|| &value[..value.floor_char_boundary(MAX_LISTED_BYTES)])
}

fn is_known(value: &str) -> bool {
    value.contains(|c: char| !matches!(c, '?' | '.' | ' '))
}
