//! Names that a browser, a file manager or an editor has changed behind the teacher's back.

use std::path::{Path, PathBuf};

use crate::files;
use crate::phrase::Phrase;

/// What Windows and macOS add to the name of a copy, in English, Finnish and Thai.
const COPY_SUFFIXES: [&str; 6] = [
    " - Copy",
    " copy",
    " – kopio",
    " - kopio",
    " kopio",
    " - สำเนา",
];

/// `homework.toml` for `homework (1).toml`. None for `Week (1).toml` beside `Week (2).toml` with no
/// `Week.toml`, since those are a series.
pub(crate) fn original_of(path: &Path) -> Option<PathBuf> {
    let original = without_copy_mark(path)?;
    if original.exists() {
        return Some(original);
    }
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty());
    let extension = path.extension()?.to_str()?;
    let beside =
        files::files_in(folder.unwrap_or(Path::new(".")), extension, 0).unwrap_or_default();
    let copies = beside
        .iter()
        .filter_map(|other| without_copy_mark(other))
        .filter(|other| other.file_name() == original.file_name());
    if copies.count() > 1 {
        return None;
    }
    Some(original)
}

fn without_copy_mark(path: &Path) -> Option<PathBuf> {
    let stem = path.file_stem()?.to_str()?;
    let mut name = stem;
    if let Some((start, number)) = name.strip_suffix(')').and_then(|rest| rest.rsplit_once('('))
        // A longer number is a year.
        && number.parse::<u8>().is_ok()
    {
        name = start.trim_end();
    }
    for suffix in COPY_SUFFIXES {
        name = name.strip_suffix(suffix).unwrap_or(name);
    }
    if name == stem || name.is_empty() {
        return None;
    }
    Some(path.with_file_name(format!("{name}.{}", path.extension()?.to_str()?)))
}

/// About the files in a folder of lessons that are passed over, or count twice, because of their names.
pub(crate) fn name_warnings(folder: &Path) -> Vec<Phrase> {
    let with_extension = |extension| files::files_in(folder, extension, 0).unwrap_or_default();
    let mut warnings = Vec::new();
    for path in ["txt", "rtf", "docx"].into_iter().flat_map(with_extension) {
        let meant = path.with_extension("");
        if meant
            .extension()
            .is_some_and(|inner| inner.eq_ignore_ascii_case("toml"))
        {
            let name = Path::new(meant.file_name().unwrap_or_default());
            warnings.push(phrase!("own-file-misnamed", path = &path, name = name));
        }
    }
    for path in with_extension("toml") {
        if let Some(original) = original_of(&path) {
            let name = Path::new(original.file_name().unwrap_or_default());
            warnings.push(phrase!("own-file-copy", path = &path, name = name));
        }
    }
    warnings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_marks_of_a_copy_are_known() {
        for copy in [
            "a (1).toml",
            "a(2).toml",
            "a - Copy.toml",
            "a - Copy (3).toml",
            "a copy.toml",
        ] {
            assert_eq!(
                without_copy_mark(Path::new(copy)),
                Some("a.toml".into()),
                "{copy}"
            );
        }
        for name in [
            "a.toml",
            "(1).toml",
            "a (2026).toml",
            "a (hard).toml",
            "a 2.toml",
        ] {
            assert_eq!(without_copy_mark(Path::new(name)), None, "{name}");
        }
    }
}
