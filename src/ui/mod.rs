//! The two faces of the tutor.

pub(crate) mod plain;
pub(crate) mod terminal;
