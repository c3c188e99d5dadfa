//! What every kind of task has in common.

use super::answer::{Answer, Expects};
use crate::analysis::{Budget, OutOfBudget};
use crate::marks::{Animation, Marks};
use crate::notation::San;
use crate::phrase::Phrase;
use crate::rules::{Board, Game, Illegal, Move};
use crate::tutor::explain;
use crate::tutor::mistake_kind::MistakeKind;
use crate::tutor::verdict::{Explanation, Ruling, Verdict};

pub(in crate::tutor) trait Exercise: Send {
    fn game(&self) -> &Game;
    fn expects(&self) -> Expects;
    /// The goal line or the question.
    fn goal(&self) -> Vec<Phrase>;
    /// An answer of another kind than [`Exercise::expects`] names is [`Ruling::Unclear`].
    fn answer(&mut self, answer: &Answer, budget: &Budget) -> Result<Verdict, OutOfBudget>;
    /// The next answer on the shortest way to a pass.
    fn solve(&self, budget: &Budget) -> Result<Option<Answer>, OutOfBudget>;
    /// In the order given: from a general idea to the answer itself.
    fn hints(&self, budget: &Budget) -> Result<Vec<Explanation>, OutOfBudget>;

    fn board(&self) -> Board {
        *self.game().position().board()
    }

    /// What belongs to the task and stays on the board: stars, squares found, the move in question.
    fn marks(&self) -> Marks {
        Marks::default()
    }

    fn options(&self) -> Vec<Phrase> {
        Vec::new()
    }

    /// Ways to write the move, one of them right, for a learner who cannot type.
    fn spellings(&self) -> Vec<San> {
        Vec::new()
    }

    /// Moves to watch after the step's own, before answering.
    fn opening(&self) -> Animation {
        Animation::default()
    }

    /// Every first move that passes.
    fn solutions(&self, _: &Budget) -> Result<Vec<Move>, OutOfBudget> {
        Ok(Vec::new())
    }

    /// The verdict when the task has no use for this kind of answer.
    fn not_an_answer(&self) -> Result<Verdict, OutOfBudget> {
        Ok(Verdict::new(
            Ruling::Unclear,
            self.expects()
                .how_to_answer(self.game().position(), self.options().len()),
        ))
    }
}

/// An exercise that the touch-move rule can be added to.
pub(super) trait MoveExercise: Exercise {
    /// The first move of the shortest way to a pass, among the moves that are allowed.
    fn best_move_among(
        &self,
        allowed: &dyn Fn(Move) -> bool,
        budget: &Budget,
    ) -> Result<Option<Move>, OutOfBudget>;
}

/// The verdict on a move that the referee refused.
pub(super) fn refusal(illegal: &Illegal) -> Verdict {
    Verdict::illegal(
        MistakeKind::Rule(illegal.reason()),
        explain::illegal(illegal),
    )
}
