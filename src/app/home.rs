//! The first screen: the choice of language on a first run, then one obvious thing to do and all the rest.

use super::command::Command;
use super::context::Context;
use super::screen::{Flow, Screen};
use super::standing::{Standing, next_lesson};
use super::view::{Action, Item, Meter, View};
use super::{course, free_board, glossary, lesson, play, practice, profiles, settings};
use crate::phrase::Phrase;

struct Home;

pub(crate) fn open() -> Box<dyn Screen> {
    Box::new(Home)
}

type Door = fn(&mut Context) -> Box<dyn Screen>;

fn doors(cx: &Context) -> Vec<(Item, Door)> {
    let records = cx.store.lesson_records(cx.profile.id);
    let lessons = cx.catalog.course();
    let done = lessons
        .iter()
        .filter(|entry| Standing::of(entry, &records).is_complete())
        .count();
    let detailed = |label: Phrase, detail: Option<Phrase>| Item {
        detail,
        ..Item::new(label)
    };
    let onward = next_lesson(cx, &records).map(|entry| {
        let label = if records.is_empty() {
            phrase!("home-start")
        } else {
            phrase!("home-continue")
        };
        (
            detailed(label, Some(entry.title())),
            lesson::open_next as Door,
        )
    });
    let due = practice::due_count(cx);
    let name = Some(&cx.profile.name).filter(|name| !name.is_empty());
    let rest: [(Item, Door); 7] = [
        (
            Item {
                meter: Some(Meter {
                    done,
                    total: lessons.len(),
                }),
                ..Item::new(phrase!("home-course"))
            },
            |_| course::open(),
        ),
        (
            detailed(
                phrase!("home-practice"),
                (due > 0).then(|| phrase!("home-due", count = due)),
            ),
            practice::open,
        ),
        (Item::new(phrase!("home-play")), play::open),
        (Item::new(phrase!("home-free-board")), free_board::open),
        (Item::new(phrase!("home-glossary")), glossary::open),
        (Item::new(phrase!("settings-title")), |_| settings::open()),
        (
            detailed(phrase!("home-profiles"), name.map(Phrase::verbatim)),
            profiles::open,
        ),
    ];
    onward.into_iter().chain(rest).collect()
}

impl Screen for Home {
    fn view(&self, cx: &Context) -> View {
        if !cx.has_chosen_language() {
            return View {
                scene: 1,
                banner: true,
                buttons: vec![Command::Quit],
                ..settings::language_view(cx)
            };
        }
        View {
            title: Some(phrase!("home-title")),
            banner: true,
            items: doors(cx).into_iter().map(|(item, _)| item).collect(),
            buttons: vec![Command::Language, Command::Quit],
            ..View::default()
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        match action {
            Action::Choose(index) if !cx.has_chosen_language() => {
                settings::choose_language(index, cx)
            }
            Action::Choose(index) => return Flow::Open(doors(cx)[index].1(cx)),
            _ => {}
        }
        Flow::Stay
    }
}
