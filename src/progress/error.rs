//! What can go wrong with the file, and how the errors of SQLite and the system map onto it.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use rusqlite::{ErrorCode, ffi};

use super::profiles::Profile;

/// Something that the learner should be told. The store goes on working after each of these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StoreWarning {
    /// Nothing more is saved in the folder `path`; progress lasts until the program ends.
    Unwritable { path: PathBuf, cause: WriteFailure },
    /// The file was kept under a new name, and a new one holds what could be read from it.
    Damaged { kept_as: PathBuf },
    /// A later version wrote the file `path`. It is left alone, and nothing is saved.
    Newer { path: PathBuf },
    /// Another program deleted a profile that was in use. It has been made again, empty.
    ProfileDeleted { restored: Profile },
    /// A read or a write failed even in memory, so its result is missing.
    Failed { cause: WriteFailure },
}

/// Why a folder cannot be written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum WriteFailure {
    ReadOnly,
    DiskFull,
    NotAFolder,
    /// Another program has kept the file locked.
    Busy,
    /// The system's own words.
    Other(String),
}

/// A failure, sorted by what is to be done about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum StoreError {
    Unwritable(WriteFailure),
    Damaged,
    Newer,
    /// The open file is no longer the one in the folder.
    Replaced,
}

impl StoreError {
    /// The cause to tell when nothing could be done about the error.
    pub(super) fn cause(self) -> WriteFailure {
        match self {
            StoreError::Unwritable(cause) => cause,
            StoreError::Replaced => WriteFailure::Busy,
            StoreError::Damaged | StoreError::Newer => {
                WriteFailure::Other(ffi::code_to_str(ffi::SQLITE_CORRUPT).to_owned())
            }
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> StoreError {
        StoreError::Unwritable(match error.kind() {
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => WriteFailure::ReadOnly,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => WriteFailure::DiskFull,
            ErrorKind::NotADirectory => WriteFailure::NotAFolder,
            _ => WriteFailure::Other(error.to_string()),
        })
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> StoreError {
        use rusqlite::Error as Sql;
        let failure = match &error {
            Sql::SqliteFailure(failure, _) => failure,
            // Our statements are fixed, so a missing column or a wrong type is the file's fault.
            Sql::SqlInputError { .. }
            | Sql::FromSqlConversionFailure(..)
            | Sql::IntegralValueOutOfRange(..)
            | Sql::InvalidColumnType(..)
            | Sql::Utf8Error(..) => return StoreError::Damaged,
            _ => return StoreError::Unwritable(WriteFailure::Other(error.to_string())),
        };
        StoreError::Unwritable(match (failure.code, failure.extended_code.get()) {
            (_, ffi::SQLITE_READONLY_DBMOVED) => return StoreError::Replaced,
            (_, ffi::SQLITE_ERROR)
            | (ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase, _)
            | (ErrorCode::ConstraintViolation, _) => return StoreError::Damaged,
            (ErrorCode::ReadOnly | ErrorCode::PermissionDenied, _) => WriteFailure::ReadOnly,
            (ErrorCode::DiskFull, _) => WriteFailure::DiskFull,
            (ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked, _) => WriteFailure::Busy,
            _ => WriteFailure::Other(error.to_string()),
        })
    }
}
