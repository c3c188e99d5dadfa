//! Characters that steer a terminal, or reorder what follows them.

pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// A name or an id with `�` in place of each unprintable character, which JSON would not escape.
pub(crate) fn shown_name(name: &str) -> String {
    name.replace(is_unprintable, "\u{fffd}")
}
