use super::context::Context;
use super::screen::Screen;

pub(crate) fn open(_: &mut Context) -> Box<dyn Screen> {
    super::dialogs::page(phrase!("home-free-board"), Vec::new())
}
