//! Whether a game in a file is one that is stored. When in doubt it is not, and both are kept.

use std::collections::HashSet;

use torres_common::{
    Role,
    pgn::{Charset, Comment, Ply, Record},
};

use crate::{
    model::{
        GameId, GameRecord, ID_TAG, Imported, Opening, fingerprint, outline, telling_tags,
        to_record,
    },
    store::{Candidate, Database, StoreError},
};

/// What the library has of a game.
pub(super) enum Kinship {
    /// Nothing. Its fingerprint may still be taken as an id, by a game that was edited or damaged.
    New { is_id_free: bool },
    /// It is an export of this game, and has been changed.
    Changed(GameId),
    /// All that it says.
    Known(Candidate),
    /// All of its moves and annotations, in a game that was edited here since.
    Edited(Candidate),
    /// What an older format kept of it, in other letters, which may well be the right ones.
    Respelt(Candidate),
    /// What an older format kept of it. This is that game, made whole.
    Outlined { whole: GameRecord, has_grown: bool },
}

pub(super) struct Finder<'a> {
    database: &'a Database,
    has_outlines: bool,
    is_charset_given: bool,
    /// Those of the fingerprints at hand that any game has or had.
    known: HashSet<String>,
    /// The games of an older format that are accounted for by a game of this file.
    claimed: HashSet<GameId>,
}

impl<'a> Finder<'a> {
    pub(super) fn new(database: &'a Database, is_charset_given: bool) -> Result<Self, StoreError> {
        Ok(Self {
            database,
            has_outlines: database.has_outlines()?,
            is_charset_given,
            known: HashSet::new(),
            claimed: HashSet::new(),
        })
    }

    /// An export names a game's opening. This takes that back, if the game is here without it.
    pub(super) fn as_stored(&self, record: Record) -> Result<Record, StoreError> {
        let Some(bare) = Opening::strip_tags(&record) else { return Ok(record) };
        let by_id = bare.tag(ID_TAG).map(|id| self.database.by_id(id)).transpose()?.flatten();
        let is_known = by_id.is_some()
            || !self.database.known_fingerprints(&[fingerprint(&bare)])?.is_empty()
            || self.has_outlines && !self.database.by_outline(&outline(&bare))?.is_empty();
        Ok(if is_known { bare } else { record })
    }

    /// Asks about a whole batch at once, since most games of most files are new.
    pub(super) fn prepare_for(&mut self, fingerprints: &[String]) -> Result<(), StoreError> {
        self.known = self.database.known_fingerprints(fingerprints)?;
        Ok(())
    }

    pub(super) fn find(
        &mut self,
        record: &Record,
        fingerprint: &str,
        charset: Option<Charset>,
    ) -> Result<Kinship, StoreError> {
        let is_id_free = !self.known.contains(fingerprint);
        let namesakes =
            if is_id_free { Vec::new() } else { self.database.by_fingerprint(fingerprint)? };
        for stored in namesakes {
            if stored.is_same {
                self.claimed.extend(self.has_outlines.then(|| stored.record.id.clone()));
                return Ok(Kinship::Known(stored));
            } else if stored.record.tree().contains(record.tree()) {
                return Ok(Kinship::Edited(stored));
            }
        }
        let exported = record.tag(ID_TAG).map(|id| self.database.by_id(id)).transpose()?.flatten();
        let exported = match exported {
            Some(stored) if says_all_of(&to_record(&stored.record), record) => {
                return Ok(Kinship::Known(stored));
            }
            other => other.map(|stored| stored.record.id),
        };
        if self.has_outlines {
            for stored in self.database.by_outline(&outline(record))? {
                if self.claimed.contains(&stored.record.id) {
                    continue;
                }
                if !self.is_charset_given && changes_accents(&stored.record, record, charset) {
                    self.claimed.insert(stored.record.id.clone());
                    return Ok(Kinship::Respelt(stored));
                }
                if let Some((whole, has_grown)) = complete(stored.record, record, charset) {
                    self.claimed.insert(whole.id.clone());
                    return Ok(Kinship::Outlined { whole, has_grown });
                }
            }
        }
        Ok(exported.filter(|_| is_id_free).map_or(Kinship::New { is_id_free }, Kinship::Changed))
    }
}

/// A game of a file, to be stored under `id`.
pub(super) fn adopt(id: GameId, record: Record, created_at_ms: u64) -> GameRecord {
    let result = record.result().to_owned();
    let (tags, tree) = record.into_parts();
    GameRecord::of_tree(id, Imported { tags, result }, tree, created_at_ms)
}

/// A bare export may be older than the game's annotations. In any other, what is gone was removed.
fn says_all_of(stored: &Record, record: &Record) -> bool {
    let tags = telling_tags(stored);
    let of_tree = |it: &Record| fingerprint(&Record::from(it.tree().clone()));
    telling_tags(record).iter().all(|tag| tags.contains(tag))
        && stored.result() == record.result()
        && stored.moves().eq(record.moves())
        && stored.tree().contains(record.tree())
        && (!record.tree().is_annotated() || of_tree(stored) == of_tree(record))
}

/// The game `old` with all that `record` says, and whether that is more than it had. `None` if an
/// older Torres would not have made `old` of it.
fn complete(
    old: GameRecord,
    record: &Record,
    charset: Option<Charset>,
) -> Option<(GameRecord, bool)> {
    let kept = to_record(&old);
    let mut whole = if old.revision > 0 {
        // What people have corrected since stays.
        let mut whole = old.clone();
        whole.replace_moves(kept.tree().merged_with(record.tree()).ok()?);
        whole
    } else {
        is_remnant(&kept, record, charset)
            .then(|| adopt(old.id.clone(), record.clone(), old.created_at_ms))?
    };
    // An older Torres's export broke lines inside comments, and that is no gain.
    let has_grown = fingerprint(&to_record(&whole)) != fingerprint(&kept);
    whole.revision = old.revision + u64::from(has_grown);
    Some((whole, has_grown))
}

/// Whether `record` is the game `old` in another Latin code page. A guess among those is too weak to
/// overwrite a name by: it makes Liège into Ličge.
fn changes_accents(old: &GameRecord, record: &Record, charset: Option<Charset>) -> bool {
    let kept = to_record(old);
    !is_remnant(&kept, record, None)
        && is_remnant(&kept, record, charset)
        && record.to_string().contains(|c: char| matches!(c, 'À'..='ɏ'))
}

/// Whether `kept`, of the same outline, says nothing that `record` lacks. It may have lost
/// variations, marks and a forfeit's result, and have garbled letters and clocks in the wrong unit.
fn is_remnant(kept: &Record, record: &Record, charset: Option<Charset>) -> bool {
    let spellings = |text: &str| [Some(text.to_owned()), charset.map(|it| it.garble(text))];
    let words = |text: &str| text.split_whitespace().map(str::to_owned).collect::<Vec<_>>();
    let holds = |text: &str, kept: &str| {
        spellings(text).into_iter().flatten().any(|text| {
            let mut own = words(&text).into_iter();
            words(kept).into_iter().all(|word| own.any(|other| other == word))
        })
    };
    let has_tags = telling_tags(kept).into_iter().all(|(name, value)| {
        let tags = telling_tags(record);
        tags.iter().any(|(other, text)| other.eq_ignore_ascii_case(&name) && holds(text, value))
    });
    let has_notes = kept.plies().iter().enumerate().all(|(index, old)| {
        let Some((ply, later)) = record.plies().get(index..).and_then(<[Ply]>::split_first) else {
            return false;
        };
        let next = later.first().map(|next| next.before().comments.as_slice()).unwrap_or_default();
        let text = |comments: &[String]| Comment::parse(comments).to_string();
        let has_clock = old.clock.is_none_or(|it| [Some(it), Some(it * 60)].contains(&ply.clock));
        has_clock
            && holds(&text(&[&ply.after().comments, next].concat()), &text(&old.after().comments))
    });
    // A knight may have been read as a pawn, but no other piece was mistaken.
    let has_moves = kept
        .moves()
        .zip(record.moves())
        .all(|(old, mv)| old == mv || (old.role(), mv.role()) == (Role::Pawn, Role::Knight));
    let is_forfeit = record.tag("Termination").is_some_and(|it| it.contains("forfeit"));
    has_tags
        && has_notes
        && has_moves
        && (kept.result() == record.result() || is_forfeit && kept.result() == "*")
}
