//! Cuts a Fluent file into its messages without parsing them, so that each is parsed only if it is said.
//! The build script uses this too.

use std::ops::Range;

/// Everything but comments. An entry lasts until the next line that starts a message, term or comment.
pub(crate) fn entries(text: &str) -> Vec<Range<usize>> {
    let mut entries: Vec<Range<usize>> = Vec::new();
    let (mut start, mut is_open) = (0, false);
    for line in text.split_inclusive('\n') {
        let end = start + line.len();
        let is_new = !is_open || line.starts_with(|c: char| c.is_ascii_alphabetic() || c == '-');
        match entries.last_mut() {
            _ if line.starts_with('#') => is_open = false,
            _ if line.trim().is_empty() => {}
            Some(open) if !is_new => open.end = end,
            _ => {
                entries.push(start..end);
                is_open = true;
            }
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
