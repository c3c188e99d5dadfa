//! The progress store's profile names, warnings and errors in words.

use std::path::Path;

use crate::phrase::Phrase;
use crate::progress::{MergeError, MergeSummary, NameError, Profile, StoreWarning, WriteFailure};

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

pub(crate) fn merge_error(error: &MergeError, path: &Path) -> Phrase {
    match *error {
        MergeError::NotStored => phrase!("store-not-done"),
        MergeError::NotAProfile => phrase!("merge-not-a-profile", path = path),
        MergeError::Newer { format } => phrase!("merge-newer", path = path, format = format),
        MergeError::Malformed { line, column } => {
            phrase!("merge-malformed", path = path, line = line, column = column)
        }
        MergeError::BadTime { attempt } => {
            phrase!("merge-bad-time", path = path, attempt = attempt)
        }
        MergeError::BadName(ref error) => {
            phrase!("merge-bad-name", path = path, cause = name_error(error))
        }
    }
}

pub(crate) fn merge_summary(merged: &MergeSummary, path: &Path) -> Phrase {
    let attempts = phrase!(
        "profile-merged",
        name = name_of(&merged.profile),
        count = merged.added,
        path = path
    );
    if merged.added_games == 0 {
        return attempts;
    }
    phrase!(
        "profile-merged-games",
        attempts = attempts,
        count = merged.added_games
    )
}
