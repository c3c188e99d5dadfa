//! Paths in the commands that the tutor suggests.

use std::path::Path;

use crate::text::printable;

/// The path as it must be typed, for the shell to pass it on as it is.
pub(super) fn as_argument(path: &Path) -> String {
    let path = printable(&path.display().to_string());
    let path = if path.starts_with('-') {
        format!("./{path}")
    } else {
        path
    };
    let is_plain = |c: char| {
        !c.is_ascii() || c.is_alphanumeric() || "-_./:".contains(c) || std::path::is_separator(c)
    };
    if path.chars().all(is_plain) {
        path
    } else if cfg!(windows) {
        format!("\"{path}\"")
    } else {
        format!("'{}'", path.replace('\'', r"'\''"))
    }
}
