//! The messages of any file can be said with variables of every kind, in printable words.
#![no_main]

use chess_tutor::internals::say_all;
use chess_tutor_fuzz::{assert_printable, saved_as_translation};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (locales, language) = saved_as_translation(input);
    let text = String::from_utf8_lossy(input);
    let ids: Vec<_> = text.lines().filter_map(|line| Some(line.split_once('=')?.0.trim())).collect();
    assert_printable(say_all(locales, language, &ids));
});
