//! Screens as state: an [`Action`] goes in, a [`View`] comes out. There is no terminal here, and no clock.

mod command;
mod look;
mod view;

pub(crate) use command::{Command, Key};
pub(crate) use look::{Look, Motion, PieceStyle, Theme};
pub(crate) use view::{Action, Block, BoardView, Dot, Item, Meter, Tone, Typing, View};
