//! Compares a whole translation with the English messages: what it lacks, and what is wrong in it.

use std::path::Path;
use std::rc::Rc;

use super::auditor::{Auditor, Fault, is_free};
use super::book::{MOST_PROBLEMS, MessageSource};
use super::locales::Locales;
use super::outline::{self, Outline, Outlines};
use super::say::ENGLISH;
use super::voice::LazyBundle;
use crate::files::Problem;
use crate::notation::Alphabet;

/// Fewer words than this may well be the same in two languages.
const WORDS_IN_A_SENTENCE: usize = 3;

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
        let parsed = |tag| {
            Some(Audit::of(
                tag,
                MessageSource::parse(MessageSource::builtin(tag)?.files, Vec::new()),
                Vec::new(),
                None,
            ))
        };
        MessageSource::builtin_tags().filter_map(parsed).collect()
    }

    /// `path` is a language's folder or a file. A file may lean on the others in its `folder`. Another
    /// language is compared with English as `locales` corrects it.
    pub(crate) fn of_users(
        tag: &str,
        path: &Path,
        folder: Option<&Path>,
        locales: &Locales,
    ) -> Audit {
        let beneath = folder
            .map(MessageSource::read)
            .into_iter()
            .chain(MessageSource::builtin(tag));
        Audit::of(
            tag,
            MessageSource::read(path),
            beneath.collect(),
            locales.users_book(ENGLISH).filter(|_| tag != ENGLISH),
        )
    }

    /// Only `book` is judged. The books `beneath` it, the nearest first, give what it leaves out.
    fn of(
        tag: &str,
        book: MessageSource,
        beneath: Vec<MessageSource>,
        corrected_english: Option<Rc<MessageSource>>,
    ) -> Audit {
        let english_book = Rc::new(MessageSource::builtin(ENGLISH).unwrap_or_default());
        let mut english = outline::of_book(&english_book, "");
        english.extend(
            corrected_english
                .iter()
                .flat_map(|book| outline::of_book(book, "")),
        );
        let books: Vec<_> = [book].into_iter().chain(beneath).map(Rc::new).collect();
        let own = outline::of_book(&books[0], "");
        let mut language: Outlines = books[1..]
            .iter()
            .rev()
            .flat_map(|book| outline::of_book(book, ""))
            .collect();
        language.extend(own.clone());
        // English stands in for a piece or side that the language lacks, but never for one form of it.
        let mut forms = LazyBundle::bare(ENGLISH, vec![english_book]).forms();
        forms.retain(|name, _| !name.contains('.') || !language.contains_key(id_of(name)));
        forms.extend(LazyBundle::bare(tag, books.clone()).forms());
        let voice = LazyBundle::new(tag, books.clone(), forms.clone(), Alphabet::English);
        let referred = language
            .values()
            .flat_map(|outline| &outline.references)
            .map(String::as_str)
            .collect();
        let auditor = Auditor {
            english: &english,
            language: &language,
            referred,
            forms,
            voice,
        };

        let mut problems = books[0].problems.clone();
        for (name, outline) in &own {
            let room = MOST_PROBLEMS.saturating_sub(problems.len());
            if room == 0 {
                break;
            }
            let placed = |Fault { word, message, fix }| {
                Some(books[0].problem(name, &word, message)?.with_fix(fix))
            };
            problems.extend(
                auditor
                    .faults(name, outline)
                    .into_iter()
                    .filter_map(placed)
                    .take(room),
            );
        }
        problems.sort_by(|a, b| (&a.file, a.line, a.column).cmp(&(&b.file, b.line, b.column)));
        let wanted = || english.iter().filter(|(name, _)| !is_free(name));
        let is_copied = |(name, source): &(&String, &Outline)| {
            let is_sentence = source
                .words
                .split_whitespace()
                .filter(|it| it.contains(char::is_lowercase))
                .count()
                >= WORDS_IN_A_SENTENCE;
            tag != ENGLISH
                && is_sentence
                && language
                    .get(*name)
                    .is_some_and(|outline| outline.words == source.words)
        };
        Audit {
            tag: tag.into(),
            total: wanted().count(),
            missing: wanted()
                .map(|(name, _)| name)
                .filter(|&name| !language.contains_key(name))
                .cloned()
                .collect(),
            untranslated: wanted()
                .filter(is_copied)
                .map(|(name, _)| name.clone())
                .collect(),
            problems,
        }
    }
}

fn id_of(name: &str) -> &str {
    name.split('.').next().unwrap_or(name)
}
