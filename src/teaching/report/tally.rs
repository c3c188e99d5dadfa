//! What some attempts add up to.

use crate::phrase::Phrase;
use crate::progress::{AttemptOutcome, StepAttempt, Time};

#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) passed: usize,
    pub(super) wrong: usize,
    pub(super) hints: usize,
    pub(super) skipped: usize,
    pub(super) last: Option<Time>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TaskResult {
    Clean,
    /// Solved after a wrong answer, with no hint.
    Corrected,
    Hinted,
    /// Left without a wrong answer.
    Skipped,
    /// Tried, and not solved.
    Failed,
    Untried,
}

impl Tally {
    pub(super) fn of<'a>(attempts: impl IntoIterator<Item = &'a StepAttempt>) -> Tally {
        let mut tally = Tally::default();
        for attempt in attempts {
            tally.add(attempt);
        }
        tally
    }

    /// Doing a task again, with its answer known, does not hide the help that it first took.
    pub(super) fn until_solved<'a>(attempts: impl IntoIterator<Item = &'a StepAttempt>) -> Tally {
        let mut tally = Tally::default();
        for attempt in attempts {
            if tally.passed == 0 {
                tally.add(attempt);
            }
        }
        tally
    }

    pub(super) fn add(&mut self, attempt: &StepAttempt) {
        match attempt.outcome {
            AttemptOutcome::Passed => self.passed += 1,
            AttemptOutcome::Wrong => self.wrong += 1,
            AttemptOutcome::Hinted => self.hints += 1,
            AttemptOutcome::Skipped => self.skipped += 1,
            AttemptOutcome::Seen => {}
        }
        self.last = self.last.max(Some(attempt.at));
    }

    pub(super) fn date(&self) -> Option<String> {
        self.last.map(Time::local_date)
    }

    /// `what`, then the hints, the wrong answers and the date.
    pub(super) fn after(&self, what: Phrase) -> Phrase {
        phrase!(
            "report-tally",
            what = what,
            hints = self.hints,
            wrong = self.wrong,
            date = self.date().unwrap_or_default()
        )
    }

    /// Of one task.
    pub(super) fn result(&self) -> TaskResult {
        if self.passed > 0 {
            if self.hints > 0 {
                TaskResult::Hinted
            } else if self.wrong > 0 {
                TaskResult::Corrected
            } else {
                TaskResult::Clean
            }
        } else if self.skipped > 0 && self.wrong == 0 {
            TaskResult::Skipped
        } else if self.wrong > 0 || self.hints > 0 {
            TaskResult::Failed
        } else {
            TaskResult::Untried
        }
    }

    /// The sign of the result, with the number of hints if it was solved with some.
    pub(super) fn sign(&self) -> String {
        match self.result() {
            TaskResult::Hinted => format!("{}{}", TaskResult::Hinted.sign(), self.hints),
            result => result.sign().into(),
        }
    }
}

impl TaskResult {
    pub(super) const ALL: [TaskResult; 6] = [
        TaskResult::Clean,
        TaskResult::Corrected,
        TaskResult::Hinted,
        TaskResult::Skipped,
        TaskResult::Failed,
        TaskResult::Untried,
    ];

    pub(super) fn is_stuck(self) -> bool {
        matches!(self, TaskResult::Skipped | TaskResult::Failed)
    }

    pub(super) fn is_solved(self) -> bool {
        matches!(
            self,
            TaskResult::Clean | TaskResult::Corrected | TaskResult::Hinted
        )
    }

    pub(super) fn id(self) -> &'static str {
        match self {
            TaskResult::Clean => "clean",
            TaskResult::Corrected => "corrected",
            TaskResult::Hinted => "hinted",
            TaskResult::Skipped => "skipped",
            TaskResult::Failed => "failed",
            TaskResult::Untried => "untried",
        }
    }

    pub(super) fn sign(self) -> &'static str {
        match self {
            TaskResult::Clean => "✓",
            TaskResult::Corrected => "(✓)",
            TaskResult::Hinted => "?",
            TaskResult::Skipped => "→",
            TaskResult::Failed => "✗",
            TaskResult::Untried => "·",
        }
    }

    pub(super) fn label(self) -> Phrase {
        match self {
            TaskResult::Clean => phrase!("report-clean"),
            TaskResult::Corrected => phrase!("report-corrected"),
            TaskResult::Hinted => phrase!("report-hinted"),
            TaskResult::Skipped => phrase!("report-skipped"),
            TaskResult::Failed => phrase!("report-failed"),
            TaskResult::Untried => phrase!("report-untried"),
        }
    }

    /// As the key under a grid has it.
    pub(super) fn key(self) -> Phrase {
        if self == TaskResult::Hinted {
            phrase!("report-hinted-key")
        } else {
            self.label()
        }
    }
}
