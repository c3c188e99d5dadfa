//! A task as a report names it, and a wrong answer to it in a teacher's words.

use crate::app::Context;
use crate::app::lesson_edition::{SavedLesson, edition_of};
use crate::files::shown_name;
use crate::lesson::{CatalogEntry, Step, Task};
use crate::marks::Marks;
use crate::notation::{Alphabet, San, read_fen, read_move};
use crate::phrase::Phrase;
use crate::progress::{EditionTask, LoggedAttempt, ProfileId, StepAttempt};
use crate::rules::{Attempt, CastleSide, Game, Position, Role};
use crate::tutor::{Answer, MistakeKind, StepSession, explain};

pub(super) struct ReportTask {
    pub(super) id: String,
    /// As the pupil's screen counts the steps.
    pub(super) number: usize,
    pub(super) words: String,
    fingerprint: Option<u32>,
    /// None if only the first release's outline of the lesson is here.
    pub(super) game: Option<Game>,
    /// None if the lesson's file is not here.
    pub(super) step: Option<Step>,
}

pub(super) struct WrongAnswer {
    /// A move in notation, an option in words, or else what was typed.
    pub(super) written: Phrase,
    /// The kind of mistake, in a few words.
    pub(super) label: Phrase,
    /// What the tutor says to it, if it can be judged again.
    pub(super) explanation: Vec<Phrase>,
    pub(super) marks: Marks,
    /// Where a move was tried, if that is known.
    pub(super) position: Option<Position>,
}

impl ReportTask {
    /// From the lesson itself, or else from what these pupils' progress tells of it.
    pub(super) fn all_of(
        entry: &CatalogEntry,
        pupils: &[ProfileId],
        cx: &Context,
    ) -> Vec<ReportTask> {
        if let Ok(lesson) = entry.load() {
            let tasks = edition_of(&lesson, &cx.text).tasks.into_iter();
            let steps = lesson.steps.into_iter().filter(Step::is_task);
            return tasks
                .zip(steps)
                .map(|(task, step)| ReportTask::new(task, Some(step)))
                .collect();
        }
        match SavedLesson::find(&entry.key, pupils, cx) {
            Some(SavedLesson::Edition(edition)) => {
                let tasks = edition.tasks.into_iter();
                tasks.map(|task| ReportTask::new(task, None)).collect()
            }
            Some(SavedLesson::Outline { tasks, .. }) => (1..)
                .zip(tasks)
                .map(|(number, id)| ReportTask::of_id(number, id))
                .collect(),
            None => Vec::new(),
        }
    }

    fn new(task: EditionTask, step: Option<Step>) -> ReportTask {
        let game = match &step {
            Some(step) => Some(step.game.clone()),
            None => read_fen(&task.fen).ok().map(Game::new),
        };
        ReportTask {
            id: task.id,
            number: task.number,
            words: shown_name(&task.words),
            fingerprint: Some(task.fingerprint),
            game,
            step,
        }
    }

    fn of_id(number: usize, id: String) -> ReportTask {
        let is_hash = id.starts_with("step-");
        ReportTask {
            words: if is_hash {
                String::new()
            } else {
                shown_name(&id)
            },
            id,
            number,
            fingerprint: None,
            game: None,
            step: None,
        }
    }

    pub(super) fn name(&self) -> Phrase {
        if self.words.is_empty() {
            return phrase!("report-step", number = self.number);
        }
        phrase!(
            "report-step-words",
            number = self.number,
            words = &self.words
        )
    }

    /// Whether the attempt was at this very task, and not at another that once had its id.
    pub(super) fn is_target_of(&self, logged: &LoggedAttempt) -> bool {
        let is_same = match (self.fingerprint, logged.fingerprint) {
            (Some(now), Some(then)) => now == then,
            _ => true,
        };
        logged.attempt.step == self.id && is_same
    }

    /// Castling is stored as `O-O` if it was typed and as `e1g1` if it was clicked. Here both are `O-O`.
    pub(super) fn standard_form(&self, answer: &str) -> String {
        if let Some(game) = &self.game {
            let side = game.position().turn();
            let home = CastleSide::king_from(side);
            for wing in CastleSide::ALL {
                if game.position().board().king(side) == Some(home)
                    && answer == format!("{home}{}", wing.king_to(side))
                {
                    return Answer::Move(Attempt::Castle(wing)).line();
                }
            }
        }
        answer.to_owned()
    }

    /// The log does not say how far into a task an answer came. It is placed at the first point of
    /// the solution where it makes the same mistake.
    pub(super) fn describe(&self, attempt: &StepAttempt) -> WrongAnswer {
        let mut wrong = WrongAnswer::as_stored(attempt);
        let answer = self.standard_form(&attempt.answer);
        let Some(step) = &self.step else {
            if let Some(game) = &self.game
                && let Ok(tried) = read_move(game, &answer, Alphabet::English)
                && fits_board(game, tried, attempt)
            {
                wrong.show_move(game, tried);
            }
            return wrong;
        };
        let solution = set_solution(step);
        for given in 0..solution.len().max(1) {
            let mut session = StepSession::new(step.clone());
            session.answer_each(&solution[..given]);
            if wrong.judge_again(session, &answer, attempt) {
                return wrong;
            }
        }
        if let Ok(number) = answer.parse::<u8>() {
            wrong.written = phrase!("report-option", number = number);
        }
        wrong
    }
}

/// Whether the move is legal there, or illegal for the same reason, as it was when it was tried.
fn fits_board(game: &Game, tried: Attempt, attempt: &StepAttempt) -> bool {
    let kind = attempt.reason.as_deref().and_then(MistakeKind::from_id);
    match game.referee(tried) {
        Ok(_) => !matches!(kind, Some(MistakeKind::Rule(_))),
        Err(illegal) => kind == Some(MistakeKind::Rule(illegal.reason())),
    }
}

/// The answers that every pupil must give, in turn. Empty if each may find their own way.
fn set_solution(step: &Step) -> Vec<Answer> {
    let mut answers = Vec::new();
    if matches!(step.task, Task::Script(_) | Task::Line(_) | Task::Legal(_)) {
        let mut session = StepSession::new(step.clone());
        while let Ok(Some(answer)) = session.solve() {
            if !session.answer(&answer).is_right() {
                break;
            }
            answers.push(answer);
        }
    }
    answers
}

impl WrongAnswer {
    pub(super) fn as_stored(attempt: &StepAttempt) -> WrongAnswer {
        WrongAnswer {
            written: Phrase::verbatim(&attempt.answer),
            label: mistake_label(attempt.reason.as_deref()),
            explanation: Vec::new(),
            marks: Marks::default(),
            position: None,
        }
    }

    /// Returns false, and changes nothing, unless the answer makes the same mistake here.
    fn judge_again(
        &mut self,
        mut session: StepSession,
        answer: &str,
        attempt: &StepAttempt,
    ) -> bool {
        let game = session.game().clone();
        let options = session.options();
        let Ok(answers) = session.read_line(answer, Alphabet::English) else {
            return false;
        };
        let verdict = session.answer_each(&answers);
        if !verdict.is_wrong() || verdict.reason.map(MistakeKind::id) != attempt.reason.as_deref() {
            return false;
        }
        match answers[..] {
            [Answer::Move(tried)] => self.show_move(&game, tried),
            [Answer::Option(index)] if index < options.len() => {
                self.written = options[index].clone()
            }
            _ => {}
        }
        self.explanation = verdict.explanation.lines;
        true
    }

    fn show_move(&mut self, game: &Game, tried: Attempt) {
        let position = game.position();
        self.position = Some(*position);
        self.marks = explain::move_label_with_arrow(position, tried).marks;
        if let Ok(mv) = game.referee(tried) {
            self.written = Phrase::verbatim(San::of(position, mv));
        } else if let Attempt::Step {
            from,
            to,
            promotion,
        } = tried
        {
            // A forbidden move has no short form, so both its squares are given.
            let role = position.board().role_at(from);
            self.written = Phrase::verbatim(San {
                role: role.filter(|&role| role != Role::Pawn),
                file: Some(from.file()),
                rank: Some(from.rank()),
                to: Some(to),
                promotion,
                ..San::default()
            });
        }
    }
}

pub(super) fn mistake_label(reason: Option<&str>) -> Phrase {
    let kind = reason.and_then(MistakeKind::from_id);
    kind.unwrap_or(MistakeKind::MissedGoal).label()
}
