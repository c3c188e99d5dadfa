//! A whole lesson file.

use std::ops::Range;

use super::model::Lesson;
use super::node::{Content, TomlNode};
use super::reader::{LessonReader, brief, each};
use super::toml_syntax::{self, Parsed};
use super::words::{Words, is_builtin};
use super::{keys, limits};
use crate::files::Problem;
use crate::phrase::Phrase;

const FORMAT: u32 = 1;

/// A problem with a step's task is placed at the first of these that the step has.
const TASK_KEYS: [&str; 8] = [
    "goal", "pick", "target", "move", "sheet", "options", "touch", "kind",
];

const ARTICLE_CHARACTERS: usize = 16;

/// Where a lesson comes from.
pub(super) struct Origin<'a> {
    pub(super) id: &'a str,
    pub(super) key: &'a str,
    /// As problems name it.
    pub(super) file: &'a str,
}

/// All that could be read of a file, and all that is wrong with it.
pub(crate) struct Reading {
    /// With only its sound steps.
    pub(crate) lesson: Lesson,
    pub(crate) problems: Vec<Problem>,
    pub(crate) has_builtin_words: bool,
    /// Where each sound step states its task.
    places: Vec<Range<usize>>,
    file: String,
    source: String,
}

impl Reading {
    pub(super) fn of(origin: &Origin, source: Result<String, Phrase>) -> Reading {
        let Origin { id, key, file } = *origin;
        let title = Phrase::verbatim(id);
        let lesson = Lesson {
            id: id.into(),
            key: key.into(),
            title,
            recap: None,
            articles: Vec::new(),
            steps: Vec::new(),
        };
        let (problems, places) = (Vec::new(), Vec::new());
        let mut reading = Reading {
            lesson,
            problems,
            has_builtin_words: false,
            places,
            file: file.into(),
            source: String::new(),
        };
        match source.as_deref().map(toml_syntax::without_paste_marks) {
            Ok(source) => {
                let reader = LessonReader::new(file, &source);
                let refusal = toml_syntax::parse(&reader, &source)
                    .and_then(|parsed| reading.read(&reader, &parsed, id));
                reading.problems =
                    refusal.map_or_else(|| reader.into_problems(), |problem| vec![problem]);
                reading.source = source;
            }
            Err(trouble) => reading.problems.push(Problem::whole(file, trouble.clone())),
        }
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

    /// Gives a problem that makes all others moot.
    fn read(&mut self, reader: &LessonReader, parsed: &Parsed, id: &str) -> Option<Problem> {
        let root = &parsed.root;
        let is_legible = |node: &TomlNode| {
            !parsed
                .spoiled
                .iter()
                .any(|part| part.contains(&node.span.start))
        };
        if let Some(format) = root.get("format")
            && let Some(newer) = format
                .as_text()
                .and_then(|text| text.parse::<u64>().ok())
                .filter(|&it| it > FORMAT.into())
        {
            return Some(reader.problem(
                &format.span,
                phrase!("author-newer-format", format = newer, known = FORMAT),
            ));
        }
        self.has_builtin_words = is_builtin(id, root);
        let words = match self.has_builtin_words {
            true => Words::Builtin(id),
            false => Words::Own {
                language: root
                    .get("language")
                    .filter(|it| is_legible(it))
                    .and_then(|it| reader.language(it)),
            },
        };
        if is_legible(root) {
            self.read_head(reader, root, &words, parsed.spoiled.is_empty());
        }
        let mut ids = Vec::new();
        for node in steps(reader, root, parsed.spoiled.is_empty())
            .iter()
            .filter(|node| is_legible(node))
        {
            let id = reader.step_id(node, &ids);
            if let Some(step) = reader.step(node, &id, &words) {
                let task = TASK_KEYS.iter().find_map(|key| node.get(key));
                self.places.push(task.unwrap_or(node).span.clone());
                self.lesson.steps.push(step);
            }
            ids.push(id);
        }
        None
    }

    /// `is_whole` is false after a mistake of syntax, which may have put keys in the wrong table.
    fn read_head(&mut self, reader: &LessonReader, root: &TomlNode, words: &Words, is_whole: bool) {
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
            .and_then(|list| each(&reader.list(list)?, |it| article(reader, it)));
        self.lesson.articles = articles.unwrap_or_default();
    }
}

fn article(reader: &LessonReader, node: &TomlNode) -> Option<String> {
    let number = reader.text(node)?;
    let is_part = |part: &str| {
        (1..=3).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    if number.len() > ARTICLE_CHARACTERS || !number.split('.').all(is_part) {
        return reader.refuse(node, phrase!("author-bad-article", word = brief(number)));
    }
    Some(number.to_uppercase())
}

fn steps<'a>(reader: &LessonReader, root: &'a TomlNode, is_whole: bool) -> &'a [TomlNode] {
    let is_table = |node: &TomlNode| matches!(node.value, Content::Table(_));
    let (span, message) = match root.get("step").map(|node| (node, &node.value)) {
        Some((_, Content::List(steps))) if steps.len() > limits::STEPS => (
            &steps[limits::STEPS].span,
            phrase!("author-too-many-steps", limit = limits::STEPS),
        ),
        Some((_, Content::List(steps))) if !steps.is_empty() && steps.iter().all(is_table) => {
            return steps;
        }
        _ if !is_whole => return &[],
        Some((node, _)) => (&node.key_span, phrase!("toml-step-header")),
        None => (&root.span, phrase!("author-no-steps")),
    };
    reader.note(span, message, None);
    &[]
}
