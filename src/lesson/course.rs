//! The built-in lessons, as the build script outlined them.

pub(super) struct CourseOutline {
    pub(super) id: &'static str,
    pub(super) chapter: &'static str,
    /// Separated by spaces, as are the tasks.
    pub(super) articles: &'static str,
    pub(super) tasks: &'static str,
    pub(super) source: &'static str,
}

pub(super) static OUTLINES: &[CourseOutline] = include!(concat!(env!("OUT_DIR"), "/course.rs"));

pub(super) fn find(id: &str) -> Option<&'static CourseOutline> {
    OUTLINES.iter().find(|outline| outline.id == id)
}
