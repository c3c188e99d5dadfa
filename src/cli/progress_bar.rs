//! How much of a long file has been read.

use std::fs::File;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A shorter file is read before a bar could be seen.
const LONG_FILE: u64 = 8 << 20;

/// Drawn on standard error, if that is a terminal, and cleared when it is dropped.
pub(super) fn over(file: &File, message: String, is_wanted: bool) -> ProgressBar {
    over_at_least(LONG_FILE, file, message, is_wanted)
}

/// As [`over`], for slower work. There is no bar for a file of fewer than `bytes`.
pub(super) fn over_at_least(
    bytes: u64,
    file: &File,
    message: String,
    is_wanted: bool,
) -> ProgressBar {
    let length = file.metadata().map_or(0, |found| found.len());
    match ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%") {
        Ok(style) if is_wanted && length >= bytes => ProgressBar::new(length)
            .with_style(style)
            .with_message(message)
            .with_finish(ProgressFinish::AndClear),
        _ => ProgressBar::hidden(),
    }
}
