//! Tasks that are answered by choosing among options.

use super::task::{Answer, Exercise, Expects};
use crate::analysis::OutOfBudget;
use crate::marks::Marks;
use crate::phrase::Phrase;
use crate::rules::Game;
use crate::tutor::verdict::{Explanation, Ruling, Verdict};

pub(super) struct Question {
    pub(super) ask: Vec<Phrase>,
    /// Each option with what the tutor says to it. [`Ruling::Onward`] leads to the next question.
    pub(super) options: Vec<(Phrase, Verdict)>,
    pub(super) idea: Option<Explanation>,
}

pub(super) struct Quiz {
    pub(super) game: Game,
    pub(super) marks: Marks,
    /// The one being asked comes first; there is always one.
    pub(super) questions: Vec<Question>,
}

impl Quiz {
    fn right_option(&self) -> Option<usize> {
        self.questions[0]
            .options
            .iter()
            .position(|(_, verdict)| verdict.is_right())
    }
}

impl Exercise for Quiz {
    fn game(&self) -> &Game {
        &self.game
    }

    fn expects(&self) -> Expects {
        Expects::Option
    }

    fn goal(&self) -> Vec<Phrase> {
        self.questions[0].ask.clone()
    }

    fn marks(&self) -> Marks {
        self.marks.clone()
    }

    fn options(&self) -> Vec<Phrase> {
        self.questions[0]
            .options
            .iter()
            .map(|(label, _)| label.clone())
            .collect()
    }

    fn answer(&mut self, answer: &Answer) -> Result<Verdict, OutOfBudget> {
        let &Answer::Option(index) = answer else {
            return self.not_an_answer();
        };
        let Some((_, verdict)) = self.questions[0].options.get(index).cloned() else {
            return self.not_an_answer();
        };
        if verdict.ruling == Ruling::Onward && self.questions.len() > 1 {
            self.questions.remove(0);
        }
        Ok(verdict)
    }

    fn solve(&self) -> Result<Option<Answer>, OutOfBudget> {
        Ok(self.right_option().map(Answer::Option))
    }

    fn hints(&self) -> Result<Vec<Explanation>, OutOfBudget> {
        let (question, Some(right)) = (&self.questions[0], self.right_option()) else {
            return Ok(Vec::new());
        };
        let wrong = question
            .options
            .iter()
            .position(|(_, verdict)| verdict.is_wrong())
            .filter(|_| question.options.len() > 2);
        let struck_out = wrong.map(|index| phrase!("hint-not-option", number = index + 1).into());
        let given = phrase!("hint-option", number = right + 1).into();
        Ok(question
            .idea
            .clone()
            .into_iter()
            .chain(struck_out)
            .chain([given])
            .collect())
    }
}
