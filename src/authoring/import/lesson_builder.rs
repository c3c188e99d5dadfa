//! Gathers chapters into one lesson that stays within the limits, and names what is left out.

use std::collections::{BTreeSet, HashSet};
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use super::chapter::{Chapter, ChapterContent};
use super::step_text::ImportedStep;
use super::steps::StepMaker;
use crate::analysis::Budget;
use crate::authoring::starter::remark;
use crate::files;
use crate::lesson::{FILE_BYTES, ParsedLesson, STEPS, quoted};
use crate::notation::{Alphabet, piece_letters_in};
use crate::phrase::Phrase;
use crate::text::{Translator, printable};

/// Leaves room for the top of the file, and for the teacher's own words.
const MOST_BYTES: usize = FILE_BYTES as usize * 3 / 4;
/// A file with so many unusable chapters is read no further.
const MOST_UNUSABLE: usize = 200;
const ID_STEM_CHARACTERS: usize = 40;

pub(crate) struct ImportedLesson {
    /// A lesson that reads without a problem.
    pub(crate) toml: String,
    pub(crate) steps: usize,
    pub(crate) tasks: usize,
    /// What was left out or changed. The lesson has the same as remarks.
    pub(crate) warnings: Vec<Phrase>,
}

pub(super) struct LessonBuilder<'a> {
    path: &'a Path,
    text: &'a Translator,
    pub(super) title: Option<String>,
    /// The letters of the file's moves, if they are not English.
    pub(super) file_letters: Option<Alphabet>,
    pub(super) warnings: Vec<Phrase>,
    skip: usize,
    count: Option<usize>,
    /// How many chapters have been offered, the skipped ones included.
    chapters: usize,
    unusable: usize,
    is_full: bool,
    body: String,
    ids: HashSet<String>,
    tasks: usize,
    letters_in_comments: BTreeSet<char>,
    budget: Budget,
}

impl<'a> LessonBuilder<'a> {
    pub(super) fn new(
        path: &'a Path,
        skip: usize,
        count: Option<usize>,
        budget: Budget,
        text: &'a Translator,
    ) -> Self {
        LessonBuilder {
            path,
            text,
            title: None,
            file_letters: None,
            warnings: Vec::new(),
            skip,
            count,
            chapters: 0,
            unusable: 0,
            is_full: false,
            body: String::new(),
            ids: HashSet::new(),
            tasks: 0,
            letters_in_comments: BTreeSet::new(),
            budget,
        }
    }

    pub(super) fn wants_more(&self) -> bool {
        let taken = self.chapters.saturating_sub(self.skip);
        !self.is_full && self.count.is_none_or(|count| taken < count)
    }

    pub(super) fn warn(&mut self, warning: Phrase) {
        self.body += &format!("\n{}", remark(&warning, self.text));
        self.warnings.push(files::about(self.path, warning));
    }

    pub(super) fn add(&mut self, chapter: Chapter) {
        self.chapters += 1;
        if self.chapters <= self.skip {
            return;
        }
        let number = self.chapters;
        let label = match &chapter.name {
            Some(name) => phrase!("import-named-chapter", number = number, name = name),
            None => phrase!("import-chapter", number = number),
        };
        if self.unusable >= MOST_UNUSABLE || self.body.len() > MOST_BYTES {
            return self.stop_at(label);
        }
        let steps = match &chapter.content {
            Ok(content) => self.sound_steps(content, chapter.name.as_deref()),
            Err(cause) => Err(cause.clone()),
        };
        let steps = match steps {
            Ok(steps) => steps,
            Err(cause) => {
                self.unusable += 1;
                return self.warn(phrase!("import-unusable", chapter = label, cause = cause));
            }
        };
        let fitting = self.how_many_fit(&steps);
        if fitting < steps.len() && !self.ids.is_empty() {
            return self.stop_at(label);
        }
        let mut faults = chapter.faults.clone();
        if fitting < steps.len() {
            faults.push(phrase!("import-cut-short", steps = fitting));
        }
        if chapter
            .content
            .as_ref()
            .is_ok_and(|content| content.is_task)
            && !steps.iter().any(ImportedStep::is_task)
        {
            faults.push(phrase!(
                "import-only-shown",
                searched = !self.budget.is_spent()
            ));
        }
        for cause in faults {
            self.warn(phrase!(
                "import-fault",
                chapter = label.clone(),
                cause = cause
            ));
        }
        self.write(&chapter, &steps[..fitting]);
    }

    fn stop_at(&mut self, label: Phrase) {
        self.is_full = true;
        self.warn(phrase!(
            "import-full",
            chapter = label,
            skip = (self.chapters - 1).to_string()
        ));
    }

    /// A task if there can be one, and else steps to watch.
    fn sound_steps(
        &self,
        content: &ChapterContent,
        name: Option<&str>,
    ) -> Result<Vec<ImportedStep>, Phrase> {
        let maker = || StepMaker::new(name, content.side, self.text);
        if content.is_task
            && let Some(steps) = maker().task(content, &self.budget)
            && first_problem(&steps).is_none()
        {
            return Ok(steps);
        }
        let steps = maker().watched(content);
        match first_problem(&steps) {
            Some(problem) => Err(problem),
            None => Ok(steps),
        }
    }

    fn how_many_fit(&self, steps: &[ImportedStep]) -> usize {
        let mut bytes = self.body.len();
        let fits = |step: &&ImportedStep| {
            bytes += step.toml("").len();
            bytes <= MOST_BYTES
        };
        steps
            .iter()
            .take(STEPS - self.ids.len())
            .take_while(fits)
            .count()
    }

    fn write(&mut self, chapter: &Chapter, steps: &[ImportedStep]) {
        if let Ok(content) = &chapter.content {
            for comment in content.line.comments() {
                self.letters_in_comments
                    .extend(piece_letters_in(&comment.words));
            }
        }
        let named = chapter
            .id
            .clone()
            .or_else(|| id_from(chapter.name.as_deref()?));
        let stem = named.unwrap_or_else(|| format!("chapter-{}", self.chapters));
        for (index, step) in steps.iter().enumerate() {
            self.body.push('\n');
            if let (0, Some(name)) = (index, &chapter.name) {
                self.body += &remark(&Phrase::verbatim(name), self.text);
            }
            let mut id = stem.clone();
            let mut number = 1;
            while !self.ids.insert(id.clone()) {
                number += 1;
                id = format!("{stem}-{number}");
            }
            self.body += &step.toml(&id);
            self.tasks += usize::from(step.is_task());
        }
    }

    /// The letters of the moves inside the comments, if there is no doubt about them. Lichess writes
    /// a study's moves in English whatever letters its author used in the comments.
    fn comment_letters(&self) -> Option<Alphabet> {
        let mut candidates = match self.file_letters {
            Some(letters) => vec![letters],
            None => vec![Alphabet::English, self.text.letters()],
        };
        candidates.dedup();
        candidates.retain(|&letters| {
            letters != Alphabet::Figurine
                && Alphabet::from_id(letters.id()) == Some(letters)
                && self
                    .letters_in_comments
                    .iter()
                    .all(|&c| letters.role(c).is_some())
        });
        match candidates[..] {
            [only] if !self.letters_in_comments.is_empty() => Some(only),
            _ => None,
        }
    }

    pub(super) fn finish(self) -> Result<ImportedLesson, Phrase> {
        if self.ids.is_empty() {
            let none = files::about(self.path, phrase!("import-nothing"));
            let causes = self.warnings.into_iter().take(3);
            return Err(causes.fold(none, Phrase::followed_by));
        }
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        let mut toml = remark(&phrase!("import-about", name = &*name), self.text);
        toml += "format = 1\n";
        let title = printable(self.title.as_deref().unwrap_or(&stem));
        if !title.trim().is_empty() {
            toml += &format!("title = {}\n", quoted(&title));
        }
        if let Some(letters) = self.comment_letters() {
            toml += &format!("letters = {}\n", quoted(letters.id()));
        }
        Ok(ImportedLesson {
            toml: toml + &self.body,
            steps: self.ids.len(),
            tasks: self.tasks,
            warnings: self.warnings,
        })
    }
}

/// Reads the steps back as `check` will. A board that PGN allows may be refused in a lesson.
fn first_problem(steps: &[ImportedStep]) -> Option<Phrase> {
    steps.iter().take(STEPS).find_map(|step| {
        let source = format!("format = 1\n{}", step.toml("step"));
        let reading = ParsedLesson::of_text(Path::new("imported.toml"), Ok(source));
        Some(reading.problems.first()?.sentences())
    })
}

/// `Knight Fork #1` becomes `knight-fork-1`.
fn id_from(name: &str) -> Option<String> {
    // Thai tone marks are not letters, but belong to their words.
    let is_gap = |c: char| !c.is_alphanumeric() && !('\u{e47}'..='\u{e4e}').contains(&c);
    let lower: String = printable(name).to_lowercase().nfc().collect();
    let words: Vec<&str> = lower
        .split(is_gap)
        .filter(|word| !word.is_empty())
        .collect();
    let id: String = words.join("-").chars().take(ID_STEM_CHARACTERS).collect();
    (!id.is_empty()).then(|| id.trim_end_matches('-').into())
}
