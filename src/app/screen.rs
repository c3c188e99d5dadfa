//! What every screen can do.

use super::bookmark::Bookmark;
use super::command::Command;
use super::context::Context;
use super::view::{Action, View};

pub(crate) trait Screen {
    fn view(&self, cx: &Context) -> View;

    /// Typed command words and item numbers arrive as [`Action::Command`] and [`Action::Choose`].
    /// Only commands that the view offered arrive, and only items that it had.
    fn act(&mut self, action: Action, cx: &mut Context) -> Flow;

    /// With none, a learner who comes back lands on the screen below.
    fn bookmark(&self) -> Option<Bookmark> {
        None
    }

    /// Reopens a screen that only this one can make, such as the review of its game.
    fn reopen_above(&mut self, _: &Bookmark, _: &mut Context) -> Option<Box<dyn Screen>> {
        None
    }
}

/// Where to go after an action.
pub(crate) enum Flow {
    Stay,
    /// On top of this screen, which keeps its state.
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Close,
    CloseAll,
    /// Go on to the best next thing. Of the open screens, only one that was under all the others stays.
    Onward,
    /// Close, and give this command to the screen underneath.
    CloseWith(Command),
}
