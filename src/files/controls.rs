//! Characters that steer a terminal, or reorder what follows them.

pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control()
        // Noncharacters, which messages use as markers.
        || matches!(c, '\u{fdd0}'..='\u{fdef}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// A name or an id with `�` in place of each unprintable character, which JSON would not escape.
pub(crate) fn shown_name(name: &str) -> String {
    name.replace(is_unprintable, "\u{fffd}")
}

/// The start of a text, with an ellipsis if there is more.
pub(crate) fn clipped(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
