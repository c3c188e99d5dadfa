//! A connection that survives its file: every failure ends in a repair or a move to memory.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, Transaction, TransactionBehavior};

use super::file::{self, FILE_NAME, Identity};
use super::salvage::{self, InUse};
use super::schema::{self, MIGRATIONS};
use super::trouble::{StoreError, StoreWarning, WriteFailure};

/// How often one piece of work may have the file repaired or reopened before giving it up.
const REPAIRS: usize = 3;

pub(super) struct Database {
    db: Connection,
    /// `None` once the work goes on in memory.
    disk: Option<Disk>,
    audited: bool,
    pub in_use: InUse,
    pub troubles: VecDeque<StoreWarning>,
}

struct Disk {
    dir: PathBuf,
    identity: Option<Identity>,
    /// Already reported. The file serves reads, and is copied to memory at the first write.
    read_only: bool,
}

impl Database {
    pub(super) fn is_on_disk(&self) -> bool {
        self.disk.is_some()
    }

    pub(super) fn in_memory() -> Database {
        Database::new(schema::blank(MIGRATIONS), None)
    }

    pub(super) fn open(dir: &Path) -> Database {
        let (mut database, ready) = match file::open(dir) {
            Ok(opened) => {
                let disk = Disk {
                    dir: dir.to_owned(),
                    identity: opened.identity,
                    read_only: opened.read_only,
                };
                let ready = file::prepare(&opened.db);
                (Database::new(opened.db, Some(disk)), ready)
            }
            Err(fault) => {
                let mut database = Database::in_memory();
                database.report(dir, fault);
                return database;
            }
        };
        if database.disk.as_ref().is_some_and(|disk| disk.read_only)
            && ready != Err(StoreError::Newer)
        {
            database.report(dir, StoreError::Unwritable(WriteFailure::ReadOnly));
        }
        if let Err(fault) = ready {
            database.recover(fault, true);
        }
        database
    }

    fn new(db: Connection, disk: Option<Disk>) -> Database {
        Database {
            db,
            disk,
            audited: false,
            in_use: InUse::new(),
            troubles: VecDeque::new(),
        }
    }

    /// Does `work` in one transaction, again after each recovery. `None` if even memory fails.
    pub(super) fn run<T>(
        &mut self,
        behavior: TransactionBehavior,
        work: impl Fn(&Connection) -> rusqlite::Result<T>,
    ) -> Option<T> {
        let mut failures = 0;
        loop {
            match self.try_once(behavior, &work) {
                Ok(value) => return Some(value),
                Err(_) if self.disk.is_none() => return None,
                Err(fault) => self.recover(fault, failures < REPAIRS),
            }
            failures += 1;
        }
    }

    /// Checks the whole file, once. Rows that damage has put out of order hide their neighbours
    /// from a query without any error. Too slow for start-up.
    pub(super) fn audit(&mut self) {
        if self.disk.is_none() || std::mem::replace(&mut self.audited, true) {
            return;
        }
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
        if self.disk.as_ref().is_some_and(Disk::is_replaced) {
            return Err(StoreError::Replaced);
        }
        let transaction = Transaction::new_unchecked(&self.db, behavior)?;
        // A later version may have migrated the file since it was opened.
        schema::version(&self.db, MIGRATIONS)?;
        let value = work(&self.db)?;
        transaction.commit()?;
        Ok(value)
    }

    fn recover(&mut self, fault: StoreError, may_repair: bool) {
        let Some(disk) = self.disk.take() else { return };
        if may_repair
            && !disk.read_only
            && matches!(fault, StoreError::Damaged | StoreError::Replaced)
        {
            if let Err(fault) = self.repair(&disk) {
                self.report(&disk.dir, fault);
            }
            return;
        }
        // The wait for a lock is over; do not sit through it again for each table.
        let _ = self.db.busy_timeout(Duration::from_millis(100));
        self.db = salvage::copy(&self.db, fault == StoreError::Damaged, &self.in_use);
        if !disk.read_only {
            self.report(&disk.dir, fault);
        }
    }

    /// Ends connected to a sound file or, on failure, in memory with all that could be read.
    fn repair(&mut self, disk: &Disk) -> Result<(), StoreError> {
        let lock = file::lock_for_repair(&disk.dir);
        let already_done = disk.is_replaced() && disk.dir.join(FILE_NAME).exists();
        if already_done {
            // The old connection must not read again: it would take the new file's journal for its own.
            self.db = schema::blank(MIGRATIONS);
            salvage::restore_profiles(&self.db, &self.in_use)?;
        } else {
            // Keeps other writers out, or what they add after the copy would be left behind.
            let _ = self
                .db
                .execute_batch("PRAGMA writable_schema = ON; BEGIN IMMEDIATE");
            let copy = salvage::copy(&self.db, true, &self.in_use);
            let old = std::mem::replace(&mut self.db, copy);
            // Only Unix can replace a file that is still open.
            let _still_locked = cfg!(unix).then_some(old);
            let _lock = lock?;
            if let Some(kept_as) = file::replace(&disk.dir, &self.db)? {
                self.troubles.push_back(StoreWarning::Damaged { kept_as });
            }
        }
        let opened = file::open(&disk.dir)?;
        file::prepare(&opened.db)?;
        salvage::restore_profiles(&opened.db, &self.in_use)?;
        self.db = opened.db;
        self.disk = Some(Disk {
            dir: disk.dir.clone(),
            identity: opened.identity,
            read_only: false,
        });
        Ok(())
    }

    fn report(&mut self, dir: &Path, fault: StoreError) {
        let unwritable = |cause| StoreWarning::Unwritable {
            path: dir.to_owned(),
            cause,
        };
        self.troubles.push_back(match fault {
            StoreError::Newer => StoreWarning::Newer {
                path: dir.join(FILE_NAME),
            },
            StoreError::Unwritable(cause) => unwritable(cause),
            StoreError::Replaced => unwritable(WriteFailure::Busy),
            StoreError::Damaged => {
                let sqlite_says = rusqlite::ffi::code_to_str(rusqlite::ffi::SQLITE_CORRUPT);
                unwritable(WriteFailure::Other(sqlite_says.to_owned()))
            }
        });
    }

    #[cfg(test)]
    pub(super) fn connection(&self) -> &Connection {
        &self.db
    }
}

impl Disk {
    fn is_replaced(&self) -> bool {
        file::identity(&self.dir.join(FILE_NAME)) != self.identity
    }
}
