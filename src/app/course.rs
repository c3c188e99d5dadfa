//! The course map: every lesson, with its progress. Nothing is locked.

use super::context::Context;
use super::lesson;
use super::screen::{Flow, Screen};
use super::standing::{Standing, next_lesson};
use super::view::{Action, Item, View};
use crate::lesson::{CatalogEntry, chapter_title};

struct Course;

pub(super) fn open() -> Box<dyn Screen> {
    Box::new(Course)
}

fn entries(cx: &Context) -> impl Iterator<Item = &CatalogEntry> {
    cx.catalog.course().iter().chain(cx.catalog.own())
}

impl Screen for Course {
    fn view(&self, cx: &Context) -> View {
        let records = cx.store.lesson_records(cx.profile.id);
        let next = next_lesson(cx, &records).map(|entry| &entry.key);
        let mut chapter = "";
        let mut items = Vec::new();
        for entry in entries(cx) {
            let standing = Standing::of(entry, &records);
            let opens_chapter = std::mem::replace(&mut chapter, &entry.chapter) != entry.chapter;
            items.push(Item {
                section: opens_chapter.then(|| chapter_title(chapter)),
                meter: Some(standing.meter()),
                stars: Some(if standing.is_complete() {
                    standing.stars()
                } else {
                    0
                }),
                ..Item::new(entry.title())
            });
        }
        let focus = entries(cx)
            .position(|entry| Some(&entry.key) == next)
            .unwrap_or(0);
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
        let key = entries(cx)
            .nth(index)
            .map(|entry| entry.key.clone())
            .unwrap_or_default();
        lesson::open_named(&key, cx).map_or(Flow::Stay, Flow::Open)
    }
}
