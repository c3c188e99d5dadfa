//! A task as a report names it, and a wrong answer to it in a teacher's words.

use crate::app::Context;
use crate::app::lesson_edition::{SavedLesson, edition_of};
use crate::files::shown_name;
use crate::lesson::{CatalogEntry, Step};
use crate::marks::Marks;
use crate::notation::{Alphabet, San, read_fen, read_move};
use crate::phrase::Phrase;
use crate::progress::{EditionTask, LoggedAttempt, ProfileId, StepAttempt};
use crate::rules::{Attempt, CastleSide, Game, Role};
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

    /// The log does not say how far into a task an answer came. It is put in the notation of the
    /// first board only if it makes the same mistake there.
    pub(super) fn describe(&self, attempt: &StepAttempt) -> WrongAnswer {
        let mut wrong = WrongAnswer::as_stored(attempt);
        let answer = self.standard_form(&attempt.answer);
        let Some(game) = &self.game else { return wrong };
        let Some(step) = &self.step else {
            if let Ok(tried) = read_move(game, &answer, Alphabet::English) {
                wrong.show_move(game, tried);
            }
            return wrong;
        };
        let mut session = StepSession::new(step.clone());
        let options = session.options();
        let Ok(answers) = session.read_line(&answer, Alphabet::English) else {
            return wrong;
        };
        let verdict = session.answer_each(&answers);
        let reason = verdict.reason.map(MistakeKind::id);
        let is_same_mistake = verdict.is_wrong() && reason == attempt.reason.as_deref();
        match answers[..] {
            [Answer::Move(tried)] if is_same_mistake => wrong.show_move(game, tried),
            [Answer::Option(index)] if is_same_mistake && index < options.len() => {
                wrong.written = options[index].clone();
            }
            [Answer::Option(index)] => wrong.written = phrase!("report-option", number = index + 1),
            _ => {}
        }
        if is_same_mistake {
            wrong.explanation = verdict.explanation.lines;
        }
        wrong
    }
}

impl WrongAnswer {
    pub(super) fn as_stored(attempt: &StepAttempt) -> WrongAnswer {
        WrongAnswer {
            written: Phrase::verbatim(&attempt.answer),
            label: mistake_label(attempt.reason.as_deref()),
            explanation: Vec::new(),
            marks: Marks::default(),
        }
    }

    fn show_move(&mut self, game: &Game, tried: Attempt) {
        let position = game.position();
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
