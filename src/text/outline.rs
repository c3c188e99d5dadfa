//! What a message is made of, apart from its wording: enough to compare it with a translation.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{CallArguments, Pattern, VariantKey};

use super::message_source::MessageSource;
use super::syntax::{self, Inline, PatternPart};
use crate::notation::{Alphabet, TypedMove};

const PLURAL_KEYS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// By `message` or `message.attribute`.
pub(super) type Outlines = BTreeMap<String, MessageOutline>;

#[derive(Clone, Debug, Default)]
pub(super) struct MessageOutline {
    pub(super) variables: BTreeSet<String>,
    /// The variables that a translation must use: all but those that only pick a plural or pronoun.
    pub(super) required_variables: BTreeSet<String>,
    /// What it does with each of its variables.
    pub(super) uses: BTreeSet<(String, VariableUse)>,
    /// The squares, moves and piece letters that it names.
    pub(super) notation: BTreeSet<String>,
    /// The choices of its selectors, except defaults, numbers and plural forms.
    pub(super) keys: BTreeSet<String>,
    pub(super) defaults: BTreeSet<String>,
    pub(super) references: Vec<String>,
    pub(super) calls: Vec<FunctionCall>,
    pub(super) words: String,
    /// A second attribute has the same name. Fluent would ignore that one.
    pub(super) is_written_twice: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum VariableUse {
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
pub(super) struct FunctionCall {
    pub(super) function: String,
    pub(super) values: usize,
    pub(super) literal: Option<String>,
    pub(super) options: Vec<(String, String)>,
}

pub(super) fn of_source(source: &MessageSource, prefix: &str) -> Outlines {
    let mut outlines = Outlines::new();
    for id in source.ids(prefix) {
        let Some(Ok(resource)) = source.entry(id).map(syntax::parse) else {
            continue;
        };
        for (attribute, pattern) in syntax::patterns(&resource) {
            let known = outlines
                .entry(name(id, attribute))
                .and_modify(|first| first.is_written_twice = true);
            known.or_insert_with(|| MessageOutline::of(pattern));
        }
    }
    outlines
}

fn name(id: &str, attribute: Option<&str>) -> String {
    attribute.map_or_else(|| id.into(), |attribute| format!("{id}.{attribute}"))
}

impl MessageOutline {
    fn of(pattern: &Pattern<&str>) -> MessageOutline {
        let mut outline = MessageOutline::default();
        // The walk visits a variable just after the selector or function around it. These two
        // carry what that was over to the variable.
        let mut only_selects = false;
        let mut next_use = None;
        syntax::walk(pattern, &mut |part| match part {
            PatternPart::Words(words) => {
                outline.notation.extend(notation_in(words));
                outline.words += words;
            }
            PatternPart::Select(selector, variants) => {
                let mut is_plural = true;
                for variant in variants {
                    if let VariantKey::Identifier { name } = variant.key
                        && !PLURAL_KEYS.contains(&name)
                    {
                        is_plural = false;
                        if variant.default {
                            outline.defaults.insert(name.into());
                        } else {
                            outline.keys.insert(name.into());
                        }
                    }
                }
                next_use = match selector {
                    Inline::VariableReference { .. } => Some(VariableUse::Selector),
                    _ => None,
                };
                only_selects = match selector {
                    Inline::VariableReference { .. } => is_plural,
                    Inline::FunctionReference { arguments, .. } => takes_variable(arguments),
                    _ => false,
                };
            }
            PatternPart::Inline(Inline::VariableReference { id }) => {
                outline.variables.insert(id.name.into());
                outline.uses.insert((
                    id.name.into(),
                    next_use.take().unwrap_or(VariableUse::Shown),
                ));
                if !only_selects {
                    outline.required_variables.insert(id.name.into());
                }
                only_selects = false;
            }
            PatternPart::Inline(Inline::FunctionReference { id, arguments }) => {
                next_use = if takes_variable(arguments) {
                    use_required_by(id.name)
                } else {
                    None
                };
                outline.add_call(id.name, arguments);
            }
            PatternPart::Inline(other) => {
                if let Some((id, attribute)) = syntax::reference(other) {
                    outline.references.push(name(&id, attribute));
                }
            }
        });
        outline
    }

    fn add_call(&mut self, function: &str, arguments: &CallArguments<&str>) {
        let literal = arguments.positional.first().and_then(literal_of);
        match (function, &literal) {
            // These are the same in every alphabet, so it does not matter whether MOVE is round
            // them.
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
        self.calls.push(FunctionCall {
            function: function.into(),
            values,
            literal,
            options: options.collect(),
        });
    }

    pub(super) fn has_use(&self, variable: &str, how: VariableUse) -> bool {
        self.uses.contains(&(variable.into(), how))
    }

    /// Whether it takes the variable for a piece or a side.
    pub(super) fn needs_piece_or_side(&self, variable: &str) -> bool {
        self.has_use(variable, VariableUse::Role) || self.has_use(variable, VariableUse::Color)
    }

    /// Adds what is in a message that this one refers to.
    pub(super) fn include(&mut self, other: &MessageOutline) {
        self.notation.extend(other.notation.iter().cloned());
        self.variables.extend(other.variables.iter().cloned());
        self.uses.extend(other.uses.iter().cloned());
        self.required_variables
            .extend(other.required_variables.iter().cloned());
        self.keys.extend(other.keys.iter().cloned());
        self.defaults.extend(other.defaults.iter().cloned());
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
pub(super) fn use_required_by(function: &str) -> Option<VariableUse> {
    match function {
        "PIECE" | "ROLE" | "LETTER" => Some(VariableUse::Role),
        "COLOR" | "SIDE" => Some(VariableUse::Color),
        _ => None,
    }
}

/// The squares and moves in a text. An ending may follow a square (`e4:ssä`, `e4-on`), and Thai
/// puts no space around one.
fn notation_in(words: &str) -> Vec<String> {
    let is_move = |word: &&str| {
        let has_square = word
            .as_bytes()
            .windows(2)
            .any(|pair| matches!(pair, [b'a'..=b'h', b'1'..=b'8']));
        has_square
            && Alphabet::NAMED
                .into_iter()
                .any(|letters| TypedMove::readings(word, letters).next().is_some())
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
