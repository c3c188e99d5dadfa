//! Words on their way into a lesson file.

use unicode_normalization::UnicodeNormalization;

/// A TOML string on one line.
pub(crate) fn quoted(text: &str) -> String {
    let printable = text
        .nfc()
        .filter(|&letter| !letter.is_control() && letter != '\u{feff}')
        .collect::<String>();
    format!(
        "\"{}\"",
        printable.replace('\\', "\\\\").replace('"', "\\\"")
    )
}
