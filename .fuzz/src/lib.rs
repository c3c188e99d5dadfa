//! What the targets share.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use chess_tutor::internals::Readers;
use tempfile::TempDir;

thread_local! {
    static READERS: [Readers; 4] = ["en", "fi", "eo", "th"].map(Readers::new);
}

/// The input's length picks the language.
pub fn with_readers<T>(input: &[u8], work: impl FnOnce(&Readers) -> T) -> T {
    READERS.with(|readers| work(&readers[input.len() % readers.len()]))
}

/// Gives the folder of languages and the language: a built-in one, or a new one with many plural forms.
pub fn saved_as_translation(input: &[u8]) -> (&'static Path, &'static str) {
    static LOCALES: LazyLock<TempDir> = LazyLock::new(|| TempDir::new().unwrap());
    let language = ["fi", "ar"][input.len() % 2];
    let folder = LOCALES.path().join(language);
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("words.ftl"), input).unwrap();
    (LOCALES.path(), language)
}

/// Nothing in the lines may steer a terminal, or reorder what follows it.
#[track_caller]
pub fn assert_printable<T: AsRef<str>>(lines: impl IntoIterator<Item = T>) {
    let steers = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    for line in lines {
        assert!(!line.as_ref().contains(steers), "unprintable: {:?}", line.as_ref());
    }
}
