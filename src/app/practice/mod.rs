//! Practice: rounds of drills, the review of what is due, the exam, and how strong each rule is.

mod drill_view;
mod exam_results;
mod mastery;
mod menu;
mod meters;
mod mistakes;
mod placement;
mod request;
mod round;
mod round_plan;
mod skill_progress;
mod summary;
#[cfg(test)]
mod tests;

use super::context::Context;
pub(crate) use exam_results::ExamResult;
pub(crate) use mastery::open as open_mastery;
pub(crate) use menu::open;
pub(crate) use mistakes::MISTAKES;
pub(super) use mistakes::reopen as reopen_mistakes;
pub(super) use placement::reopen as reopen_placement;
pub(crate) use request::{DRILLS_PER_ROUND, PracticeRequest, Topic, open_puzzles};
pub(super) use request::{open_placement, open_second_tries, reopen_round, reopen_second_tries};
pub(crate) use skill_progress::SkillProgress;

pub(super) fn due_count(cx: &Context) -> usize {
    let progress = SkillProgress::of(cx);
    progress.due().len() + progress.due_mistakes().len()
}
