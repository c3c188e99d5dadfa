//! What the targets share.

use chess_tutor::internals::Readers;

thread_local! {
    static READERS: [Readers; 4] = ["en", "fi", "eo", "th"].map(Readers::new);
}

/// The input's length picks the language.
pub fn with_readers<T>(input: &[u8], work: impl FnOnce(&Readers) -> T) -> T {
    READERS.with(|readers| work(&readers[input.len() % readers.len()]))
}

/// Nothing in the lines may steer a terminal, or reorder what follows it.
#[track_caller]
pub fn assert_printable<T: AsRef<str>>(lines: impl IntoIterator<Item = T>) {
    let steers = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    for line in lines {
        assert!(!line.as_ref().contains(steers), "unprintable: {:?}", line.as_ref());
    }
}
