//! `try`: the learner runs into a rule on purpose.

use super::answer::{Answer, Expects};
use super::hints;
use super::interface::Exercise;
use crate::analysis::{Budget, OutOfBudget};
use crate::marks::Marks;
use crate::phrase::Phrase;
use crate::rules::{Attempt, Game, Illegal};
use crate::tutor::explain;
use crate::tutor::verdict::{Explanation, Ruling, Verdict};

pub(super) struct TryIllegal {
    game: Game,
    attempt: Attempt,
}

impl TryIllegal {
    pub(super) fn new(game: Game, attempt: Attempt) -> TryIllegal {
        TryIllegal { game, attempt }
    }

    /// The same piece running into the same rule teaches the same thing.
    fn is_the_lesson(&self, tried: &Illegal) -> bool {
        let Err(asked) = self.game.referee(self.attempt) else {
            return false;
        };
        let origin = |illegal: &Illegal| illegal.path.map(|(from, _)| from);
        asked.reason == tried.reason
            && origin(&asked) == origin(tried)
            && asked.castle == tried.castle
    }
}

impl Exercise for TryIllegal {
    fn game(&self) -> &Game {
        &self.game
    }

    fn expects(&self) -> Expects {
        Expects::Move
    }

    fn goal(&self) -> Vec<Phrase> {
        vec![phrase!(
            "goal-try",
            words = explain::move_label(self.game.position(), self.attempt)
        )]
    }

    fn marks(&self) -> Marks {
        explain::move_label_with_arrow(self.game.position(), self.attempt).marks
    }

    fn answer(&mut self, answer: &Answer, _: &Budget) -> Result<Verdict, OutOfBudget> {
        let &Answer::Move(attempt) = answer else {
            return self.not_an_answer();
        };
        Ok(match self.game.referee(attempt) {
            Err(tried) if self.is_the_lesson(&tried) => {
                Verdict::new(Ruling::Passed, explain::illegal(&tried))
            }
            Err(tried) => Verdict::new(
                Ruling::Unclear,
                explain::illegal(&tried).then(phrase!("try-another")),
            ),
            Ok(_) => Verdict::new(Ruling::Unclear, phrase!("try-was-legal")),
        })
    }

    fn solve(&self, _: &Budget) -> Result<Option<Answer>, OutOfBudget> {
        Ok(Some(Answer::Move(self.attempt)))
    }

    fn hints(&self, _: &Budget) -> Result<Vec<Explanation>, OutOfBudget> {
        Ok(hints::piece_then_move(self.game.position(), self.attempt))
    }
}
