//! Things in a teacher's lesson that work, but are probably not what was meant.

use crate::analysis::{Budget, mate};
use crate::lesson::{Catalog, Goal, Lesson, Step, Task};
use crate::notation::San;
use crate::phrase::{Phrase, Value};
use crate::tutor::NamedWork;

/// Codes that people write for a built-in language, with the code that the tutor looks for.
const MISTAKEN_CODES: [(&str, &str); 4] =
    [("eng", "en"), ("fin", "fi"), ("epo", "eo"), ("tha", "th")];

pub(super) fn about_lesson(lesson: &Lesson) -> Vec<Phrase> {
    let mut doubts = language_codes(std::iter::once(&lesson.title).chain(&lesson.recap));
    let catalog = Catalog::new(None);
    for name in lesson.homework.iter().flatten() {
        // The pupils' computers may have a teacher's lessons that this one lacks.
        if !name.starts_with("own/") {
            doubts.extend(NamedWork::find(name, &catalog).err());
        }
    }
    doubts
}

pub(super) fn about_step(step: &Step, budget: &Budget) -> Vec<Phrase> {
    let mut texts: Vec<&Phrase> = [&step.say, &step.hint, &step.done]
        .into_iter()
        .flatten()
        .collect();
    if let Task::Choice(choices) = &step.task {
        for choice in choices {
            texts.push(&choice.say);
            texts.extend(&choice.why);
        }
    }
    let mut doubts = language_codes(texts.into_iter());
    if !step.is_task() && (step.hint.is_some() || step.done.is_some()) {
        doubts.push(phrase!("checker-nothing-to-solve"));
    }
    if let Task::Move {
        goal: Goal::MateIn(asked @ 2..),
        ..
    } = step.task
        && let Ok(Some(mate)) = mate::forced(step.game.position(), asked - 1, budget)
    {
        let first = San::of(step.game.position(), mate.first);
        doubts.push(phrase!(
            "checker-shorter-mate",
            asked = asked,
            moves = mate.moves,
            first = first
        ));
    }
    doubts
}

fn language_codes<'a>(texts: impl Iterator<Item = &'a Phrase>) -> Vec<Phrase> {
    let written: Vec<&str> = texts
        .flat_map(|text| &text.args)
        .flat_map(|(_, value)| codes_in(value))
        .collect();
    MISTAKEN_CODES
        .into_iter()
        .filter(|(wrong, _)| written.contains(wrong))
        .map(|(wrong, right)| phrase!("checker-language-code", word = wrong, meant = right))
        .collect()
}

fn codes_in(value: &Value) -> Vec<&str> {
    match value {
        Value::Translated(versions) => versions.iter().map(|(tag, _)| tag.as_str()).collect(),
        Value::WithMoves(_, inner) => codes_in(inner),
        Value::Phrase(phrase) => phrase
            .args
            .iter()
            .flat_map(|(_, inner)| codes_in(inner))
            .collect(),
        _ => Vec::new(),
    }
}
