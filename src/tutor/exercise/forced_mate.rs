//! `move` with a `mate-in` goal: the learner plays the mate out against the longest defence.

use super::answer::{Answer, Expects};
use super::interface::{Exercise, MoveExercise, refusal};
use super::reach_goal::goal_marks;
use super::{hints, turn};
use crate::analysis::{Budget, OutOfBudget, mate};
use crate::lesson::{Goal, Opponent};
use crate::marks::Marks;
use crate::phrase::Phrase;
use crate::rules::{Game, Move, SquareSet};
use crate::tutor::goal_line::goal_line;
use crate::tutor::judge::CandidateMove;
use crate::tutor::solver::{self, Objective, Solver};
use crate::tutor::verdict::{Explanation, Ruling, Verdict};

pub(super) struct ForcedMate {
    game: Game,
    /// The first move must meet the step's whole goal. After that, only the mate is left.
    goal: Goal,
    moves_left: u32,
}

/// The moves that a goal allows for its mate, if that is more than one.
pub(super) fn moves_to_play_out(goal: &Goal) -> Option<u32> {
    for part in goal.parts() {
        if let Goal::MateIn(moves @ 2..) = *part {
            return Some(moves);
        }
    }
    None
}

impl ForcedMate {
    pub(super) fn new(game: Game, goal: &Goal, moves: u32) -> ForcedMate {
        ForcedMate {
            game,
            goal: goal.clone(),
            moves_left: moves,
        }
    }

    fn best_move(&self, budget: &Budget) -> Result<Option<Move>, OutOfBudget> {
        // When only the mate is asked for, the mate search finds the shortest, and far sooner.
        if self.goal == Goal::MateIn(self.moves_left) {
            Ok(mate::forced(self.game.position(), self.moves_left, budget)?.map(|mate| mate.first))
        } else {
            self.best_move_among(&|_| true, budget)
        }
    }

    fn play(&mut self, mv: Move, budget: &Budget) -> Result<Verdict, OutOfBudget> {
        let played = CandidateMove::new(&self.game, mv, budget);
        let verdict = played.verdict(&self.goal)?;
        if verdict.is_wrong() {
            return Ok(verdict);
        }
        let Some(defence) = mate::defence(&played.after, self.moves_left - 1, budget)? else {
            // The opponent has no move, so this was the mate.
            self.game.push(mv);
            return Ok(verdict);
        };
        let explanation = turn::play_with_reply(&mut self.game, mv, Some(defence.reply));
        self.moves_left -= 1;
        self.goal = Goal::MateIn(self.moves_left);
        Ok(Verdict::new(Ruling::RightSoFar, explanation))
    }
}

impl MoveExercise for ForcedMate {
    fn best_move_among(
        &self,
        allowed: &dyn Fn(Move) -> bool,
        budget: &Budget,
    ) -> Result<Option<Move>, OutOfBudget> {
        let mut solver = Solver::new(Objective::Goal(&self.goal), Opponent::Best, budget);
        solver.quickest(&self.game, SquareSet::EMPTY, 1, allowed)
    }
}

impl Exercise for ForcedMate {
    fn game(&self) -> &Game {
        &self.game
    }

    fn expects(&self) -> Expects {
        Expects::Move
    }

    fn goal(&self) -> Vec<Phrase> {
        vec![goal_line(&self.goal, self.game.position(), 1)]
    }

    fn marks(&self) -> Marks {
        if self.game.position().is_checkmate() {
            return Marks::default();
        }
        goal_marks(&self.goal, SquareSet::EMPTY, false)
    }

    fn answer(&mut self, answer: &Answer, budget: &Budget) -> Result<Verdict, OutOfBudget> {
        let &Answer::Move(attempt) = answer else {
            return self.not_an_answer();
        };
        match self.game.referee(attempt) {
            Ok(mv) => self.play(mv, budget),
            Err(illegal) => Ok(refusal(&illegal)),
        }
    }

    fn solve(&self, budget: &Budget) -> Result<Option<Answer>, OutOfBudget> {
        Ok(self.best_move(budget)?.map(|mv| Answer::Move(mv.attempt())))
    }

    fn hints(&self, budget: &Budget) -> Result<Vec<Explanation>, OutOfBudget> {
        let Some(mv) = self.best_move(budget)? else {
            return Ok(Vec::new());
        };
        let idea = hints::idea_for(&self.goal, &CandidateMove::new(&self.game, mv, budget));
        Ok(hints::for_move(idea, self.game.position(), mv.attempt()))
    }

    fn solutions(&self, budget: &Budget) -> Result<Vec<Move>, OutOfBudget> {
        let objective = Objective::Goal(&self.goal);
        solver::solutions(
            objective,
            Opponent::Best,
            &self.game,
            SquareSet::EMPTY,
            1,
            budget,
        )
    }
}
