//! The store's troubles in words.

use crate::phrase::Phrase;
use crate::progress::{NameError, StoreWarning, WriteFailure};

pub(crate) fn with_store(trouble: &StoreWarning) -> Phrase {
    match trouble {
        StoreWarning::Damaged { kept_as } => phrase!("store-damaged", path = kept_as),
        StoreWarning::Newer { path } => phrase!("store-newer", path = path),
        StoreWarning::Unwritable { path, cause } => {
            let cause = match cause {
                WriteFailure::ReadOnly => phrase!("store-not-allowed"),
                WriteFailure::DiskFull => phrase!("store-disk-full"),
                WriteFailure::NotAFolder => phrase!("store-not-a-folder"),
                WriteFailure::Busy => phrase!("store-busy"),
                WriteFailure::Other(words) => Phrase::verbatim(words),
            };
            phrase!("store-unwritable", path = path, cause = cause)
        }
    }
}

pub(crate) fn with_name(error: &NameError) -> Phrase {
    match error {
        NameError::Empty => phrase!("name-empty"),
        NameError::TooLong { limit } => phrase!("name-too-long", limit = *limit),
        NameError::ControlCharacter => phrase!("name-control-character"),
        NameError::Taken => phrase!("name-taken"),
    }
}
