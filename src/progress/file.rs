//! The store on disk: finding it, opening it, and replacing a damaged one.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::BaseStrategy;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, MAIN_DB, OpenFlags};

use super::error::{StoreError, WriteFailure};
use super::header;
use super::schema::{self, MIGRATIONS, VERSION};

pub(super) const FILE_NAME: &str = "progress.db";

/// How long to wait for another process's lock. Ours are held for milliseconds.
const LOCK_TIMEOUT: Duration = Duration::from_secs(10);

/// The platform's data folder for this program, if the user has a home.
pub(crate) fn default_dir() -> Option<PathBuf> {
    let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(platform.data_dir().join("chess-tutor"))
}

/// Makes the folder, if it is missing, for its owner alone: it holds children's names and answers.
/// Windows protects the user's own folders already.
pub(crate) fn create_data_dir(dir: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(dir)
}

/// The inode number, which changes when another file takes the store's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct FileId(u64);

pub(super) fn file_id(path: &Path) -> Option<FileId> {
    #[cfg(unix)]
    let number = |file: fs::Metadata| std::os::unix::fs::MetadataExt::ino(&file);
    // Elsewhere an open file cannot be replaced.
    #[cfg(not(unix))]
    let number = |_| 0;
    fs::metadata(path).ok().map(number).map(FileId)
}

/// A connection, and the file that it was made to.
pub(super) struct OpenDatabase {
    pub db: Connection,
    pub file_id: Option<FileId>,
    pub read_only: bool,
}

/// Connects to the store in `dir`, making an empty file if there is none. Writes nothing else.
pub(super) fn open(dir: &Path) -> Result<OpenDatabase, StoreError> {
    create_data_dir(dir).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => StoreError::Unwritable(WriteFailure::NotAFolder),
        _ => error.into(),
    })?;
    // An absolute path cannot be mistaken for one of SQLite's `file:` addresses.
    let path = std::path::absolute(dir.join(FILE_NAME))?;
    let protected = is_protected(&path) || (cfg!(unix) && is_protected(dir));
    if !path.exists() {
        if protected {
            return Err(StoreError::Unwritable(WriteFailure::ReadOnly));
        }
        // SQLite would only say that it cannot open the file; the system says why.
        File::options().append(true).create(true).open(&path)?;
    }
    let file_id = file_id(&path);
    if header::is_newer(&path)? {
        return Err(StoreError::Newer);
    }
    let access = if protected {
        OpenFlags::SQLITE_OPEN_READ_ONLY
    } else {
        OpenFlags::SQLITE_OPEN_READ_WRITE
    };
    let db = Connection::open_with_flags(&path, access | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    db.busy_timeout(LOCK_TIMEOUT)?;
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    let read_only = db.is_readonly(MAIN_DB)?;
    Ok(OpenDatabase {
        db,
        file_id,
        read_only,
    })
}

/// Brings the tables up to date and makes every later commit durable.
///
/// The rollback journal is kept on purpose: unlike a write-ahead log it costs nothing at start-up,
/// and it works in read-only folders and on a school's network drive.
pub(super) fn prepare(db: &Connection) -> Result<(), StoreError> {
    let version = schema::version(db, MIGRATIONS)?;
    if version < VERSION {
        if version == 0 {
            // Empty tables are not worth a wait for the disk. The first real commit flushes them.
            db.execute_batch("PRAGMA synchronous = OFF")?;
        }
        schema::migrate(db, MIGRATIONS)?;
    }
    // Without `fullfsync`, macOS leaves a commit in the drive's cache. Other systems ignore it.
    db.execute_batch(
        "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA temp_store = MEMORY",
    )?;
    Ok(())
}

/// Write protection is honoured even for a user who could override it.
fn is_protected(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.permissions().readonly())
}

/// Held while repairing, so that of many processes only one does it.
pub(super) fn lock_for_repair(dir: &Path) -> io::Result<File> {
    create_data_dir(dir)?;
    let path = dir.join("progress.lock");
    // Windows cannot lock a file that is opened only for appending.
    let lock = File::options()
        .write(true)
        .create(true)
        .truncate(false)
        .open(path)?;
    lock.lock()?;
    Ok(lock)
}

/// Atomically replaces the store's file with `contents`. The old file, if there is one, is kept
/// under a new name, which is returned.
pub(super) fn replace(dir: &Path, contents: &Connection) -> Result<Option<PathBuf>, StoreError> {
    let path = std::path::absolute(dir.join(FILE_NAME))?;
    let fresh = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(dir))?;
    let name = fresh.path().as_os_str().as_encoded_bytes();
    contents.execute("VACUUM INTO CAST(? AS TEXT)", [name])?;
    fresh.as_file().sync_all()?;
    let mut kept_as = None;
    if let Ok(old) = fs::metadata(&path) {
        // A folder that a class shares must stay shared.
        let _ = fresh.as_file().set_permissions(old.permissions());
        kept_as = Some(keep_aside(dir)?);
    }
    fresh.persist(&path).map_err(|failure| failure.error)?;
    Ok(kept_as)
}

fn keep_aside(dir: &Path) -> io::Result<PathBuf> {
    let path = dir.join(FILE_NAME);
    let kept_as = (1..=u32::MAX)
        .map(|number| dir.join(format!("progress-damaged-{number}.db")))
        .find(|name| name.symlink_metadata().is_err())
        .ok_or(ErrorKind::AlreadyExists)?;
    // Memory sticks have no hard links.
    if fs::hard_link(&path, &kept_as).is_err() {
        fs::copy(&path, &kept_as)?;
    }
    // A journal left behind would be played back into the new file.
    let journal = |store: &Path| store.with_extension("db-journal");
    if journal(&path).exists() {
        fs::rename(journal(&path), journal(&kept_as))?;
    }
    Ok(kept_as)
}
