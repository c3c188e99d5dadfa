//! The names under which attempts are stored when they belong to no lesson.

pub(super) const PLAY: &str = "@play";
pub(super) const PRACTICE: &str = "@practice";
pub(super) const EXAM: &str = "@exam";
