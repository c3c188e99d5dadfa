//! Reads PGN as it really comes, one game at a time, and writes it as the standard asks.
//!
//! ```text
//! bytes -> lines -> tokens -> PgnRecord (the syntax of one game) -> Replay (its moves, judged)
//! ```
//!
//! A faulty game keeps all that came before its fault, and the next game is still read.

mod annotated;
mod builder;
mod comment;
mod error;
mod find_alphabet;
mod glyphs;
mod lexer;
pub(crate) mod limits;
mod playback;
mod reader;
mod record;
mod replay;
mod result;
mod start;
mod syntax;
#[cfg(test)]
mod tests;
mod token;
mod writer;

pub(crate) use annotated::{AnnotatedLine, AnnotatedMove, LinePart, MovetextError, numbered_moves};
pub(crate) use comment::Comment;
pub(crate) use error::{Notice, NoticeKind, PgnError, PgnErrorKind};
pub(crate) use glyphs::DRAW_OFFER;
pub(crate) use lexer::FilePosition;
pub(crate) use playback::{Annotation, Variation};
pub(crate) use reader::{PgnReader, main_line_words};
pub(crate) use record::{PgnRecord, Tag};
pub(crate) use replay::Replay;
pub(crate) use result::GameResult;
pub(crate) use writer::{PgnHeader, write_pgn};
