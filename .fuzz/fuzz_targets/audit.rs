//! Any translation can be checked, in printable words. This reads all of English too, so it has a target of its own.
#![no_main]

use chess_tutor_fuzz::{assert_printable, saved_as_translation, with_readers};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (locales, language) = saved_as_translation(input);
    assert_printable(with_readers(input, |readers| readers.translation(language, &locales.join(language))));
});
