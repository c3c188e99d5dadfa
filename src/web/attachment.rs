//! Files between the browser and the server. Only their names cross, never their folders.

use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;

use crate::files;

const LONGEST_NAME: usize = 60;

/// The query of an upload or a download.
#[derive(Deserialize)]
pub(super) struct FileQuery {
    pub(super) name: String,
}

/// The last part of a path, without the characters that some systems forbid in a file's name.
/// A long name loses its start, so that it keeps its extension.
pub(super) fn bare_name(path: &str) -> String {
    let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
    let is_forbidden =
        |c: char| files::is_unprintable(c) || c.is_control() || "<>:\"|?*".contains(c);
    let excess = name.chars().count().saturating_sub(LONGEST_NAME);
    let name: String = name.chars().skip(excess).collect();
    name.replace(is_forbidden, "_")
        .trim_matches([' ', '.'])
        .to_owned()
}

pub(super) fn is_exported_profile(name: &str) -> bool {
    name.to_lowercase().ends_with(".json")
}

pub(super) fn percent_encoded(text: &str) -> String {
    let encoded: String = form_urlencoded::byte_serialize(text.as_bytes()).collect();
    encoded.replace('+', "%20")
}

/// A response that the browser saves, and never shows as a page.
pub(super) fn attachment(name: &str, contents: Vec<u8>) -> Response {
    let disposition = format!(
        "attachment; filename*=UTF-8''{}",
        percent_encoded(&bare_name(name))
    );
    ([(header::CONTENT_DISPOSITION, disposition)], contents).into_response()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_loses_its_folders_and_keeps_its_extension() {
        for (path, name) in [
            ("../../etc/x.toml", "x.toml"),
            ("C:\\Users\\Aino\\peli 1.pgn", "peli 1.pgn"),
            ("C:x\r\n.pgn", "C_x__.pgn"),
            ("..", ""),
            ("ม้า.toml", "ม้า.toml"),
        ] {
            assert_eq!(bare_name(path), name);
        }
        assert_eq!(
            bare_name(&("ä".repeat(500) + ".pgn")),
            "ä".repeat(56) + ".pgn"
        );
    }
}
