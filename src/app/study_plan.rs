//! The lessons that the placement test has chosen, and those that it lets the learner pass over.

use super::context::Context;
use crate::lesson::CatalogEntry;
use crate::tutor::drills::placement::{LAST_LESSON_TESTED, PlacementTest};

/// The setting that holds the ids of the lessons still to take, with spaces between them.
/// It stays, empty, when they are done. A beginner has none.
const PLAN: &str = "study-plan";

/// What a player who knows the rules gains most from. They fill a plan up to their number.
const AFTER_THE_RULES: [&str; 3] = ["threats", "exchanges", "fork"];

pub(super) fn save(test: &PlacementTest, cx: &Context) {
    if test.is_beginner() {
        cx.remember(PLAN, None);
        return;
    }
    let mut lessons = test.lessons();
    let room = AFTER_THE_RULES.len().saturating_sub(lessons.len());
    lessons.extend(&AFTER_THE_RULES[..room]);
    cx.remember(PLAN, Some(&lessons.join(" ")));
}

pub(super) fn exists(cx: &Context) -> bool {
    cx.setting(PLAN).is_some()
}

/// Those still to take, in order.
pub(super) fn lessons(cx: &Context) -> Vec<&CatalogEntry> {
    let plan = cx.setting(PLAN).unwrap_or_default();
    let ids = plan.split_whitespace();
    ids.filter_map(|id| cx.catalog.find(id)).collect()
}

/// Strikes the lesson off, once the learner has come to its end.
pub(super) fn note_finished(lesson_key: &str, cx: &Context) {
    if let Some(plan) = cx.setting(PLAN) {
        let mut ids: Vec<&str> = plan.split_whitespace().collect();
        ids.retain(|&id| id != lesson_key);
        cx.remember(PLAN, Some(&ids.join(" ")));
    }
}

/// The course, less the lessons on the rules if the learner has been tested on those.
pub(super) fn course_to_take(cx: &Context) -> &[CatalogEntry] {
    let course = cx.catalog.course();
    let last_tested = course.iter().position(|it| it.key == LAST_LESSON_TESTED);
    match last_tested {
        Some(index) if exists(cx) => &course[index + 1..],
        _ => course,
    }
}
