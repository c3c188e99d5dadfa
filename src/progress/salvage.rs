//! Copies into memory whatever can still be read from a store.

use std::collections::HashMap;

use rusqlite::types::Value;
use rusqlite::{Connection, Result, params_from_iter};

use super::profiles::{self, ProfileId};
use super::schema::{self, MIGRATIONS, VERSION};
use super::{attempts, history};

/// The names of the profiles that callers may be holding.
pub(super) type InUse = HashMap<ProfileId, String>;

/// A sound store of the current version, with every readable row of `source`.
pub(super) fn copy(source: &Connection, damaged: bool, in_use: &InUse) -> Connection {
    // Without this, SQLite refuses to read any part of a file that has been cut short.
    let _ = source.execute_batch("PRAGMA writable_schema = ON");
    let version = schema::version(source, MIGRATIONS).ok().filter(|&v| v > 0);
    let target = schema::blank(&MIGRATIONS[..version.unwrap_or(VERSION)]);
    let whole = copy_tables(source, &target).unwrap_or(false);
    let sound = schema::migrate(&target, MIGRATIONS).is_ok()
        && (whole && !damaged || mend(&target, in_use).is_ok());
    if sound {
        return target;
    }
    let empty = schema::blank(MIGRATIONS);
    let _ = restore_profiles(&empty, in_use);
    empty
}

/// Makes sure that the learners at work can go on recording.
pub(super) fn restore_profiles(db: &Connection, in_use: &InUse) -> Result<()> {
    for (&id, name) in in_use {
        profiles::restore(db, id, name)?;
    }
    Ok(())
}

/// Says whether every row came across.
fn copy_tables(source: &Connection, target: &Connection) -> Result<bool> {
    let writing = target.unchecked_transaction()?;
    // One snapshot for all tables. This fails harmlessly inside the caller's own transaction.
    let _reading = source.unchecked_transaction();
    let mut whole = true;
    for table in schema::tables(target)? {
        if !copy_rows(source, target, &table, "ASC").unwrap_or(false) {
            whole = false;
            // A scan stops at a bad page, so the rows behind it are reached from the other end.
            let _ = copy_rows(source, target, &table, "DESC");
        }
    }
    writing.commit()?;
    Ok(whole)
}

fn copy_rows(source: &Connection, target: &Connection, table: &str, order: &str) -> Result<bool> {
    let mut select = source.prepare(&format!("SELECT * FROM {table} ORDER BY 1 {order}"))?;
    let columns = select.column_count();
    let slots = vec!["?"; columns].join(", ");
    let mut insert = target.prepare(&format!("INSERT OR IGNORE INTO {table} VALUES ({slots})"))?;
    let mut rows = select.query([])?;
    let mut whole = true;
    while let Some(row) = rows.next()? {
        let values: Result<Vec<Value>> = (0..columns).map(|column| row.get(column)).collect();
        whole &= values.and_then(|values| insert.execute(params_from_iter(values))) == Ok(1);
    }
    Ok(whole)
}

/// Makes a partial copy consistent again.
fn mend(db: &Connection, in_use: &InUse) -> Result<()> {
    let transaction = db.unchecked_transaction()?;
    attempts::drop_garbled(db)?;
    restore_profiles(db, in_use)?;
    let nameless: Vec<ProfileId> = db
        .prepare("SELECT profile FROM attempts EXCEPT SELECT id FROM profiles")?
        .query_map([], |row| row.get(0))?
        .collect::<Result<_>>()?;
    let mut number = 1;
    for id in nameless {
        while !profiles::restore(db, id, &format!("#{number}"))? {
            number += 1;
        }
    }
    for profile in profiles::all(db)? {
        history::rebuild(db, profile.id)?;
    }
    transaction.commit()
}
