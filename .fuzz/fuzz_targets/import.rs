//! Any file gives a lesson that reads without a problem and can be printed, or a refusal in printable words.
#![no_main]

use chess_tutor_fuzz::{assert_printable, with_readers};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (problems, remarks) = with_readers(input, |readers| readers.import(input));
    assert!(problems.is_empty(), "{problems:?}");
    assert_printable(remarks);
});
