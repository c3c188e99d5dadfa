//! Any file gives puzzles that can be solved, or a refusal in printable words.
#![no_main]

use chess_tutor_fuzz::{assert_printable, with_readers};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (passes, remarks) = with_readers(input, |readers| readers.puzzles(input));
    assert!(!passes.is_empty() || !remarks.is_empty());
    assert!(!passes.contains(&false));
    assert_printable(remarks);
});
