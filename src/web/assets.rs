//! The styles and scripts, which are embedded in the program.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::header;
use axum::response::{IntoResponse, Response};

use super::refusal::Refusal;

macro_rules! embedded {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("assets/", $name)))),*] };
}

const ASSETS: &[(&str, &str)] = embedded![
    "base.css",
    "board.css",
    "class.css",
    "items.css",
    "screen.css",
    "actions.js",
    "animation.js",
    "board.js",
    "connection.js",
    "dom.js",
    "focus.js",
    "join.js",
    "learner.js",
    "screen.js",
    "speech.js",
    "teacher.js",
    "favicon.svg",
];

/// The path changes with the contents, so a browser may keep a file for good.
pub(super) fn path_of(name: &str) -> String {
    static VERSION: LazyLock<u64> = LazyLock::new(|| {
        let mut hasher = DefaultHasher::new();
        ASSETS.hash(&mut hasher);
        hasher.finish()
    });
    format!("/assets/{:x}/{name}", *VERSION)
}

pub(super) async fn asset(Path((_, name)): Path<(String, String)>) -> Result<Response, Refusal> {
    let found = ASSETS.iter().find(|(own, _)| *own == name);
    let &(_, contents) = found.ok_or(Refusal::NotFound)?;
    let content_type = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        _ => "image/svg+xml",
    };
    let headers = [
        (header::CONTENT_TYPE, content_type),
        (header::CACHE_CONTROL, "max-age=31536000, immutable"),
    ];
    Ok((headers, contents).into_response())
}
