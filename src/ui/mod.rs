//! The front ends: the full-screen terminal, and plain lines of text.

pub(crate) mod disk;
pub(crate) mod keyframes;
pub(crate) mod plain;
pub(crate) mod terminal;
