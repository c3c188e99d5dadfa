//! Where a lesson's words come from: the file itself, or the locales.

use std::collections::HashSet;

use unic_langid::LanguageIdentifier;

use super::node::{TomlNode, TomlValue, normalized};
use super::reader::{LessonReader, read_each, shortened};
use super::{course, keys, limits};
use crate::notation::Alphabet;
use crate::phrase::{Phrase, Value};

pub(super) enum WordSource<'a> {
    /// A teacher's. The lesson's `language` is what a learner of any other language gets.
    Own {
        language: Option<String>,
        /// Those of the moves inside its texts.
        letters: Option<Alphabet>,
    },
    /// Those of the built-in lesson with this id.
    Builtin(&'a str),
}

impl WordSource<'_> {
    pub(super) fn letters(&self) -> Option<Alphabet> {
        match self {
            WordSource::Own { letters, .. } => *letters,
            WordSource::Builtin(_) => None,
        }
    }

    /// `part` is empty for the prompt, or an attribute such as `.hint`.
    pub(super) fn of_step(
        &self,
        reader: &LessonReader,
        own: Option<&TomlNode>,
        step: &str,
        part: &str,
    ) -> Option<Phrase> {
        match self {
            WordSource::Own { language, letters } => {
                let words = reader.wording(own?, language.as_deref())?;
                Some(Phrase::verbatim(words.with_moves_in(*letters)))
            }
            WordSource::Builtin(lesson) => Some(Phrase::named(format!("{lesson}_{step}{part}"))),
        }
    }

    pub(super) fn of_lesson(
        &self,
        reader: &LessonReader,
        own: Option<&TomlNode>,
        part: &str,
    ) -> Option<Phrase> {
        match self {
            WordSource::Own { language, letters } => {
                let words = reader.wording(own?, language.as_deref())?;
                Some(Phrase::verbatim(words.with_moves_in(*letters)))
            }
            WordSource::Builtin(lesson) => Some(Phrase::named(format!("lesson-{lesson}{part}"))),
        }
    }
}

/// Whether a file is a built-in lesson, perhaps edited. A teacher's `fork.toml` shares only its
/// name with one.
pub(super) fn is_builtin(id: &str, root: &TomlNode) -> bool {
    let Some(outline) = course::find(id) else {
        return false;
    };
    let steps = root.get("step").map_or(&[][..], TomlNode::items);
    let mut ids = steps.iter().filter_map(|step| step.get("id")?.as_text());
    ids.any(|id| outline.tasks.split_whitespace().any(|task| task == id)) && !has_own_words(root)
}

fn has_own_words(node: &TomlNode) -> bool {
    let text_keys = ["title", "recap", "language", "say", "hint", "done", "why"];
    if text_keys.contains(&node.key.as_str()) {
        return true;
    }
    match &node.value {
        TomlValue::List(inner) | TomlValue::Table(inner) => inner.iter().any(has_own_words),
        _ => false,
    }
}

/// Only codes of two or three letters count. `english` is a valid tag, but no learner's language
/// would match it.
pub(crate) fn is_language(tag: &str) -> bool {
    tag.parse::<LanguageIdentifier>()
        .is_ok_and(|id| (2..=3).contains(&id.language.as_str().len()))
}

impl LessonReader<'_> {
    pub(super) fn language(&self, node: &TomlNode) -> Option<String> {
        let tag = normalized(self.text(node)?);
        if is_language(&tag) {
            Some(tag)
        } else {
            self.refuse(node, phrase!("author-bad-language", word = shortened(&tag)))
        }
    }

    pub(super) fn letters(&self, node: &TomlNode) -> Option<Alphabet> {
        let known: Vec<_> = Alphabet::ids().into_iter().map(|id| (id, id)).collect();
        Alphabet::from_id(self.word(node, &known)?)
    }

    fn wording(&self, node: &TomlNode, language: Option<&str>) -> Option<Value> {
        let TomlValue::Table(versions) = &node.value else {
            return self.passage(node).map(Value::from);
        };
        let mut seen = HashSet::new();
        let mut versions = read_each(versions, |version| {
            // Under a [step.say] heading, the step's later keys land here. `id` is also Indonesian.
            if !is_language(&version.key)
                || (keys::is_of_a_step(&version.key) && version.key != "id")
            {
                self.note(
                    &version.key_span,
                    phrase!("author-bad-language", word = shortened(&version.key)),
                    None,
                );
                return None;
            }
            // TOML itself takes `en` and `EN` for two keys.
            if !seen.insert(version.key.clone()) {
                self.note(
                    &version.key_span,
                    phrase!("toml-key-twice", key = &version.key),
                    None,
                );
                return None;
            }
            Some((version.key.clone(), self.passage(version)?))
        })?;
        versions.sort_by_key(|(tag, _)| Some(tag.as_str()) != language);
        Some(Value::Translated(self.non_empty(node, versions)?))
    }

    fn passage(&self, node: &TomlNode) -> Option<String> {
        let text = self.text(node)?;
        if text.chars().count() > limits::TEXT_CHARACTERS {
            return self.refuse(
                node,
                phrase!(
                    "author-text-too-long",
                    key = &node.key,
                    limit = limits::TEXT_CHARACTERS
                ),
            );
        }
        Some(text.into())
    }
}
