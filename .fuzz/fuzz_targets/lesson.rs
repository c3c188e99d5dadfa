//! Any file is checked in printable words. One with no errors has steps, each with its own id and an answer.
#![no_main]

use std::collections::BTreeSet;

use chess_tutor_fuzz::{assert_printable, with_readers};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (lines, json) = with_readers(input, |readers| readers.lesson(input));
    assert_printable(lines);
    assert_printable([json.to_string()]);
    let (errors, steps) = (json["errors"].as_array().unwrap(), json["steps"].as_array().unwrap());
    assert!(errors.iter().all(|error| error["text"] != ""), "{json}");
    if errors.is_empty() {
        let ids: BTreeSet<_> = steps.iter().map(|step| step["id"].as_str().unwrap()).collect();
        assert!(!steps.is_empty() && ids.len() == steps.len(), "{json}");
        assert!(steps.iter().all(|step| step["answer"][0].is_string()), "{json}");
        assert!(steps.iter().all(|step| step["kind"] != "move" || step["solutions"][0].is_string()), "{json}");
    }
});
