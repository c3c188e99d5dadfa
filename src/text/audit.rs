//! Compares a whole translation with the English messages: what it lacks, and what is wrong in it.

use std::path::Path;
use std::rc::Rc;

use super::lazy_bundle::LazyBundle;
use super::locales::Locales;
use super::message_checker::{MessageChecker, MessageError, is_optional};
use super::message_source::{MAX_PROBLEMS, MessageSource};
use super::outline::{self, MessageOutline, Outlines};
use super::translator::ENGLISH;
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
    /// How many shorter messages are the same as in English.
    same_words: usize,
    pub(crate) problems: Vec<Problem>,
}

impl Audit {
    /// A short message may rightly be the same as in English, but it counts only once no sentence is.
    pub(crate) fn translated(&self) -> usize {
        let present = self.total - self.missing.len();
        if self.untranslated.is_empty() {
            present
        } else {
            present - self.untranslated.len() - self.same_words
        }
    }

    pub(crate) fn of_builtin() -> Vec<Audit> {
        let mut audits = Vec::new();
        for tag in MessageSource::builtin_tags() {
            // The built-in index is made without parsing, so syntax errors show only now.
            let files = MessageSource::builtin(tag).unwrap_or_default().files;
            let source = MessageSource::parse(files, Vec::new());
            audits.push(Audit::of(tag, source, Vec::new(), None));
        }
        audits
    }

    /// `path` is a language's folder or a single file. A file may refer to messages in the other
    /// files of its `folder`. The English to compare with includes the user's own corrections.
    pub(crate) fn of_users(
        tag: &str,
        path: &Path,
        folder: Option<&Path>,
        locales: &Locales,
    ) -> Audit {
        let mut fallbacks = Vec::new();
        fallbacks.extend(folder.map(MessageSource::read));
        fallbacks.extend(MessageSource::builtin(tag));
        let corrected_english = if tag == ENGLISH {
            None
        } else {
            locales.users_source(ENGLISH)
        };
        Audit::of(tag, MessageSource::read(path), fallbacks, corrected_english)
    }

    /// Only `source` is checked. What it leaves out comes from the first of `fallbacks` to have it.
    fn of(
        tag: &str,
        source: MessageSource,
        fallbacks: Vec<MessageSource>,
        corrected_english: Option<Rc<MessageSource>>,
    ) -> Audit {
        let english_source = Rc::new(MessageSource::builtin(ENGLISH).unwrap_or_default());
        let mut english = outline::of_source(&english_source, "");
        if let Some(corrected) = &corrected_english {
            english.extend(outline::of_source(corrected, ""));
        }
        let mut sources = vec![Rc::new(source)];
        sources.extend(fallbacks.into_iter().map(Rc::new));
        let own = outline::of_source(&sources[0], "");
        let mut language: Outlines = sources[1..]
            .iter()
            .rev()
            .flat_map(|source| outline::of_source(source, ""))
            .collect();
        language.extend(own.clone());
        // If the language lacks the name of a piece or side, the English forms stand in. If it has
        // the name but lacks one form, that is an error.
        let mut forms = LazyBundle::without_functions(ENGLISH, vec![english_source]).forms();
        forms.retain(|name, _| !name.contains('.') || !language.contains_key(id_of(name)));
        forms.extend(LazyBundle::without_functions(tag, sources.clone()).forms());
        let bundle = LazyBundle::new(tag, sources.clone(), forms.clone(), Alphabet::English);
        let referred = language
            .values()
            .flat_map(|outline| &outline.references)
            .map(String::as_str)
            .collect();
        let checker = MessageChecker {
            english: &english,
            language: &language,
            referred,
            forms,
            bundle,
        };

        let mut audit = Audit {
            tag: tag.into(),
            total: 0,
            missing: Vec::new(),
            untranslated: Vec::new(),
            same_words: 0,
            problems: find_problems(&sources[0], &own, &checker),
        };
        for (name, original) in &english {
            if is_optional(name) {
                continue;
            }
            audit.total += 1;
            let Some(translation) = language.get(name) else {
                audit.missing.push(name.clone());
                continue;
            };
            if tag != ENGLISH && translation.words == original.words {
                if is_sentence(original) {
                    audit.untranslated.push(name.clone());
                } else {
                    audit.same_words += 1;
                }
            }
        }
        audit
    }
}

/// The syntax errors of `source` and the errors in its messages, in the order of the files.
fn find_problems(
    source: &MessageSource,
    messages: &Outlines,
    checker: &MessageChecker,
) -> Vec<Problem> {
    let mut problems = source.problems.clone();
    for (name, outline) in messages {
        if problems.len() >= MAX_PROBLEMS {
            break;
        }
        for MessageError { word, message, fix } in checker.errors(name, outline) {
            if problems.len() < MAX_PROBLEMS
                && let Some(problem) = source.problem(name, &word, message)
            {
                problems.push(problem.with_fix(fix));
            }
        }
    }
    problems.sort_by(|a, b| (&a.file, a.line, a.column).cmp(&(&b.file, b.line, b.column)));
    problems
}

fn is_sentence(message: &MessageOutline) -> bool {
    let words = message.words.split_whitespace();
    words
        .filter(|word| word.contains(char::is_lowercase))
        .count()
        >= WORDS_IN_A_SENTENCE
}

fn id_of(name: &str) -> &str {
    name.split('.').next().unwrap_or(name)
}
