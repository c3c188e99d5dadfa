//! For teachers and translators: proving lessons and translations sound, and writing their files.

mod add_step;
mod doubts;
pub(crate) mod import;
mod lesson_check;
mod line_warnings;
mod report;
mod solutions;
mod starter;
mod step_draft;
mod targets;
mod translation;

pub(crate) use add_step::{MAX_BYTES_BEFORE_STEP, add_step};
pub(crate) use lesson_check::LessonCheck;
pub(crate) use report::CheckReport;
pub(crate) use starter::{starter, write_lesson};
pub(crate) use step_draft::{DEFAULT_LESSON_FILE, StepDraft};
pub(crate) use targets::{CheckTarget, targets_at};
pub(crate) use translation::{first_files, write_translation};
