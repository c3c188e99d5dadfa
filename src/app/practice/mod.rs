use super::context::Context;
use super::screen::Screen;

pub(crate) fn open(_: &mut Context) -> Box<dyn Screen> {
    super::dialogs::page(phrase!("home-practice"), Vec::new())
}

pub(super) fn due_count(cx: &Context) -> usize {
    cx.store.due(cx.profile.id, cx.now.time).len()
}
