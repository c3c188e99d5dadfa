//! The course map: every lesson, with its progress. Nothing is locked.

use super::bookmark::Bookmark;
use super::context::Context;
use super::lesson;
use super::lesson_progress::{LessonProgress, next_lesson};
use super::screen::{Flow, Screen};
use super::view::{Action, Item, View};
use crate::lesson::{CatalogEntry, chapter_title};

struct CourseScreen;

pub(super) fn open() -> Box<dyn Screen> {
    Box::new(CourseScreen)
}

fn entries(cx: &Context) -> impl Iterator<Item = &CatalogEntry> {
    cx.catalog.course().iter().chain(cx.catalog.own())
}

impl Screen for CourseScreen {
    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::Course)
    }

    fn view(&self, cx: &Context) -> View {
        let records = cx.store.lesson_records(cx.profile.id);
        let next = next_lesson(cx, &records).map(|entry| &entry.key);
        let mut chapter = "";
        let mut items = Vec::new();
        let mut focus = 0;
        for entry in entries(cx) {
            let progress = LessonProgress::of(entry, &records);
            let mut item = Item::new(entry.title());
            item.meter = Some(progress.meter());
            item.stars = Some(if progress.is_complete() {
                progress.stars()
            } else {
                0
            });
            if entry.chapter != chapter {
                chapter = &entry.chapter;
                item.section = Some(chapter_title(chapter));
            }
            if next == Some(&entry.key) {
                focus = items.len();
            }
            items.push(item);
        }
        View {
            title: Some(phrase!("home-course")),
            items,
            focus,
            ..View::default()
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let Action::Choose(index) = action else {
            return Flow::Stay;
        };
        let Some(key) = entries(cx).nth(index).map(|entry| entry.key.clone()) else {
            return Flow::Stay;
        };
        lesson::open_named(&key, cx).map_or(Flow::Stay, Flow::Open)
    }
}
