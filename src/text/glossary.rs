//! The chess terms in every language, and a search that forgives how they are typed.

use unicode_normalization::UnicodeNormalization;

use super::locales::Locales;
use crate::phrase::Phrase;

/// One `key: lesson` a line.
const INDEX: &str = include_str!("../../lessons/glossary.txt");

pub(crate) struct Term {
    pub(crate) key: &'static str,
    /// The id of the lesson that teaches it.
    pub(crate) lesson: &'static str,
    /// One for each language that has the term.
    pub(crate) names: Vec<Name>,
    /// Every name and synonym as it might be typed, and whether it is only a synonym.
    spellings: Vec<(String, bool)>,
}

pub(crate) struct Name {
    pub(crate) tag: String,
    pub(crate) language: String,
    pub(crate) name: String,
    pub(crate) synonyms: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Match {
    Name,
    Synonym,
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
        let quality = |(spelling, is_synonym): &(String, bool)| match spelling.find(query)? {
            _ if spelling == query => Some(if *is_synonym {
                Match::Synonym
            } else {
                Match::Name
            }),
            _ if spelling.starts_with(query) || spelling.contains(&format!(" {query}")) => {
                Some(Match::StartOfWord)
            }
            _ => Some(Match::Inside),
        };
        self.spellings.iter().filter_map(quality).min()
    }
}

pub(crate) fn terms(locales: &Locales) -> Vec<Term> {
    let languages: Vec<_> = locales
        .languages()
        .into_iter()
        .map(|language| (locales.text(&language.tag, None), language))
        .collect();
    let term = |(key, lesson): (&'static str, &'static str)| {
        let mut term = Term {
            key,
            lesson: lesson.trim(),
            names: Vec::new(),
            spellings: Vec::new(),
        };
        let also = Phrase::named(format!("term-{key}.also"));
        for (text, language) in &languages {
            let Some(name) = text.say_without_fallback(&term.name()) else {
                continue;
            };
            let listed = text.say_without_fallback(&also).unwrap_or_default();
            let synonyms: Vec<String> = listed
                .split(';')
                .map(str::trim)
                .filter(|word| !word.is_empty())
                .map(Into::into)
                .collect();
            for (word, is_synonym) in [(&name, false)]
                .into_iter()
                .chain(synonyms.iter().map(|word| (word, true)))
            {
                term.spellings
                    .extend(spellings(word).map(|spelling| (spelling, is_synonym)));
            }
            term.names.push(Name {
                tag: language.tag.clone(),
                language: language.name.clone(),
                name,
                synonyms,
            });
        }
        term
    };
    INDEX
        .lines()
        .filter_map(|line| line.split_once(':'))
        .map(term)
        .collect()
}

/// The terms that fit, the best first.
pub(crate) fn search<'a>(terms: &'a [Term], query: &str) -> Vec<(Match, &'a Term)> {
    let query = bare(query, "");
    let mut found: Vec<_> = terms
        .iter()
        .filter_map(|term| Some((term.matches(&query)?, term)))
        .collect();
    found.sort_by_key(|&(quality, _)| quality);
    found
}

/// Without accents, and in the x-system and the h-system of Esperanto.
fn spellings(word: &str) -> impl Iterator<Item = String> {
    ["", "x", "h"].into_iter().map(|hat| bare(word, hat))
}

/// In small letters, without accents or tone marks. `hat` stands in for an Esperanto circumflex.
fn bare(word: &str, hat: &str) -> String {
    let mut plain = String::new();
    for c in word.to_lowercase().nfkd() {
        match c {
            '\u{302}' => plain += hat,
            '\u{306}' if hat == "x" => plain += hat,
            '\u{300}'..='\u{36f}' | '\u{e48}'..='\u{e4b}' | '\u{200b}' | '\'' | '’' => {}
            '-' | '_' => plain.push(' '),
            _ => plain.push(c),
        }
    }
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}
