//! Which lessons there are: the built-in course, and a teacher's own.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::course::{self, CourseOutline};
use super::document::{Origin, ParsedLesson};
use super::limits;
use super::model::Lesson;
use crate::files::{self, Problem};
use crate::phrase::Phrase;

/// The chapter of a teacher's lessons, and what sets their keys apart from the built-in ones.
const OWN: &str = "own";

pub(crate) fn chapter_title(chapter: &str) -> Phrase {
    Phrase::named(format!("chapter-{chapter}"))
}

/// A lesson as a list shows it.
#[derive(Clone, Debug)]
pub(crate) struct CatalogEntry {
    pub(crate) id: String,
    /// What progress is stored under.
    pub(crate) key: String,
    pub(crate) chapter: String,
    /// A built-in lesson has none.
    pub(crate) path: Option<PathBuf>,
    /// The lesson that was made from the file, if that is not a lesson itself.
    imported: Option<String>,
    /// A teacher's file is read when this is first needed, so that one lesson opens without all the
    /// others.
    summary: OnceCell<LessonSummary>,
}

#[derive(Clone, Debug)]
struct LessonSummary {
    title: Phrase,
    articles: Vec<String>,
    tasks: Vec<String>,
    /// By id. A built-in lesson has none.
    fingerprints: HashMap<String, u32>,
}

impl CatalogEntry {
    fn builtin(outline: &CourseOutline) -> CatalogEntry {
        let words = |list: &str| list.split_whitespace().map(String::from).collect();
        let title = Phrase::named(format!("lesson-{}", outline.id));
        let summary = LessonSummary {
            title,
            articles: words(outline.articles),
            tasks: words(outline.tasks),
            fingerprints: HashMap::new(),
        }
        .into();
        CatalogEntry {
            id: outline.id.into(),
            key: outline.id.into(),
            chapter: outline.chapter.into(),
            path: None,
            imported: None,
            summary,
        }
    }

    /// A file that is broken or missing is an entry too. [`CatalogEntry::load`] says what is wrong
    /// with it.
    pub(crate) fn from_path(path: &Path) -> CatalogEntry {
        let (id, key) = id_and_key(path);
        CatalogEntry {
            id,
            key,
            chapter: OWN.into(),
            path: Some(path.into()),
            imported: None,
            summary: OnceCell::new(),
        }
    }

    pub(crate) fn imported(path: &Path, toml: String) -> CatalogEntry {
        CatalogEntry {
            imported: Some(toml),
            ..CatalogEntry::from_path(path)
        }
    }

    /// The same file, with its progress kept as if it had the name of `original`.
    pub(crate) fn counted_as(self, original: &Path) -> CatalogEntry {
        let (id, key) = id_and_key(original);
        CatalogEntry { id, key, ..self }
    }

    /// The lesson as TOML.
    pub(crate) fn source(&self) -> Result<String, Phrase> {
        match (&self.imported, &self.path) {
            (Some(toml), _) => Ok(toml.clone()),
            (None, Some(path)) => files::read_text(path, limits::FILE_BYTES),
            (None, None) => Ok(course::find(&self.key)
                .map(|outline| outline.source.into())
                .unwrap_or_default()),
        }
    }

    /// A lesson that is known only from someone's progress.
    pub(crate) fn absent(
        key: &str,
        title: &str,
        tasks: Vec<String>,
        fingerprints: HashMap<String, u32>,
    ) -> CatalogEntry {
        let id = key.rsplit('/').next().unwrap_or(key);
        let summary = LessonSummary {
            title: Phrase::verbatim(title),
            articles: Vec::new(),
            tasks,
            fingerprints,
        }
        .into();
        CatalogEntry {
            id: id.into(),
            key: key.into(),
            chapter: OWN.into(),
            path: None,
            imported: None,
            summary,
        }
    }

    fn summary(&self) -> &LessonSummary {
        self.summary.get_or_init(|| {
            let Lesson {
                title,
                articles,
                steps,
                ..
            } = self.read().lesson;
            let fingerprints = steps
                .iter()
                .map(|step| (step.id.clone(), step.fingerprint))
                .collect();
            let tasks = steps
                .into_iter()
                .filter(|step| step.is_task())
                .map(|step| step.id)
                .collect();
            LessonSummary {
                title,
                articles,
                tasks,
                fingerprints,
            }
        })
    }

    pub(crate) fn title(&self) -> Phrase {
        self.summary().title.clone()
    }

    pub(crate) fn articles(&self) -> &[String] {
        &self.summary().articles
    }

    /// The ids of the steps that are tasks.
    pub(crate) fn tasks(&self) -> &[String] {
        &self.summary().tasks
    }

    pub(crate) fn fingerprint_of(&self, task: &str) -> Option<u32> {
        self.summary().fingerprints.get(task).copied()
    }

    /// Reads a teacher's file afresh. A lesson that loads has at least one step.
    pub(crate) fn load(&self) -> Result<Lesson, Vec<Problem>> {
        let ParsedLesson {
            lesson, problems, ..
        } = self.read();
        if problems.is_empty() {
            Ok(lesson)
        } else {
            Err(problems)
        }
    }

    pub(crate) fn read(&self) -> ParsedLesson {
        if let Some(path) = &self.path {
            let mut reading = match &self.imported {
                Some(toml) => ParsedLesson::of_text(path, Ok(toml.clone())),
                None => ParsedLesson::of_file(path),
            };
            reading.lesson.key.clone_from(&self.key);
            return reading;
        }
        ParsedLesson::of(
            &Origin {
                id: &self.id,
                key: &self.key,
                file: &format!("lessons/{}.toml", self.id),
            },
            self.source(),
        )
    }
}

impl ParsedLesson {
    pub(crate) fn of_file(path: &Path) -> ParsedLesson {
        ParsedLesson::of_text(path, files::read_text(path, limits::FILE_BYTES))
    }

    pub(crate) fn of_text(path: &Path, source: Result<String, Phrase>) -> ParsedLesson {
        let (id, key) = id_and_key(path);
        ParsedLesson::of(
            &Origin {
                id: &id,
                key: &key,
                file: &path.display().to_string(),
            },
            source,
        )
    }
}

fn id_and_key(path: &Path) -> (String, String) {
    // macOS stores the accents of a file's name decomposed, and the key must be the same
    // everywhere.
    let id: String = files::shown_name(&path.file_stem().unwrap_or_default().to_string_lossy())
        .nfc()
        .collect();
    let key = format!("{OWN}/{id}");
    (id, key)
}

/// The lesson files in a folder, in the order of their names, with `2-…` before `10-…`.
pub(crate) fn files_in(folder: &Path) -> Result<Vec<PathBuf>, Phrase> {
    let mut paths = files::files_in(folder, "toml", 0)?;
    paths.sort_by_cached_key(|path| {
        let name = path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        let digit = |c: char| c.is_ascii_digit();
        let (head, rest) = name.split_at(name.find(digit).unwrap_or(name.len()));
        let (number, tail) = rest.split_at(rest.find(|c| !digit(c)).unwrap_or(rest.len()));
        (head.to_owned(), number.parse::<u64>().ok(), tail.to_owned())
    });
    Ok(paths)
}

pub(crate) fn entries_in(folder: &Path) -> Result<Vec<CatalogEntry>, Phrase> {
    Ok(files_in(folder)?
        .iter()
        .map(|path| CatalogEntry::from_path(path))
        .collect())
}

#[derive(Clone, Debug)]
pub(crate) struct Catalog {
    own_folder: Option<PathBuf>,
    course: OnceCell<Vec<CatalogEntry>>,
    own: OnceCell<Vec<CatalogEntry>>,
}

impl Catalog {
    /// Reads nothing yet. The folder need not exist.
    pub(crate) fn new(own_folder: Option<PathBuf>) -> Catalog {
        Catalog {
            own_folder,
            course: OnceCell::new(),
            own: OnceCell::new(),
        }
    }

    /// Where a teacher's lessons are looked for.
    pub(crate) fn own_folder(&self) -> Option<&Path> {
        self.own_folder.as_deref()
    }

    pub(crate) fn course(&self) -> &[CatalogEntry] {
        self.course
            .get_or_init(|| course::OUTLINES.iter().map(CatalogEntry::builtin).collect())
    }

    pub(crate) fn own(&self) -> &[CatalogEntry] {
        self.own.get_or_init(|| {
            self.own_folder
                .as_deref()
                .and_then(|folder| entries_in(folder).ok())
                .unwrap_or_default()
        })
    }

    /// A built-in lesson comes first. `own/ID` is always a teacher's.
    pub(crate) fn find(&self, id: &str) -> Option<&CatalogEntry> {
        let sought = id.nfc().collect::<String>();
        let folded = sought.to_lowercase();
        let is_named = |entry: &&CatalogEntry| entry.id == sought || entry.key == sought;
        let is_named_in_any_case = |entry: &&CatalogEntry| {
            entry.id.to_lowercase() == folded || entry.key.to_lowercase() == folded
        };
        let builtin = self.course().iter().find(is_named);
        builtin
            .or_else(|| self.own().iter().find(is_named))
            .or_else(|| {
                self.course()
                    .iter()
                    .chain(self.own())
                    .find(is_named_in_any_case)
            })
    }
}
