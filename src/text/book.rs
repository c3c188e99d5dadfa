//! The messages of one language from one source, built in or a user's folder, found by id.

use std::borrow::Cow;
use std::collections::HashSet;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::{split, syntax};
use crate::files::{self, Problem};
use crate::phrase::Phrase;

const MOST_FILES: usize = 1000;
const MOST_FILE_BYTES: u64 = 1024 * 1024;
const MOST_BYTES: u64 = 8 * 1024 * 1024;
/// A file of nothing but mistakes is not a translation, and listing them all would be slow.
pub(super) const MOST_PROBLEMS: usize = 200;

struct Embedded {
    tag: &'static str,
    files: &'static [(&'static str, &'static str)],
    ids: &'static str,
    index: &'static [Place],
}

static EMBEDDED: &[Embedded] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// Where a message stands. Offsets, unlike pointers, cost nothing when the program is loaded.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    /// Into the book's `ids`.
    id: u32,
    file: u32,
    start: u32,
    end: u32,
}

#[derive(Debug, Default)]
pub(super) struct MessageSource {
    /// Each file's path and text.
    pub(super) files: Vec<(Cow<'static, str>, Cow<'static, str>)>,
    /// The ids again, with spaces between. A search through them brings none of the files into memory.
    ids: Cow<'static, str>,
    /// In the order of the ids.
    index: Cow<'static, [Place]>,
    /// What was left out of a user's book, and why.
    pub(super) problems: Vec<Problem>,
}

impl MessageSource {
    pub(super) fn builtin_tags() -> impl Iterator<Item = &'static str> {
        EMBEDDED.iter().map(|language| language.tag)
    }

    pub(super) fn builtin(tag: &str) -> Option<MessageSource> {
        let language = EMBEDDED.iter().find(|language| language.tag == tag)?;
        let files = language
            .files
            .iter()
            .map(|&(path, text)| (path.into(), text.into()))
            .collect();
        Some(MessageSource {
            files,
            ids: language.ids.into(),
            index: language.index.into(),
            problems: Vec::new(),
        })
    }

    /// A user's folder, or a single file.
    pub(super) fn read(path: &Path) -> MessageSource {
        let (mut texts, mut unread) = (Vec::new(), Vec::new());
        let mut refuse =
            |path: &Path, why| unread.push(Problem::whole(&path.display().to_string(), why));
        for file in files_within_limits(path)
            .map_err(|why| refuse(path, why))
            .unwrap_or_default()
        {
            match files::read_text(&file, MOST_FILE_BYTES) {
                Ok(text) => texts.push((
                    file.display().to_string().into(),
                    with_plain_spaces(&text).into(),
                )),
                Err(why) => refuse(&file, why),
            }
        }
        MessageSource::parse(texts, unread)
    }

    /// Keeps the messages that are sound.
    pub(super) fn parse(
        files: Vec<(Cow<'static, str>, Cow<'static, str>)>,
        mut problems: Vec<Problem>,
    ) -> MessageSource {
        let (mut index, mut ids, mut seen) = (Vec::new(), String::new(), HashSet::new());
        for (file, (path, text)) in (0..).zip(&files) {
            for Range { start, end } in split::entries(text) {
                let id = split::id(&text[start..end]);
                let (span, message) = match syntax::parse(&text[start..end]) {
                    Err((at, message)) => (start + at..start + at + 1, message),
                    Ok(_) if !seen.insert(id) => {
                        (start..start + id.len(), phrase!("ftl-twice", id = id))
                    }
                    Ok(_) => {
                        index.push((
                            id,
                            Place {
                                id: ids.len() as u32,
                                file,
                                start: start as u32,
                                end: end as u32,
                            },
                        ));
                        ids.extend([id, " "]);
                        continue;
                    }
                };
                problems.extend(
                    (problems.len() < MOST_PROBLEMS)
                        .then(|| Problem::at(path, text, span, message)),
                );
            }
        }
        index.sort_by_key(|&(id, _)| id);
        let index = index.into_iter().map(|(_, place)| place).collect();
        MessageSource {
            files,
            ids: ids.into(),
            index,
            problems,
        }
    }

    fn source(&self, place: Place) -> &str {
        &self.files[place.file as usize].1[place.start as usize..place.end as usize]
    }

    fn id(&self, place: Place) -> &str {
        split::id(&self.ids[place.id as usize..])
    }

    fn places_from(&self, id: &str) -> &[Place] {
        &self.index[self.index.partition_point(|&place| self.id(place) < id)..]
    }

    fn place(&self, id: &str) -> Option<Place> {
        self.places_from(id)
            .first()
            .copied()
            .filter(|&place| self.id(place) == id)
    }

    /// The source of a message, attributes and all.
    pub(super) fn entry(&self, id: &str) -> Option<&str> {
        self.place(id).map(|place| self.source(place))
    }

    pub(super) fn ids<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = &'a str> {
        let ids = self.places_from(prefix).iter().map(|&place| self.id(place));
        ids.take_while(move |id| id.starts_with(prefix))
    }

    /// A problem in `message` or `message.attribute`, placed on `word` if that is found there.
    pub(super) fn problem(&self, name: &str, word: &str, message: Phrase) -> Option<Problem> {
        let (id, attribute) = name
            .find('.')
            .map_or((name, name), |dot| name.split_at(dot));
        let place = self.place(id)?;
        let source = self.source(place);
        let starts_line = |&at: &usize| {
            source[..at].trim_end_matches(' ').ends_with('\n')
                && source[at + attribute.len()..].trim_start().starts_with('=')
        };
        let head = source
            .match_indices(attribute)
            .map(|(at, _)| at)
            .find(starts_line)
            .unwrap_or(0);
        let body = (head + attribute.len()).min(source.len());
        let found = source
            .get(body..)
            .and_then(|rest| rest.find(word))
            .filter(|_| !word.is_empty());
        let (at, length) = found.map_or((head, attribute.len()), |at| (body + at, word.len()));
        let ((path, text), start) = (&self.files[place.file as usize], place.start as usize + at);
        Some(Problem::at(path, text, start..start + length, message))
    }
}

/// In a language's folder, and two levels of folders below it.
pub(crate) fn message_files(folder: &Path) -> Result<Vec<PathBuf>, Phrase> {
    files::files_in(folder, "ftl", 2)
}

fn files_within_limits(path: &Path) -> Result<Vec<PathBuf>, Phrase> {
    let found = if path.is_dir() {
        message_files(path)?
    } else {
        vec![path.into()]
    };
    // A file past its own limit is refused by itself.
    let sizes = found
        .iter()
        .filter_map(|file| Some(file.metadata().ok()?.len()));
    if found.len() > MOST_FILES {
        Err(phrase!(
            "ftl-too-many-files",
            path = path,
            limit = MOST_FILES
        ))
    } else if sizes.filter(|&size| size <= MOST_FILE_BYTES).sum::<u64>() > MOST_BYTES {
        Err(phrase!(
            "ftl-too-large",
            path = path,
            kilobytes = MOST_BYTES / 1024
        ))
    } else {
        Ok(found)
    }
}

/// Fluent knows only the plain space in an indent and round the `=`. In the words, a no-break space is meant.
fn with_plain_spaces(text: &str) -> String {
    let is_space = |c: char| matches!(c, ' ' | '\t' | '\u{a0}');
    let mut spaced = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let indented = line.trim_start_matches(is_space);
        let name = indented.strip_prefix('.').unwrap_or(indented);
        let after_name = name[split::id(name).len()..]
            .trim_start_matches(is_space)
            .strip_prefix('=');
        let words = after_name.map_or(indented, |rest| rest.trim_start_matches(is_space));
        spaced.extend(
            line[..line.len() - words.len()]
                .chars()
                .map(|c| if is_space(c) { ' ' } else { c }),
        );
        spaced.push_str(words);
    }
    spaced
}
