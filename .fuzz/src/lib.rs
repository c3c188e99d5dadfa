//! What the targets share.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use chess_tutor::internals::Readers;
use tempfile::TempDir;

/// The start; castling, en passant and promotion; pieces that share their targets; no kings.
pub const BOARDS: [&str; 4] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r3k2r/1P4P1/8/2PpP3/1b6/2n5/1P1B2p1/R3K2R w KQkq d6 0 1",
    "k7/8/2N1N3/1q3q2/2N1N3/1q6/7K/3R2R1 w - - 0 1",
    "8/2p5/8/3B4/8/1n6/P7/R7 w - - 0 1",
];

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
