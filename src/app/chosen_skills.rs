//! The skills that are practised even if their lessons have not been begun: those that the learner
//! has chosen, and those that went wrong in their own games.

use super::context::Context;
use crate::tutor::cards::Skill;

/// The setting that marks such a skill.
pub(super) fn chosen_key(skill: Skill) -> String {
    format!("practised:{}", skill.id())
}

pub(super) fn note_chosen(skill: Skill, cx: &Context) {
    cx.remember(&chosen_key(skill), Some("yes"));
}
