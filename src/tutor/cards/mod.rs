//! The things that a learner can know or forget, and which of them an answer is evidence about.

mod card;
mod evidence;
mod rules_obeyed;
mod skill;

pub(crate) use card::Card;
pub(crate) use evidence::{asked, of};
pub(crate) use skill::Skill;
