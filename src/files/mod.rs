//! Users' files: reading them however they were saved, creating them safely, and saying what went
//! wrong.

mod controls;
mod decode;
mod disk;
mod misspelling;
mod problem;
pub(crate) mod signature;

pub(crate) use controls::{clipped, is_unprintable, shown_name};
pub(crate) use decode::decode;
pub(crate) use disk::{about, create_new, files_in, read_bytes, read_text, trouble};
pub(crate) use misspelling::closest;
pub(crate) use problem::Problem;
pub(crate) use signature::open_text;
