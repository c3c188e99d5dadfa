//! Finds what there is to check at a path.

use std::fs;
use std::path::{Path, PathBuf};

use crate::phrase::Phrase;
use crate::text::tag_of;
use crate::{files, lesson};

pub(crate) enum CheckTarget {
    Lesson(PathBuf),
    /// A language's folder, or a part of it together with the folder that it belongs to.
    Translation {
        tag: String,
        path: PathBuf,
        folder: Option<PathBuf>,
    },
}

/// A file; or a folder of lessons, of one language, of languages, or with `lessons` and `locales` in it.
pub(crate) fn targets_at(path: &Path) -> Result<Vec<CheckTarget>, Phrase> {
    let is_folder = fs::metadata(path)
        .map_err(|error| files::trouble(path, &error))?
        .is_dir();
    if !is_folder {
        let is_translation = path
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("ftl"));
        return Ok(vec![if is_translation {
            part_of_language(path)
        } else {
            CheckTarget::Lesson(path.into())
        }]);
    }
    let mut targets = in_folder(path)?;
    // In a language's own folder, `lessons` holds messages, and they are checked with the rest.
    if !has_messages(path) {
        for name in ["lessons", "locales"] {
            let folder = path.join(name);
            if folder.is_dir() {
                targets.extend(in_folder(&folder)?);
            }
        }
    }
    if targets.is_empty() {
        Err(phrase!("checker-nothing-found", path = path))
    } else {
        Ok(targets)
    }
}

fn in_folder(folder: &Path) -> Result<Vec<CheckTarget>, Phrase> {
    let mut targets: Vec<_> = lesson::files_in(folder)?
        .into_iter()
        .map(CheckTarget::Lesson)
        .collect();
    if has_messages(folder) {
        targets.push(language_folder(folder)?);
        return Ok(targets);
    }
    let entries = fs::read_dir(folder).map_err(|error| files::trouble(folder, &error))?;
    let mut languages: Vec<_> = entries
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| has_messages(path))
        .collect();
    languages.sort();
    for language in languages {
        targets.push(language_folder(&language)?);
    }
    Ok(targets)
}

/// Whether there are `.ftl` files in the folder or in its `lessons` folder.
fn has_messages(folder: &Path) -> bool {
    let has_some =
        |folder: &Path| files::files_in(folder, "ftl", 0).is_ok_and(|found| !found.is_empty());
    has_some(folder) || has_some(&folder.join("lessons"))
}

fn language_of(folder: &Path) -> Option<String> {
    match folder.file_name() {
        Some(name) => tag_of(name.to_str()?),
        // A path such as `.` has no name of its own.
        None => tag_of(folder.canonicalize().ok()?.file_name()?.to_str()?),
    }
}

fn language_folder(folder: &Path) -> Result<CheckTarget, Phrase> {
    if folder.ends_with("lessons") {
        return Ok(part_of_language(folder));
    }
    let tag = language_of(folder).ok_or_else(|| phrase!("ftl-bad-folder", path = folder))?;
    Ok(CheckTarget::Translation {
        tag,
        path: folder.into(),
        folder: None,
    })
}

/// One file, or the folder of the lessons' messages. `und` is the code for an unknown language.
fn part_of_language(path: &Path) -> CheckTarget {
    let whole = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let folder = whole
        .ancestors()
        .skip(1)
        .find(|folder| !folder.ends_with("lessons"));
    match folder.and_then(language_of) {
        Some(tag) => CheckTarget::Translation {
            tag,
            path: path.into(),
            folder: folder.map(Into::into),
        },
        None => CheckTarget::Translation {
            tag: "und".into(),
            path: path.into(),
            folder: None,
        },
    }
}
