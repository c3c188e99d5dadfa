//! For teachers and translators: proving lessons and translations sound, and starter files.

mod lesson_check;
mod report;
mod solutions;
mod starter;
mod subjects;
mod translation;

pub(crate) use lesson_check::LessonCheck;
pub(crate) use report::Report;
pub(crate) use starter::write_starter;
pub(crate) use subjects::{Subject, subjects_at};
pub(crate) use translation::write_translation;
