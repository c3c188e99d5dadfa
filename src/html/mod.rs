//! Self-contained HTML pages and SVG boards, for paper and for the browser.
//!
//! Markup is written with `maud`, which escapes every value. Only our own files are inserted as they are.

mod diagram;
mod page;
#[cfg(test)]
mod tests;

pub(crate) use diagram::{Diagram, SQUARE, corner, dark_squares, piece_symbol};
pub(crate) use page::{PIECES, Page};
