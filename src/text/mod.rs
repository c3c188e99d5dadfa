//! Turns phrases into sentences. This is the only module that knows Fluent.

mod audit;
mod functions;
pub(crate) mod glossary;
mod lazy_bundle;
mod locales;
mod message_checker;
mod message_source;
#[cfg(test)]
mod message_tests;
mod outline;
mod printable;
#[cfg(test)]
mod spelling_tests;
mod split;
mod syntax;
mod system_language;
#[cfg(test)]
mod tests;
mod translator;
pub(crate) mod wrap;

pub(crate) use audit::Audit;
pub(crate) use locales::{Language, Locales, builtin_files, tag_of};
pub(crate) use message_source::message_files;
pub(crate) use printable::printable;
pub(crate) use translator::{ENGLISH, Translator};
