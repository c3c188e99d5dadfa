//! Tasks that are answered by choosing among options.

use super::answer::{Answer, Expects};
use super::interface::Exercise;
use crate::analysis::{Budget, OutOfBudget};
use crate::marks::Marks;
use crate::phrase::Phrase;
use crate::rules::Game;
use crate::tutor::verdict::{Explanation, Ruling, Verdict};

pub(super) struct QuizOption {
    label: Phrase,
    /// What the tutor says to it. [`Ruling::RightSoFar`] leads to the next question.
    verdict: Verdict,
}

impl QuizOption {
    pub(super) fn new(label: Phrase, verdict: Verdict) -> QuizOption {
        QuizOption { label, verdict }
    }
}

pub(super) struct QuizQuestion {
    pub(super) text: Option<Phrase>,
    pub(super) options: Vec<QuizOption>,
    pub(super) first_hint: Option<Explanation>,
}

pub(super) struct Quiz {
    game: Game,
    marks: Marks,
    /// The one being asked comes first; there is always one.
    questions: Vec<QuizQuestion>,
}

impl Quiz {
    pub(super) fn new(game: Game, questions: Vec<QuizQuestion>) -> Quiz {
        Quiz {
            game,
            marks: Marks::default(),
            questions,
        }
    }

    pub(super) fn with_marks(self, marks: Marks) -> Quiz {
        Quiz { marks, ..self }
    }

    fn question(&self) -> &QuizQuestion {
        &self.questions[0]
    }

    fn first_option(&self, fits: fn(&Verdict) -> bool) -> Option<usize> {
        let options = &self.question().options;
        options.iter().position(|option| fits(&option.verdict))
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
        Vec::from_iter(self.question().text.clone())
    }

    fn marks(&self) -> Marks {
        self.marks.clone()
    }

    fn options(&self) -> Vec<Phrase> {
        let options = &self.question().options;
        options.iter().map(|option| option.label.clone()).collect()
    }

    fn answer(&mut self, answer: &Answer, _: &Budget) -> Result<Verdict, OutOfBudget> {
        let &Answer::Option(index) = answer else {
            return self.not_an_answer();
        };
        let Some(option) = self.question().options.get(index) else {
            return self.not_an_answer();
        };
        let verdict = option.verdict.clone();
        if verdict.ruling == Ruling::RightSoFar && self.questions.len() > 1 {
            self.questions.remove(0);
        }
        Ok(verdict)
    }

    fn solve(&self, _: &Budget) -> Result<Option<Answer>, OutOfBudget> {
        Ok(self.first_option(Verdict::is_right).map(Answer::Option))
    }

    fn hints(&self, _: &Budget) -> Result<Vec<Explanation>, OutOfBudget> {
        let Some(right) = self.first_option(Verdict::is_right) else {
            return Ok(Vec::new());
        };
        let mut hints = Vec::from_iter(self.question().first_hint.clone());
        // Striking out one of only two options would give the answer away.
        if self.question().options.len() > 2
            && let Some(wrong) = self.first_option(Verdict::is_wrong)
        {
            hints.push(phrase!("hint-not-option", number = wrong + 1).into());
        }
        hints.push(phrase!("hint-option", number = right + 1).into());
        Ok(hints)
    }
}
