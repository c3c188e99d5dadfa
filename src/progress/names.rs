//! Profile names: what is allowed, and when two are the same.

use unicode_normalization::UnicodeNormalization;

use crate::files::is_unprintable;

const LONGEST_NAME: usize = 60;

/// Why a name cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NameError {
    Empty,
    /// More than `limit` characters.
    TooLong {
        limit: usize,
    },
    ControlCharacter,
    Taken,
    /// The store failed, and has a warning that says why.
    NotStored,
}

/// The name as it is stored and shown: trimmed and composed.
pub(super) fn normalize(name: &str) -> Result<String, NameError> {
    let name: String = trim(name).nfc().take(LONGEST_NAME + 1).collect();
    if name.chars().any(is_control) {
        Err(NameError::ControlCharacter)
    } else if name.chars().count() > LONGEST_NAME {
        Err(NameError::TooLong {
            limit: LONGEST_NAME,
        })
    } else if fold(&name).is_empty() {
        Err(NameError::Empty)
    } else {
        Ok(name)
    }
}

/// `Aino #2`, for when `Aino` is taken. The name is shortened if the number would not fit.
pub(super) fn numbered(name: &str, number: u32) -> String {
    let suffix = format!(" #{number}");
    let start: String = name.chars().take(LONGEST_NAME - suffix.len()).collect();
    format!("{start}{suffix}").trim_start().to_owned()
}

/// The form in which names are compared. Going through capitals makes ß equal ss, and the
/// compatibility form joins the two ways to type Thai ำ.
pub(super) fn fold(name: &str) -> String {
    let visible: String = name.chars().filter(|&c| !is_invisible(c)).nfkc().collect();
    let words: Vec<&str> = visible.split_whitespace().collect();
    let folded = words.join(" ").to_lowercase().to_uppercase().to_lowercase();
    folded.nfc().collect()
}

/// Text that may have come from another machine, made safe to show.
pub(super) fn printable(text: String) -> String {
    if text.contains(is_control) {
        text.replace(is_control, "\u{fffd}")
    } else {
        text
    }
}

fn trim(name: &str) -> &str {
    name.trim_matches(|c: char| c.is_whitespace() || is_invisible(c))
}

fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'
    )
}

/// A name is one line, so the line separators count too.
fn is_control(c: char) -> bool {
    is_unprintable(c) || matches!(c, '\u{2028}' | '\u{2029}')
}
