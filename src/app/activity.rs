//! What is stored in place of a lesson's key when an attempt belongs to no lesson.

pub(super) const PLAY: &str = "@play";
pub(super) const REVIEW: &str = "@review";
pub(super) const PRACTICE: &str = "@practice";
pub(super) const EXAM: &str = "@exam";
pub(super) const PLACEMENT: &str = "@placement";

pub(super) fn is_lesson(key: &str) -> bool {
    !key.starts_with('@')
}
