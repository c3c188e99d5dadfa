//! Any game of a file, found again by its number. Only the place of each page of games is kept in
//! memory.

use std::path::{Path, PathBuf};

use super::source::Source;
use crate::app::front_end::SeekableText;
use crate::files;
use crate::notation::Alphabet;
use crate::notation::pgn::{FilePosition, Replay};
use crate::phrase::Phrase;

pub(super) const PAGE: usize = 15;

/// This much of the file is counted between two frames.
const SLICE_BYTES: u64 = 512 << 10;

pub(super) struct GameIndex {
    pub(super) path: PathBuf,
    text: Box<dyn SeekableText>,
    letters: Option<Alphabet>,
    pages: Vec<FilePosition>,
    games: usize,
    /// Where the games that have not been counted begin.
    uncounted: Option<FilePosition>,
}

impl GameIndex {
    pub(super) fn open(
        path: &Path,
        text: Box<dyn SeekableText>,
        letters: Option<Alphabet>,
    ) -> Result<GameIndex, Phrase> {
        let mut file = GameIndex {
            path: path.into(),
            text,
            letters,
            pages: Vec::new(),
            games: 0,
            uncounted: Some(FilePosition::default()),
        };
        file.count_more()?;
        Ok(file)
    }

    /// As many as have been counted.
    pub(super) fn games(&self) -> usize {
        self.games
    }

    pub(super) fn is_counted(&self) -> bool {
        self.uncounted.is_none()
    }

    pub(super) fn percent_counted(&self) -> usize {
        self.uncounted.map_or(100, |place| {
            (place.offset * 100 / self.text.length().max(1)).min(100) as usize
        })
    }

    /// Counts whole pages, so that a page never grows once it is shown. An error ends the counting.
    pub(super) fn count_more(&mut self) -> Result<(), Phrase> {
        let Some(start) = self.uncounted.take() else {
            return Ok(());
        };
        let mut source = self.source(start)?;
        loop {
            let place = source.place();
            let opens_page = self.games.is_multiple_of(PAGE);
            if opens_page && place.offset > start.offset + SLICE_BYTES {
                self.uncounted = Some(place);
                return Ok(());
            }
            if source.next_game()?.is_none() {
                return Ok(());
            }
            if opens_page {
                self.pages.push(place);
            }
            self.games += 1;
        }
    }

    /// Gives each game of a page, counted from 0, to `summary`.
    pub(super) fn page<T>(
        &mut self,
        page: usize,
        summary: impl Fn(usize, &Replay) -> T,
    ) -> Result<Vec<T>, Phrase> {
        let mut source = self.source(self.pages[page])?;
        let numbers = page * PAGE + 1..=self.games.min((page + 1) * PAGE);
        numbers
            .map(|number| Ok(summary(number, &self.next_of(&mut source)?)))
            .collect()
    }

    /// `number` counts from 1, and the game must have been counted.
    pub(super) fn game(&mut self, number: usize) -> Result<Replay, Phrase> {
        let mut source = self.source(self.pages[(number - 1) / PAGE])?;
        for _ in 0..(number - 1) % PAGE {
            source.next_game()?;
        }
        self.next_of(&mut source)
    }

    fn next_of(&self, source: &mut Source) -> Result<Replay, Phrase> {
        let changed = || files::about(&self.path, phrase!("pgn-changed"));
        Ok(Replay::of(
            source.next_game()?.ok_or_else(changed)?,
            self.letters,
        ))
    }

    fn source(&mut self, place: FilePosition) -> Result<Source, Phrase> {
        let text = self
            .text
            .read_from(place.offset)
            .map_err(|error| files::trouble(&self.path, &error))?;
        Source::at(&self.path, text, place)
    }
}
