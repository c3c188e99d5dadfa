//! The messages of one language from one source, built in or a user's folder, found by id.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::{split, syntax};
use crate::files::{self, Problem};
use crate::phrase::Phrase;

const MAX_FILES: usize = 1000;
const MAX_FILE_BYTES: u64 = 1024 * 1024;
const MAX_FOLDER_BYTES: u64 = 8 * 1024 * 1024;
/// A file of nothing but mistakes is not a translation, and listing them all would be slow.
pub(super) const MAX_PROBLEMS: usize = 200;

struct EmbeddedLanguage {
    tag: &'static str,
    files: &'static [(&'static str, &'static str)],
    ids: &'static str,
    index: &'static [Location],
}

static EMBEDDED: &[EmbeddedLanguage] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// Where a message is. These are offsets, because pointers would need relocating at start-up.
#[derive(Clone, Copy, Debug)]
pub(super) struct Location {
    /// Where its id starts in [`MessageSource::ids`].
    id: u32,
    file: u32,
    start: u32,
    end: u32,
}

#[derive(Debug, Default)]
pub(super) struct MessageSource {
    /// Each file's path and text.
    pub(super) files: Vec<(Cow<'static, str>, Cow<'static, str>)>,
    /// All the ids, separated by spaces, so that looking one up does not page in the files.
    ids: Cow<'static, str>,
    /// In the order of the ids.
    index: Cow<'static, [Location]>,
    /// What was left out of a user's files, and why.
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
        let problem = |path: &Path, why| Problem::whole(&path.display().to_string(), why);
        let paths = match files_within_limits(path) {
            Ok(paths) => paths,
            Err(why) => return MessageSource::parse(Vec::new(), vec![problem(path, why)]),
        };
        let mut texts = Vec::new();
        let mut problems = Vec::new();
        for file in paths {
            match files::read_text(&file, MAX_FILE_BYTES) {
                Ok(text) => texts.push((
                    file.display().to_string().into(),
                    with_plain_spaces(&text).into(),
                )),
                Err(why) => problems.push(problem(&file, why)),
            }
        }
        MessageSource::parse(texts, problems)
    }

    /// Indexes the messages that parse, and adds a problem for each of the others.
    pub(super) fn parse(
        files: Vec<(Cow<'static, str>, Cow<'static, str>)>,
        mut problems: Vec<Problem>,
    ) -> MessageSource {
        let mut locations = BTreeMap::new();
        let mut ids = String::new();
        for (file, (path, text)) in (0..).zip(&files) {
            for Range { start, end } in split::entries(text) {
                let id = split::id(&text[start..end]);
                let (span, message) = match syntax::parse(&text[start..end]) {
                    Err((at, message)) => (start + at..start + at + 1, message),
                    Ok(_) if locations.contains_key(id) => {
                        (start..start + id.len(), phrase!("ftl-twice", id = id))
                    }
                    Ok(_) => {
                        let location = Location {
                            id: ids.len() as u32,
                            file,
                            start: start as u32,
                            end: end as u32,
                        };
                        locations.insert(id, location);
                        ids.extend([id, " "]);
                        continue;
                    }
                };
                if problems.len() < MAX_PROBLEMS {
                    problems.push(Problem::at(path, text, span, message));
                }
            }
        }
        let index = locations.into_values().collect();
        MessageSource {
            files,
            ids: ids.into(),
            index,
            problems,
        }
    }

    fn entry_at(&self, location: Location) -> &str {
        &self.files[location.file as usize].1[location.start as usize..location.end as usize]
    }

    fn id(&self, location: Location) -> &str {
        split::id(&self.ids[location.id as usize..])
    }

    fn locations_from(&self, id: &str) -> &[Location] {
        &self.index[self
            .index
            .partition_point(|&location| self.id(location) < id)..]
    }

    fn location(&self, id: &str) -> Option<Location> {
        self.locations_from(id)
            .first()
            .copied()
            .filter(|&location| self.id(location) == id)
    }

    /// The source of a message, attributes and all.
    pub(super) fn entry(&self, id: &str) -> Option<&str> {
        self.location(id).map(|location| self.entry_at(location))
    }

    pub(super) fn ids<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = &'a str> {
        let ids = self
            .locations_from(prefix)
            .iter()
            .map(|&location| self.id(location));
        ids.take_while(move |id| id.starts_with(prefix))
    }

    /// A problem in `message` or `message.attribute`, placed on `word` if that is found there.
    pub(super) fn problem(&self, name: &str, word: &str, message: Phrase) -> Option<Problem> {
        // The label is what stands before the `=`: the id, or `.attribute`.
        let (id, label) = match name.find('.') {
            Some(dot) => name.split_at(dot),
            None => (name, name),
        };
        let location = self.location(id)?;
        let entry = self.entry_at(location);
        let is_definition = |&at: &usize| {
            entry[..at].trim_end_matches(' ').ends_with('\n')
                && entry[at + label.len()..].trim_start().starts_with('=')
        };
        let mut label_starts = entry.match_indices(label).map(|(at, _)| at);
        let label_start = label_starts.find(is_definition).unwrap_or(0);
        let label_end = label_start + label.len();
        let mut span = label_start..label_end;
        if !word.is_empty()
            && let Some(at) = entry.get(label_end..).and_then(|rest| rest.find(word))
        {
            span = label_end + at..label_end + at + word.len();
        }
        let (path, text) = &self.files[location.file as usize];
        let offset = location.start as usize;
        Some(Problem::at(
            path,
            text,
            offset + span.start..offset + span.end,
            message,
        ))
    }
}

/// The `.ftl` files in a language's folder, and in two levels of folders below it.
pub(crate) fn message_files(folder: &Path) -> Result<Vec<PathBuf>, Phrase> {
    files::files_in(folder, "ftl", 2)
}

fn files_within_limits(path: &Path) -> Result<Vec<PathBuf>, Phrase> {
    let found = if path.is_dir() {
        message_files(path)?
    } else {
        vec![path.into()]
    };
    // A file over the limit for one file gets its own error later, so it does not count here.
    let sizes = found
        .iter()
        .filter_map(|file| Some(file.metadata().ok()?.len()));
    if found.len() > MAX_FILES {
        Err(phrase!(
            "ftl-too-many-files",
            path = path,
            limit = MAX_FILES
        ))
    } else if sizes.filter(|&size| size <= MAX_FILE_BYTES).sum::<u64>() > MAX_FOLDER_BYTES {
        Err(phrase!(
            "ftl-too-large",
            path = path,
            kilobytes = MAX_FOLDER_BYTES / 1024
        ))
    } else {
        Ok(found)
    }
}

/// Turns tabs and no-break spaces into plain spaces in indents and around the `=`, where Fluent
/// accepts nothing else. In the text of a message they are kept.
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
