//! Finds the faults of one translated message.

use std::collections::{BTreeSet, HashSet};

use fluent_bundle::FluentArgs;

use super::functions::{self, Forms, LIST_ITEM, every_piece, piece_variable};
use super::lazy_bundle::LazyBundle;
use super::outline::{FunctionCall, MessageOutline, Outlines, VariableUse, use_required_by};
use super::translator::alphabet;
use crate::files::closest;
use crate::notation::{Alphabet, TypedMove};
use crate::phrase::{Phrase, Value};
use crate::rules::{Color, Role};

/// Fluent gives up on a message that expands into more placeables than this.
const MAX_REFERENCES: usize = 100;

/// Fluent terms, word forms and synonyms need not match English: each language has its own.
pub(super) fn is_optional(name: &str) -> bool {
    match name.split_once('.') {
        _ if name.starts_with('-') => true,
        Some((id, "also")) => id.starts_with("term-"),
        Some((id, _)) => id == LIST_ITEM || functions::all_form_messages().any(|it| it == id),
        None => false,
    }
}

pub(super) struct MessageError {
    /// The text in the message that the report underlines. If empty, the message's id is.
    pub(super) word: String,
    pub(super) message: Phrase,
    pub(super) fix: Option<Phrase>,
}

fn error(word: &str, message: Phrase) -> MessageError {
    MessageError {
        word: word.into(),
        message,
        fix: None,
    }
}

impl MessageError {
    fn suggesting<'a>(self, known: impl IntoIterator<Item = &'a str>) -> MessageError {
        MessageError {
            fix: closest(&self.word, known).map(|word| phrase!("author-did-you-mean", word = word)),
            ..self
        }
    }
}

/// The outline of a message together with all the messages that it refers to.
pub(super) fn expanded(outlines: &Outlines, name: &str) -> Result<MessageOutline, MessageError> {
    let mut expanded_outline = MessageOutline::default();
    // Each entry is a chain of references that starts at `name`.
    let mut pending = vec![vec![name]];
    for _ in 0..=MAX_REFERENCES {
        let Some(chain) = pending.pop() else {
            return Ok(expanded_outline);
        };
        let Some((&last, earlier)) = chain.split_last() else {
            continue;
        };
        if earlier.contains(&last) {
            return Err(error(chain[1], phrase!("ftl-cycle", id = last)));
        }
        let outline = outlines
            .get(last)
            .ok_or_else(|| error(last, phrase!("ftl-unknown-reference", id = last)))?;
        // A term that is referred to has variables of its own, which do not count here.
        let is_inner_term = chain.len() > 1 && last.starts_with('-');
        if is_inner_term {
            expanded_outline
                .notation
                .extend(outline.notation.iter().cloned());
        } else {
            expanded_outline.include(outline);
        }
        for next in &outline.references {
            let mut longer = chain.clone();
            longer.push(next);
            pending.push(longer);
        }
    }
    Err(error(
        "",
        phrase!("ftl-too-many-references", limit = MAX_REFERENCES),
    ))
}

pub(super) struct MessageChecker<'a> {
    pub(super) english: &'a Outlines,
    pub(super) language: &'a Outlines,
    /// A language may add messages of its own for others to refer to.
    pub(super) referred: HashSet<&'a str>,
    pub(super) forms: Forms,
    pub(super) bundle: LazyBundle,
}

impl MessageChecker<'_> {
    pub(super) fn errors(&self, name: &str, outline: &MessageOutline) -> Vec<MessageError> {
        let mut errors: Vec<_> = outline
            .calls
            .iter()
            .filter_map(|call| self.call_error(call))
            .collect();
        // Each case of a list's item is held to the plain English one.
        let original = match name.split_once('.') {
            Some((LIST_ITEM, _)) => LIST_ITEM,
            _ => name,
        };
        match (
            expanded(self.language, name),
            expanded(self.english, original),
        ) {
            (Err(error), _) => errors.push(error),
            _ if is_optional(original) => {}
            (Ok(expanded_outline), Ok(source)) => {
                errors.extend(differences(&expanded_outline, &source));
                if errors.is_empty() && !self.renders(name, &expanded_outline) {
                    errors.push(error("", phrase!("ftl-fails")));
                }
            }
            _ if self.referred.contains(name) => {}
            _ => {
                let unknown = error(name, phrase!("ftl-unknown-message", id = name));
                errors.push(unknown.suggesting(self.english_names_like(name)));
            }
        }
        if outline.is_written_twice {
            errors.push(error("", phrase!("ftl-twice", id = name)));
        }
        if name == "language-letters" && alphabet(&outline.words).is_none() {
            errors.push(error("", phrase!("ftl-bad-letters")));
        }
        errors
    }

    /// The English ids that begin or end like a mistyped one. Measuring the distance to every id
    /// would take seconds.
    fn english_names_like(&self, name: &str) -> impl Iterator<Item = &str> {
        let name = name.to_lowercase();
        let head: String = name.chars().take(3).collect();
        let last_word = name
            .rsplit(['-', '_'])
            .next()
            .unwrap_or_default()
            .to_owned();
        self.english
            .keys()
            .map(String::as_str)
            .filter(move |it| it.starts_with(&head) || it.ends_with(&last_word))
    }

    fn list_cases(&self) -> impl Iterator<Item = &String> {
        let names = self.language.keys();
        names.filter(|name| name.starts_with(LIST_ITEM))
    }

    fn call_error(&self, call: &FunctionCall) -> Option<MessageError> {
        let function = call.function.as_str();
        if !functions::NAMES.contains(&function) {
            let message = phrase!(
                "ftl-unknown-function",
                name = function,
                known = Value::all(functions::NAMES)
            );
            return Some(error(function, message));
        }
        let (messages, forms): (_, BTreeSet<&String>) = match function {
            "LIST" => (vec![LIST_ITEM.into()], self.list_cases().collect()),
            _ => (
                functions::form_messages(function),
                self.forms.keys().collect(),
            ),
        };
        let takes_case = !messages.is_empty();
        let has_bad_option = call
            .options
            .iter()
            .any(|(option, _)| option != "case" || !takes_case);
        if call.values != 1 || has_bad_option {
            return Some(error(function, phrase!("ftl-bad-call", name = function)));
        }
        for (_, case) in &call.options {
            let lacking: Vec<_> = messages
                .iter()
                .filter(|id| !forms.contains(&format!("{id}.{case}")))
                .collect();
            if !lacking.is_empty() {
                let known = forms
                    .iter()
                    .filter_map(|name| name.strip_prefix(lacking[0])?.strip_prefix('.'));
                let known: BTreeSet<_> = known.collect();
                let message = phrase!(
                    "ftl-unknown-case",
                    form = case,
                    messages = Value::all(lacking)
                );
                return Some(error(case, message).suggesting(known));
            }
        }
        let literal = call.literal.as_deref()?;
        let is_valid = match use_required_by(function) {
            None if function == "MOVE" => TypedMove::readings(literal, Alphabet::English)
                .next()
                .is_some(),
            Some(VariableUse::Role) => Role::from_id(literal).is_some(),
            Some(VariableUse::Color) => Color::from_id(literal).is_some(),
            _ => true,
        };
        if is_valid {
            return None;
        }
        Some(error(
            literal,
            phrase!("ftl-bad-value", name = function, word = literal),
        ))
    }

    /// Whether the message can be formatted with every piece. Other variables get a number.
    fn renders(&self, name: &str, outline: &MessageOutline) -> bool {
        if outline.variables.is_empty() {
            return self.bundle.format(name, Some(&FluentArgs::new())).is_some();
        }
        every_piece().enumerate().all(|(number, piece)| {
            let mut args = FluentArgs::new();
            for variable in &outline.variables {
                if outline.needs_piece_or_side(variable) {
                    args.set(variable.as_str(), piece_variable(piece, "piece"));
                } else {
                    args.set(variable.as_str(), number);
                }
            }
            self.bundle.format(name, Some(&args)).is_some()
        })
    }
}

/// Where a translation's variables, choices and notation disagree with the English message.
fn differences(translation: &MessageOutline, english: &MessageOutline) -> Vec<MessageError> {
    let dollar = |variable: &String| format!("${variable}");
    let known: Vec<_> = english.variables.iter().map(dollar).collect();
    let mut errors = Vec::new();
    for variable in translation.variables.difference(&english.variables) {
        let variable = dollar(variable);
        let unknown = error(
            &variable,
            phrase!("ftl-unknown-variable", variable = &variable),
        );
        errors.push(unknown.suggesting(known.iter().map(String::as_str)));
    }
    for variable in english
        .required_variables
        .difference(&translation.variables)
    {
        let variable = dollar(variable);
        errors.push(error(
            "",
            phrase!("ftl-missing-variable", variable = variable),
        ));
    }
    for (variable, how) in &translation.uses {
        if english.variables.contains(variable)
            && let Some(message) = misuse(variable, *how, english)
        {
            errors.push(error(&dollar(variable), message));
        }
    }
    let is_id = |key: &str| Role::from_id(key).is_some() || Color::from_id(key).is_some();
    for key in translation
        .keys
        .difference(&english.keys)
        .filter(|key| !english.defaults.contains(*key) && !is_id(key))
    {
        errors.push(error(
            &format!("[{key}]"),
            phrase!("ftl-unknown-choice", word = key),
        ));
    }
    let added: Vec<_> = translation.notation.difference(&english.notation).collect();
    if let Some(first) = added.first() {
        errors.push(error(
            first,
            phrase!("ftl-extra-notation", notation = Value::all(added.clone())),
        ));
    }
    let dropped: Vec<_> = english.notation.difference(&translation.notation).collect();
    if !dropped.is_empty() {
        errors.push(error(
            "",
            phrase!("ftl-missing-notation", notation = Value::all(dropped)),
        ));
    }
    errors
}

/// A variable may hold a kind of piece with no colour, or a side with no piece. So a translation
/// may ask of it only what the English message asks.
fn misuse(name: &str, how: VariableUse, english: &MessageOutline) -> Option<Phrase> {
    let has_role = english.has_use(name, VariableUse::Role);
    let has_color = english.has_use(name, VariableUse::Color);
    let variable = format!("${name}");
    match how {
        _ if english.has_use(name, how) => None,
        VariableUse::Role => Some(phrase!("ftl-not-a-piece", variable = variable)),
        VariableUse::Color => Some(phrase!("ftl-no-color", variable = variable)),
        // A whole piece shows as its name, but a kind or a side alone as its English id.
        VariableUse::Shown => {
            (has_role != has_color).then(|| phrase!("ftl-needs-function", variable = variable))
        }
        // A selector cannot match a piece directly; it needs ROLE() around it.
        VariableUse::Selector => {
            has_role.then(|| phrase!("ftl-needs-function", variable = variable))
        }
    }
}
