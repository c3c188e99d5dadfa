//! The exams that a learner has finished, read from the log of attempts.

use crate::app::activity;
use crate::progress::{AttemptOutcome, ProfileId, StepAttempt, Store, Time};
use crate::tutor::drills::plan;

const PASS_PERCENT: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ExamResult {
    /// When the last question was answered.
    pub(crate) at: Time,
    pub(crate) right: usize,
    pub(crate) total: usize,
}

impl ExamResult {
    /// Oldest first. Each question leaves one attempt under its skill, and the skills always come
    /// in one order, so an exam that was left halfway is not among them.
    pub(crate) fn all(store: &Store, profile: ProfileId) -> Vec<ExamResult> {
        let skills = plan::exam_skills();
        let is_whole_exam = |attempts: &&[StepAttempt]| {
            let steps = attempts.iter().map(|attempt| attempt.step.as_str());
            steps.eq(skills.iter().map(|skill| skill.id()))
        };
        let is_right = |attempt: &&StepAttempt| attempt.outcome == AttemptOutcome::Passed;
        store
            .attempts_in(profile, activity::EXAM)
            .windows(skills.len())
            .filter(is_whole_exam)
            .map(|attempts| ExamResult {
                at: attempts[attempts.len() - 1].at,
                right: attempts.iter().filter(is_right).count(),
                total: attempts.len(),
            })
            .collect()
    }

    /// How many right answers pass the exam.
    pub(crate) fn pass_mark() -> usize {
        (plan::exam_skills().len() * PASS_PERCENT).div_ceil(100)
    }

    pub(crate) fn is_passed(&self) -> bool {
        self.right >= ExamResult::pass_mark()
    }
}
