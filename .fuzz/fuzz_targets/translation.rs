//! Any file can be checked, and its messages said with variables of every kind, in printable words.
#![no_main]

use std::fs;
use std::sync::LazyLock;

use chess_tutor::internals::say_all;
use chess_tutor_fuzz::{assert_printable, with_readers};
use tempfile::TempDir;

static LOCALES: LazyLock<TempDir> = LazyLock::new(|| TempDir::new().unwrap());

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    // A correction of a built-in language, or a new one with many plural forms.
    let language = ["fi", "ar"][input.len() % 2];
    let folder = LOCALES.path().join(language);
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("words.ftl"), input).unwrap();
    let text = String::from_utf8_lossy(input);
    let ids: Vec<_> = text.lines().filter_map(|line| Some(line.split_once('=')?.0.trim())).collect();
    assert_printable(say_all(LOCALES.path(), language, &ids));
    // A check reads all of English too, which takes a hundred times as long.
    if input.len() % 251 == 0 {
        assert_printable(with_readers(input, |readers| readers.translation(language, &folder)));
    }
});
