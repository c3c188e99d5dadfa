//! Reads the simple values of a lesson, and notes each problem so that all can be reported at once.
//!
//! A method that returns `None` has already noted the problem.

use std::cell::RefCell;
use std::ops::{Range, RangeInclusive};

use super::limits;
use super::node::{TomlNode, TomlValue, normalized};
use crate::files::{Problem, closest};
use crate::notation::fold;
use crate::phrase::{Phrase, Value};
use crate::rules::{Color, Role, Square, SquareSet};

const QUOTED_CHARACTERS: usize = 40;

pub(super) struct LessonReader<'a> {
    file: &'a str,
    source: &'a str,
    problems: RefCell<Vec<Problem>>,
}

/// "Did you mean ...?", or else all that may be written.
pub(super) fn suggestion<'a>(word: &str, known: impl Iterator<Item = &'a str> + Clone) -> Phrase {
    match closest(word, known.clone()) {
        Some(meant) => phrase!("author-did-you-mean", word = meant),
        None => phrase!("author-choose-from", words = Value::any(known)),
    }
}

/// Reads every item, even after one has failed, so that all problems are noted.
pub(super) fn read_each<T>(
    nodes: &[TomlNode],
    read: impl FnMut(&TomlNode) -> Option<T>,
) -> Option<Vec<T>> {
    let results: Vec<_> = nodes.iter().map(read).collect();
    results.into_iter().collect()
}

/// A user's word, cut short enough to quote in a message.
pub(super) fn shortened(word: &str) -> String {
    match word.char_indices().nth(QUOTED_CHARACTERS) {
        Some((cut, _)) => format!("{}…", &word[..cut]),
        None => word.into(),
    }
}

impl<'a> LessonReader<'a> {
    pub(super) fn new(file: &'a str, source: &'a str) -> LessonReader<'a> {
        LessonReader {
            file,
            source,
            problems: RefCell::default(),
        }
    }

    pub(super) fn problem(&self, span: &Range<usize>, message: Phrase) -> Problem {
        Problem::at(self.file, self.source, span.clone(), message)
    }

    /// Where the text first stands within the span. If it was written with an escape, the whole span.
    pub(super) fn narrowed(&self, span: Range<usize>, text: &str) -> Range<usize> {
        match self.source.get(span.clone()).and_then(|it| it.find(text)) {
            Some(at) => span.start + at..span.start + at + text.len(),
            None => span,
        }
    }

    pub(super) fn count(&self) -> usize {
        self.problems.borrow().len()
    }

    /// Whether so many problems have been noted that no more are.
    pub(super) fn is_full(&self) -> bool {
        self.count() >= limits::PROBLEMS
    }

    pub(super) fn add(&self, problem: Problem) {
        if !self.is_full() {
            self.problems.borrow_mut().push(problem);
        }
    }

    pub(super) fn note(
        &self,
        span: &Range<usize>,
        message: Phrase,
        fix: impl Into<Option<Phrase>>,
    ) {
        if !self.is_full() {
            self.add(self.problem(span, message).with_fix(fix));
        }
    }

    pub(super) fn refuse<T>(&self, node: &TomlNode, message: Phrase) -> Option<T> {
        self.note(&node.span, message, None);
        None
    }

    pub(super) fn into_problems(self) -> Vec<Problem> {
        let mut problems = self.problems.into_inner();
        problems.sort_by_key(|problem| (problem.line, problem.column));
        problems
    }

    pub(super) fn text<'n>(&self, node: &'n TomlNode) -> Option<&'n str> {
        match node.as_text() {
            Some("") => self.refuse(node, phrase!("author-empty", key = &node.key)),
            None => self.refuse(node, phrase!("author-needs-text", key = &node.key)),
            text => text,
        }
    }

    pub(super) fn number(&self, node: &TomlNode, range: RangeInclusive<u32>) -> Option<u32> {
        let number = node.as_text().and_then(|text| {
            text.chars()
                .filter_map(fold)
                .collect::<String>()
                .parse()
                .ok()
        });
        number.filter(|number| range.contains(number)).or_else(|| {
            let (least, most) = range.into_inner();
            self.refuse(
                node,
                phrase!(
                    "author-needs-number",
                    key = &node.key,
                    least = least,
                    most = most
                ),
            )
        })
    }

    pub(super) fn flag(&self, node: &TomlNode) -> Option<bool> {
        match node.value {
            TomlValue::Flag(flag) => Some(flag),
            _ => self.refuse(node, phrase!("author-needs-flag", key = &node.key)),
        }
    }

    /// One of a fixed set of words.
    pub(super) fn word<T: Clone>(&self, node: &TomlNode, known: &[(&str, T)]) -> Option<T> {
        let word = self.text(node)?;
        let sought = normalized(word);
        let found = known
            .iter()
            .find(|(name, _)| *name == sought)
            .map(|(_, value)| value.clone());
        if found.is_none() {
            let fix = suggestion(&sought, known.iter().map(|(name, _)| *name));
            self.note(
                &node.span,
                phrase!(
                    "author-unknown-word",
                    key = &node.key,
                    word = shortened(word)
                ),
                fix,
            );
        }
        found
    }

    pub(super) fn color(&self, node: &TomlNode) -> Option<Color> {
        self.word(node, &Color::ALL.map(|color| (color.id(), color)))
    }

    pub(super) fn role(&self, node: &TomlNode, among: &[Role]) -> Option<Role> {
        self.word(
            node,
            &among
                .iter()
                .map(|&role| (role.id(), role))
                .collect::<Vec<_>>(),
        )
    }

    pub(super) fn square(&self, node: &TomlNode) -> Option<Square> {
        let name = self.text(node)?;
        square_named(name)
            .or_else(|| self.refuse(node, phrase!("author-bad-square", word = shortened(name))))
    }

    pub(super) fn squares(&self, node: &TomlNode) -> Option<Vec<Square>> {
        read_each(&self.list(node)?, |item| self.square(item))
    }

    /// At least one square.
    pub(super) fn square_set(&self, node: &TomlNode) -> Option<SquareSet> {
        Some(
            self.non_empty(node, self.squares(node)?)?
                .into_iter()
                .collect(),
        )
    }

    pub(super) fn non_empty<T>(&self, node: &TomlNode, items: Vec<T>) -> Option<Vec<T>> {
        if items.is_empty() {
            self.refuse(node, phrase!("author-empty", key = &node.key))
        } else {
            Some(items)
        }
    }

    pub(super) fn at_most<T>(
        &self,
        node: &TomlNode,
        items: Vec<T>,
        limit: usize,
    ) -> Option<Vec<T>> {
        if items.len() > limit {
            return self.refuse(
                node,
                phrase!("author-list-too-long", key = &node.key, limit = limit),
            );
        }
        Some(items)
    }

    /// Single words, from a list or from text with spaces or commas between them.
    pub(super) fn list(&self, node: &TomlNode) -> Option<Vec<TomlNode>> {
        self.split(node, |c| c.is_whitespace() || matches!(c, ',' | ';'))
    }

    /// Splits text into words, each with its own place in the file. A word that is written with an
    /// escape cannot be found there, and gets the place of the whole text.
    pub(super) fn split(&self, node: &TomlNode, is_gap: fn(char) -> bool) -> Option<Vec<TomlNode>> {
        let mut words = Vec::new();
        for item in node.items() {
            let Some(text) = item.as_text() else {
                return self.refuse(item, phrase!("author-needs-list", key = &node.key));
            };
            let mut rest = item.span.clone();
            for word in text
                .split(is_gap)
                .map(str::trim)
                .filter(|word| !word.is_empty())
                .take(limits::LIST_ITEMS + 1)
            {
                let found = self
                    .source
                    .get(rest.clone())
                    .and_then(|written| written.find(word));
                let mut span = item.span.clone();
                if let Some(at) = found {
                    span = rest.start + at..rest.start + at + word.len();
                    rest.start = span.end;
                }
                words.push(item.part(span, word));
            }
        }
        self.at_most(node, words, limits::LIST_ITEMS)
    }
}

pub(super) fn square_named(name: &str) -> Option<Square> {
    Square::from_name(&name.chars().filter_map(fold).collect::<String>())
}
