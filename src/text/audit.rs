//! Compares a translation with the English messages.

use std::collections::{BTreeSet, HashSet};
use std::path::Path;
use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentValue};

use super::book::Book;
use super::functions::{self, Forms, piece_variable};
use super::locales::Locales;
use super::outline::{self, Call, Outline, Outlines};
use super::say::{ENGLISH, alphabet};
use super::voice::Voice;
use crate::files::{Problem, closest};
use crate::notation::{Alphabet, Typed};
use crate::phrase::{Phrase, Value};
use crate::rules::{Color, Role};

/// Fluent gives up on a message that expands into more placeables than this.
const MOST_REFERENCES: usize = 100;
const MOST_PROBLEMS: usize = 200;

pub(crate) struct Audit {
    pub(crate) tag: String,
    /// How many messages and attributes English has.
    pub(crate) total: usize,
    pub(crate) missing: Vec<String>,
    /// Sentences that are still word for word the English ones.
    pub(crate) untranslated: Vec<String>,
    pub(crate) problems: Vec<Problem>,
}

impl Audit {
    pub(crate) fn of_builtin() -> Vec<Audit> {
        let parsed = |tag| Some(Audit::of(tag, Book::parse(Book::builtin(tag)?.files, Vec::new()), Vec::new(), None));
        Book::builtin_tags().filter_map(parsed).collect()
    }

    /// `path` is a language's folder or a file. A file may lean on the others in its `folder`. Another
    /// language is compared with English as `locales` corrects it.
    pub(crate) fn of_users(tag: &str, path: &Path, folder: Option<&Path>, locales: &Locales) -> Audit {
        let beneath = folder.map(Book::read).into_iter().chain(Book::builtin(tag));
        Audit::of(tag, Book::read(path), beneath.collect(), locales.users_book(ENGLISH).filter(|_| tag != ENGLISH))
    }

    fn of(tag: &str, book: Book, beneath: Vec<Book>, corrected_english: Option<Rc<Book>>) -> Audit {
        let english_book = Rc::new(Book::builtin(ENGLISH).unwrap_or_default());
        let mut english = outline::of_book(&english_book, "");
        english.extend(corrected_english.iter().flat_map(|book| outline::of_book(book, "")));
        let books: Vec<_> = [book].into_iter().chain(beneath).map(Rc::new).collect();
        let own = outline::of_book(&books[0], "");
        let mut language: Outlines = books[1..].iter().rev().flat_map(|book| outline::of_book(book, "")).collect();
        language.extend(own.clone());
        let mut forms = Voice::bare(ENGLISH, vec![english_book]).forms();
        forms.retain(|name, _| !name.contains('.') || !language.contains_key(id_of(name)));
        forms.extend(Voice::bare(tag, books.clone()).forms());
        let voice = Voice::new(tag, books.clone(), forms.clone(), Alphabet::English);
        let referred = language.values().flat_map(|outline| &outline.references).map(String::as_str).collect();
        let auditor = Auditor { english: &english, language: &language, referred, forms, voice };

        let mut problems = books[0].problems.clone();
        for (name, outline) in &own {
            let room = MOST_PROBLEMS.saturating_sub(problems.len());
            let faults = if room > 0 { auditor.faults(name, outline) } else { break };
            let placed = |Fault { word, message, fix }| Some(books[0].problem(name, &word, message)?.with_fix(fix));
            problems.extend(faults.into_iter().filter_map(placed).take(room));
        }
        problems.sort_by(|a, b| (&a.file, a.line, a.column).cmp(&(&b.file, b.line, b.column)));
        let wanted = || english.iter().filter(|(name, _)| !is_free(name));
        let is_copied = |(name, source): &(&String, &Outline)| {
            let is_sentence = source.words.split_whitespace().filter(|it| it.contains(char::is_lowercase)).count() > 2;
            tag != ENGLISH && is_sentence && language.get(*name).is_some_and(|outline| outline.words == source.words)
        };
        Audit {
            tag: tag.into(),
            total: wanted().count(),
            missing: wanted().map(|(name, _)| name).filter(|&name| !language.contains_key(name)).cloned().collect(),
            untranslated: wanted().filter(is_copied).map(|(name, _)| name.clone()).collect(),
            problems,
        }
    }
}

fn id_of(name: &str) -> &str {
    name.split('.').next().unwrap_or(name)
}

/// What each language has more or fewer of as it needs: its own terms, word forms and synonyms.
pub(super) fn is_free(name: &str) -> bool {
    let is_form = |id: &str| functions::NAMES.into_iter().flat_map(functions::form_messages).any(|it| it == id);
    match name.split_once('.') {
        _ if name.starts_with('-') => true,
        Some((id, "also")) => id.starts_with("term-"),
        Some((id, _)) => ["piece-", "color-", "side-"].iter().any(|it| id.starts_with(it)) && is_form(id),
        None => false,
    }
}

struct Fault {
    /// What to point at.
    word: String,
    message: Phrase,
    fix: Option<Phrase>,
}

fn fault(word: &str, message: Phrase) -> Fault {
    Fault { word: word.into(), message, fix: None }
}

impl Fault {
    fn suggesting<'a>(self, known: impl IntoIterator<Item = &'a str>) -> Fault {
        Fault { fix: closest(&self.word, known).map(|word| phrase!("author-did-you-mean", word = word)), ..self }
    }
}

/// A message with all that it refers to.
fn expanded(outlines: &Outlines, name: &str) -> Result<Outline, Fault> {
    let mut whole = Outline::default();
    let mut pending = vec![vec![name]];
    for _ in 0..=MOST_REFERENCES {
        let Some(trail) = pending.pop() else { return Ok(whole) };
        let Some((&last, earlier)) = trail.split_last() else { continue };
        if earlier.contains(&last) {
            return Err(fault(trail[1], phrase!("ftl-cycle", id = last)));
        }
        let outline = outlines.get(last).ok_or_else(|| fault(last, phrase!("ftl-unknown-reference", id = last)))?;
        whole.absorb(if trail.len() == 1 { "" } else { last }, outline);
        pending.extend(outline.references.iter().map(|next| [&trail[..], &[next]].concat()));
    }
    Err(fault("", phrase!("ftl-explodes", limit = MOST_REFERENCES)))
}

#[cfg(test)]
pub(super) fn variables(outlines: &Outlines, name: &str) -> Option<BTreeSet<String>> {
    expanded(outlines, name).ok().map(|outline| outline.variables)
}

struct Auditor<'a> {
    english: &'a Outlines,
    language: &'a Outlines,
    referred: HashSet<&'a str>,
    forms: Forms,
    voice: Voice,
}

impl Auditor<'_> {
    fn faults(&self, name: &str, outline: &Outline) -> Vec<Fault> {
        let mut faults: Vec<_> = outline.calls.iter().filter_map(|call| self.call_fault(call)).collect();
        match (expanded(self.language, name), expanded(self.english, name)) {
            (Err(fault), _) => faults.push(fault),
            _ if is_free(name) => {}
            (Ok(whole), Ok(source)) => {
                faults.extend(differences(&whole, &source));
                if faults.is_empty() && !self.renders(name, &whole, outline) {
                    faults.push(fault("", phrase!("ftl-fails")));
                }
            }
            _ if self.referred.contains(name) => {}
            _ => {
                let unknown = fault(name, phrase!("ftl-unknown-message", id = name));
                faults.push(unknown.suggesting(self.english.keys().map(String::as_str)));
            }
        }
        if name == "language-letters" && alphabet(&outline.words).is_none() {
            faults.push(fault("", phrase!("ftl-bad-letters")));
        }
        faults
    }

    fn call_fault(&self, call: &Call) -> Option<Fault> {
        let function = call.function.as_str();
        if !functions::NAMES.contains(&function) {
            let message = phrase!("ftl-unknown-function", name = function, known = Value::all(functions::NAMES));
            return Some(fault(function, message));
        }
        let messages = functions::form_messages(function);
        if call.values != 1 || call.options.iter().any(|(option, _)| option != "case" || messages.is_empty()) {
            return Some(fault(function, phrase!("ftl-bad-call", name = function)));
        }
        for (_, case) in &call.options {
            let lacking: Vec<_> =
                messages.iter().filter(|id| !self.forms.contains_key(&format!("{id}.{case}"))).collect();
            if !lacking.is_empty() {
                let known = self.forms.keys().filter_map(|name| name.strip_prefix(lacking[0])?.strip_prefix('.'));
                let known: BTreeSet<_> = known.collect();
                let message = phrase!("ftl-unknown-case", form = case, messages = Value::all(lacking));
                return Some(fault(case, message).suggesting(known));
            }
        }
        let literal = call.literal.as_deref()?;
        let is_sound = match function {
            "MOVE" => Typed::readings(literal, Alphabet::English).next().is_some(),
            "PIECE" | "ROLE" | "LETTER" => Role::from_id(literal).is_some(),
            "COLOR" | "SIDE" => Color::from_id(literal).is_some(),
            _ => true,
        };
        (!is_sound).then(|| fault(literal, phrase!("ftl-bad-value", name = function, word = literal)))
    }

    /// With every piece in each variable that is asked for its forms, and a count in the others.
    fn renders(&self, name: &str, whole: &Outline, outline: &Outline) -> bool {
        let is_piece = |variable: &String| {
            let asks = |call: &Call| call.function != "CAP" && call.variable.as_ref() == Some(variable);
            !outline.references.is_empty() || outline.calls.iter().any(asks)
        };
        let pieces = Color::ALL.into_iter().flat_map(|color| Role::ALL.map(|role| color.piece(role)));
        pieces.zip(0..if whole.variables.is_empty() { 1 } else { 12 }).all(|(piece, count)| {
            let value =
                |it| if is_piece(it) { piece_variable(piece, "piece").into() } else { FluentValue::from(count) };
            let args: FluentArgs = whole.variables.iter().map(|it| (it.as_str(), value(it))).collect();
            self.voice.format(name, Some(&args)).is_some()
        })
    }
}

fn differences(translation: &Outline, english: &Outline) -> Vec<Fault> {
    let dollar = |variable: &String| format!("${variable}");
    let known: Vec<_> = english.variables.iter().map(dollar).collect();
    let mut faults = Vec::new();
    for variable in translation.variables.difference(&english.variables).map(dollar) {
        let unknown = fault(&variable, phrase!("ftl-unknown-variable", variable = &variable));
        faults.push(unknown.suggesting(known.iter().map(String::as_str)));
    }
    for variable in english.vital.difference(&translation.variables).map(dollar) {
        faults.push(fault("", phrase!("ftl-missing-variable", variable = variable)));
    }
    let is_id = |key: &str| Role::from_id(key).is_some() || Color::from_id(key).is_some();
    for key in translation.keys.difference(&english.keys).filter(|key| !english.defaults.contains(*key) && !is_id(key))
    {
        faults.push(fault(&format!("[{key}]"), phrase!("ftl-unknown-choice", word = key)));
    }
    let added: Vec<_> = translation.notation.difference(&english.notation).collect();
    if let Some(first) = added.first() {
        faults.push(fault(first, phrase!("ftl-extra-notation", notation = Value::all(added.clone()))));
    }
    let dropped: Vec<_> = english.notation.difference(&translation.notation).collect();
    if !dropped.is_empty() {
        faults.push(fault("", phrase!("ftl-missing-notation", notation = Value::all(dropped))));
    }
    faults
}
