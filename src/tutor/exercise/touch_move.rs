//! `move` with `touch`: the learner touches some pieces, and the first move must honour that.

use super::answer::{Answer, Expects};
use super::hints;
use super::interface::{Exercise, MoveExercise};
use crate::analysis::{Budget, OutOfBudget};
use crate::marks::{Mark, Marks};
use crate::phrase::Phrase;
use crate::rules::{Attempt, Game, Move, Obligation, Square, SquareSet};
use crate::tutor::explain;
use crate::tutor::mistake_kind::MistakeKind;
use crate::tutor::verdict::{Explanation, Ruling, Verdict};

/// Adds the touch-move rule to another exercise.
pub(super) struct TouchMove {
    inner: Box<dyn MoveExercise>,
    /// The pieces to touch, in order. Emptied once the first move is made.
    to_touch: Vec<Square>,
    touched_count: usize,
}

impl TouchMove {
    pub(super) fn new(inner: Box<dyn MoveExercise>, to_touch: &[Square]) -> TouchMove {
        TouchMove {
            inner,
            to_touch: to_touch.to_vec(),
            touched_count: 0,
        }
    }

    fn next_to_touch(&self) -> Option<Square> {
        self.to_touch.get(self.touched_count).copied()
    }

    fn obligation(&self) -> Obligation {
        Obligation::after(self.game().position(), &self.to_touch)
    }

    fn touch(&mut self, square: Square) -> Verdict {
        self.touched_count += 1;
        let piece = explain::piece_list(self.game().position().board(), SquareSet::of(square));
        Verdict::new(Ruling::RightSoFar, phrase!("touch-done", pieces = piece))
    }

    fn play(&mut self, attempt: Attempt, budget: &Budget) -> Result<Verdict, OutOfBudget> {
        // A learner who moves straight away is held to the touches all the same.
        self.touched_count = self.to_touch.len();
        let obligation = self.obligation();
        if let Ok(mv) = self.game().referee(attempt)
            && !obligation.allows(mv)
        {
            let explanation = explain::obligation(self.game().position(), obligation);
            return Ok(Verdict::illegal(MistakeKind::TouchMove, explanation));
        }
        let verdict = self.inner.answer(&Answer::Move(attempt), budget)?;
        if verdict.is_right() {
            self.to_touch.clear();
        }
        Ok(verdict)
    }
}

impl Exercise for TouchMove {
    fn game(&self) -> &Game {
        self.inner.game()
    }

    fn expects(&self) -> Expects {
        self.next_to_touch().map_or(Expects::Move, Expects::Touch)
    }

    fn goal(&self) -> Vec<Phrase> {
        match self.next_to_touch() {
            Some(square) => vec![phrase!("touch-first", square = square)],
            None => self.inner.goal(),
        }
    }

    fn marks(&self) -> Marks {
        let touched_and_next = self.to_touch.iter().copied().take(self.touched_count + 1);
        self.inner.marks().with(Mark::Note, touched_and_next)
    }

    fn answer(&mut self, answer: &Answer, budget: &Budget) -> Result<Verdict, OutOfBudget> {
        match *answer {
            Answer::Square(square) if self.next_to_touch() == Some(square) => {
                Ok(self.touch(square))
            }
            Answer::Move(attempt) => self.play(attempt, budget),
            _ => self.not_an_answer(),
        }
    }

    fn solve(&self, budget: &Budget) -> Result<Option<Answer>, OutOfBudget> {
        if let Some(square) = self.next_to_touch() {
            return Ok(Some(Answer::Square(square)));
        }
        let obligation = self.obligation();
        if obligation == Obligation::Free {
            return self.inner.solve(budget);
        }
        let best = self
            .inner
            .best_move_among(&|mv| obligation.allows(mv), budget)?;
        Ok(best.map(|mv| Answer::Move(mv.attempt())))
    }

    fn hints(&self, budget: &Budget) -> Result<Vec<Explanation>, OutOfBudget> {
        if self.to_touch.is_empty() {
            return self.inner.hints(budget);
        }
        let position = self.game().position();
        Ok(match self.solve(budget)? {
            Some(Answer::Square(square)) => vec![phrase!("hint-touch", square = square).into()],
            Some(Answer::Move(attempt)) => {
                let idea = explain::obligation(position, self.obligation());
                hints::for_move(idea, position, attempt)
            }
            _ => Vec::new(),
        })
    }

    fn solutions(&self, budget: &Budget) -> Result<Vec<Move>, OutOfBudget> {
        let obligation = self.obligation();
        let mut solutions = self.inner.solutions(budget)?;
        solutions.retain(|&mv| obligation.allows(mv));
        Ok(solutions)
    }
}
