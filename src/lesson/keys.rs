//! Which keys may stand where.

use super::kind::StepKind;
use super::node::TomlNode;
use super::reader::{LessonReader, shortened, suggestion};
use crate::phrase::{Phrase, Value};

pub(super) const OF_LESSON: [&str; 8] = [
    "format", "title", "language", "letters", "recap", "articles", "homework", "step",
];

pub(super) const OF_EVERY_STEP: [&str; 17] = [
    "id", "kind", "fen", "white", "black", "turn", "history", "before", "opponent", "view",
    "marks", "arrows", "reach", "overlay", "say", "hint", "done",
];

pub(super) const OF_OPTION: [&str; 4] = ["id", "right", "say", "why"];

pub(super) fn of_any_step() -> Vec<&'static str> {
    let mut keys = Vec::from(OF_EVERY_STEP);
    for key in StepKind::NAMED.iter().flat_map(|(_, kind)| kind.keys()) {
        if !keys.contains(key) {
            keys.push(key);
        }
    }
    keys
}

pub(super) fn is_of_a_step(key: &str) -> bool {
    of_any_step().contains(&key)
}

impl LessonReader<'_> {
    /// Notes each key that is not among `known`. For a key that belongs elsewhere, `misplaced`
    /// gives the message.
    pub(super) fn only_keys(
        &self,
        table: &TomlNode,
        known: &[&str],
        misplaced: impl Fn(&str) -> Option<Phrase>,
    ) {
        for (at, field) in table.fields().iter().enumerate() {
            if self.is_full() {
                break;
            }
            let key = field.key.as_str();
            let span = &field.key_span;
            if table.fields()[..at]
                .iter()
                .any(|earlier| earlier.key == key)
            {
                self.note(span, phrase!("toml-key-twice", key = shortened(key)), None);
            } else if known.contains(&key) {
                continue;
            } else if let Some(message) = misplaced(key) {
                self.note(span, message, None);
            } else {
                self.note(
                    span,
                    phrase!("author-unknown-key", key = shortened(key)),
                    suggestion(key, known.iter().copied()),
                );
            }
        }
    }

    pub(super) fn step_keys(&self, step: &TomlNode, kind: Option<StepKind>) {
        self.only_keys(step, &of_any_step(), |key| {
            OF_LESSON
                .contains(&key)
                .then(|| phrase!("author-key-belongs-at-top", key = key))
        });
        let Some(kind) = kind else { return };
        for field in step
            .fields()
            .iter()
            .filter(|field| !kind.keys().contains(&field.key.as_str()))
        {
            let owners = StepKind::NAMED
                .iter()
                .filter(|(_, kind)| kind.keys().contains(&field.key.as_str()));
            let owners: Vec<_> = owners
                .map(|(name, _)| format!("kind = \"{name}\""))
                .collect();
            if !owners.is_empty() {
                let message = phrase!(
                    "author-key-of-other-kind",
                    key = &field.key,
                    kind = kind.id()
                );
                let fix = match (field.key.as_str(), kind) {
                    ("move", StepKind::Move) => phrase!("author-did-you-mean", word = "moves"),
                    ("moves", StepKind::Write) => phrase!("author-did-you-mean", word = "move"),
                    _ => phrase!("author-key-of-other-kind-fix", kinds = Value::any(owners)),
                };
                self.note(&field.key_span, message, fix);
            }
        }
    }

    pub(super) fn required<'n>(
        &self,
        table: &'n TomlNode,
        key: &str,
        example: &str,
    ) -> Option<&'n TomlNode> {
        let found = table.get(key);
        if found.is_none() {
            let fix = phrase!("author-example", example = format!("{key} = {example}"));
            self.note(&table.span, phrase!("author-key-missing", key = key), fix);
        }
        found
    }
}
