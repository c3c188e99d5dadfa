//! A whole lesson file.

use std::ops::Range;

use super::model::Lesson;
use super::node::{TomlNode, TomlValue};
use super::reader::{LessonReader, read_each, shortened};
use super::toml_syntax::{self, ParsedToml};
use super::words::{WordSource, is_builtin};
use super::{keys, limits};
use crate::files::Problem;
use crate::phrase::Phrase;

const FORMAT: u32 = 1;

const ARTICLE_CHARACTERS: usize = 16;

/// Where a lesson comes from.
pub(super) struct Origin<'a> {
    pub(super) id: &'a str,
    pub(super) key: &'a str,
    /// As problems name it.
    pub(super) file: &'a str,
}

/// All that could be read of a file, and all that is wrong with it.
pub(crate) struct ParsedLesson {
    /// With only its sound steps.
    pub(crate) lesson: Lesson,
    pub(crate) problems: Vec<Problem>,
    pub(crate) has_builtin_words: bool,
    /// Where each sound step states its task.
    places: Vec<Range<usize>>,
    file: String,
    source: String,
}

impl ParsedLesson {
    pub(super) fn of(origin: &Origin, source: Result<String, Phrase>) -> ParsedLesson {
        let Origin { id, key, file } = *origin;
        let mut reading = ParsedLesson {
            lesson: Lesson {
                id: id.into(),
                key: key.into(),
                title: Phrase::verbatim(id),
                recap: None,
                articles: Vec::new(),
                homework: None,
                steps: Vec::new(),
            },
            problems: Vec::new(),
            has_builtin_words: false,
            places: Vec::new(),
            file: file.into(),
            source: String::new(),
        };
        let source = match source {
            Ok(source) => toml_syntax::without_paste_marks(&source),
            Err(trouble) => {
                reading.problems.push(Problem::whole(file, trouble));
                return reading;
            }
        };
        let reader = LessonReader::new(file, &source);
        let result = match toml_syntax::parse(&reader, &source) {
            Some(parsed) => reading.read(&reader, &parsed, id),
            None => Ok(()),
        };
        reading.problems = match result {
            Ok(()) => reader.into_problems(),
            Err(only_problem) => vec![*only_problem],
        };
        reading.source = source;
        reading
    }

    /// A problem with one of the lesson's steps that only playing it shows.
    pub(crate) fn problem_in_step(&self, step: usize, message: Phrase) -> Problem {
        Problem::at(
            &self.file,
            &self.source,
            self.places.get(step).cloned().unwrap_or_default(),
            message,
        )
    }

    /// What to call a step in a report: the id that its author gave it, or else its line.
    pub(crate) fn name_of_step(&self, step: usize) -> Phrase {
        let id = &self.lesson.steps[step].id;
        if !id.starts_with("step-") || self.source.contains(id) {
            return Phrase::verbatim(id);
        }
        phrase!(
            "checker-line",
            line = self.source[..self.places[step].start].split('\n').count()
        )
    }

    pub(crate) fn problem_at_top(&self, message: Phrase) -> Problem {
        Problem::at(&self.file, &self.source, 0..0, message)
    }

    /// Fails if the file is of a newer format, in which case no other problem is worth reporting.
    fn read(
        &mut self,
        reader: &LessonReader,
        parsed: &ParsedToml,
        id: &str,
    ) -> Result<(), Box<Problem>> {
        let root = &parsed.root;
        let is_parsed = |node: &TomlNode| {
            !parsed
                .broken_parts
                .iter()
                .any(|part| part.contains(&node.span.start))
        };
        if let Some(format) = root.get("format")
            && let Some(newer) = format
                .as_text()
                .and_then(|text| text.parse::<u64>().ok())
                .filter(|&it| it > FORMAT.into())
        {
            let message = phrase!("author-newer-format", format = newer, known = FORMAT);
            return Err(reader.problem(&format.span, message).into());
        }
        self.has_builtin_words = is_builtin(id, root);
        let words = if self.has_builtin_words {
            WordSource::Builtin(id)
        } else {
            let node = root.get("language").filter(|node| is_parsed(node));
            let language = node.and_then(|node| reader.language(node));
            let node = root.get("letters").filter(|node| is_parsed(node));
            let letters = node.and_then(|node| reader.letters(node));
            WordSource::Own { language, letters }
        };
        if is_parsed(root) {
            self.read_head(reader, root, &words, parsed.broken_parts.is_empty());
        }
        let mut ids = Vec::new();
        for node in steps(reader, root, parsed.broken_parts.is_empty())
            .iter()
            .filter(|node| is_parsed(node))
        {
            let id = reader.step_id(node, &ids);
            if let Some(step) = reader.step(node, &id, &words) {
                let task_keys = step.task.step_kind().keys();
                let task = task_keys
                    .iter()
                    .find_map(|key| node.get(key))
                    .or(node.get("kind"));
                self.places.push(task.unwrap_or(node).span.clone());
                self.lesson.steps.push(step);
            }
            ids.push(id);
        }
        Ok(())
    }

    /// `is_whole` is false after a mistake of syntax, which may have put keys in the wrong table.
    fn read_head(
        &mut self,
        reader: &LessonReader,
        root: &TomlNode,
        words: &WordSource,
        is_whole: bool,
    ) {
        if is_whole {
            reader.only_keys(root, &keys::OF_LESSON, |key| {
                keys::is_of_a_step(key).then(|| phrase!("author-key-belongs-in-step", key = key))
            });
        }
        if root.get("format").and_then(TomlNode::as_text) != Some("1") {
            reader.note(
                root.get("format").map_or(&root.span, |format| &format.span),
                phrase!("author-no-format"),
                None,
            );
        }
        if let Some(title) = words.of_lesson(reader, root.get("title"), "") {
            self.lesson.title = title;
        }
        self.lesson.recap = words.of_lesson(reader, root.get("recap"), ".recap");
        let articles = root
            .get("articles")
            .and_then(|list| read_each(&reader.list(list)?, |it| article(reader, it)));
        self.lesson.articles = articles.unwrap_or_default();
        self.lesson.homework = root.get("homework").and_then(|node| homework(reader, node));
    }
}

/// `true`, or a list of what else is set.
fn homework(reader: &LessonReader, node: &TomlNode) -> Option<Vec<String>> {
    match node.value {
        TomlValue::Flag(true) => Some(Vec::new()),
        TomlValue::Flag(false) => None,
        _ => read_each(&reader.list(node)?, |name| {
            reader.text(name).map(String::from)
        }),
    }
}

fn article(reader: &LessonReader, node: &TomlNode) -> Option<String> {
    let number = reader.text(node)?;
    let is_part = |part: &str| {
        (1..=3).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    if number.len() > ARTICLE_CHARACTERS || !number.split('.').all(is_part) {
        return reader.refuse(
            node,
            phrase!("author-bad-article", word = shortened(number)),
        );
    }
    Some(number.to_uppercase())
}

fn steps<'a>(reader: &LessonReader, root: &'a TomlNode, is_whole: bool) -> &'a [TomlNode] {
    let is_table = |node: &TomlNode| matches!(node.value, TomlValue::Table(_));
    let (span, message) = match root.get("step").map(|node| (node, &node.value)) {
        Some((_, TomlValue::List(steps))) if steps.len() > limits::STEPS => (
            &steps[limits::STEPS].span,
            phrase!("author-too-many-steps", limit = limits::STEPS),
        ),
        Some((_, TomlValue::List(steps))) if !steps.is_empty() && steps.iter().all(is_table) => {
            return steps;
        }
        _ if !is_whole => return &[],
        Some((node, _)) => (&node.key_span, phrase!("toml-step-header")),
        None => (&root.span, phrase!("author-no-steps")),
    };
    reader.note(span, message, None);
    &[]
}
