//! The tables, and the path from each released version of them to the next.

use rusqlite::{Connection, Transaction, TransactionBehavior};

use super::error::StoreError;

/// Entry `n` takes a store from version `n` to `n + 1`. Append only: released entries never change.
pub(super) const MIGRATIONS: &[&str] = &[
    include_str!("migrations/1.sql"),
    include_str!("migrations/2.sql"),
];

pub(super) const VERSION: usize = MIGRATIONS.len();

/// The version of the store, unless it is one that `migrations` does not reach.
pub(super) fn version(db: &Connection, migrations: &[&str]) -> Result<usize, StoreError> {
    let stored: i64 = db
        .prepare_cached("PRAGMA user_version")?
        .query_row([], |row| row.get(0))?;
    match usize::try_from(stored) {
        Ok(version) if version <= migrations.len() => Ok(version),
        Ok(_) => Err(StoreError::Newer),
        Err(_) => Err(StoreError::Damaged),
    }
}

/// Applies the migrations that the store lacks: all of them or none.
pub(super) fn migrate(db: &Connection, migrations: &[&str]) -> Result<(), StoreError> {
    let transaction = Transaction::new_unchecked(db, TransactionBehavior::Immediate)?;
    // Read under the lock, because another process may have just done the work.
    let from = version(db, migrations)?;
    if from == 0 && !tables(db)?.is_empty() {
        return Err(StoreError::Damaged);
    }
    for (index, migration) in migrations.iter().enumerate().skip(from) {
        db.execute_batch(migration)?;
        db.pragma_update(None, "user_version", index as i64 + 1)?;
    }
    Ok(transaction.commit()?)
}

pub(super) fn tables(db: &Connection) -> rusqlite::Result<Vec<String>> {
    db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'")?
        .query_map([], |row| row.get(0))?
        .collect()
}

/// An empty store in memory, as `migrations` lay it out.
pub(super) fn in_memory(migrations: &[&str]) -> Connection {
    let db = Connection::open_in_memory().expect("there is memory for an empty database");
    db.execute_batch("PRAGMA temp_store = MEMORY")
        .map_err(StoreError::from)
        .and_then(|()| migrate(&db, migrations))
        .expect("the migrations apply to an empty database");
    db
}
