//! The chess terms in every language, and a search that forgives how they are typed.

use std::rc::Rc;

use super::functions::forms_of;
use super::locales::{Language, Locales};
use super::translator::Translator;
use crate::notation::{normalize, normalize_list, stems};
use crate::phrase::Phrase;

/// One `key: lesson` a line. A word of chess is followed by the step that first explains it, and a
/// test sees that the course does not use it sooner.
const INDEX: &str = include_str!("../../lessons/glossary.txt");

pub(crate) struct Term {
    pub(crate) key: &'static str,
    /// The id of the lesson that teaches it.
    pub(crate) lesson: &'static str,
    /// One for each language that has the term.
    pub(crate) names: Vec<TermName>,
    spellings: Vec<Spelling>,
}

/// A name, a synonym or an inflected form, normalised.
struct Spelling {
    text: String,
    is_synonym: bool,
    /// Those of its language.
    endings: Rc<[String]>,
}

pub(crate) struct TermName {
    pub(crate) tag: String,
    pub(crate) language: String,
    pub(crate) name: String,
    pub(crate) synonyms: Vec<String>,
}

/// How well a query fits a term, from best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Match {
    Name,
    Synonym,
    OtherEnding,
    StartOfWord,
    Inside,
}

impl Term {
    pub(crate) fn name(&self) -> Phrase {
        Phrase::named(format!("term-{}", self.key))
    }

    pub(crate) fn meaning(&self) -> Phrase {
        Phrase::named(format!("term-{}.meaning", self.key))
    }

    fn matches(&self, query: &str) -> Option<Match> {
        self.spellings
            .iter()
            .filter_map(|spelling| spelling.matches(query))
            .min()
    }

    /// Does nothing if the language lacks the term.
    fn add_language(
        &mut self,
        language: &Language,
        text: &Translator,
        forms: Vec<String>,
        endings: &Rc<[String]>,
    ) {
        let Some(name) = text.say_without_fallback(&self.name()) else {
            return;
        };
        let also = Phrase::named(format!("term-{}.also", self.key));
        let listed = text.say_without_fallback(&also).unwrap_or_default();
        let synonyms: Vec<String> = listed
            .split(';')
            .map(str::trim)
            .filter(|word| !word.is_empty())
            .map(Into::into)
            .collect();
        self.add_spelling(&name, false, endings);
        for synonym in synonyms.iter().chain(&forms) {
            self.add_spelling(synonym, true, endings);
        }
        self.names.push(TermName {
            tag: language.tag.clone(),
            language: language.name.clone(),
            name,
            synonyms,
        });
    }

    fn add_spelling(&mut self, word: &str, is_synonym: bool, endings: &Rc<[String]>) {
        self.spellings.push(Spelling {
            text: normalize(word),
            is_synonym,
            endings: Rc::clone(endings),
        });
    }
}

impl Spelling {
    fn matches(&self, query: &str) -> Option<Match> {
        if self.text == query {
            Some(if self.is_synonym {
                Match::Synonym
            } else {
                Match::Name
            })
        } else if stems(&self.text, &self.endings) == stems(query, &self.endings) {
            Some(Match::OtherEnding)
        } else if self.text.starts_with(query) || self.text.contains(&format!(" {query}")) {
            Some(Match::StartOfWord)
        } else if self.text.contains(query) {
            Some(Match::Inside)
        } else {
            None
        }
    }
}

pub(crate) fn terms(locales: &Locales) -> Vec<Term> {
    let mut terms: Vec<Term> = INDEX
        .lines()
        .filter_map(|line| line.split_once(':'))
        .map(|(key, lesson)| Term {
            key,
            lesson: lesson.split_whitespace().next().unwrap_or_default(),
            names: Vec::new(),
            spellings: Vec::new(),
        })
        .collect();
    for language in locales.languages() {
        let text = locales.text(&language.tag, None);
        let forms = text.word_forms();
        let endings = normalize_list(&text.say(&phrase!("words-for-endings"))).into();
        for term in &mut terms {
            term.add_language(&language, &text, forms_of(&forms, term.key), &endings);
        }
    }
    terms
}

/// The terms that fit, the best first.
pub(crate) fn search<'a>(terms: &'a [Term], query: &str) -> Vec<(Match, &'a Term)> {
    let query = normalize(query);
    let mut found: Vec<_> = terms
        .iter()
        .filter_map(|term| Some((term.matches(&query)?, term)))
        .collect();
    found.sort_by_key(|&(quality, _)| quality);
    found
}
