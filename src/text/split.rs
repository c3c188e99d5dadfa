//! Cuts a Fluent file into its messages without parsing them, so that each is parsed only if it is
//! said. The build script uses this too.

use std::ops::Range;

/// Everything but comments. An entry lasts until the next line that starts a message, term or
/// comment.
pub(crate) fn entries(text: &str) -> Vec<Range<usize>> {
    let mut entries: Vec<Range<usize>> = Vec::new();
    let mut start = 0;
    let mut is_inside_entry = false;
    for line in text.split_inclusive('\n') {
        let end = start + line.len();
        if line.starts_with('#') {
            is_inside_entry = false;
        } else if !line.trim().is_empty() {
            let starts_entry = line.starts_with(|c: char| c.is_ascii_alphabetic() || c == '-');
            match entries.last_mut() {
                Some(entry) if is_inside_entry && !starts_entry => entry.end = end,
                _ => entries.push(start..end),
            }
            is_inside_entry = true;
        }
        start = end;
    }
    entries
}

/// A term's id keeps its leading hyphen.
pub(crate) fn id(entry: &str) -> &str {
    let length = entry
        .bytes()
        .take_while(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_'))
        .count();
    &entry[..length]
}
