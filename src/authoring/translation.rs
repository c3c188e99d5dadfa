//! Writes messages out for a translator to edit.

use std::fs;
use std::path::{Path, PathBuf};

use crate::files;
use crate::lesson::{Catalog, is_language};
use crate::phrase::{Phrase, Value};
use crate::text::{ENGLISH, builtin_files, message_files, tag_of};

/// What a pupil reads from the first screen on: the word forms, the menus, and the verdicts.
const FIRST_FILES: [&str; 6] = [
    "grammar.ftl",
    "app.ftl",
    "terminal.ftl",
    "tasks.ftl",
    "goals.ftl",
    "referee.ftl",
];
const FIRST_LESSONS: usize = 3;

/// Tells a translator where to begin.
pub(crate) fn first_files() -> Phrase {
    let mut names = Vec::from(FIRST_FILES.map(String::from));
    for entry in Catalog::new(None).course().iter().take(FIRST_LESSONS) {
        names.push(format!("lessons/{}.ftl", entry.id));
    }
    phrase!("translate-first-files", files = Value::all(names))
}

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_files_exist() {
        let files = builtin_files(ENGLISH).unwrap();
        for name in FIRST_FILES {
            assert!(files.iter().any(|(own, _)| *own == name), "{name}");
        }
    }
}
