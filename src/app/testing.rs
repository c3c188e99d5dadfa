//! Apps for tests, with a store in memory.

use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use super::context::{Context, Now};
use super::front_end::FrontEnd;
use super::preferences::Overrides;
use super::stack::App;
use super::{course, glossary, home, lesson, replay, settings};
use crate::lesson::{Catalog, Lesson};
use crate::progress::Store;
use crate::text::Locales;
use crate::ui::disk::{self, Disk};

/// The screen at which a test starts.
pub(crate) enum Route {
    Home,
    Course,
    Settings,
    Glossary,
    Replay(PathBuf),
    Lesson {
        lesson: Rc<Lesson>,
        step: Option<usize>,
    },
}

impl Context {
    pub(crate) fn for_test(language: &str) -> Context {
        let store = Store::in_memory();
        let profile = store.current_profile();
        let overrides = Overrides {
            language: Some(language.into()),
            letters: None,
        };
        let front_end = FrontEnd {
            // What a test sees must not depend on the speed of the machine.
            wait_for_result: Duration::MAX,
            ..FrontEnd::drawn(Some(Rc::new(Disk)))
        };
        Context::new(
            store,
            profile,
            Catalog::new(None),
            Locales::builtin(),
            overrides,
            front_end,
            Now::read(),
        )
    }
}

impl App {
    pub(crate) fn for_test(language: &str, route: Route) -> App {
        let mut cx = Context::for_test(language);
        let screen = match route {
            Route::Home => home::open(),
            Route::Course => course::open(),
            Route::Settings => settings::open(),
            Route::Glossary => glossary::open(&mut cx),
            Route::Replay(path) => {
                let text = disk::open_pgn(&path).unwrap();
                replay::open(&path, text, None, replay::Purpose::Replay, &cx).unwrap()
            }
            Route::Lesson { lesson, step } => {
                Box::new(lesson::LessonScreen::at(lesson, step, &mut cx))
            }
        };
        App::new(cx, screen)
    }
}
