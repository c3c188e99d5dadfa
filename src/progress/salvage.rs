//! Copies into memory whatever can still be read from a store.

use std::collections::HashMap;
use std::path::Path;

use rusqlite::types::Value;
use rusqlite::{Connection, Result, params_from_iter};

use super::profiles::{self, ProfileId};
use super::schema::{self, MIGRATIONS, VERSION};
use super::{attempts, games, history};

/// The profiles whose ids callers may hold, with their names. They are put back if lost.
pub(super) type ProfilesInUse = HashMap<ProfileId, String>;

/// An in-memory store of the current version, with every readable row of `source`.
pub(super) fn copy(
    source: &Connection,
    damaged: bool,
    profiles_in_use: &ProfilesInUse,
) -> Connection {
    // Without this, SQLite refuses to read any part of a file that has been cut short.
    let _ = source.execute_batch("PRAGMA writable_schema = ON");
    let version = schema::version(source, MIGRATIONS).ok().filter(|&v| v > 0);
    let target = schema::in_memory(&MIGRATIONS[..version.unwrap_or(VERSION)]);
    let is_complete = copy_tables(source, &target).unwrap_or(false);
    if schema::migrate(&target, MIGRATIONS).is_ok() {
        let is_intact = is_complete && !damaged;
        if is_intact || make_consistent(&target, profiles_in_use).is_ok() {
            return target;
        }
    }
    let empty = schema::in_memory(MIGRATIONS);
    let _ = restore_profiles(&empty, profiles_in_use);
    empty
}

/// As [`copy`], for a damaged store. The fault may be in its header alone, so `with_good_header`,
/// a copy of its file, is read too. Whichever gives more attempts is kept.
pub(super) fn copy_damaged(
    source: &Connection,
    with_good_header: Option<&Path>,
    profiles_in_use: &ProfilesInUse,
) -> Connection {
    let salvaged = copy(source, true, profiles_in_use);
    if let Some(path) = with_good_header
        && let Ok(other_source) = Connection::open(path)
    {
        let other = copy(&other_source, true, profiles_in_use);
        if count_attempts_and_settings(&other) > count_attempts_and_settings(&salvaged) {
            return other;
        }
    }
    salvaged
}

fn count_attempts_and_settings(db: &Connection) -> (i64, i64) {
    let counts = "SELECT (SELECT count(*) FROM attempts), (SELECT count(*) FROM settings)";
    db.query_row(counts, [], |row| Ok((row.get(0)?, row.get(1)?)))
        .unwrap_or_default()
}

/// Makes sure that the learners at work can go on recording.
pub(super) fn restore_profiles(db: &Connection, profiles_in_use: &ProfilesInUse) -> Result<()> {
    for (&id, name) in profiles_in_use {
        profiles::restore(db, id, name)?;
    }
    Ok(())
}

/// Returns true if every row was copied.
fn copy_tables(source: &Connection, target: &Connection) -> Result<bool> {
    let writing = target.unchecked_transaction()?;
    // One snapshot for all tables. This fails harmlessly inside the caller's own transaction.
    let _reading = source.unchecked_transaction();
    let mut is_complete = true;
    for table in schema::tables(target)? {
        if !copy_rows(source, target, &table, "ASC").unwrap_or(false) {
            is_complete = false;
            // A scan stops at a bad page, so the rows behind it are reached from the other end.
            let _ = copy_rows(source, target, &table, "DESC");
        }
    }
    writing.commit()?;
    Ok(is_complete)
}

fn copy_rows(source: &Connection, target: &Connection, table: &str, order: &str) -> Result<bool> {
    let mut select = source.prepare(&format!("SELECT * FROM {table} ORDER BY 1 {order}"))?;
    let columns = select.column_count();
    let slots = vec!["?"; columns].join(", ");
    let mut insert = target.prepare(&format!("INSERT OR IGNORE INTO {table} VALUES ({slots})"))?;
    let mut rows = select.query([])?;
    let mut is_complete = true;
    while let Some(row) = rows.next()? {
        let values: Result<Vec<Value>> = (0..columns).map(|column| row.get(column)).collect();
        let inserted = values.and_then(|values| insert.execute(params_from_iter(values)));
        if inserted != Ok(1) {
            is_complete = false;
        }
    }
    Ok(is_complete)
}

/// Gives every attempt and game of a partial copy a profile, and computes the progress again.
fn make_consistent(db: &Connection, profiles_in_use: &ProfilesInUse) -> Result<()> {
    let transaction = db.unchecked_transaction()?;
    attempts::delete_unreadable(db)?;
    games::delete_unreadable(db)?;
    restore_profiles(db, profiles_in_use)?;
    let nameless: Vec<ProfileId> = db
        .prepare(
            "SELECT profile FROM attempts UNION SELECT profile FROM games
             EXCEPT SELECT id FROM profiles",
        )?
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
