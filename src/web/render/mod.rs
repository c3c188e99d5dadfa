//! Views and pages as HTML. `maud` escapes every value, so users' text stays text.

pub(super) mod blocks;
pub(super) mod board;
pub(super) mod document;
mod graph;
pub(super) mod icons;
mod items;
pub(super) mod join_pages;
mod marks;
pub(super) mod menu;
pub(super) mod qr;
pub(super) mod screen;
