//! The progress store's warnings and errors in words.

use crate::phrase::Phrase;
use crate::progress::{NameError, StoreWarning, WriteFailure};

pub(crate) fn warning(warning: &StoreWarning) -> Phrase {
    match warning {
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

pub(crate) fn name_error(error: &NameError) -> Phrase {
    match error {
        NameError::Empty => phrase!("name-empty"),
        NameError::TooLong { limit } => phrase!("name-too-long", limit = *limit),
        NameError::ControlCharacter => phrase!("name-control-character"),
        NameError::Taken => phrase!("name-taken"),
    }
}
