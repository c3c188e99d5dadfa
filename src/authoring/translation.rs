//! Writes messages out for a translator to edit.

use std::fs;
use std::path::{Path, PathBuf};

use crate::files;
use crate::lesson::is_language;
use crate::phrase::Phrase;
use crate::text::{ENGLISH, builtin_files, message_files, tag_of};

/// Fills `locales/LANGUAGE` with English, or with the language itself if it is built in. Gives the tag
/// and the folder. A folder that has messages already is left alone.
pub(crate) fn write_translation(
    language: &str,
    locales: &Path,
) -> Result<(String, PathBuf), Phrase> {
    let tag = tag_of(language).filter(|tag| is_language(tag));
    let tag = tag.ok_or_else(|| phrase!("author-bad-language", word = language))?;
    let folder = locales.join(&tag);
    if message_files(&folder).is_ok_and(|found| !found.is_empty()) {
        return Err(phrase!("translate-exists", path = &folder));
    }
    let nearest = [
        tag.as_str(),
        tag.split('-').next().unwrap_or_default(),
        ENGLISH,
    ]
    .into_iter()
    .find_map(builtin_files);
    for (name, messages) in nearest.unwrap_or_default() {
        let path = folder.join(name);
        let parent = path.parent().unwrap_or(&folder);
        fs::create_dir_all(parent).map_err(|error| files::trouble(parent, &error))?;
        files::create_new(&path, messages.as_bytes())?;
    }
    Ok((tag, folder))
}
