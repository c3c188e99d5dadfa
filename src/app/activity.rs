//! What is stored in place of a lesson's key when an attempt belongs to no lesson.

pub(crate) const PLAY: &str = "@play";
pub(crate) const REVIEW: &str = "@review";
pub(crate) const PRACTICE: &str = "@practice";
pub(crate) const EXAM: &str = "@exam";
pub(crate) const PLACEMENT: &str = "@placement";

pub(crate) fn is_lesson(key: &str) -> bool {
    !key.starts_with('@')
}
