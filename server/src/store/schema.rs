//! The versions of the database, and the way from each to the next.

use std::path::Path;

use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::StoreError;

/// A database of version N has had the first N. Add to the end, and never edit one.
const MIGRATIONS: [&str; 1] = [include_str!("migrations/1-games.sql")];
const VERSION: u32 = MIGRATIONS.len() as u32;
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"Torr");

/// Refuses a file that is another program's or a newer version's, without writing to it.
pub(super) fn inspect(file: &Path) -> Result<(), StoreError> {
    if !file.exists() {
        return Ok(());
    }
    let connection = Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    let header = connection.query_row(
        "SELECT application_id, user_version, NOT EXISTS (SELECT 1 FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| <(i32, u32, bool)>::try_from(row),
    );
    match header {
        Ok((APPLICATION_ID, ..=VERSION, _) | (0, 0, true)) => Ok(()),
        Ok((APPLICATION_ID, found, _)) => {
            Err(StoreError::Newer { file: file.into(), found, known: VERSION })
        }
        Err(error) if error.sqlite_error_code() != Some(ErrorCode::NotADatabase) => {
            Err(error.into())
        }
        _ => Err(StoreError::Foreign(file.into())),
    }
}

pub(super) fn is_current(connection: &Connection) -> Result<bool, StoreError> {
    Ok(connection.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? == VERSION)
}

/// Brings the database to the present version, one whole step at a time.
pub(super) fn migrate(connection: &mut Connection) -> Result<(), StoreError> {
    let found: usize = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    for (done, migration) in MIGRATIONS.iter().enumerate().skip(found) {
        let transaction = connection.transaction()?;
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", done + 1)?;
        transaction.commit()?;
        tracing::debug!(version = done + 1, "database migrated");
    }
    Ok(())
}
