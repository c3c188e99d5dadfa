//! The things that a learner can know or forget, and which of them an answer is evidence about.

mod card;
mod evidence;
mod skill;

pub(crate) use card::Card;
pub(crate) use evidence::of;
pub(crate) use skill::Skill;
