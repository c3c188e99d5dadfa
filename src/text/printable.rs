//! Removes from users' text whatever a terminal would take for a command.

use super::wrap::is_thai;
use crate::files::is_unprintable;

/// The text as one line, without control characters or anything that reorders what follows it.
pub(crate) fn printable(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    let mut after_break = false;
    for c in text.chars() {
        match c {
            '\t' | '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => {
                after_break = true
            }
            ' ' if after_break => {}
            _ if is_unprintable(c) => {}
            _ => {
                if after_break && !line.is_empty() && !line.ends_with(' ') {
                    line.push(' ');
                }
                after_break = false;
                line.push(c);
            }
        }
    }
    line
}

/// As [`printable`], for a message that is wrapped in its file. Thai has no spaces between words,
/// so a break between two Thai letters leaves none.
pub(super) fn join_wrapped_lines(message: &str) -> String {
    let mut joined = String::with_capacity(message.len());
    for line in message.split('\n') {
        let is_inside_thai = joined.ends_with(is_thai) && line.starts_with(is_thai);
        if !joined.is_empty() && !is_inside_thai {
            joined.push('\n');
        }
        joined.push_str(line);
    }
    printable(&joined)
}
