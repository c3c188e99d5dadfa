//! The end of a lesson: what it taught, the stars, and where to go next.

use super::context::Context;
use super::standing::Standing;
use super::view::{Block, Item, Tone, View};
use crate::lesson::{CatalogEntry, Lesson};
use crate::phrase::Value;

#[derive(Clone, Copy)]
pub(super) enum Onward {
    NextLesson,
    OpenTasks,
    Again,
    Finish,
}

fn standing(lesson: &Lesson, cx: &Context) -> Standing {
    let tasks = lesson
        .steps
        .iter()
        .filter(|step| step.is_task())
        .map(|step| &step.id);
    Standing::of_tasks(
        tasks,
        cx.store.lesson_records(cx.profile.id).get(&lesson.key),
    )
}

pub(super) fn choices(
    lesson: &Lesson,
    next: Option<&CatalogEntry>,
    cx: &Context,
) -> Vec<(Onward, Item)> {
    let standing = standing(lesson, cx);
    let open = standing.tasks - standing.solved;
    let finish = (Onward::Finish, Item::new(phrase!("recap-finish")));
    let onward = next.map(|entry| {
        (
            Onward::NextLesson,
            Item {
                detail: Some(entry.title()),
                ..Item::new(phrase!("recap-next"))
            },
        )
    });
    let (first, last) = onward.map_or((finish.clone(), None), |onward| (onward, Some(finish)));
    let open_tasks = (open > 0).then(|| {
        (
            Onward::OpenTasks,
            Item::new(phrase!("recap-open-tasks", count = open)),
        )
    });
    [
        Some(first),
        open_tasks,
        Some((Onward::Again, Item::new(phrase!("recap-again")))),
        last,
    ]
    .into_iter()
    .flatten()
    .collect()
}

pub(super) fn view(lesson: &Lesson, next: Option<&CatalogEntry>, cx: &Context) -> View {
    let standing = standing(lesson, cx);
    let cited = phrase!(
        "recap-articles",
        articles = Value::all(&lesson.articles),
        count = lesson.articles.len()
    );
    let body = [
        Some(Block::Stars(standing.stars())),
        Some(Block::new(
            Tone::Heading,
            phrase!(
                "recap-solved",
                solved = standing.solved,
                tasks = standing.tasks
            ),
        )),
        lesson
            .recap
            .clone()
            .map(|recap| Block::new(Tone::Plain, recap)),
        (standing.stars() < 3).then(|| Block::new(Tone::Faint, phrase!("recap-more-stars"))),
        (!lesson.articles.is_empty()).then(|| Block::new(Tone::Faint, cited)),
    ];
    View {
        title: Some(lesson.title.clone()),
        body: body.into_iter().flatten().collect(),
        items: choices(lesson, next, cx)
            .into_iter()
            .map(|(_, item)| item)
            .collect(),
        ..View::default()
    }
}
