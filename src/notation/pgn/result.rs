//! The result of a game, and the ways of writing it.

use super::syntax::ends_word;
use crate::notation::fold;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameResult {
    WhiteWon,
    BlackWon,
    Draw,
    Unfinished,
}

impl GameResult {
    pub(crate) const fn id(self) -> &'static str {
        match self {
            GameResult::WhiteWon => "1-0",
            GameResult::BlackWon => "0-1",
            GameResult::Draw => "1/2-1/2",
            GameResult::Unfinished => "*",
        }
    }
}

/// The result that the text starts with, and its length: `1-0`, `0 – 1`, `1:0`, `½-½`, `0.5-0.5`,
/// `1/2`.
pub(super) fn read_result(text: &str) -> Option<(GameResult, usize)> {
    /// One player's score in half points, and the rest of the text.
    fn score(text: &str) -> Option<(u8, &str)> {
        let forms = [
            ("1/2", 1),
            ("0.5", 1),
            ("0,5", 1),
            ("½", 1),
            ("1", 2),
            ("0", 0),
            ("１", 2),
            ("０", 0),
        ];
        forms
            .into_iter()
            .find_map(|(form, halves)| Some((halves, text.strip_prefix(form)?)))
    }
    if text.starts_with('*') {
        return Some((GameResult::Unfinished, 1));
    }
    let (white, rest) = score(text)?;
    let is_dash = |c: char| matches!(fold(c), Some('-' | ':'));
    let second = rest
        .trim_start()
        .strip_prefix(is_dash)
        .and_then(|after| score(after.trim_start()));
    let (result, rest) = match (white, second) {
        (2, Some((0, rest))) => (GameResult::WhiteWon, rest),
        (0, Some((2, rest))) => (GameResult::BlackWon, rest),
        (1, Some((1, rest))) => (GameResult::Draw, rest),
        // With a dash it could be castling, which only the rest of the game can tell.
        (0, Some((0, rest))) if text.starts_with("0:") => (GameResult::Unfinished, rest),
        (1, None) => (GameResult::Draw, rest),
        // An arbiter may give these. They end the game, but name no winner.
        (1, Some((0, rest))) | (0, Some((1, rest))) => (GameResult::Unfinished, rest),
        _ => return None,
    };
    let rest = rest.strip_prefix('.').unwrap_or(rest);
    if rest.starts_with(|c| !ends_word(c)) {
        return None;
    }
    Some((result, text.len() - rest.len()))
}
