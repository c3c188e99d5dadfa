//! What can go wrong with the file, and how the errors of SQLite and the system map onto it.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use rusqlite::{ErrorCode, ffi};

/// Something that the learner should be told. The store goes on working after each of these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    /// Nothing more is saved in the folder `path`; progress lasts until the program ends.
    Unwritable { path: PathBuf, cause: Cause },
    /// The file was kept under a new name, and a new one holds what could be read from it.
    Damaged { kept_as: PathBuf },
    /// A later version wrote the file `path`. It is left alone, and nothing is saved.
    Newer { path: PathBuf },
}

/// Why a folder cannot be written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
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
pub(super) enum Fault {
    Unwritable(Cause),
    Damaged,
    Newer,
    /// The open file is no longer the one in the folder.
    Replaced,
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Fault {
        Fault::Unwritable(match error.kind() {
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Cause::ReadOnly,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Cause::DiskFull,
            ErrorKind::NotADirectory => Cause::NotAFolder,
            _ => Cause::Other(error.to_string()),
        })
    }
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Fault {
        use rusqlite::Error as Sql;
        let failure = match &error {
            Sql::SqliteFailure(failure, _) => failure,
            // Our statements are fixed, so a missing column or a wrong type is the file's fault.
            Sql::SqlInputError { .. }
            | Sql::FromSqlConversionFailure(..)
            | Sql::IntegralValueOutOfRange(..)
            | Sql::InvalidColumnType(..)
            | Sql::Utf8Error(..) => return Fault::Damaged,
            _ => return Fault::Unwritable(Cause::Other(error.to_string())),
        };
        Fault::Unwritable(match (failure.code, failure.extended_code.get()) {
            (_, ffi::SQLITE_READONLY_DBMOVED) => return Fault::Replaced,
            (_, ffi::SQLITE_ERROR)
            | (ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase, _)
            | (ErrorCode::ConstraintViolation, _) => return Fault::Damaged,
            (ErrorCode::ReadOnly | ErrorCode::PermissionDenied, _) => Cause::ReadOnly,
            (ErrorCode::DiskFull, _) => Cause::DiskFull,
            (ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked, _) => Cause::Busy,
            _ => Cause::Other(error.to_string()),
        })
    }
}
