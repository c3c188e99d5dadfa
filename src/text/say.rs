//! Phrases to sentences, in one language and one alphabet.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::fmt;
use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentValue};

use super::book::MessageSource;
use super::functions::{Forms, piece_variable, without_ids};
use super::printable::printable;
use super::voice::LazyBundle;
use crate::files::Problem;
use crate::notation::Alphabet;
use crate::phrase::{Phrase, Value};
use crate::rules::Piece;

pub(crate) const ENGLISH: &str = "en";

/// A variable is cut here, so that no message outgrows what a voice will say.
const MOST_VARIABLE_BYTES: usize = 24 * 1024;

/// Cheap to clone.
#[derive(Clone)]
pub(crate) struct Translator {
    tag: String,
    letters: Alphabet,
    /// Tried in turn: the user's files, the built-in language, English.
    layers: Rc<[Layer]>,
    problems: Rc<[Problem]>,
    terms: OnceCell<Rc<[String]>>,
}

struct Layer {
    tag: String,
    books: Vec<Rc<MessageSource>>,
    is_users: bool,
    voice: OnceCell<LazyBundle>,
}

impl fmt::Debug for Translator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Text({}, {:?})", self.tag, self.letters)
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
        let layer = |tag: &str, books, is_users| Layer {
            tag: tag.into(),
            books,
            is_users,
            voice: OnceCell::new(),
        };
        let builtin = MessageSource::builtin(tag).map(Rc::new);
        let books: Vec<_> = users.iter().chain(&builtin).cloned().collect();
        let mut problems = users
            .as_ref()
            .map_or_else(Vec::new, |book| book.problems.clone());
        let own_letters = LazyBundle::bare(tag, books.clone()).format("language-letters", None);
        let own_letters = own_letters.map_or(Some(Alphabet::English), |letters| alphabet(&letters));
        if let (None, Some(book)) = (own_letters, &users) {
            problems.extend(book.problem("language-letters", "", phrase!("ftl-bad-letters")));
        }
        let english = MessageSource::builtin(ENGLISH).filter(|_| tag != ENGLISH);
        let layers = [
            users.map(|_| layer(tag, books, true)),
            builtin.map(|book| layer(tag, vec![book], false)),
            english.map(|book| layer(ENGLISH, vec![Rc::new(book)], false)),
        ];
        Translator {
            tag: tag.into(),
            letters: letters.or(own_letters).unwrap_or(Alphabet::English),
            layers: layers.into_iter().flatten().collect(),
            problems: problems.into(),
            terms: OnceCell::new(),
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
        let flat = self.flattened(phrase);
        self.voices()
            .find_map(|voice| self.say_in(voice, &flat))
            .unwrap_or_else(|| printable(&phrase.id))
    }

    /// A user's message may fail only once it has its values. Saying those again for the next voice
    /// would double the work at every level of phrases within phrases.
    fn flattened<'a>(&self, phrase: &'a Phrase) -> Cow<'a, Phrase> {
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
            Value::Phrase(phrase) => Value::Text(self.say(phrase)),
            Value::All(items) => Value::all(items.iter().map(|item| self.with_phrases_said(item))),
            Value::Any(items) => Value::any(items.iter().map(|item| self.with_phrases_said(item))),
            _ => value.clone(),
        }
    }

    /// None where the words would be English for want of this language's own.
    pub(super) fn say_without_fallback(&self, phrase: &Phrase) -> Option<String> {
        let own = self
            .layers
            .iter()
            .take_while(|layer| layer.tag == self.tag)
            .count();
        self.voices()
            .take(own)
            .find_map(|voice| self.say_in(voice, phrase))
    }

    /// Whether this language or English has the message.
    pub(crate) fn has(&self, phrase: &Phrase) -> bool {
        self.voices().any(|voice| voice.has(&phrase.id))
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
            let Layer { tag, books, .. } = &self.layers[0];
            let ids: BTreeSet<_> = books.iter().flat_map(|book| book.ids("term-")).collect();
            // A voice keeps all that it has parsed, which here would be the whole glossary.
            ids.into_iter()
                .filter_map(|id| LazyBundle::bare(tag, books.clone()).format(id, None))
                .collect()
        })
    }

    fn voices(&self) -> impl Iterator<Item = &LazyBundle> {
        (0..self.layers.len()).map(|depth| self.voice(depth))
    }

    fn voice(&self, depth: usize) -> &LazyBundle {
        let layer = &self.layers[depth];
        layer.voice.get_or_init(|| {
            let inherited = if layer.is_users {
                self.voice(depth + 1).forms()
            } else {
                Forms::new()
            };
            LazyBundle::new(&layer.tag, layer.books.clone(), inherited, self.letters)
        })
    }

    fn say_in(&self, voice: &LazyBundle, phrase: &Phrase) -> Option<String> {
        // Asking first spares the nested phrases from being said once for each voice.
        if !voice.has(&phrase.id) {
            return None;
        }
        let variable = |value: &Value| match value {
            Value::Number(number) => FluentValue::from(*number),
            Value::Piece(piece) => piece_variable(*piece, &self.piece_name(voice, *piece)).into(),
            _ => {
                let words = self.words(voice, value);
                without_ids(&words[..words.floor_char_boundary(MOST_VARIABLE_BYTES)])
                    .into_owned()
                    .into()
            }
        };
        let args: FluentArgs = phrase
            .args
            .iter()
            .map(|(name, value)| (*name, variable(value)))
            .collect();
        let words = voice.format(&phrase.id, Some(&args));
        // Only the values show that a message asks the colour of a square, so let the tests trip on it.
        debug_assert!(
            words.is_some() || self.layers[0].is_users,
            "a message fails in {}: {phrase:?}",
            self.tag
        );
        words
    }

    /// Names and lists follow the language of the sentence that they stand in.
    fn words(&self, voice: &LazyBundle, value: &Value) -> String {
        match value {
            Value::Number(number) => number.to_string(),
            Value::Text(text) => printable(text),
            Value::Piece(piece) => self.piece_name(voice, *piece),
            Value::Move(san) => san.write(self.letters),
            Value::Phrase(phrase) => self.say(phrase),
            Value::All(items) => self.list(voice, items, |a, b| {
                phrase!("list-all", first = a, last = b)
            }),
            Value::Any(items) => self.list(voice, items, |a, b| {
                phrase!("list-any", first = a, last = b)
            }),
            Value::Translated(versions) => {
                self.version(versions).map(printable).unwrap_or_default()
            }
        }
    }

    fn piece_name(&self, voice: &LazyBundle, piece: Piece) -> String {
        let args = FluentArgs::from_iter([("piece", piece_variable(piece, ""))]);
        let named = |voice: &LazyBundle| voice.format("piece-named", Some(&args));
        named(voice)
            .or_else(|| self.voices().find_map(named))
            .unwrap_or_default()
    }

    fn list(
        &self,
        voice: &LazyBundle,
        items: &[Value],
        last_pair: fn(String, String) -> Phrase,
    ) -> String {
        let joined = items
            .iter()
            .map(|item| self.words(voice, item))
            .enumerate()
            .reduce(|(_, first), (at, last)| {
                let is_last = at + 1 == items.len();
                let pair = if is_last {
                    last_pair(first, last)
                } else {
                    phrase!("list-comma", first = first, last = last)
                };
                (
                    at,
                    self.say_in(voice, &pair).unwrap_or_else(|| self.say(&pair)),
                )
            });
        joined.map(|(_, words)| words).unwrap_or_default()
    }

    fn version<'a>(&self, versions: &'a [(String, String)]) -> Option<&'a str> {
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
            .map(|(_, words)| words.as_str())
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
    let is_sound = BTreeSet::from(letters).len() == 5
        && letters
            .iter()
            .all(|c| c.is_alphabetic() && !c.is_lowercase());
    let named = Alphabet::NAMED
        .into_iter()
        .find(|named| named.letters() == letters);
    named.or(is_sound.then_some(Alphabet::Custom(letters)))
}
