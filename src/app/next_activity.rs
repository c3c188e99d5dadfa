//! The best next thing for a learner to do. The home screen and every end screen ask here.
//!
//! A drill or a game is suggested until the learner has opened it or gone on to another lesson, so
//! nobody is held up by one.

use super::context::Context;
use super::course_games::{self, CourseGame};
use super::lesson_progress::{
    LAST_LESSON, LessonProgress, is_in_first_chapter, next_lesson, unfinished_lesson,
};
use super::practice::SkillProgress;
use super::study_plan;
use super::view::Item;
use crate::lesson::CatalogEntry;
use crate::phrase::Phrase;
use crate::progress::Time;
use crate::tutor::cards::Skill;
use crate::tutor::drills::plan;

/// The setting that holds the time at which a game ended, until its review has been opened.
pub(super) const GAME_TO_REVIEW: &str = "game-to-review";
/// The setting that holds the time at which what is due was last taken up.
const DUE_OPENED_AT: &str = "due-opened-at";
/// A missed rule is soon due again, and that should not interrupt the course twice in one day.
const SECONDS_BETWEEN_DUE_ROUNDS: u64 = 12 * 60 * 60;

pub(super) enum NextActivity {
    Lesson(Box<CatalogEntry>),
    Drill(Skill),
    /// So many rules are due.
    Due(usize),
    /// Mistakes from the learner's own games are due.
    OwnMistakes,
    CourseGame(CourseGame),
    /// The game that was left unfinished.
    ResumeGame,
    /// The game that ended at this time.
    Review(Time),
    /// The course is done and nothing is due.
    Play,
}

impl NextActivity {
    fn lesson(entry: &CatalogEntry) -> NextActivity {
        NextActivity::Lesson(Box::new(entry.clone()))
    }

    /// The first of these that there is.
    pub(super) fn best(cx: &Context) -> NextActivity {
        review_of_last_game(cx)
            .or_else(|| unfinished_lesson(cx).map(NextActivity::lesson))
            .or_else(|| next_in_study_plan(cx))
            .or_else(|| follow_up_of_last_lesson(cx))
            .or_else(|| what_is_due(cx))
            .or_else(|| next_in_course(cx))
            .unwrap_or(NextActivity::Play)
    }

    /// As an end screen offers it.
    pub(super) fn item(&self) -> Item {
        let label = match self {
            NextActivity::Lesson(_) => phrase!("recap-next"),
            _ => phrase!("home-continue"),
        };
        Item::with_detail(label, self.name())
    }

    pub(super) fn name(&self) -> Phrase {
        match self {
            NextActivity::Lesson(entry) => entry.title(),
            NextActivity::Drill(skill) => phrase!("next-drill", skill = skill.label()),
            NextActivity::Due(count) => phrase!("home-due", count = *count),
            NextActivity::OwnMistakes => phrase!("practice-mistakes"),
            NextActivity::CourseGame(game) => game.name(),
            NextActivity::ResumeGame => phrase!("lobby-resume"),
            NextActivity::Review(_) => phrase!("next-review"),
            NextActivity::Play => phrase!("home-play"),
        }
    }

    /// Keeps it from being suggested again. Lessons, drills and reviews leave their own record.
    pub(super) fn note_opened(&self, cx: &Context) {
        match self {
            NextActivity::Due(_) | NextActivity::OwnMistakes => {
                cx.remember(DUE_OPENED_AT, Some(&cx.now.time.0.to_string()))
            }
            NextActivity::CourseGame(game) => cx.remember(&game.setting(), Some("opened")),
            NextActivity::Review(_) => cx.remember(GAME_TO_REVIEW, None),
            NextActivity::Lesson(_)
            | NextActivity::Drill(_)
            | NextActivity::ResumeGame
            | NextActivity::Play => {}
        }
    }
}

fn stored_time(key: &str, cx: &Context) -> Option<Time> {
    cx.setting(key)?.parse().ok().map(Time)
}

fn review_of_last_game(cx: &Context) -> Option<NextActivity> {
    stored_time(GAME_TO_REVIEW, cx).map(NextActivity::Review)
}

fn next_in_study_plan(cx: &Context) -> Option<NextActivity> {
    let &entry = study_plan::lessons(cx).first()?;
    Some(NextActivity::lesson(entry))
}

/// The drill and then the game that belong after the last lesson, if most of that was solved.
fn follow_up_of_last_lesson(cx: &Context) -> Option<NextActivity> {
    let entry = cx.catalog.find(&cx.setting(LAST_LESSON)?)?;
    let progress = LessonProgress::of(entry, &cx.store.lesson_records(cx.profile.id));
    if 2 * progress.solved <= progress.tasks {
        return None;
    }
    let skills = SkillProgress::of(cx);
    for &skill in Skill::ALL {
        if last_lesson_of(skill, cx) == Some(&entry.key) && !skills.was_chosen(skill) {
            return Some(NextActivity::Drill(skill));
        }
    }
    let game = course_games::after(&entry.key)?;
    if cx.setting(&game.setting()).is_none() {
        Some(NextActivity::CourseGame(game))
    } else if !cx.store.unfinished_games(cx.profile.id).is_empty() {
        Some(NextActivity::ResumeGame)
    } else {
        None
    }
}

/// The lesson after which everything that the skill's drills ask has been taught.
fn last_lesson_of(skill: Skill, cx: &Context) -> Option<&String> {
    let lessons = plan::lessons_of(skill);
    let mut keys = cx.catalog.course().iter().map(|entry| &entry.key);
    keys.rfind(|key| lessons.contains(&key.as_str()))
}

fn what_is_due(cx: &Context) -> Option<NextActivity> {
    // A drill may show any piece, so it waits until all have been met.
    if is_in_first_chapter(&cx.setting(LAST_LESSON).unwrap_or_default(), cx) {
        return None;
    }
    if let Some(opened) = stored_time(DUE_OPENED_AT, cx)
        && opened.0.abs_diff(cx.now.time.0) < SECONDS_BETWEEN_DUE_ROUNDS
    {
        return None;
    }
    let skills = SkillProgress::of(cx);
    match skills.due().len() {
        0 if skills.due_mistakes().is_empty() => None,
        0 => Some(NextActivity::OwnMistakes),
        count => Some(NextActivity::Due(count)),
    }
}

fn next_in_course(cx: &Context) -> Option<NextActivity> {
    let records = cx.store.lesson_records(cx.profile.id);
    next_lesson(cx, &records).map(NextActivity::lesson)
}
