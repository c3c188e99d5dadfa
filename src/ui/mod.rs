//! The two faces of the tutor.

pub(crate) mod terminal;
