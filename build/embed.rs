//! What the generated indexes share.

pub type BuildResult<T> = Result<T, Box<dyn std::error::Error>>;

/// Code for the text of a file in the package.
pub fn include(path: &str) -> String {
    format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?}))")
}
