//! Plays every step of a lesson to prove it.

use std::collections::BTreeSet;

use crate::analysis::Allowance;
use crate::files::Problem;
use crate::lesson::{Reading, Step, Task};
use crate::phrase::Phrase;
use crate::text::Locales;
use crate::tutor::{self, Proof};

/// All the searches that prove one step, and those that prove one lesson.
const POSITIONS_FOR_A_STEP: u64 = 10_000_000;
const POSITIONS_FOR_A_LESSON: u64 = 20_000_000;

/// A task is too easy when this share of the legal moves pass, unless there are hardly any to choose from.
const TOO_EASY_PERCENT: usize = 75;
const FEWEST_MOVES_TO_JUDGE: usize = 4;

pub(crate) struct LessonCheck {
    pub(crate) reading: Reading,
    /// One for each sound step. A step that cannot be solved has none, and an error.
    pub(crate) proofs: Vec<Option<Proof>>,
    pub(crate) errors: Vec<Problem>,
    pub(crate) warnings: Vec<Problem>,
}

impl LessonCheck {
    pub(crate) fn of(reading: Reading, locales: &Locales) -> LessonCheck {
        let (mut errors, mut warnings, mut proofs) =
            (reading.problems.clone(), Vec::new(), Vec::new());
        let mut allowance = Allowance::new(POSITIONS_FOR_A_LESSON);
        for (at, step) in reading.lesson.steps.iter().enumerate() {
            let proof = prove(step, &mut allowance)
                .map_err(|why| errors.push(reading.problem_in_step(at, why)))
                .ok();
            if let Some(Proof {
                solutions,
                legal_moves,
                ..
            }) = proof.as_ref().filter(|it| is_too_easy(step, it))
            {
                let message = phrase!(
                    "checker-too-easy",
                    passing = solutions.len(),
                    legal = *legal_moves
                );
                warnings.push(reading.problem_in_step(at, message));
            }
            proofs.push(proof);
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

fn prove(step: &Step, for_lesson: &mut Allowance) -> Result<Proof, Phrase> {
    let proof =
        for_lesson.cover(|| Allowance::new(POSITIONS_FOR_A_STEP).cover(|| tutor::prove(step)));
    proof.map_err(
        |why| match why == phrase!("proof-too-deep") && for_lesson.is_spent() {
            true => phrase!("checker-lesson-too-deep"),
            false => why,
        },
    )
}

/// With several moves to spend the first matters little, and under touch-move or in check a legal move is the task.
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
fn message_problems(reading: &Reading, locales: &Locales) -> Vec<Problem> {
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
    let mut problems = Vec::new();
    let mut expect = |phrase: &Phrase, is_needed: bool, step: Option<usize>| {
        if !unused.remove(&*phrase.id) && is_needed {
            problems.push((step, phrase!("checker-message-missing", id = &*phrase.id)));
        }
    };
    [&lesson.title]
        .into_iter()
        .chain(&lesson.recap)
        .for_each(|phrase| expect(phrase, true, None));
    for (at, step) in lesson.steps.iter().enumerate() {
        let choices = if let Task::Choice(choices) = &step.task {
            &choices[..]
        } else {
            &[]
        };
        let options = choices
            .iter()
            .flat_map(|choice| [&choice.say].into_iter().chain(&choice.why));
        step.say
            .iter()
            .chain(options)
            .for_each(|phrase| expect(phrase, true, Some(at)));
        step.hint
            .iter()
            .chain(&step.done)
            .for_each(|phrase| expect(phrase, false, Some(at)));
    }
    problems.extend(
        unused
            .iter()
            .map(|id| (None, phrase!("checker-message-unused", id = id))),
    );
    let placed = |(step, message): (Option<usize>, Phrase)| match step {
        Some(step) => reading.problem_in_step(step, message),
        None => reading.problem_at_top(message),
    };
    problems.into_iter().map(placed).collect()
}
