//! Facts to sentences: the only floor that knows Fluent.

mod book;
mod functions;
mod locales;
mod printable;
mod say;
mod split;
mod syntax;
#[cfg(test)]
mod tests;
mod voice;
pub(crate) mod wrap;

pub(crate) use locales::{Language, Locales};
pub(crate) use printable::printable;
pub(crate) use say::Text;
