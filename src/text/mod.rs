//! Facts to sentences: the only floor that knows Fluent.

mod audit;
mod auditor;
mod book;
mod functions;
pub(crate) mod glossary;
mod locales;
#[cfg(test)]
mod message_tests;
mod outline;
mod printable;
mod say;
#[cfg(test)]
mod spelling_tests;
mod split;
mod syntax;
#[cfg(test)]
mod tests;
mod voice;
pub(crate) mod wrap;

pub(crate) use audit::Audit;
pub(crate) use book::message_files;
pub(crate) use locales::{Locales, builtin_files, tag_of};
pub(crate) use printable::printable;
pub(crate) use say::{ENGLISH, Translator};
