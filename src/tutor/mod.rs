//! The judge, the solver and the hints. Lessons, drills, the coach and `check` all ask here.

pub(crate) mod cards;
pub(crate) mod coach;
mod corrections;
#[cfg(test)]
mod course_tests;
pub(crate) mod drills;
mod exercise;
pub(crate) mod explain;
#[cfg(test)]
mod feedback_tests;
mod goal_line;
mod judge;
mod miss;
mod mistake_kind;
mod move_in_words;
mod move_verdict;
mod move_word;
mod named_work;
mod picks;
mod praise;
mod proof;
pub(crate) mod review;
mod shortfall;
mod solver;
mod step_session;
mod told_move;
mod typed_move;
mod verdict;
mod vocabulary;
mod wrong_move;

pub(crate) use corrections::corrections;
pub(crate) use exercise::{Answer, Expects};
pub(crate) use goal_line::goal_line;
pub(crate) use judge::CandidateMove;
pub(crate) use mistake_kind::MistakeKind;
pub(crate) use named_work::NamedWork;
#[cfg(any(test, feature = "internals"))]
pub(crate) use proof::answer;
pub(crate) use proof::{Proof, prove, prove_within};
pub(crate) use step_session::StepSession;
pub(crate) use typed_move::{
    TypingLanguage, is_move_in_words, near_miss, read_attempt, read_typed_move,
};
pub(crate) use verdict::{Explanation, Ruling, Verdict};
pub(crate) use vocabulary::{Vocabulary, VocabularySource};
