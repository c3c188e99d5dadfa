//! The progress store's profile names, warnings and errors in words.

use crate::phrase::Phrase;
use crate::progress::{NameError, Profile, StoreWarning, WriteFailure};

pub(crate) fn name_of(profile: &Profile) -> Phrase {
    if profile.name.is_empty() {
        phrase!("profile-unnamed")
    } else {
        Phrase::verbatim(&profile.name)
    }
}

pub(crate) fn warning(warning: &StoreWarning) -> Phrase {
    match warning {
        StoreWarning::Damaged { kept_as } => phrase!("store-damaged", path = kept_as),
        StoreWarning::Newer { path } => phrase!("store-newer", path = path),
        StoreWarning::ProfileDeleted { restored } => {
            phrase!("store-profile-deleted", name = name_of(restored))
        }
        StoreWarning::Unwritable { path, cause } => phrase!(
            "store-unwritable",
            path = path,
            cause = cause_in_words(cause)
        ),
        StoreWarning::Failed { cause } => phrase!("store-failed", cause = cause_in_words(cause)),
    }
}

fn cause_in_words(cause: &WriteFailure) -> Phrase {
    match cause {
        WriteFailure::ReadOnly => phrase!("store-not-allowed"),
        WriteFailure::DiskFull => phrase!("store-disk-full"),
        WriteFailure::NotAFolder => phrase!("store-not-a-folder"),
        WriteFailure::Busy => phrase!("store-busy"),
        WriteFailure::Other(words) => Phrase::verbatim(words),
    }
}

pub(crate) fn name_error(error: &NameError) -> Phrase {
    match error {
        NameError::Empty => phrase!("name-empty"),
        NameError::TooLong { limit } => phrase!("name-too-long", limit = *limit),
        NameError::ControlCharacter => phrase!("name-control-character"),
        NameError::Taken => phrase!("name-taken"),
        NameError::NotStored => phrase!("store-not-done"),
    }
}
