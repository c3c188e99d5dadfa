//! `choice`: a question whose options, and the reasons against the wrong ones, the author wrote.

use super::quiz::{Quiz, QuizOption, QuizQuestion};
use crate::lesson::QuizChoice;
use crate::rules::Game;
use crate::tutor::verdict::{Explanation, Ruling, Verdict};

pub(super) fn quiz(game: Game, choices: &[QuizChoice]) -> Quiz {
    let question = QuizQuestion {
        // The step's own words ask the question.
        text: None,
        options: choices.iter().map(option).collect(),
        first_hint: None,
    };
    Quiz::new(game, vec![question])
}

fn option(choice: &QuizChoice) -> QuizOption {
    let verdict = if choice.right {
        Verdict::new(Ruling::Passed, Explanation::default())
    } else {
        let why = choice.why.clone().map(Explanation::from);
        Verdict::new(Ruling::Missed, why.unwrap_or_default())
    };
    QuizOption::new(choice.say.clone(), verdict)
}
