//! Phrases to sentences, in one language and one alphabet.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::fmt;
use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentValue};

use super::functions::{Forms, LIST_ITEM, forms_of, list_variable, piece_variable, without_ids};
use super::lazy_bundle::LazyBundle;
use super::message_source::MessageSource;
use super::printable::printable;
use crate::files::Problem;
use crate::notation::{Alphabet, change_letters, normalize_list};
use crate::phrase::{Phrase, Value};
use crate::rules::{Piece, Role};
use crate::tutor::{TypingLanguage, Vocabulary, VocabularySource};

pub(crate) const ENGLISH: &str = "en";

/// A longer variable is cut, so that it cannot push a message over the limit in `LazyBundle`.
const MAX_VARIABLE_BYTES: usize = 24 * 1024;

/// Turns a [`Phrase`] into a sentence. It is cheap to clone.
#[derive(Clone)]
pub(crate) struct Translator {
    tag: String,
    letters: Alphabet,
    /// Tried in turn: the user's files, the built-in language, English.
    layers: Rc<[Layer]>,
    problems: Rc<[Problem]>,
    terms: OnceCell<Rc<[String]>>,
    vocabulary: OnceCell<Rc<Vocabulary>>,
}

struct Layer {
    tag: String,
    sources: Vec<Rc<MessageSource>>,
    is_users: bool,
    bundle: OnceCell<LazyBundle>,
}

impl fmt::Debug for Translator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Translator({}, {:?})", self.tag, self.letters)
    }
}

impl Translator {
    #[cfg(test)]
    pub(crate) fn builtin(tag: &str) -> Translator {
        Translator::new(tag, None, None)
    }

    pub(super) fn new(
        tag: &str,
        users: Option<Rc<MessageSource>>,
        letters: Option<Alphabet>,
    ) -> Translator {
        let layer = |tag: &str, sources, is_users| Layer {
            tag: tag.into(),
            sources,
            is_users,
            bundle: OnceCell::new(),
        };
        let builtin = MessageSource::builtin(tag).map(Rc::new);
        let sources: Vec<_> = users.iter().chain(&builtin).cloned().collect();
        let mut problems = users
            .as_ref()
            .map_or_else(Vec::new, |source| source.problems.clone());
        let bundle = LazyBundle::without_functions(tag, sources.clone());
        let own_letters = match bundle.format("language-letters", None) {
            Some(letters) => alphabet(&letters),
            None => Some(Alphabet::English),
        };
        if own_letters.is_none()
            && let Some(source) = &users
        {
            problems.extend(source.problem("language-letters", "", phrase!("ftl-bad-letters")));
        }
        let mut layers = Vec::new();
        if users.is_some() {
            layers.push(layer(tag, sources, true));
        }
        if let Some(source) = builtin {
            layers.push(layer(tag, vec![source], false));
        }
        if tag != ENGLISH
            && let Some(source) = MessageSource::builtin(ENGLISH)
        {
            layers.push(layer(ENGLISH, vec![Rc::new(source)], false));
        }
        Translator {
            tag: tag.into(),
            letters: letters.or(own_letters).unwrap_or(Alphabet::English),
            layers: layers.into(),
            problems: problems.into(),
            terms: OnceCell::new(),
            vocabulary: OnceCell::new(),
        }
    }

    pub(crate) fn tag(&self) -> &str {
        &self.tag
    }

    pub(crate) fn letters(&self) -> Alphabet {
        self.letters
    }

    /// What is broken in the user's files for this language.
    pub(crate) fn problems(&self) -> Vec<Phrase> {
        self.problems.iter().map(Problem::phrase).collect()
    }

    /// Always one printable line. A message that no language has comes out as its id.
    pub(crate) fn say(&self, phrase: &Phrase) -> String {
        let flat = self.with_inner_phrases_said(phrase);
        self.bundles()
            .find_map(|bundle| self.say_in(bundle, &flat))
            .unwrap_or_else(|| printable(&phrase.id))
    }

    /// A user's message may fail after its values have been formatted, and the next layer is then
    /// tried. Saying the inner phrases once, beforehand, keeps the work from doubling at each
    /// level of nesting.
    fn with_inner_phrases_said<'a>(&self, phrase: &'a Phrase) -> Cow<'a, Phrase> {
        if !self.layers[0].is_users {
            return Cow::Borrowed(phrase);
        }
        let args = phrase
            .args
            .iter()
            .map(|(name, value)| (*name, self.with_phrases_said(value)))
            .collect();
        Cow::Owned(Phrase {
            id: phrase.id.clone(),
            args,
        })
    }

    fn with_phrases_said(&self, value: &Value) -> Value {
        match value {
            // A list's item has no phrases inside it, and is yet to be put in its cases.
            Value::Phrase(phrase) if phrase.id != LIST_ITEM => Value::Text(self.say(phrase)),
            Value::All(items) => Value::all(items.iter().map(|item| self.with_phrases_said(item))),
            Value::Any(items) => Value::any(items.iter().map(|item| self.with_phrases_said(item))),
            _ => value.clone(),
        }
    }

    /// Returns `None`, not English, if this language lacks the message.
    pub(super) fn say_without_fallback(&self, phrase: &Phrase) -> Option<String> {
        let own = self
            .layers
            .iter()
            .take_while(|layer| layer.tag == self.tag)
            .count();
        self.bundles()
            .take(own)
            .find_map(|bundle| self.say_in(bundle, phrase))
    }

    /// Whether this language or English has the message.
    pub(crate) fn has(&self, phrase: &Phrase) -> bool {
        self.bundles().any(|bundle| bundle.has(&phrase.id))
    }

    pub(crate) fn paragraph(&self, phrases: &[Phrase]) -> String {
        let sentences: Vec<_> = phrases
            .iter()
            .map(|phrase| self.say(phrase))
            .filter(|it| !it.is_empty())
            .collect();
        sentences.join(" ")
    }

    /// The language's chess terms, inside which a line should not break.
    pub(crate) fn unbreakable(&self) -> &[String] {
        self.terms.get_or_init(|| {
            let Layer { tag, sources, .. } = &self.layers[0];
            let ids: BTreeSet<_> = sources
                .iter()
                .flat_map(|source| source.ids("term-"))
                .collect();
            // A new bundle for each term, because a bundle keeps all that it has parsed.
            ids.into_iter()
                .filter_map(|id| {
                    LazyBundle::without_functions(tag, sources.clone()).format(id, None)
                })
                .collect()
        })
    }

    /// The words that may be typed in this language.
    pub(crate) fn vocabulary(&self) -> &Vocabulary {
        self.vocabulary.get_or_init(|| {
            let forms = self.word_forms();
            let names_of_term = |key: &str| {
                let mut names = Vec::new();
                for id in [format!("term-{key}"), format!("term-{key}.also")] {
                    names.extend(self.say_without_fallback(&Phrase::named(id)));
                }
                names.extend(forms_of(&forms, key));
                normalize_list(&names.join(";"))
            };
            Rc::new(Vocabulary::new(&VocabularySource {
                say: &|phrase| self.say(phrase),
                names_of_term: &names_of_term,
            }))
        })
    }

    /// The forms that the grammar gives to the pieces and the sides.
    pub(super) fn word_forms(&self) -> Forms {
        self.bundle(0).forms()
    }

    /// By the letters in force, else by the language's own, else by the English ones.
    pub(crate) fn piece_of_letter(&self, capital: char) -> Option<Role> {
        self.letters
            .role(capital)
            .or_else(|| Alphabet::from_id(&self.tag)?.role(capital))
            .or_else(|| Alphabet::English.role(capital))
    }

    fn bundles(&self) -> impl Iterator<Item = &LazyBundle> {
        (0..self.layers.len()).map(|depth| self.bundle(depth))
    }

    fn bundle(&self, depth: usize) -> &LazyBundle {
        let layer = &self.layers[depth];
        layer.bundle.get_or_init(|| {
            let inherited = if layer.is_users {
                self.bundle(depth + 1).forms()
            } else {
                Forms::new()
            };
            LazyBundle::new(&layer.tag, layer.sources.clone(), inherited, self.letters)
        })
    }

    fn say_in(&self, bundle: &LazyBundle, phrase: &Phrase) -> Option<String> {
        // Checked first, so that the values are not formatted for a layer that lacks the message.
        if !bundle.has(&phrase.id) {
            return None;
        }
        let variable = |value: &Value| match value {
            Value::Number(number) => FluentValue::from(*number),
            Value::Piece(piece) => piece_variable(*piece, &self.piece_name(bundle, *piece)).into(),
            _ => {
                let plain = self.variable_text(bundle, value);
                list_variable(plain, &self.cases_of(bundle, value)).into()
            }
        };
        let args: FluentArgs = phrase
            .args
            .iter()
            .map(|(name, value)| (*name, variable(value)))
            .collect();
        let formatted = bundle.format(&phrase.id, Some(&args));
        // Some mistakes show only with real values, such as asking for the side of a square.
        debug_assert!(
            formatted.is_some() || self.layers[0].is_users,
            "a message fails in {}: {phrase:?}",
            self.tag
        );
        formatted
    }

    fn variable_text(&self, bundle: &LazyBundle, value: &Value) -> String {
        let formatted = self.formatted(bundle, value);
        without_ids(&formatted[..formatted.floor_char_boundary(MAX_VARIABLE_BYTES)]).into_owned()
    }

    /// A list of pieces in each case that the language has for it. Other values have no cases.
    fn cases_of(&self, bundle: &LazyBundle, value: &Value) -> Vec<(String, String)> {
        let (items, joined): (_, fn(Vec<Value>) -> Value) = match value {
            Value::All(items) => (items, Value::All),
            Value::Any(items) => (items, Value::Any),
            _ => return Vec::new(),
        };
        let mut pieces = Vec::new();
        for item in items {
            match item {
                Value::Phrase(phrase) if phrase.id == LIST_ITEM => pieces.push(phrase),
                _ => return Vec::new(),
            }
        }
        // A user's correction may leave the cases to the built-in language.
        let cases: BTreeSet<String> = self
            .bundles()
            .flat_map(|layer| layer.attributes(LIST_ITEM))
            .collect();
        let mut forms = Vec::new();
        for case in cases {
            let inflected = pieces.iter().map(|piece| {
                Value::Phrase(Phrase {
                    id: format!("{LIST_ITEM}.{case}").into(),
                    args: piece.args.clone(),
                })
            });
            let words = self.variable_text(bundle, &joined(inflected.collect()));
            forms.push((case, words));
        }
        forms
    }

    /// Names and lists follow the language of the sentence that they stand in.
    fn formatted(&self, bundle: &LazyBundle, value: &Value) -> String {
        match value {
            Value::Number(number) => number.to_string(),
            Value::Text(text) => printable(text),
            Value::Piece(piece) => self.piece_name(bundle, *piece),
            Value::Move(san) => san.write(self.letters),
            Value::Phrase(phrase) => self.say(phrase),
            Value::All(items) => self.list(bundle, items, |a, b| {
                phrase!("list-all", first = a, last = b)
            }),
            Value::Any(items) => self.list(bundle, items, |a, b| {
                phrase!("list-any", first = a, last = b)
            }),
            Value::WithMoves(letters, text) => {
                change_letters(&self.formatted(bundle, text), *letters, self.letters)
            }
            Value::Translated(versions) => self
                .pick_translation(versions)
                .map(printable)
                .unwrap_or_default(),
        }
    }

    fn piece_name(&self, bundle: &LazyBundle, piece: Piece) -> String {
        let args = FluentArgs::from_iter([("piece", piece_variable(piece, ""))]);
        let named = |bundle: &LazyBundle| bundle.format("piece-named", Some(&args));
        named(bundle)
            .or_else(|| self.bundles().find_map(named))
            .unwrap_or_default()
    }

    fn list(
        &self,
        bundle: &LazyBundle,
        items: &[Value],
        last_pair: fn(String, String) -> Phrase,
    ) -> String {
        let Some((first, rest)) = items.split_first() else {
            return String::new();
        };
        let mut joined = self.formatted(bundle, first);
        for (index, item) in rest.iter().enumerate() {
            let next = self.formatted(bundle, item);
            let pair = if index + 1 == rest.len() {
                last_pair(joined, next)
            } else {
                phrase!("list-comma", first = joined, last = next)
            };
            joined = self
                .say_in(bundle, &pair)
                .unwrap_or_else(|| self.say(&pair));
        }
        joined
    }

    /// The text for this language, else for a variant of it, else the first.
    fn pick_translation<'a>(&self, versions: &'a [(String, String)]) -> Option<&'a str> {
        let language = |tag: &str| tag.split(['-', '_']).next().map(str::to_ascii_lowercase);
        let exact = versions
            .iter()
            .find(|(tag, _)| tag.replace('_', "-").eq_ignore_ascii_case(&self.tag));
        let related = || {
            versions
                .iter()
                .find(|(tag, _)| language(tag) == language(&self.tag))
        };
        exact
            .or_else(related)
            .or(versions.first())
            .map(|(_, formatted)| formatted.as_str())
    }
}

impl TypingLanguage for &Translator {
    fn letters(&self) -> Alphabet {
        self.letters
    }

    fn native_letters(&self) -> Option<Alphabet> {
        let native = Alphabet::from_id(&self.tag)?;
        let at_start = alphabet(&self.say(&phrase!("language-letters")));
        (at_start != Some(native)).then_some(native)
    }

    fn vocabulary(&self) -> &Vocabulary {
        Translator::vocabulary(self)
    }

    fn paragraph(&self, phrases: &[Phrase]) -> String {
        Translator::paragraph(self, phrases)
    }
}

/// Reads `language-letters`, which runs from king to knight.
pub(super) fn alphabet(letters: &str) -> Option<Alphabet> {
    let letters: Vec<char> = letters
        .chars()
        .rev()
        .filter(|&c| !c.is_whitespace() && c != ',')
        .collect();
    let letters: [char; 5] = letters.try_into().ok()?;
    if let Some(named) = Alphabet::NAMED
        .into_iter()
        .find(|named| Alphabet::letters(*named) == letters)
    {
        return Some(named);
    }
    let are_distinct = BTreeSet::from(letters).len() == 5;
    let are_capitals = letters
        .iter()
        .all(|c| c.is_alphabetic() && !c.is_lowercase());
    (are_distinct && are_capitals).then_some(Alphabet::Custom(letters))
}
