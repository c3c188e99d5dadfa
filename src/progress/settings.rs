//! Each profile's keys and values.

use std::collections::BTreeMap;

use rusqlite::{Connection, OptionalExtension, Result, params};

use super::profiles::ProfileId;

/// Where the learner is, and the file last uploaded. They belong to this computer, so they are left
/// out of exports, merges and joins.
pub(crate) const BOOKMARK: &str = "bookmark";
pub(crate) const UPLOAD: &str = "upload";

pub(super) fn get(db: &Connection, profile: ProfileId, key: &str) -> Result<Option<String>> {
    db.prepare_cached("SELECT value FROM settings WHERE profile = ? AND key = ?")?
        .query_row(params![profile, key], |row| row.get(0))
        .optional()
}

/// All but the bookmark and the upload.
pub(super) fn all(db: &Connection, profile: ProfileId) -> Result<BTreeMap<String, String>> {
    db.prepare_cached("SELECT key, value FROM settings WHERE profile = ? AND key NOT IN (?, ?)")?
        .query_map(params![profile, BOOKMARK, UPLOAD], |row| {
            Ok((row.get(0)?, row.get(1)?))
        })?
        .collect()
}

pub(super) fn set(db: &Connection, profile: ProfileId, key: &str, value: &str) -> Result<()> {
    db.prepare_cached(
        "INSERT OR REPLACE INTO settings SELECT id, ?, ? FROM profiles WHERE id = ?",
    )?
    .execute(params![key, value, profile])?;
    Ok(())
}

pub(super) fn set_for_folder(db: &Connection, key: &str, value: &str) -> Result<()> {
    db.prepare_cached("INSERT OR REPLACE INTO settings VALUES (?, ?, ?)")?
        .execute(params![ProfileId::FOLDER, key, value])?;
    Ok(())
}

pub(super) fn clear(db: &Connection, profile: ProfileId, key: &str) -> Result<()> {
    db.prepare_cached("DELETE FROM settings WHERE profile = ? AND key = ?")?
        .execute(params![profile, key])?;
    Ok(())
}
