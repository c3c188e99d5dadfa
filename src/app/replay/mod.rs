//! Stepping through recorded games.

mod comment;
mod faults;
mod index;
mod list;
mod narration;
mod reviewing;
mod source;
mod summary;
mod transcript;
mod viewer;

use std::path::Path;

pub(crate) use faults::fault_in_words;
pub(crate) use reviewing::{Purpose, to_review};
pub(crate) use source::{Source, text_of};
pub(crate) use transcript::transcript;

use super::bookmark::Bookmark;
use super::context::Context;
use super::front_end::SeekableText;
use super::review::GameToReview;
use super::screen::Screen;
use crate::notation::Alphabet;
use crate::notation::pgn::Replay;
use crate::phrase::Phrase;
use index::GameIndex;

/// The file's only game, or the list of its games. With no `letters`, each game's own are found.
pub(crate) fn open(
    path: &Path,
    text: Box<dyn SeekableText>,
    letters: Option<Alphabet>,
    purpose: Purpose,
    cx: &Context,
) -> Result<Box<dyn Screen>, Phrase> {
    let mut file = GameIndex::open(path, text, letters)?;
    if file.is_counted() && file.games() == 1 {
        return Ok(list::open_game(file.game(1)?, 1, purpose, false, cx));
    }
    list::open(file, purpose)
}

/// None unless the file has the game or the page that the bookmark names.
pub(super) fn reopen(
    path: &Path,
    text: Box<dyn SeekableText>,
    bookmark: &Bookmark,
) -> Option<Box<dyn Screen>> {
    let mut file = GameIndex::open(path, text, None).ok()?;
    // An upload is small enough to count at once. A fault ends the counting.
    while !file.is_counted() && file.count_more().is_ok() {}
    match *bookmark {
        Bookmark::UploadedGame { step } => list::reopen_game(&mut file, 1, false, step),
        Bookmark::UploadedGames { page, focus } => list::reopen(file, page, focus),
        _ => None,
    }
}

/// One game that the tutor has written itself.
pub(super) fn open_own(
    pgn: String,
    review: GameToReview,
    step: usize,
) -> Result<Box<dyn Screen>, Phrase> {
    let mut source = Source::new(Path::new(""), std::io::Cursor::new(pgn))?;
    let record = source.next_game()?.ok_or(phrase!("pgn-no-games"))?;
    let replay = Replay::of(record, Some(Alphabet::English));
    Ok(viewer::open(replay, 1, review, true, step))
}
