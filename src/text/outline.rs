//! What a message is made of, apart from its wording: enough to compare it with a translation.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{CallArguments, Pattern, VariantKey};

use super::book::MessageSource;
use super::syntax::{self, Inline, Part};
use crate::notation::{Alphabet, Typed};

const PLURAL_KEYS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// By `message` or `message.attribute`.
pub(super) type Outlines = BTreeMap<String, Outline>;

#[derive(Clone, Debug, Default)]
pub(super) struct Outline {
    pub(super) variables: BTreeSet<String>,
    /// Those without which the sentence would say less. One that only picks a plural or a pronoun is not.
    pub(super) vital: BTreeSet<String>,
    /// What it does with each of its variables.
    pub(super) uses: BTreeSet<(String, Use)>,
    /// The squares, moves and piece letters that it names.
    pub(super) notation: BTreeSet<String>,
    /// The choices of its selectors, but for defaults, numbers and plural forms.
    pub(super) keys: BTreeSet<String>,
    pub(super) defaults: BTreeSet<String>,
    pub(super) references: Vec<String>,
    pub(super) calls: Vec<Call>,
    pub(super) words: String,
    /// An attribute of the same name follows it, and is never said.
    pub(super) is_written_twice: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Use {
    /// Asked which kind of piece it is.
    Role,
    /// Asked which side it is of.
    Color,
    /// Printed as it is.
    Shown,
    /// Compared with the choices of a selector.
    Selector,
}

#[derive(Clone, Debug)]
pub(super) struct Call {
    pub(super) function: String,
    pub(super) values: usize,
    pub(super) literal: Option<String>,
    pub(super) options: Vec<(String, String)>,
}

pub(super) fn of_book(book: &MessageSource, prefix: &str) -> Outlines {
    let mut outlines = Outlines::new();
    for id in book.ids(prefix) {
        let Some(Ok(resource)) = book.entry(id).map(syntax::parse) else {
            continue;
        };
        for (attribute, pattern) in syntax::patterns(&resource) {
            let known = outlines
                .entry(name(id, attribute))
                .and_modify(|first| first.is_written_twice = true);
            known.or_insert_with(|| Outline::of(pattern));
        }
    }
    outlines
}

fn name(id: &str, attribute: Option<&str>) -> String {
    attribute.map_or_else(|| id.into(), |attribute| format!("{id}.{attribute}"))
}

impl Outline {
    fn of(pattern: &Pattern<&str>) -> Outline {
        let mut outline = Outline::default();
        // Both are about the next variable, which the walk visits after the selector or function round it.
        let (mut only_selects, mut next_use) = (false, None);
        syntax::walk(pattern, &mut |part| match part {
            Part::Words(words) => {
                outline.notation.extend(notation_in(words));
                outline.words += words;
            }
            Part::Select(selector, variants) => {
                let mut is_plural = true;
                for variant in variants {
                    if let VariantKey::Identifier { name } = variant.key
                        && !PLURAL_KEYS.contains(&name)
                    {
                        is_plural = false;
                        if variant.default {
                            &mut outline.defaults
                        } else {
                            &mut outline.keys
                        }
                        .insert(name.into());
                    }
                }
                next_use =
                    matches!(selector, Inline::VariableReference { .. }).then_some(Use::Selector);
                only_selects = match selector {
                    Inline::VariableReference { .. } => is_plural,
                    Inline::FunctionReference { arguments, .. } => takes_variable(arguments),
                    _ => false,
                };
            }
            Part::Inline(Inline::VariableReference { id }) => {
                outline.variables.insert(id.name.into());
                outline
                    .uses
                    .insert((id.name.into(), next_use.take().unwrap_or(Use::Shown)));
                outline
                    .vital
                    .extend((!std::mem::take(&mut only_selects)).then(|| id.name.into()));
            }
            Part::Inline(Inline::FunctionReference { id, arguments }) => {
                next_use = use_by(id.name).filter(|_| takes_variable(arguments));
                outline.add_call(id.name, arguments);
            }
            Part::Inline(other) => {
                outline
                    .references
                    .extend(syntax::reference(other).map(|(id, attribute)| name(&id, attribute)));
            }
        });
        outline
    }

    fn add_call(&mut self, function: &str, arguments: &CallArguments<&str>) {
        let literal = arguments.positional.first().and_then(literal_of);
        match (function, &literal) {
            // These are the same in every alphabet, so it does not matter whether MOVE is round them.
            ("MOVE", Some(mv)) if !mv.contains(['K', 'Q', 'R', 'B', 'N']) => {
                self.notation.extend(notation_in(mv))
            }
            ("MOVE" | "LETTER", Some(value)) => {
                self.notation.extend([format!("{function}(\"{value}\")")])
            }
            _ => {}
        }
        let options = arguments.named.iter().map(|it| {
            (
                it.name.name.into(),
                literal_of(&it.value).unwrap_or_default(),
            )
        });
        let values = arguments.positional.len();
        self.calls.push(Call {
            function: function.into(),
            values,
            literal,
            options: options.collect(),
        });
    }

    pub(super) fn has_use(&self, variable: &str, how: Use) -> bool {
        self.uses.contains(&(variable.into(), how))
    }

    /// Whether it takes the variable for a piece or a side.
    pub(super) fn asks(&self, variable: &str) -> bool {
        self.has_use(variable, Use::Role) || self.has_use(variable, Use::Color)
    }

    /// Takes in a message that this one refers to. A term has variables of its own.
    pub(super) fn absorb(&mut self, name: &str, other: &Outline) {
        self.notation.extend(other.notation.iter().cloned());
        if !name.starts_with('-') {
            self.variables.extend(other.variables.iter().cloned());
            self.uses.extend(other.uses.iter().cloned());
            self.vital.extend(other.vital.iter().cloned());
            self.keys.extend(other.keys.iter().cloned());
            self.defaults.extend(other.defaults.iter().cloned());
        }
    }
}

fn literal_of(inline: &Inline) -> Option<String> {
    match inline {
        Inline::StringLiteral { value } | Inline::NumberLiteral { value } => Some((*value).into()),
        _ => None,
    }
}

fn takes_variable(arguments: &CallArguments<&str>) -> bool {
    matches!(
        arguments.positional.first(),
        Some(Inline::VariableReference { .. })
    )
}

/// What a function asks of its value, if it is one that needs a piece or a side.
pub(super) fn use_by(function: &str) -> Option<Use> {
    match function {
        "PIECE" | "ROLE" | "LETTER" => Some(Use::Role),
        "COLOR" | "SIDE" => Some(Use::Color),
        _ => None,
    }
}

/// An ending may follow a square (`e4:ssä`, `e4-on`), and Thai may touch it.
fn notation_in(words: &str) -> Vec<String> {
    let is_move = |word: &&str| {
        let has_square = word
            .as_bytes()
            .windows(2)
            .any(|pair| matches!(pair, [b'a'..=b'h', b'1'..=b'8']));
        has_square
            && Alphabet::NAMED
                .into_iter()
                .any(|letters| Typed::readings(word, letters).next().is_some())
    };
    let mut found = Vec::new();
    for token in words.split(|c: char| !c.is_ascii_alphanumeric() && c != '-') {
        match ["O-O-O", "O-O", "0-0-0", "0-0"]
            .into_iter()
            .find(|castling| token.starts_with(castling))
        {
            Some(castling) => found.push(castling.into()),
            None => found.extend(token.split('-').filter(is_move).map(String::from)),
        }
    }
    found
}
