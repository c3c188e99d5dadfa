//! Bytes to text, for every kind of file: whole files with [`decode`], and streams with
//! [`LineReader`].

mod detect;
mod lines;
mod stream;

pub(crate) use detect::{DecodeError, decode};
pub(crate) use lines::{LINE_BYTES, LineReader, TextLine};
pub(crate) use stream::{ByteStream, peek};
