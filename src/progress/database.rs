//! The connection to SQLite. When a query fails, the file is repaired or the data moves to memory.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, Transaction, TransactionBehavior};

use super::error::{StoreError, StoreWarning, WriteFailure};
use super::file::{self, FILE_NAME, FileId};
use super::header;
use super::salvage::{self, ProfilesInUse};
use super::schema::{self, MIGRATIONS};

/// How many times one transaction may have the file repaired before the data moves to memory.
const MAX_REPAIRS: usize = 3;

pub(super) struct Database {
    db: Connection,
    /// `None` once the work goes on in memory.
    disk: Option<DiskFile>,
    integrity_checked: bool,
    pub profiles_in_use: ProfilesInUse,
    pub warnings: VecDeque<StoreWarning>,
}

struct DiskFile {
    dir: PathBuf,
    file_id: Option<FileId>,
    /// Already reported. The file serves reads, and is copied to memory at the first write.
    read_only: bool,
}

impl Database {
    pub(super) fn is_on_disk(&self) -> bool {
        self.disk.is_some()
    }

    pub(super) fn in_memory() -> Database {
        Database::new(schema::in_memory(MIGRATIONS), None)
    }

    pub(super) fn open(dir: &Path) -> Database {
        let opened = match file::open(dir) {
            Ok(opened) => opened,
            Err(error) => {
                let mut database = Database::in_memory();
                database.report(dir, error);
                return database;
            }
        };
        let prepared = file::prepare(&opened.db);
        let disk = DiskFile {
            dir: dir.to_owned(),
            file_id: opened.file_id,
            read_only: opened.read_only,
        };
        let mut database = Database::new(opened.db, Some(disk));
        if opened.read_only && prepared != Err(StoreError::Newer) {
            database.report(dir, StoreError::Unwritable(WriteFailure::ReadOnly));
        }
        if let Err(error) = prepared {
            database.recover(error, true);
        }
        database
    }

    fn new(db: Connection, disk: Option<DiskFile>) -> Database {
        Database {
            db,
            disk,
            integrity_checked: false,
            profiles_in_use: ProfilesInUse::new(),
            warnings: VecDeque::new(),
        }
    }

    /// Runs `work` in one transaction. After a failure it recovers and runs `work` again.
    /// If it fails in memory too, leaves a warning and returns `None`.
    pub(super) fn run<T>(
        &mut self,
        behavior: TransactionBehavior,
        work: impl Fn(&Connection) -> rusqlite::Result<T>,
    ) -> Option<T> {
        let mut failures = 0;
        loop {
            match self.try_once(behavior, &work) {
                Ok(value) => return Some(value),
                Err(error) if self.disk.is_none() => {
                    let warning = StoreWarning::Failed {
                        cause: error.cause(),
                    };
                    if !self.warnings.contains(&warning) {
                        self.warnings.push_back(warning);
                    }
                    return None;
                }
                Err(error) => self.recover(error, failures < MAX_REPAIRS),
            }
            failures += 1;
        }
    }

    /// Checks the whole file, once. This is too slow for start-up, but a report needs it: when
    /// damage puts a row out of order, a query skips the rows near it without any error.
    pub(super) fn check_integrity(&mut self) {
        if self.disk.is_none() || self.integrity_checked {
            return;
        }
        self.integrity_checked = true;
        let verdict = self.run(TransactionBehavior::Deferred, |db| {
            db.query_row("PRAGMA integrity_check(1)", [], |row| {
                row.get::<_, String>(0)
            })
        });
        if verdict.as_deref() != Some("ok") {
            self.recover(StoreError::Damaged, true);
        }
    }

    fn try_once<T>(
        &self,
        behavior: TransactionBehavior,
        work: impl Fn(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        if self.disk.as_ref().is_some_and(DiskFile::is_replaced) {
            return Err(StoreError::Replaced);
        }
        let transaction = Transaction::new_unchecked(&self.db, behavior)?;
        // A later version may have migrated the file since it was opened.
        schema::version(&self.db, MIGRATIONS)?;
        let value = work(&self.db)?;
        transaction.commit()?;
        Ok(value)
    }

    /// Repairs the file if that can help. Otherwise copies its data to memory and goes on there.
    fn recover(&mut self, error: StoreError, may_repair: bool) {
        let Some(disk) = self.disk.take() else { return };
        let error = match error {
            StoreError::Unwritable(WriteFailure::ReadOnly)
                if header::has_bad_write_version(&disk.dir.join(FILE_NAME)) =>
            {
                StoreError::Damaged
            }
            error => error,
        };
        if may_repair
            && !disk.read_only
            && matches!(error, StoreError::Damaged | StoreError::Replaced)
        {
            if let Err(error) = self.repair(&disk) {
                self.report(&disk.dir, error);
            }
            return;
        }
        // We may have waited for a lock already, so do not wait as long again for each table.
        let _ = self.db.busy_timeout(Duration::from_millis(100));
        self.db = salvage::copy(
            &self.db,
            error == StoreError::Damaged,
            &self.profiles_in_use,
        );
        if !disk.read_only {
            self.report(&disk.dir, error);
        }
    }

    /// Connects to a repaired file. On failure, all that could be read is left in memory.
    fn repair(&mut self, disk: &DiskFile) -> Result<(), StoreError> {
        let lock = file::lock_for_repair(&disk.dir);
        let already_done = disk.is_replaced() && disk.dir.join(FILE_NAME).exists();
        if already_done {
            // Another process has repaired the file. Drop the old connection, which would mistake
            // the new file's journal for its own.
            self.db = schema::in_memory(MIGRATIONS);
            salvage::restore_profiles(&self.db, &self.profiles_in_use)?;
        } else {
            // This comes before the lock below, because closing a file drops all locks on it.
            let with_good_header =
                header::copy_with_standard_header(&disk.dir.join(FILE_NAME)).ok();
            // Keeps other writers out, or what they add after the copy would be left behind.
            let _ = self
                .db
                .execute_batch("PRAGMA writable_schema = ON; BEGIN IMMEDIATE");
            let copy = salvage::copy_damaged(
                &self.db,
                with_good_header.as_ref().map(|file| file.path()),
                &self.profiles_in_use,
            );
            let old = std::mem::replace(&mut self.db, copy);
            // On Unix the old connection keeps its lock until the file has been replaced. Other
            // systems cannot replace a file that is open.
            if !cfg!(unix) {
                drop(old);
            }
            let _lock = lock?;
            if let Some(kept_as) = file::replace(&disk.dir, &self.db)? {
                self.warnings.push_back(StoreWarning::Damaged { kept_as });
            }
        }
        let opened = file::open(&disk.dir)?;
        file::prepare(&opened.db)?;
        salvage::restore_profiles(&opened.db, &self.profiles_in_use)?;
        self.db = opened.db;
        self.disk = Some(DiskFile {
            dir: disk.dir.clone(),
            file_id: opened.file_id,
            read_only: false,
        });
        Ok(())
    }

    fn report(&mut self, dir: &Path, error: StoreError) {
        let warning = match error {
            StoreError::Newer => StoreWarning::Newer {
                path: dir.join(FILE_NAME),
            },
            error => StoreWarning::Unwritable {
                path: dir.to_owned(),
                cause: error.cause(),
            },
        };
        self.warnings.push_back(warning);
    }

    #[cfg(test)]
    pub(super) fn connection(&self) -> &Connection {
        &self.db
    }
}

impl DiskFile {
    fn is_replaced(&self) -> bool {
        file::file_id(&self.dir.join(FILE_NAME)) != self.file_id
    }
}
