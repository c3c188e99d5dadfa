//! `move`: the learner meets a goal within so many moves.
//!
//! A move after which the goal could no longer be met is taken back at once, so a hint always exists.

use super::answer::{Answer, Expects};
use super::hints;
use super::interface::{Exercise, MoveExercise, refusal};
use super::turn;
use crate::analysis::{Budget, OutOfBudget};
use crate::lesson::{Goal, Opponent, Step};
use crate::marks::{Mark, Marks};
use crate::phrase::Phrase;
use crate::rules::{Game, Move, SquareSet};
use crate::tutor::goal_line::goal_line;
use crate::tutor::judge::CandidateMove;
use crate::tutor::solver::{self, MoveOutcome, Objective, Solver, stars};
use crate::tutor::verdict::{Explanation, Ruling, Verdict};
use crate::tutor::wrong_move::dead_end::{self, DeadEnd};
use crate::tutor::{explain, miss, praise};

pub(super) struct ReachGoal {
    game: Game,
    goal: Goal,
    opponent: Opponent,
    moves_left: u32,
    /// The squares that the learner has landed on.
    visited: SquareSet,
}

impl ReachGoal {
    pub(super) fn new(step: &Step, goal: &Goal, moves: u32) -> ReachGoal {
        ReachGoal {
            game: step.game.clone(),
            goal: goal.clone(),
            opponent: step.opponent,
            moves_left: moves,
            visited: SquareSet::EMPTY,
        }
    }

    fn solver<'a>(&'a self, budget: &'a Budget) -> Solver<'a> {
        Solver::new(Objective::Goal(&self.goal), self.opponent, budget)
    }

    fn stars_left(&self) -> SquareSet {
        stars(&self.goal) & !self.visited
    }

    /// Nothing changes until every search is over, since a search may run out of budget.
    fn play(&mut self, mv: Move, budget: &Budget) -> Result<Verdict, OutOfBudget> {
        let played = CandidateMove::new(&self.game, mv, budget).having_visited(self.visited);
        let verdict = if self.moves_left == 1 {
            played.verdict_against(&self.goal, self.opponent)?
        } else {
            let mut game = self.game.clone();
            let mut solver = self.solver(budget);
            match solver.outcome(&mut game, mv, self.visited, self.moves_left)? {
                MoveOutcome::Achieved => {
                    Verdict::new(Ruling::Passed, praise::explain(&played, &self.goal)?)
                }
                MoveOutcome::StillPossible => return self.play_on(mv, budget),
                MoveOutcome::DeadEnd => self.dead_end(&played)?,
            }
        };
        if verdict.is_right() {
            self.game.push(mv);
            self.count(mv);
        }
        Ok(verdict)
    }

    fn count(&mut self, mv: Move) {
        self.visited = self.visited.with(mv.to());
        self.moves_left -= 1;
    }

    fn best_reply(&self, mv: Move, budget: &Budget) -> Result<Option<Move>, OutOfBudget> {
        let game = self.game.after(&[mv]);
        let visited = self.visited.with(mv.to());
        self.solver(budget)
            .best_reply(&game, visited, self.moves_left - 1)
    }

    /// Plays a move that is on the way to the goal, and the opponent's reply.
    fn play_on(&mut self, mv: Move, budget: &Budget) -> Result<Verdict, OutOfBudget> {
        let reply = self.best_reply(mv, budget)?;
        let explanation = turn::play_with_reply(&mut self.game, mv, reply);
        self.count(mv);
        if !self.solver(budget).is_achieved_by_reply(&self.game) {
            return Ok(Verdict::new(Ruling::RightSoFar, explanation));
        }
        let draw = match self.game.claims().first() {
            Some(&claim) => explain::claim(claim),
            None => explain::status(self.game.position(), self.game.status()),
        };
        Ok(Verdict::new(Ruling::Passed, explanation.then(draw)))
    }

    /// The fork, pin or skewer by which a piece is to be captured on a later move.
    fn intended_tactic_goal(&self, budget: &Budget) -> Result<Option<Goal>, OutOfBudget> {
        let asks_for_capture = self
            .goal
            .parts()
            .iter()
            .any(|part| matches!(part, Goal::Capture(_)));
        if !asks_for_capture || self.moves_left == 1 || self.opponent == Opponent::Still {
            return Ok(None);
        }
        let best = self.best_move_among(&|_| true, budget)?;
        Ok(best.and_then(|mv| dead_end::tactic_of(&CandidateMove::new(&self.game, mv, budget))))
    }

    /// Why the goal cannot be met after this move.
    fn dead_end(&self, played: &CandidateMove) -> Result<Verdict, OutOfBudget> {
        let dead_end = DeadEnd {
            played: *played,
            goal: &self.goal,
            opponent: self.opponent,
            moves: self.moves_left - 1,
            tactic: self.intended_tactic_goal(played.budget)?,
        };
        let explanation = dead_end
            .explain()?
            .shown_then_taken_back(played.before(), &[played.mv]);
        Ok(Verdict::missed(miss::mistake_kind(&self.goal), explanation))
    }
}

/// The stars of a goal, collected or not, and the square that it asks the learner to land on.
pub(super) fn goal_marks(goal: &Goal, visited: SquareSet, is_over: bool) -> Marks {
    let mut marks = Marks::default()
        .with(Mark::Target, stars(goal) & !visited)
        .with(Mark::Found, stars(goal) & visited);
    for part in goal.parts() {
        if let Goal::To(square) = *part
            && !(is_over && visited.contains(square))
        {
            marks = marks.with(Mark::Target, [square]);
        }
    }
    marks
}

impl MoveExercise for ReachGoal {
    fn best_move_among(
        &self,
        allowed: &dyn Fn(Move) -> bool,
        budget: &Budget,
    ) -> Result<Option<Move>, OutOfBudget> {
        self.solver(budget)
            .quickest(&self.game, self.visited, self.moves_left, allowed)
    }
}

impl Exercise for ReachGoal {
    fn game(&self) -> &Game {
        &self.game
    }

    fn expects(&self) -> Expects {
        Expects::Move
    }

    fn goal(&self) -> Vec<Phrase> {
        if matches!(self.goal, Goal::Visit(_)) && !self.stars_left().is_empty() {
            vec![goal_line(
                &Goal::Visit(self.stars_left()),
                self.game.position(),
                self.moves_left,
            )]
        } else {
            vec![goal_line(&self.goal, self.game.position(), self.moves_left)]
        }
    }

    fn marks(&self) -> Marks {
        goal_marks(&self.goal, self.visited, self.moves_left == 0)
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
        let best = self.best_move_among(&|_| true, budget)?;
        Ok(best.map(|mv| Answer::Move(mv.attempt())))
    }

    fn hints(&self, budget: &Budget) -> Result<Vec<Explanation>, OutOfBudget> {
        let Some(mv) = self.best_move_among(&|_| true, budget)? else {
            return Ok(Vec::new());
        };
        let tactic = self.intended_tactic_goal(budget)?;
        let idea = hints::idea_for(
            tactic.as_ref().unwrap_or(&self.goal),
            &CandidateMove::new(&self.game, mv, budget),
        );
        Ok(hints::for_move(idea, self.game.position(), mv.attempt()))
    }

    fn solutions(&self, budget: &Budget) -> Result<Vec<Move>, OutOfBudget> {
        let objective = Objective::Goal(&self.goal);
        solver::solutions(
            objective,
            self.opponent,
            &self.game,
            self.visited,
            self.moves_left,
            budget,
        )
    }
}
