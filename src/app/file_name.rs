//! The name of a file to save, as a learner types it.

use std::path::{Path, PathBuf};

/// The file that a typed name means. No shell has read it, so quotes and `~` are dealt with here. It always gets
/// the extension of `usual`, which also stands for an empty name.
pub(super) fn path(typed: &str, usual: &Path) -> PathBuf {
    let name = typed.trim_matches(['"', '\'']);
    let at_home = name
        .strip_prefix("~/")
        .and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    let mut path = at_home.unwrap_or_else(|| name.into());
    let extension = usual.extension().unwrap_or_default();
    if name.is_empty() {
        path = usual.into();
    } else if path.is_dir() || name.ends_with(std::path::is_separator) {
        path.push(usual.file_name().unwrap_or_default());
    } else if !path
        .extension()
        .is_some_and(|own| own.eq_ignore_ascii_case(extension))
    {
        path.add_extension(extension);
    }
    std::path::absolute(&path).unwrap_or(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_name_is_completed() {
        let here = std::env::current_dir().unwrap();
        for (typed, meant) in [
            ("", "game.pgn"),
            ("final", "final.pgn"),
            ("'my game.PGN'", "my game.PGN"),
            ("round 1.2", "round 1.2.pgn"),
            ("src", "src/game.pgn"),
        ] {
            assert_eq!(path(typed, Path::new("game.pgn")), here.join(meant));
        }
    }
}
