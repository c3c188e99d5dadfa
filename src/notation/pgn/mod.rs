//! Reads PGN as it really comes, one game at a time, and writes it as the standard asks.
//!
//! ```text
//! bytes -> lines -> tokens -> Record (the syntax of one game) -> Replay (its moves, judged)
//! ```
//!
//! A faulty game keeps all that came before its fault, and the next game is still read.

mod fault;
mod glyphs;
mod letters;
mod lexer;
pub(crate) mod limits;
mod lines;
mod outcome;
mod reader;
mod record;
mod replay;
#[cfg(test)]
mod tests;
mod walk;
mod words;
mod writer;

pub(crate) use fault::{Notice, PgnError, PgnErrorKind, Remark};
pub(crate) use glyphs::DRAW_OFFER;
pub(crate) use lines::FilePosition;
pub(crate) use outcome::GameResult;
pub(crate) use reader::PgnReader;
pub(crate) use record::{PgnRecord, Tag};
pub(crate) use replay::Replay;
pub(crate) use walk::{Note, Variation};
pub(crate) use writer::{PgnHeader, write_pgn};
