//! Apps for tests, with a store in memory.

use std::path::PathBuf;
use std::rc::Rc;

use super::context::{Context, Now};
use super::preferences::Overrides;
use super::stack::App;
use super::{course, glossary, home, lesson, replay, settings};
use crate::lesson::Lesson;
use crate::progress::Store;
use crate::text::Locales;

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
        let (profile, overrides) = (
            store.current_profile(),
            Overrides {
                language: Some(language.into()),
                letters: None,
            },
        );
        Context::new(
            store,
            profile,
            Locales::builtin(),
            overrides,
            None,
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
            Route::Replay(path) => replay::open(&path, None).unwrap(),
            Route::Lesson { lesson, step } => {
                Box::new(lesson::LessonScreen::at(lesson, step, &mut cx))
            }
        };
        App::new(cx, screen)
    }
}
