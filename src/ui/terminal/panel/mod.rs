//! The words of a view, as lines ready to draw.

mod blocks;
mod footer;
mod graph;
mod header;
mod items;
mod page;
mod renderer;

pub(super) use footer::Footer;
pub(super) use header::{banner, header};
pub(super) use page::PanelPage;
pub(super) use renderer::{Lines, TextRenderer, centred, for_screen};
