//! What a teacher does, from the command line or the browser: lesson files, homework, worksheets and reports.

pub(crate) mod handout;
pub(crate) mod lesson_file;
pub(crate) mod report;
pub(crate) mod worksheet;
