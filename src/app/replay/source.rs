//! The games of a file or a pipe, in order, with errors in words.

use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use crate::encoding::{ByteStream, LINE_BYTES};
use crate::files;
use crate::notation::pgn::{FilePosition, PgnReader, PgnRecord};
use crate::phrase::Phrase;

pub(crate) struct Source {
    name: PathBuf,
    reader: PgnReader<Box<dyn Read>>,
    /// A file without a single game is an error.
    expects_game: bool,
}

impl Source {
    pub(crate) fn new(name: &Path, input: impl Read + 'static) -> Result<Source, Phrase> {
        Source::at(name, text_of(name, input)?.bytes, FilePosition::default())
    }

    /// `text` must stand at the offset of `place`.
    pub(super) fn at(
        name: &Path,
        text: Box<dyn Read>,
        place: FilePosition,
    ) -> Result<Source, Phrase> {
        let reader = PgnReader::new(text, place);
        let reader = reader.map_err(|error| trouble(name, &error))?;
        Ok(Source {
            name: name.into(),
            reader,
            expects_game: place == FilePosition::default(),
        })
    }

    pub(crate) fn place(&self) -> FilePosition {
        self.reader.place()
    }

    pub(crate) fn next_game(&mut self) -> Result<Option<PgnRecord>, Phrase> {
        let record = self
            .reader
            .next_game()
            .map_err(|error| trouble(&self.name, &error))?;
        if std::mem::take(&mut self.expects_game) && record.is_none() {
            return Err(files::about(&self.name, phrase!("pgn-no-games")));
        }
        Ok(record)
    }
}

fn trouble(name: &Path, error: &io::Error) -> Phrase {
    if error.kind() != ErrorKind::FileTooLarge {
        return files::trouble(name, error);
    }
    files::about(
        name,
        phrase!("input-endless-line", kilobytes = LINE_BYTES / 1024),
    )
}

pub(crate) fn text_of(
    name: &Path,
    input: impl Read + 'static,
) -> Result<ByteStream<'static>, Phrase> {
    let opened = files::open_text(input).map_err(|error| files::trouble(name, &error))?;
    opened.ok_or_else(|| files::about(name, phrase!("pgn-not-text")))
}
