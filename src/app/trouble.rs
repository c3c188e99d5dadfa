//! The store's troubles in words.

use crate::phrase::Phrase;
use crate::progress::{Cause, NameError, Trouble};

pub(crate) fn with_store(trouble: &Trouble) -> Phrase {
    match trouble {
        Trouble::Damaged { kept_as } => phrase!("store-damaged", path = kept_as),
        Trouble::Newer { path } => phrase!("store-newer", path = path),
        Trouble::Unwritable { path, cause } => {
            let cause = match cause {
                Cause::ReadOnly => phrase!("store-not-allowed"),
                Cause::DiskFull => phrase!("store-disk-full"),
                Cause::NotAFolder => phrase!("store-not-a-folder"),
                Cause::Busy => phrase!("store-busy"),
                Cause::Other(words) => Phrase::verbatim(words),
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
