//! The SQLite store.

use std::{
    any::Any,
    fs::{self, File},
    io::ErrorKind,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    time::Duration,
};

use rusqlite::{
    Connection, OpenFlags, OptionalExtension, Rows, Transaction, TransactionBehavior, params,
};
use tempfile::NamedTempFile;
use tokio::sync::watch;

use super::{
    Store, StoreError,
    claim::Claim,
    problems::Problems,
    row::{COLUMNS, Row},
    schema,
};
use crate::{
    model::{BoardId, BoardRecord, GameId, GameRecord, IDLE_AFTER, Seat},
    system::{date, lock, metrics::METRICS},
};

pub(super) const FILE_NAME: &str = "torres.db";
const MAX_IDLE_READERS: usize = 8;
/// Far more than any move writes.
const TRIAL_WRITE: &str = "CREATE TABLE trial AS SELECT zeroblob(256 * 1024)";

/// The database in a data folder. Clones share it. Readers never wait for the writer.
#[derive(Clone, Debug)]
pub struct Database(Arc<Connections>);

#[derive(Debug)]
struct Connections {
    file: PathBuf,
    // Closed in this order, so that the writer goes last and folds its log into the file.
    idle_readers: Mutex<Vec<Connection>>,
    writer: Mutex<Connection>,
    problems: watch::Sender<Problems>,
    _claim: Option<Claim>,
}

impl Database {
    /// Opens or creates `torres.db` in `folder`, and keeps other servers out of it.
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        let claim = Claim::of(folder)?;
        let file = folder.join(FILE_NAME);
        schema::inspect(&file)?;
        let unwritable = |cause| StoreError::Unwritable { folder: folder.into(), cause };
        if !file.exists() {
            create(folder, &file)?;
        }
        // SQLite would quietly open a protected file for reading only.
        File::options().append(true).open(&file).map_err(unwritable)?;
        let mut writer = Connection::open(&file)?;
        writer.execute_batch(
            "PRAGMA journal_mode = WAL;
             PRAGMA synchronous = FULL;
             PRAGMA fullfsync = ON;
             PRAGMA foreign_keys = ON;
             PRAGMA journal_size_limit = 16000000;",
        )?;
        writer.set_prepared_statement_cache_capacity(32);
        schema::migrate(&mut writer)?;
        let database = Self::of(file, writer, Some(claim));
        match database.finish_upgrade() {
            // That is among its problems now, and it serves what it can.
            Ok(()) | Err(StoreError::Corrupt(_)) => Ok(database),
            Err(error) => Err(error),
        }
    }

    /// Opens the database of a server that may be running, for a command's small changes.
    pub(crate) fn open_beside(folder: &Path) -> Result<Self, StoreError> {
        let file = folder.join(FILE_NAME);
        let unprepared = || StoreError::Unprepared(folder.into());
        File::options().append(true).open(&file).map_err(|cause| match cause.kind() {
            ErrorKind::NotFound => unprepared(),
            _ => StoreError::Unwritable { folder: folder.into(), cause },
        })?;
        schema::inspect(&file)?;
        let writer = Connection::open(&file)?;
        if !schema::is_current(&writer)? {
            return Err(unprepared());
        }
        Ok(Self::of(file, writer, None))
    }

    /// Whether a server has the folder's database open.
    pub(crate) fn is_in_use(folder: &Path) -> bool {
        Claim::is_held(folder)
    }

    fn of(file: PathBuf, writer: Connection, claim: Option<Claim>) -> Self {
        let (writer, (idle_readers, problems)) = (Mutex::new(writer), Default::default());
        Self(Arc::new(Connections { file, idle_readers, writer, problems, _claim: claim }))
    }

    /// Runs `task` on a thread that may block, which goes on even if the future is dropped.
    pub(crate) async fn run<T, E>(
        &self,
        task: impl FnOnce(&Self) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<StoreError> + Send + 'static,
    {
        let database = self.clone();
        // Without the types erased, each of many callers would compile a copy of tokio's task.
        let task: Box<dyn FnOnce() -> Box<dyn Any + Send> + Send> =
            Box::new(move || Box::new(task(&database)));
        let answer = tokio::task::spawn_blocking(task).await.ok().and_then(|it| it.downcast().ok());
        answer.map_or_else(|| Err(StoreError::Panicked.into()), |answer| *answer)
    }

    /// What has gone wrong, now and whenever that changes.
    pub(crate) fn problems(&self) -> watch::Receiver<Problems> {
        self.0.problems.subscribe()
    }

    /// Fails once the file was found damaged, and after a write has failed until there is room for
    /// a large one.
    pub(crate) fn require_sound(&self) -> Result<(), StoreError> {
        if let Some(cause) = self.0.problems.borrow().corruption.clone() {
            return Err(StoreError::Corrupt(cause));
        }
        let has_failed = self.0.problems.borrow().write_failure.is_some();
        if has_failed {
            let mut writer = lock(&self.0.writer);
            // Its pages go to the disk, and it is never committed.
            let trial = writer.transaction()?;
            trial.execute(TRIAL_WRITE, [])?;
            trial.cache_flush()?;
            self.0.problems.send_if_modified(|problems| problems.note_write(None));
        }
        Ok(())
    }

    pub(super) fn note_damage(&self, error: &StoreError) {
        self.0.problems.send_if_modified(|problems| problems.note_damage(error));
    }

    /// The game in a row, unless it is damaged and so set aside.
    pub(super) fn whole(&self, row: &rusqlite::Row) -> Option<GameRecord> {
        Row::record(row).inspect_err(|damage| self.note_damage(damage)).ok()
    }

    pub(super) fn whole_games(&self, rows: Rows) -> Result<Vec<GameRecord>, StoreError> {
        let games = rows.mapped(|row| Ok(self.whole(row)));
        Ok(games.filter_map(Result::transpose).collect::<Result<_, _>>()?)
    }

    /// What the database and its log take on the disk.
    pub(crate) fn size_bytes(&self) -> u64 {
        let files = ["db", "db-wal"].map(|extension| self.0.file.with_extension(extension));
        files.iter().flat_map(fs::metadata).map(|file| file.len()).sum()
    }

    pub(super) fn read<T>(
        &self,
        query: impl FnOnce(&Connection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let idle = lock(&self.0.idle_readers).pop();
        let reader = match idle {
            Some(reader) => reader,
            None => Connection::open_with_flags(&self.0.file, OpenFlags::SQLITE_OPEN_READ_ONLY)?,
        };
        let answer = query(&reader).inspect_err(|error| self.note_damage(error));
        let mut idle = lock(&self.0.idle_readers);
        if idle.len() < MAX_IDLE_READERS {
            idle.push(reader);
        }
        answer
    }

    /// Makes one transaction. Live games wait for it, so do any slow work first.
    pub(super) fn write<T>(
        &self,
        change: impl FnOnce(&Transaction) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        let mut writer = lock(&self.0.writer);
        let _timer = METRICS.write_seconds.start_timer();
        // One that began by reading would fail if a command wrote meanwhile.
        let begun = writer.transaction_with_behavior(TransactionBehavior::Immediate);
        let written = begun.and_then(|transaction| {
            let answer = change(&transaction)?;
            transaction.commit().map(|()| answer)
        });
        written.map_err(StoreError::from).inspect_err(|error| {
            self.note_damage(error);
            self.0.problems.send_if_modified(|problems| problems.note_write(Some(error)));
            METRICS.write_failures.inc();
        })
    }
}

/// The file gets its name only once it has a header, so that an empty one is always damage.
fn create(folder: &Path, file: &Path) -> Result<(), StoreError> {
    let unwritable = |cause| StoreError::Unwritable { folder: folder.into(), cause };
    // The logs of a database that was deleted must not be played into this one.
    for extension in ["db-wal", "db-journal"] {
        fs::remove_file(file.with_extension(extension)).ok();
    }
    // Only its owner may read a temporary file, and this one will hold the server's private key.
    let draft = NamedTempFile::new_in(folder).map_err(unwritable)?;
    Connection::open(&draft)?.pragma_update(None, "user_version", 0)?;
    draft.persist(file).map(drop).map_err(|failure| unwritable(failure.error))
}

/// The date this long ago.
fn ago_ms(time: Duration) -> u64 {
    date::since_1970().saturating_sub(time).as_millis() as u64
}

impl Store for Database {
    fn load(&self) -> Result<(Vec<GameRecord>, Vec<BoardRecord>), StoreError> {
        self.read(|reader| {
            let mut games = reader.prepare(&format!(
                "SELECT {COLUMNS} FROM games WHERE number IN (
                     SELECT number FROM games WHERE live AND coalesce(idle_since_ms > ?, TRUE)
                     UNION SELECT number FROM boards JOIN games ON games.id = boards.game)"
            ))?;
            let games = self.whole_games(games.query([ago_ms(IDLE_AFTER)])?)?;
            let mut boards = reader
                .prepare("SELECT id, simulated, journal_id, acknowledged, game FROM boards")?;
            let boards = boards.query_map([], |row| {
                let (id, simulated, journal_id, acknowledged, game) = row.try_into()?;
                let mut acknowledged = i64::cast_unsigned(acknowledged);
                let mut game: Option<GameId> = game;
                if game.take_if(|id| games.iter().all(|whole| whole.id != *id)).is_some() {
                    // Its game is damaged. A board that hears the server go back sends its own copy.
                    acknowledged = acknowledged.saturating_sub(1);
                }
                Ok(BoardRecord { id, simulated, journal_id, acknowledged, game })
            })?;
            let boards = boards.collect::<Result<_, _>>()?;
            Ok((games, boards))
        })
    }

    fn lately_idle(&self, within: Duration) -> Result<Vec<GameRecord>, StoreError> {
        let query =
            format!("SELECT {COLUMNS} FROM games WHERE live AND idle_since_ms BETWEEN ? AND ?");
        let span = [IDLE_AFTER + within, IDLE_AFTER].map(ago_ms);
        self.read(|reader| self.whole_games(reader.prepare(&query)?.query(span)?))
    }

    fn game(&self, id: &GameId) -> Result<Option<GameRecord>, StoreError> {
        let query = format!(
            "SELECT {COLUMNS} FROM games LEFT JOIN catalog ON game = number
             WHERE id = ? AND deletion IS NULL"
        );
        self.read(|reader| {
            let mut query = reader.prepare_cached(&query)?;
            query.query_row([id], |row| Ok(Row::record(row))).optional()?.transpose()
        })
    }

    fn has_game(&self, id: &GameId) -> Result<bool, StoreError> {
        let query = "SELECT 1 FROM games WHERE id = ?";
        self.read(|reader| Ok(reader.prepare_cached(query)?.exists([id])?))
    }

    fn refresh_seats(&self, seats: &mut [Seat; 2]) -> Result<(), StoreError> {
        self.refresh_players(seats)
    }

    fn commit(&self, games: &[&GameRecord], board: Option<&BoardRecord>) -> Result<(), StoreError> {
        let rows: Vec<_> = games.iter().map(|&game| Row::of(game)).collect();
        self.write(|transaction| {
            rows.iter().try_for_each(|row| row.save(transaction))?;
            if let Some(BoardRecord { id, simulated, journal_id, acknowledged, game }) = board {
                transaction.prepare_cached("REPLACE INTO boards VALUES (?, ?, ?, ?, ?)")?.execute(
                    params![id, simulated, journal_id, acknowledged.cast_signed(), game],
                )?;
            }
            Ok(())
        })
    }

    fn delete_board(&self, id: &BoardId) -> Result<(), StoreError> {
        self.write(|it| it.execute("DELETE FROM boards WHERE id = ?", [id])).map(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Settings;

    #[test]
    fn a_full_database_stores_neither_the_game_nor_the_acknowledgement() {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::open(folder.path()).unwrap();
        let limit =
            |pages: u32| lock(&database.0.writer).pragma_update(None, "max_page_count", pages);
        let settings = Settings::new(Seat::at_board(), Seat::at_board());
        let game = GameRecord::new("g".into(), settings, 0);
        // The game fits in the pages that there are, and the board does not.
        let board = BoardRecord {
            journal_id: "j".repeat(100_000),
            acknowledged: u64::MAX,
            game: Some("g".into()),
            ..BoardRecord::new("b".into())
        };

        limit(1).unwrap();
        assert!(matches!(database.commit(&[&game], Some(&board)), Err(StoreError::Full)));
        assert_eq!(database.load().unwrap(), (vec![], vec![]));

        limit(1_000_000).unwrap();
        database.commit(&[&game], Some(&board)).unwrap();
        assert_eq!(database.load().unwrap(), (vec![game], vec![board]));
    }
}
