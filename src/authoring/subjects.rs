//! Finds what there is to check at a path.

use std::fs;
use std::path::{Path, PathBuf};

use crate::phrase::Phrase;
use crate::text::tag_of;
use crate::{files, lesson};

pub(crate) enum Subject {
    Lesson(PathBuf),
    /// A language's folder, or a part of it together with the folder that it belongs to.
    Translation {
        tag: String,
        path: PathBuf,
        folder: Option<PathBuf>,
    },
}

/// A file; or a folder of lessons, of one language, of languages, or with `lessons` and `locales` in it.
pub(crate) fn subjects_at(path: &Path) -> Result<Vec<Subject>, Phrase> {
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
            Subject::Lesson(path.into())
        }]);
    }
    let inner: Vec<_> = ["lessons", "locales"]
        .iter()
        .map(|name| path.join(name))
        .filter(|it| it.is_dir())
        .collect();
    let mut subjects = in_folder(path)?;
    if !subjects
        .iter()
        .any(|subject| matches!(subject, Subject::Translation { path: own, .. } if own == path))
    {
        for folder in inner {
            subjects.extend(in_folder(&folder)?);
        }
    }
    if subjects.is_empty() {
        Err(phrase!("checker-nothing-found", path = path))
    } else {
        Ok(subjects)
    }
}

fn in_folder(folder: &Path) -> Result<Vec<Subject>, Phrase> {
    let mut subjects: Vec<_> = lesson::files_in(folder)?
        .into_iter()
        .map(Subject::Lesson)
        .collect();
    if has_messages(folder) {
        subjects.push(language_folder(folder)?);
        return Ok(subjects);
    }
    let entries = fs::read_dir(folder).map_err(|error| files::trouble(folder, &error))?;
    let mut languages: Vec<_> = entries
        .flatten()
        .map(|entry| entry.path())
        .filter(|it| has_messages(it))
        .collect();
    languages.sort();
    for language in languages {
        subjects.push(language_folder(&language)?);
    }
    Ok(subjects)
}

/// Itself, or where the lessons' messages belong.
fn has_messages(folder: &Path) -> bool {
    let has_some =
        |folder: &Path| files::files_in(folder, "ftl", 0).is_ok_and(|found| !found.is_empty());
    has_some(folder) || has_some(&folder.join("lessons"))
}

fn language_of(folder: &Path) -> Option<String> {
    let name = folder
        .file_name()
        .map(Into::into)
        .or_else(|| Some(folder.canonicalize().ok()?.file_name()?.to_owned()));
    tag_of(name?.to_str()?)
}

fn language_folder(folder: &Path) -> Result<Subject, Phrase> {
    if folder.ends_with("lessons") {
        return Ok(part_of_language(folder));
    }
    let tag = language_of(folder).ok_or_else(|| phrase!("ftl-bad-folder", path = folder))?;
    Ok(Subject::Translation {
        tag,
        path: folder.into(),
        folder: None,
    })
}

/// One file, or the folder of the lessons' messages. `und` is the code for an unknown language.
fn part_of_language(path: &Path) -> Subject {
    let whole = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let folder = whole
        .ancestors()
        .skip(1)
        .find(|folder| !folder.ends_with("lessons"));
    match folder.and_then(language_of) {
        Some(tag) => Subject::Translation {
            tag,
            path: path.into(),
            folder: folder.map(Into::into),
        },
        None => Subject::Translation {
            tag: "und".into(),
            path: path.into(),
            folder: None,
        },
    }
}
