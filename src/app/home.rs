//! The first screen: the choice of language on a first run, then one obvious thing to do and all the rest.

use super::bookmark::Bookmark;
use super::command::Command;
use super::context::Context;
use super::homework::Homework;
use super::lesson_progress::LessonProgress;
use super::next_activity::NextActivity;
use super::screen::{Flow, Screen};
use super::view::{Action, Item, Meter, View};
use super::{
    activity, course, finished_games, free_board, glossary, open_activity, play, practice,
    profiles, settings, study_plan,
};
use crate::phrase::Phrase;

struct HomeScreen;

pub(crate) fn open() -> Box<dyn Screen> {
    Box::new(HomeScreen)
}

type ScreenOpener = fn(&mut Context) -> Box<dyn Screen>;

/// The menu's items, each with the screen that it opens.
fn choices(cx: &Context) -> Vec<(Item, ScreenOpener)> {
    let records = cx.store.lesson_records(cx.profile.id);
    let mut choices: Vec<(Item, ScreenOpener)> = Vec::new();

    let has_begun = records.keys().any(|key| activity::is_lesson(key));
    let next = NextActivity::best(cx);
    let label = if !has_begun && !study_plan::exists(cx) && matches!(next, NextActivity::Lesson(_))
    {
        phrase!("home-start")
    } else {
        phrase!("home-continue")
    };
    choices.push((
        Item::with_detail(label, next.name()),
        open_activity::open_best,
    ));

    let lessons = cx.catalog.course();
    let done = lessons
        .iter()
        .filter(|entry| LessonProgress::of(entry, &records).is_complete())
        .count();
    let mut course_item = Item::new(phrase!("home-course"));
    course_item.meter = Some(Meter {
        done,
        total: lessons.len(),
    });
    choices.push((course_item, |_| course::open()));

    let mut practice_item = Item::new(phrase!("home-practice"));
    let due = practice::due_count(cx);
    if due > 0 {
        practice_item.detail = Some(phrase!("home-due", count = due));
    }
    choices.push((practice_item, practice::open));

    choices.push((Item::new(phrase!("home-play")), play::open));
    if cx.store.has_finished_games(cx.profile.id) {
        choices.push((Item::new(phrase!("games-title")), finished_games::open));
    }
    choices.push((Item::new(phrase!("home-free-board")), free_board::open));
    choices.push((Item::new(phrase!("home-glossary")), glossary::open));
    choices.push((Item::new(phrase!("settings-title")), |_| settings::open()));

    let mut profiles_item = Item::new(phrase!("home-profiles"));
    if !cx.profile.name.is_empty() {
        profiles_item.detail = Some(Phrase::verbatim(&cx.profile.name));
    }
    if cx.front_end.manages_profiles {
        choices.push((profiles_item, profiles::open));
    }

    // It comes last, so that the other items keep their numbers when it goes.
    if records.is_empty() {
        choices.push((
            Item::new(phrase!("placement-offer")),
            practice::open_placement,
        ));
    }
    choices
}

impl Screen for HomeScreen {
    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::Home)
    }

    fn view(&self, cx: &Context) -> View {
        if !cx.has_chosen_language() {
            return View {
                scene: 1,
                banner: true,
                buttons: vec![Command::Quit],
                ..settings::language_view(cx)
            };
        }
        let homework = Homework::on_home_screen(cx);
        let mut items: Vec<Item> = homework.iter().map(Homework::item).collect();
        items.extend(choices(cx).into_iter().map(|(item, _)| item));
        View {
            title: Some(phrase!("home-title")),
            banner: true,
            items,
            focus: homework.iter().take_while(|work| work.is_done).count(),
            buttons: vec![Command::Language, Command::Quit],
            ..View::default()
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        match action {
            Action::Choose(index) if !cx.has_chosen_language() => {
                return settings::choose_language(index, cx).map_or(Flow::Stay, Flow::Open);
            }
            Action::Choose(index) => {
                let homework = Homework::on_home_screen(cx);
                if let Some(work) = homework.get(index) {
                    return work.open(cx).map_or(Flow::Stay, Flow::Open);
                }
                let (_, open) = choices(cx)[index - homework.len()];
                return Flow::Open(open(cx));
            }
            _ => {}
        }
        Flow::Stay
    }
}
