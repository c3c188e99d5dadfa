//! Which languages there are: the built-in ones, and those in a user's folder.

use std::cell::OnceCell;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

use super::lazy_bundle::LazyBundle;
use super::message_source::MessageSource;
use super::outline::{self, Outlines};
use super::system_language;
use super::translator::{ENGLISH, Translator};
use crate::notation::Alphabet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Language {
    pub(crate) tag: String,
    /// In the language itself.
    pub(crate) name: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Locales {
    users: Vec<UserLanguage>,
}

#[derive(Clone, Debug)]
struct UserLanguage {
    tag: String,
    folder: PathBuf,
    source: OnceCell<Rc<MessageSource>>,
}

impl Locales {
    pub(crate) fn builtin() -> Locales {
        Locales { users: Vec::new() }
    }

    /// The folder holds `LANG/*.ftl`, and need not exist. A language's files are read when it is
    /// first used.
    pub(crate) fn with_folder(folder: &Path) -> Locales {
        let language = |folder: PathBuf| {
            if !folder.is_dir() {
                return None;
            }
            let tag = tag_of(folder.file_name()?.to_str()?)?;
            Some(UserLanguage {
                tag,
                folder,
                source: OnceCell::new(),
            })
        };
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut users: Vec<_> = entries.filter_map(|entry| language(entry.path())).collect();
        users.sort_by(|a, b| (&a.tag, &a.folder).cmp(&(&b.tag, &b.folder)));
        users.dedup_by(|a, b| a.tag == b.tag);
        Locales { users }
    }

    fn tags(&self) -> Vec<&str> {
        let mut tags: Vec<&str> = MessageSource::builtin_tags().collect();
        for language in &self.users {
            if !tags.contains(&language.tag.as_str()) {
                tags.push(&language.tag);
            }
        }
        tags
    }

    pub(super) fn users_source(&self, tag: &str) -> Option<Rc<MessageSource>> {
        let language = self.users.iter().find(|language| language.tag == tag)?;
        Some(Rc::clone(language.source.get_or_init(|| {
            Rc::new(MessageSource::read(&language.folder))
        })))
    }

    /// The English messages and attributes whose ids start with `prefix`. They are the user's if
    /// the user has any, and otherwise the built-in ones.
    pub(crate) fn english_names(&self, prefix: &str) -> Vec<String> {
        let mut outlines = match self.users_source(ENGLISH) {
            Some(source) => outline::of_source(&source, prefix),
            None => Outlines::new(),
        };
        if outlines.is_empty()
            && let Some(source) = MessageSource::builtin(ENGLISH)
        {
            outlines = outline::of_source(&source, prefix);
        }
        outlines.into_keys().collect()
    }

    pub(crate) fn languages(&self) -> Vec<Language> {
        let language = |tag: &str| {
            let source = MessageSource::builtin(tag)
                .map(Rc::new)
                .or_else(|| self.users_source(tag));
            let name = LazyBundle::without_functions(tag, Vec::from_iter(source))
                .format("language-name", None);
            // A translation that has only just been copied from English still bears that name.
            let name =
                name.filter(|name| !name.is_empty() && (name != "English" || tag == ENGLISH));
            Language {
                tag: tag.into(),
                name: name.unwrap_or_else(|| tag.into()),
            }
        };
        self.tags().into_iter().map(language).collect()
    }

    /// The language that suits a tag such as `fi`, `FI` or `fi_FI.UTF-8`.
    pub(crate) fn find(&self, tag: &str) -> Option<String> {
        let wanted: LanguageIdentifier =
            tag_of(tag.trim().split(['.', '@']).next()?)?.parse().ok()?;
        let known: Vec<LanguageIdentifier> = self
            .tags()
            .into_iter()
            .filter_map(|tag| tag.parse().ok())
            .collect();
        negotiate_languages(&[wanted], &known, None, NegotiationStrategy::Filtering)
            .first()
            .map(ToString::to_string)
    }

    pub(crate) fn system_language(&self) -> String {
        system_language::preferred()
            .iter()
            .find_map(|tag| self.find(tag))
            .unwrap_or_else(|| ENGLISH.into())
    }

    /// With no `letters`, the language's own. A language that is not there gives English.
    pub(crate) fn text(&self, tag: &str, letters: Option<Alphabet>) -> Translator {
        let tag = self.find(tag).unwrap_or_else(|| ENGLISH.into());
        Translator::new(&tag, self.users_source(&tag), letters)
    }
}

/// A built-in language's files, each with its path inside the language's folder.
pub(crate) fn builtin_files(tag: &str) -> Option<Vec<(String, String)>> {
    let inner = |path: &str| path.splitn(3, '/').last().unwrap_or_default().to_owned();
    Some(
        MessageSource::builtin(tag)?
            .files
            .iter()
            .map(|(path, text)| (inner(path), text.to_string()))
            .collect(),
    )
}

/// The standard spelling of a language code, if it is one.
pub(crate) fn tag_of(name: &str) -> Option<String> {
    name.parse::<LanguageIdentifier>()
        .ok()
        .filter(|id| !id.language.is_empty())
        .map(|id| id.to_string())
}
