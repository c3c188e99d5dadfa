//! A file that is named as a lesson: TOML as it is, or games and positions imported on the fly.

use std::fs::File;
use std::path::Path;

use crate::app::Context;
use crate::authoring::import::{ImportOptions, ImportedLesson, import};
use crate::files;
use crate::lesson::{CatalogEntry, name_warnings, original_of};
use crate::phrase::Phrase;
use crate::text::Translator;

const IMPORTED_EXTENSIONS: [&str; 3] = ["pgn", "fen", "epd"];

pub(crate) fn is_imported(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    IMPORTED_EXTENSIONS
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
}

pub(crate) fn import_file(
    path: &Path,
    options: &ImportOptions,
    text: &Translator,
) -> Result<ImportedLesson, Phrase> {
    let file = File::open(path).map_err(|error| files::trouble(path, &error))?;
    import(file, path, options, text)
}

/// The lesson, and what was left out of it. `--letters` is the pupil's here, so the file's own are found.
pub(crate) fn open(path: &Path, text: &Translator) -> Result<(CatalogEntry, Vec<Phrase>), Phrase> {
    if !is_imported(path) {
        path.metadata()
            .map_err(|error| files::trouble(path, &error))?;
        return Ok((CatalogEntry::from_path(path), Vec::new()));
    }
    let imported = import_file(path, &ImportOptions::default(), text)?;
    Ok((
        CatalogEntry::imported(path, imported.toml),
        imported.warnings,
    ))
}

/// Of misnamed files among the data folder's lessons.
pub(crate) fn warn_of_names(cx: &mut Context) {
    if let Some(folder) = cx.catalog.own_folder() {
        cx.warnings.extend(name_warnings(folder));
    }
}

/// A second download of `homework.toml` is the same lesson, unless the learner has begun it under
/// its own name.
pub(crate) fn counted_as_original(entry: CatalogEntry, cx: &mut Context) -> CatalogEntry {
    let Some(original) = entry.path.as_deref().and_then(original_of) else {
        return entry;
    };
    if cx
        .store
        .lesson_records(cx.profile.id)
        .contains_key(&entry.key)
    {
        return entry;
    }
    let entry = entry.counted_as(&original);
    cx.warnings
        .push(phrase!("own-file-counted-as", name = &entry.id));
    entry
}
