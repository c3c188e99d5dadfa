//! Finds the faults of one translated message.

use std::collections::{BTreeSet, HashSet};

use fluent_bundle::{FluentArgs, FluentValue};

use super::functions::{self, Forms, every_piece, piece_variable};
use super::outline::{Call, Outline, Outlines, Use, use_by};
use super::say::alphabet;
use super::voice::LazyBundle;
use crate::files::closest;
use crate::notation::{Alphabet, Typed};
use crate::phrase::{Phrase, Value};
use crate::rules::{Color, Role};

/// Fluent gives up on a message that expands into more placeables than this.
const MOST_REFERENCES: usize = 100;

/// What each language has more or fewer of as it needs: its own terms, word forms and synonyms.
pub(super) fn is_free(name: &str) -> bool {
    match name.split_once('.') {
        _ if name.starts_with('-') => true,
        Some((id, "also")) => id.starts_with("term-"),
        Some((id, _)) => functions::all_form_messages().any(|it| it == id),
        None => false,
    }
}

pub(super) struct Fault {
    /// What to point at.
    pub(super) word: String,
    pub(super) message: Phrase,
    pub(super) fix: Option<Phrase>,
}

fn fault(word: &str, message: Phrase) -> Fault {
    Fault {
        word: word.into(),
        message,
        fix: None,
    }
}

impl Fault {
    fn suggesting<'a>(self, known: impl IntoIterator<Item = &'a str>) -> Fault {
        Fault {
            fix: closest(&self.word, known).map(|word| phrase!("author-did-you-mean", word = word)),
            ..self
        }
    }
}

/// A message with all that it refers to.
pub(super) fn expanded(outlines: &Outlines, name: &str) -> Result<Outline, Fault> {
    let mut whole = Outline::default();
    let mut pending = vec![vec![name]];
    for _ in 0..=MOST_REFERENCES {
        let Some(trail) = pending.pop() else {
            return Ok(whole);
        };
        let Some((&last, earlier)) = trail.split_last() else {
            continue;
        };
        if earlier.contains(&last) {
            return Err(fault(trail[1], phrase!("ftl-cycle", id = last)));
        }
        let outline = outlines
            .get(last)
            .ok_or_else(|| fault(last, phrase!("ftl-unknown-reference", id = last)))?;
        whole.absorb(if trail.len() == 1 { "" } else { last }, outline);
        pending.extend(
            outline
                .references
                .iter()
                .map(|next| [&trail[..], &[next]].concat()),
        );
    }
    Err(fault(
        "",
        phrase!("ftl-too-many-references", limit = MOST_REFERENCES),
    ))
}

pub(super) struct Auditor<'a> {
    pub(super) english: &'a Outlines,
    pub(super) language: &'a Outlines,
    /// A language may add messages of its own for others to refer to.
    pub(super) referred: HashSet<&'a str>,
    pub(super) forms: Forms,
    pub(super) voice: LazyBundle,
}

impl Auditor<'_> {
    pub(super) fn faults(&self, name: &str, outline: &Outline) -> Vec<Fault> {
        let mut faults: Vec<_> = outline
            .calls
            .iter()
            .filter_map(|call| self.call_fault(call))
            .collect();
        match (expanded(self.language, name), expanded(self.english, name)) {
            (Err(fault), _) => faults.push(fault),
            _ if is_free(name) => {}
            (Ok(whole), Ok(source)) => {
                faults.extend(differences(&whole, &source));
                if faults.is_empty() && !self.renders(name, &whole) {
                    faults.push(fault("", phrase!("ftl-fails")));
                }
            }
            _ if self.referred.contains(name) => {}
            _ => {
                let unknown = fault(name, phrase!("ftl-unknown-message", id = name));
                faults.push(unknown.suggesting(self.english_names_like(name)));
            }
        }
        if outline.is_written_twice {
            faults.push(fault("", phrase!("ftl-twice", id = name)));
        }
        if name == "language-letters" && alphabet(&outline.words).is_none() {
            faults.push(fault("", phrase!("ftl-bad-letters")));
        }
        faults
    }

    /// Those that begin or end like a mistyped name. Rating all of English for each one would take seconds.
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

    fn call_fault(&self, call: &Call) -> Option<Fault> {
        let function = call.function.as_str();
        if !functions::NAMES.contains(&function) {
            let message = phrase!(
                "ftl-unknown-function",
                name = function,
                known = Value::all(functions::NAMES)
            );
            return Some(fault(function, message));
        }
        let messages = functions::form_messages(function);
        if call.values != 1
            || call
                .options
                .iter()
                .any(|(option, _)| option != "case" || messages.is_empty())
        {
            return Some(fault(function, phrase!("ftl-bad-call", name = function)));
        }
        for (_, case) in &call.options {
            let lacking: Vec<_> = messages
                .iter()
                .filter(|id| !self.forms.contains_key(&format!("{id}.{case}")))
                .collect();
            if !lacking.is_empty() {
                let known = self
                    .forms
                    .keys()
                    .filter_map(|name| name.strip_prefix(lacking[0])?.strip_prefix('.'));
                let known: BTreeSet<_> = known.collect();
                let message = phrase!(
                    "ftl-unknown-case",
                    form = case,
                    messages = Value::all(lacking)
                );
                return Some(fault(case, message).suggesting(known));
            }
        }
        let literal = call.literal.as_deref()?;
        let is_sound = match use_by(function) {
            None if function == "MOVE" => {
                Typed::readings(literal, Alphabet::English).next().is_some()
            }
            Some(Use::Role) => Role::from_id(literal).is_some(),
            Some(Use::Color) => Color::from_id(literal).is_some(),
            _ => true,
        };
        (!is_sound).then(|| {
            fault(
                literal,
                phrase!("ftl-bad-value", name = function, word = literal),
            )
        })
    }

    /// With every piece in each variable that is asked for its forms, and a count in the others.
    fn renders(&self, name: &str, whole: &Outline) -> bool {
        let rounds = if whole.variables.is_empty() {
            1
        } else {
            usize::MAX
        };
        every_piece().zip(0..rounds).all(|(piece, count)| {
            let value = |it: &str| match whole.asks(it) {
                true => piece_variable(piece, "piece").into(),
                false => FluentValue::from(count),
            };
            let args: FluentArgs = whole
                .variables
                .iter()
                .map(|it| (it.as_str(), value(it)))
                .collect();
            self.voice.format(name, Some(&args)).is_some()
        })
    }
}

fn differences(translation: &Outline, english: &Outline) -> Vec<Fault> {
    let dollar = |variable: &String| format!("${variable}");
    let known: Vec<_> = english.variables.iter().map(dollar).collect();
    let mut faults = Vec::new();
    for variable in translation
        .variables
        .difference(&english.variables)
        .map(dollar)
    {
        let unknown = fault(
            &variable,
            phrase!("ftl-unknown-variable", variable = &variable),
        );
        faults.push(unknown.suggesting(known.iter().map(String::as_str)));
    }
    for variable in english.vital.difference(&translation.variables).map(dollar) {
        faults.push(fault(
            "",
            phrase!("ftl-missing-variable", variable = variable),
        ));
    }
    for (variable, how) in translation
        .uses
        .iter()
        .filter(|(variable, _)| english.variables.contains(variable))
    {
        faults.extend(
            misuse(variable, *how, english).map(|message| fault(&dollar(variable), message)),
        );
    }
    let is_id = |key: &str| Role::from_id(key).is_some() || Color::from_id(key).is_some();
    for key in translation
        .keys
        .difference(&english.keys)
        .filter(|key| !english.defaults.contains(*key) && !is_id(key))
    {
        faults.push(fault(
            &format!("[{key}]"),
            phrase!("ftl-unknown-choice", word = key),
        ));
    }
    let added: Vec<_> = translation.notation.difference(&english.notation).collect();
    if let Some(first) = added.first() {
        faults.push(fault(
            first,
            phrase!("ftl-extra-notation", notation = Value::all(added.clone())),
        ));
    }
    let dropped: Vec<_> = english.notation.difference(&translation.notation).collect();
    if !dropped.is_empty() {
        faults.push(fault(
            "",
            phrase!("ftl-missing-notation", notation = Value::all(dropped)),
        ));
    }
    faults
}

/// A piece may come without a colour, and a side without a piece. Only what English asks of it is sure to be there.
fn misuse(name: &str, how: Use, english: &Outline) -> Option<Phrase> {
    let (has_role, has_color) = (
        english.has_use(name, Use::Role),
        english.has_use(name, Use::Color),
    );
    let variable = format!("${name}");
    match how {
        _ if english.has_use(name, how) => None,
        Use::Role => Some(phrase!("ftl-not-a-piece", variable = variable)),
        Use::Color => Some(phrase!("ftl-no-color", variable = variable)),
        // A whole piece shows as its name, but a kind or a side alone as its English id.
        Use::Shown => {
            (has_role != has_color).then(|| phrase!("ftl-needs-function", variable = variable))
        }
        // A whole piece equals no choice.
        Use::Selector => has_role.then(|| phrase!("ftl-needs-function", variable = variable)),
    }
}
