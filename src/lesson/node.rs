//! A TOML value that remembers where it was written.

use std::ops::Range;

use toml::Spanned;
use toml::de::DeValue;

#[derive(Clone, Debug)]
pub(super) struct TomlNode {
    /// The key that it stands under, also for the items of a list.
    pub(super) key: String,
    pub(super) key_span: Range<usize>,
    pub(super) span: Range<usize>,
    pub(super) value: TomlValue,
}

#[derive(Clone, Debug)]
pub(super) enum TomlValue {
    /// Numbers too, as they were written: `3.10` is an article, and `"2"` a number of moves.
    Text(String),
    Flag(bool),
    List(Vec<TomlNode>),
    /// In the order of the file.
    Table(Vec<TomlNode>),
}

/// The form in which keys and fixed words are compared: `En passant` is `en-passant`.
pub(super) fn normalized(word: &str) -> String {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, '_' | '-' | '\u{2010}'..='\u{2015}');
    word.to_lowercase()
        .split(is_gap)
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join("-")
}

impl TomlNode {
    pub(super) fn from_toml(
        source: &str,
        key: &str,
        key_span: Range<usize>,
        toml: &Spanned<DeValue>,
    ) -> TomlNode {
        let value = match toml.get_ref() {
            DeValue::String(text) => TomlValue::Text(text.to_string()),
            DeValue::Boolean(flag) => TomlValue::Flag(*flag),
            DeValue::Array(items) => TomlValue::List(
                items
                    .iter()
                    .map(|item| TomlNode::from_toml(source, key, key_span.clone(), item))
                    .collect(),
            ),
            DeValue::Table(table) => {
                let mut fields: Vec<_> = table
                    .iter()
                    .map(|(key, value)| {
                        TomlNode::from_toml(source, &normalized(key.get_ref()), key.span(), value)
                    })
                    .collect();
                fields.sort_by_key(|field| field.key_span.start);
                TomlValue::Table(with_steps_merged(fields))
            }
            _ => TomlValue::Text(source.get(toml.span()).unwrap_or_default().into()),
        };
        TomlNode {
            key: key.into(),
            key_span,
            span: toml.span(),
            value,
        }
    }

    /// A value that comes from no file.
    pub(super) fn new(key: &str, value: TomlValue) -> TomlNode {
        TomlNode {
            key: normalized(key),
            key_span: 0..0,
            span: 0..0,
            value,
        }
    }

    /// A word of this value, as a value of its own under the same key.
    pub(super) fn part(&self, span: Range<usize>, text: &str) -> TomlNode {
        TomlNode {
            key: self.key.clone(),
            key_span: self.key_span.clone(),
            span,
            value: TomlValue::Text(text.into()),
        }
    }

    pub(super) fn as_text(&self) -> Option<&str> {
        if let TomlValue::Text(text) = &self.value {
            Some(text.trim())
        } else {
            None
        }
    }

    /// Empty unless it is a table.
    pub(super) fn fields(&self) -> &[TomlNode] {
        if let TomlValue::Table(fields) = &self.value {
            fields
        } else {
            &[]
        }
    }

    pub(super) fn get(&self, key: &str) -> Option<&TomlNode> {
        self.fields().iter().find(|field| field.key == key)
    }

    /// A value that is not a list counts as a list of one.
    pub(super) fn items(&self) -> &[TomlNode] {
        if let TomlValue::List(items) = &self.value {
            items
        } else {
            std::slice::from_ref(self)
        }
    }
}

/// To TOML, `[[Step]]` and `[[step]]` begin two different lists.
fn with_steps_merged(fields: Vec<TomlNode>) -> Vec<TomlNode> {
    let mut merged: Vec<TomlNode> = Vec::with_capacity(fields.len());
    for field in fields {
        let earlier = if field.key == "step" {
            merged.iter_mut().find(|it| it.key == "step")
        } else {
            None
        };
        match (earlier.map(|it| &mut it.value), field.value) {
            (Some(TomlValue::List(steps)), TomlValue::List(more)) => {
                steps.extend(more);
                steps.sort_by_key(|step| step.span.start);
            }
            (_, value) => merged.push(TomlNode { value, ..field }),
        }
    }
    merged
}
