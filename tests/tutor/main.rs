//! The tutor as its users meet it: through the binary.

mod command_line;
mod course;
mod explain;
mod learning;
mod support;
