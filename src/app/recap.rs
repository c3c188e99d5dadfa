//! The end of a lesson: what it taught, the stars, and where to go next.

use super::context::Context;
use super::lesson_progress::LessonProgress;
use super::view::{Block, Item, Tone, View};
use crate::lesson::{CatalogEntry, Lesson};
use crate::phrase::Value;

#[derive(Clone, Copy)]
pub(super) enum RecapChoice {
    NextLesson,
    OpenTasks,
    Again,
    Finish,
}

fn progress_in(lesson: &Lesson, cx: &Context) -> LessonProgress {
    let tasks = lesson
        .steps
        .iter()
        .filter(|step| step.is_task())
        .map(|step| &step.id);
    LessonProgress::of_tasks(
        tasks,
        cx.store.lesson_records(cx.profile.id).get(&lesson.key),
    )
}

/// The obvious thing to do comes first.
pub(super) fn choices(
    lesson: &Lesson,
    next: Option<&CatalogEntry>,
    cx: &Context,
) -> Vec<(RecapChoice, Item)> {
    let progress = progress_in(lesson, cx);
    let unsolved = progress.tasks - progress.solved;
    let finish = (RecapChoice::Finish, Item::new(phrase!("recap-finish")));
    let mut choices = Vec::new();
    if let Some(entry) = next {
        let item = Item::with_detail(phrase!("recap-next"), entry.title());
        choices.push((RecapChoice::NextLesson, item));
    }
    if unsolved > 0 {
        let item = Item::new(phrase!("recap-open-tasks", count = unsolved));
        choices.push((RecapChoice::OpenTasks, item));
    }
    choices.push((RecapChoice::Again, Item::new(phrase!("recap-again"))));
    if next.is_some() {
        choices.push(finish);
    } else {
        choices.insert(0, finish);
    }
    choices
}

pub(super) fn view(lesson: &Lesson, next: Option<&CatalogEntry>, cx: &Context) -> View {
    let progress = progress_in(lesson, cx);
    let solved = phrase!(
        "recap-solved",
        solved = progress.solved,
        tasks = progress.tasks
    );
    let mut body = vec![
        Block::Stars(progress.stars()),
        Block::new(Tone::Heading, solved),
    ];
    if let Some(recap) = &lesson.recap {
        body.push(Block::new(Tone::Plain, recap.clone()));
    }
    if progress.stars() < 3 {
        body.push(Block::new(Tone::Faint, phrase!("recap-more-stars")));
    }
    if !lesson.articles.is_empty() {
        let articles = phrase!(
            "recap-articles",
            articles = Value::all(&lesson.articles),
            count = lesson.articles.len()
        );
        body.push(Block::new(Tone::Faint, articles));
    }
    View {
        title: Some(lesson.title.clone()),
        body,
        items: choices(lesson, next, cx)
            .into_iter()
            .map(|(_, item)| item)
            .collect(),
        ..View::default()
    }
}
