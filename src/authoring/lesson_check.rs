//! Plays every step of a lesson to prove it.

use std::collections::BTreeSet;

use super::doubts;
use super::line_warnings::line_warnings;
use crate::analysis::Budget;
use crate::files::Problem;
use crate::lesson::{ParsedLesson, Step, Task};
use crate::phrase::Phrase;
use crate::text::Locales;
use crate::tutor::{self, Proof};

/// How many positions may be searched to prove one lesson.
const POSITIONS_FOR_A_LESSON: u64 = 40_000_000;

/// For doubts about its lines. They have their own budget, so that they never cause an error.
const POSITIONS_FOR_WARNINGS: u64 = 40_000_000;

/// A task is too easy when this share of the legal moves pass, unless there are hardly any to choose from.
const TOO_EASY_PERCENT: usize = 75;
const FEWEST_MOVES_TO_JUDGE: usize = 4;

pub(crate) struct LessonCheck {
    pub(crate) reading: ParsedLesson,
    /// One for each sound step. A step that cannot be solved has none, and an error.
    pub(crate) proofs: Vec<Option<Proof>>,
    pub(crate) errors: Vec<Problem>,
    pub(crate) warnings: Vec<Problem>,
}

impl LessonCheck {
    pub(crate) fn of(reading: ParsedLesson, locales: &Locales) -> LessonCheck {
        LessonCheck::within(reading, locales, &Budget::new(POSITIONS_FOR_A_LESSON))
    }

    pub(crate) fn within(reading: ParsedLesson, locales: &Locales, budget: &Budget) -> LessonCheck {
        let mut errors = reading.problems.clone();
        let mut warnings = Vec::new();
        let mut proofs = Vec::new();
        let for_warnings = Budget::new(POSITIONS_FOR_WARNINGS.min(budget.left()));
        for (at, step) in reading.lesson.steps.iter().enumerate() {
            if let Task::Script(script) = &step.task {
                for doubt in line_warnings(&step.game, script, &for_warnings) {
                    warnings.push(reading.problem_in_step(at, doubt));
                }
            }
            match prove(step, budget) {
                Ok(proof) => {
                    if is_too_easy(step, &proof) {
                        let message = phrase!(
                            "checker-too-easy",
                            passing = proof.solutions.len(),
                            legal = proof.legal_moves
                        );
                        warnings.push(reading.problem_in_step(at, message));
                    }
                    proofs.push(Some(proof));
                }
                Err(why) => {
                    errors.push(reading.problem_in_step(at, why));
                    proofs.push(None);
                }
            }
        }
        // The course is written for today's search. A teacher's lesson may be older.
        if !reading.has_builtin_words {
            for doubt in doubts::about_lesson(&reading.lesson) {
                warnings.push(reading.problem_at_top(doubt));
            }
            for (at, step) in reading.lesson.steps.iter().enumerate() {
                for doubt in doubts::about_step(step, &for_warnings) {
                    warnings.push(reading.problem_in_step(at, doubt));
                }
                for message in tutor::corrections(step, budget).unwrap_or_default() {
                    warnings.push(reading.problem_in_step(at, message));
                }
            }
            warnings.sort_by_key(|problem| (problem.line, problem.column));
        }
        if reading.has_builtin_words && reading.problems.is_empty() {
            errors.extend(message_problems(&reading, locales));
        }
        errors.sort_by_key(|problem| (problem.line, problem.column));
        LessonCheck {
            reading,
            proofs,
            errors,
            warnings,
        }
    }

    pub(crate) fn steps(&self) -> impl Iterator<Item = (&Step, Option<&Proof>)> {
        self.reading
            .lesson
            .steps
            .iter()
            .zip(self.proofs.iter().map(Option::as_ref))
    }
}

fn prove(step: &Step, for_lesson: &Budget) -> Result<Proof, Phrase> {
    match tutor::prove_within(step, for_lesson) {
        Err(why) if why == phrase!("proof-too-deep") && for_lesson.is_spent() => {
            Err(phrase!("checker-lesson-too-deep"))
        }
        proof => proof,
    }
}

/// Only a task of one move can be too easy. Under touch-move or in check, finding any legal move
/// is the task, so those are left out too.
fn is_too_easy(step: &Step, proof: &Proof) -> bool {
    let Task::Move {
        moves: 1, touch, ..
    } = &step.task
    else {
        return false;
    };
    let is_exempt = !touch.is_empty() || step.game.position().is_check();
    let is_most = 100 * proof.solutions.len() >= TOO_EASY_PERCENT * proof.legal_moves;
    !is_exempt && proof.legal_moves >= FEWEST_MOVES_TO_JUDGE && is_most
}

/// A built-in lesson's English messages must all exist, and all be used.
fn message_problems(reading: &ParsedLesson, locales: &Locales) -> Vec<Problem> {
    let lesson = &reading.lesson;
    let is_own = |name: &String| name.split('.').next() == Some(&lesson.title.id);
    let titles = locales
        .english_names(&lesson.title.id)
        .into_iter()
        .filter(is_own);
    let mut unused: BTreeSet<_> = locales
        .english_names(&format!("{}_", lesson.id))
        .into_iter()
        .chain(titles)
        .collect();
    let missing = |phrase: &Phrase| phrase!("checker-message-missing", id = &*phrase.id);
    let mut problems = Vec::new();
    for phrase in std::iter::once(&lesson.title).chain(&lesson.recap) {
        if !unused.remove(&*phrase.id) {
            problems.push(reading.problem_at_top(missing(phrase)));
        }
    }
    for (at, step) in lesson.steps.iter().enumerate() {
        let mut required: Vec<&Phrase> = step.say.iter().collect();
        if let Task::Choice(choices) = &step.task {
            for choice in choices {
                required.push(&choice.say);
                required.extend(&choice.why);
            }
        }
        for phrase in required {
            if !unused.remove(&*phrase.id) {
                problems.push(reading.problem_in_step(at, missing(phrase)));
            }
        }
        for optional in step.hint.iter().chain(&step.done) {
            unused.remove(&*optional.id);
        }
    }
    for id in &unused {
        problems.push(reading.problem_at_top(phrase!("checker-message-unused", id = id)));
    }
    problems
}
