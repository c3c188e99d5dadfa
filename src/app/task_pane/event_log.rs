//! The answers and hints that bring a fresh task to where it is now, and no more than those.

use crate::app::bookmark::{AsText, TaskEvent};
use crate::marks::Marks;
use crate::phrase::Phrase;
use crate::rules::Board;
use crate::tutor::{Answer, Expects, StepSession};

/// No task has so many hints, and the last one is repeated.
const MOST_HINTS: usize = 8;
/// A line with more names each square twice over.
const MOST_ANSWERS_A_LINE: usize = 128;

/// How far a task has come. An answer that leaves all of this alone has changed nothing.
#[derive(PartialEq)]
struct TaskState {
    board: Board,
    plies: usize,
    marks: Marks,
    expects: Expects,
    goal: Vec<Phrase>,
    options: Vec<Phrase>,
}

impl TaskState {
    fn of(session: &StepSession) -> TaskState {
        TaskState {
            board: session.board(),
            plies: session.game().plies().len(),
            marks: session.marks(),
            expects: session.expects(),
            goal: session.goal(),
            options: session.options(),
        }
    }
}

pub(super) struct EventLog {
    events: Vec<TaskEvent>,
    state: TaskState,
}

impl EventLog {
    pub(super) fn new(session: &StepSession) -> EventLog {
        EventLog {
            events: Vec::new(),
            state: TaskState::of(session),
        }
    }

    pub(super) fn events(&self) -> &[TaskEvent] {
        &self.events
    }

    /// `session` has just judged these answers.
    pub(super) fn note_answers(
        &mut self,
        answers: &[Answer],
        is_right: bool,
        session: &StepSession,
    ) {
        if answers.is_empty() {
            return;
        }
        // Only the last try is on screen, and a right answer starts the hints afresh.
        self.events.retain(|event| match event {
            TaskEvent::Advance(_) => true,
            TaskEvent::Try(_) => false,
            TaskEvent::Hint => !is_right,
        });
        let answers = answers.iter().take(MOST_ANSWERS_A_LINE);
        let answers = answers.cloned().map(AsText).collect();
        let state = TaskState::of(session);
        self.events.push(if state == self.state {
            TaskEvent::Try(answers)
        } else {
            TaskEvent::Advance(answers)
        });
        self.state = state;
    }

    pub(super) fn note_hint(&mut self) {
        let is_hint = |event: &TaskEvent| matches!(event, TaskEvent::Hint);
        if self.events.iter().filter(|event| is_hint(event)).count() >= MOST_HINTS
            && let Some(last) = self.events.iter().rposition(is_hint)
        {
            self.events.remove(last);
        }
        self.events.push(TaskEvent::Hint);
    }
}
