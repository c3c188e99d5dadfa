//! The end of a lesson: what it taught, the stars, and where to go next.

use super::context::Context;
use super::lesson_progress::{LessonProgress, is_in_first_chapter};
use super::next_activity::NextActivity;
use super::view::{Block, Item, Tone, View};
use crate::lesson::{CatalogEntry, Lesson};
use crate::phrase::Value;

#[derive(Clone, Copy)]
pub(super) enum RecapChoice {
    /// To the best next thing.
    Onward,
    NextLesson,
    OpenTasks,
    Again,
    Finish,
}

/// What may follow the lesson.
#[derive(Clone, Copy)]
pub(super) struct AfterLesson<'a> {
    pub(super) next_lesson: Option<&'a CatalogEntry>,
    /// The best next thing comes first. Otherwise the learner has asked for lessons, and gets those.
    pub(super) is_on_path: bool,
}

/// The next lesson and the best next thing, as far as there are such and they differ.
fn ways_on(after: AfterLesson, cx: &Context) -> Vec<(RecapChoice, Item)> {
    let mut ways = Vec::new();
    if let Some(entry) = after.next_lesson {
        let item = Item::with_detail(phrase!("recap-next"), entry.title());
        ways.push((RecapChoice::NextLesson, item));
    }
    let is_in_course = after.next_lesson.is_some_and(|next| next.path.is_none());
    if !after.is_on_path && !is_in_course {
        return ways;
    }
    let best = NextActivity::best(cx);
    let onward = (RecapChoice::Onward, best.item());
    match (best, after.is_on_path) {
        (NextActivity::Lesson(_), true) => ways = vec![onward],
        (NextActivity::Lesson(_), false) => {}
        (_, true) => ways.insert(0, onward),
        (_, false) => ways.push(onward),
    }
    ways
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
    after: AfterLesson,
    cx: &Context,
) -> Vec<(RecapChoice, Item)> {
    let progress = progress_in(lesson, cx);
    let unsolved = progress.tasks - progress.solved;
    let finish = (RecapChoice::Finish, Item::new(phrase!("recap-finish")));
    let mut choices = ways_on(after, cx);
    let leads_on = !choices.is_empty();
    if unsolved > 0 {
        let item = Item::new(phrase!("recap-open-tasks", count = unsolved));
        choices.push((RecapChoice::OpenTasks, item));
    }
    choices.push((RecapChoice::Again, Item::new(phrase!("recap-again"))));
    if leads_on {
        choices.push(finish);
    } else {
        choices.insert(0, finish);
    }
    choices
}

pub(super) fn view(lesson: &Lesson, after: AfterLesson, cx: &Context) -> View {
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
    if !lesson.articles.is_empty() && !is_in_first_chapter(&lesson.key, cx) {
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
        items: choices(lesson, after, cx)
            .into_iter()
            .map(|(_, item)| item)
            .collect(),
        ..View::default()
    }
}
