//! Which languages there are: the built-in ones, and those in a user's folder.

use std::cell::OnceCell;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

use super::book::MessageSource;
use super::outline;
use super::say::{ENGLISH, Translator};
use super::voice::LazyBundle;
use crate::notation::Alphabet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Language {
    pub(crate) tag: String,
    /// In the language itself.
    pub(crate) name: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Locales {
    users: Vec<UsersLanguage>,
}

#[derive(Clone, Debug)]
struct UsersLanguage {
    tag: String,
    folder: PathBuf,
    book: OnceCell<Rc<MessageSource>>,
}

impl Locales {
    pub(crate) fn builtin() -> Locales {
        Locales { users: Vec::new() }
    }

    /// The folder holds `LANG/*.ftl`, and need not exist. A language's files are read when it is first used.
    pub(crate) fn with_folder(folder: &Path) -> Locales {
        let language = |folder: PathBuf| {
            let tag = tag_of(folder.file_name()?.to_str()?).filter(|_| folder.is_dir())?;
            Some(UsersLanguage {
                tag,
                folder,
                book: OnceCell::new(),
            })
        };
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut users: Vec<_> = entries.filter_map(|entry| language(entry.path())).collect();
        users.sort_by(|a, b| (&a.tag, &a.folder).cmp(&(&b.tag, &b.folder)));
        users.dedup_by(|a, b| a.tag == b.tag);
        Locales { users }
    }

    fn tags(&self) -> Vec<&str> {
        let added = self
            .users
            .iter()
            .map(|it| it.tag.as_str())
            .filter(|&tag| MessageSource::builtin_tags().all(|it| it != tag));
        MessageSource::builtin_tags()
            .map(|tag| -> &str { tag })
            .chain(added)
            .collect()
    }

    pub(super) fn users_book(&self, tag: &str) -> Option<Rc<MessageSource>> {
        let language = self.users.iter().find(|language| language.tag == tag)?;
        Some(Rc::clone(language.book.get_or_init(|| {
            Rc::new(MessageSource::read(&language.folder))
        })))
    }

    /// The English messages and attributes whose ids begin so: the user's if they have any, else the built-in.
    pub(crate) fn english_names(&self, prefix: &str) -> Vec<String> {
        let books = self
            .users_book(ENGLISH)
            .into_iter()
            .chain(MessageSource::builtin(ENGLISH).map(Rc::new));
        let mut names = books.map(|book| {
            outline::of_book(&book, prefix)
                .into_keys()
                .collect::<Vec<_>>()
        });
        names.find(|names| !names.is_empty()).unwrap_or_default()
    }

    pub(crate) fn languages(&self) -> Vec<Language> {
        let language = |tag: &str| {
            let book = MessageSource::builtin(tag)
                .map(Rc::new)
                .or_else(|| self.users_book(tag));
            let name = LazyBundle::bare(tag, Vec::from_iter(book)).format("language-name", None);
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
        let mut wishes = sys_locale::get_locales().take_while(|tag| tag != "C" && tag != "POSIX");
        wishes
            .find_map(|tag| self.find(&tag))
            .unwrap_or_else(|| ENGLISH.into())
    }

    /// With no `letters`, the language's own. A language that is not there gives English.
    pub(crate) fn text(&self, tag: &str, letters: Option<Alphabet>) -> Translator {
        let tag = self.find(tag).unwrap_or_else(|| ENGLISH.into());
        Translator::new(&tag, self.users_book(&tag), letters)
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
