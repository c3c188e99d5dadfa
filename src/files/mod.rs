//! Users' files: reading them however they were saved, creating them safely, and saying what went wrong.

mod controls;
mod decode;
mod disk;
mod problem;

pub(crate) use controls::{is_unprintable, shown_name};
pub(crate) use decode::decode;
pub(crate) use disk::{create_new, files_in, read_text, trouble};
pub(crate) use problem::{Problem, closest};
