//! `play` for a draw: the learner reaches a position in which a draw may be claimed, and claims it.

use super::answer::{Answer, Expects};
use super::interface::{Exercise, refusal};
use super::{hints, turn};
use crate::analysis::{Budget, OutOfBudget};
use crate::lesson::{Opponent, Step};
use crate::phrase::Phrase;
use crate::rules::{Game, Move, SquareSet};
use crate::tutor::explain;
use crate::tutor::judge::CandidateMove;
use crate::tutor::mistake_kind::MistakeKind;
use crate::tutor::solver::{self, MoveOutcome, Objective, Solver};
use crate::tutor::verdict::{Explanation, Ruling, Verdict};
use crate::tutor::wrong_move::draw;

/// Where the learner has landed matters only to tasks with stars.
const NO_SQUARES: SquareSet = SquareSet::EMPTY;

pub(super) struct ClaimDraw {
    game: Game,
    opponent: Opponent,
    moves_left: u32,
}

impl ClaimDraw {
    pub(super) fn new(step: &Step, moves: u32) -> ClaimDraw {
        ClaimDraw {
            game: step.game.clone(),
            opponent: step.opponent,
            moves_left: moves,
        }
    }

    fn solver<'a>(&self, budget: &'a Budget) -> Solver<'a> {
        Solver::new(Objective::Claim, self.opponent, budget)
    }

    fn may_claim(&self) -> bool {
        !self.game.claims().is_empty()
    }

    fn claim(&self) -> Verdict {
        match self.game.claims().first() {
            Some(&claim) => {
                let granted = explain::claim(claim).then(phrase!("claim-granted"));
                Verdict::new(Ruling::Passed, granted)
            }
            None => Verdict::missed(MistakeKind::WrongClaim, explain::no_claim(&self.game)),
        }
    }

    fn play(&mut self, mv: Move, budget: &Budget) -> Result<Verdict, OutOfBudget> {
        let mut game = self.game.clone();
        let mut solver = self.solver(budget);
        let explanation = match solver.outcome(&mut game, mv, NO_SQUARES, self.moves_left)? {
            MoveOutcome::Achieved => {
                self.game.push(mv);
                phrase!("claim-with-move").into()
            }
            MoveOutcome::StillPossible => {
                let reply = self.best_reply(mv, budget)?;
                turn::play_with_reply(&mut self.game, mv, reply)
            }
            MoveOutcome::DeadEnd => return self.dead_end(mv, budget),
        };
        self.moves_left -= 1;
        Ok(Verdict::new(Ruling::RightSoFar, explanation))
    }

    fn best_reply(&self, mv: Move, budget: &Budget) -> Result<Option<Move>, OutOfBudget> {
        self.solver(budget)
            .best_reply(&self.game.after(&[mv]), NO_SQUARES, self.moves_left - 1)
    }

    /// Why no draw can be claimed in time after this move.
    fn dead_end(&self, mv: Move, budget: &Budget) -> Result<Verdict, OutOfBudget> {
        let played = CandidateMove::new(&self.game, mv, budget);
        let status = self.game.after(&[mv]).quick_status();
        let explanation = if status.is_over() && self.opponent != Opponent::Still {
            explain::status(&played.after, status)
        } else {
            draw::no_claim_in_time(&played, self.best_reply(mv, budget)?)
        };
        let explanation = explanation.shown_then_taken_back(played.before(), &[mv]);
        Ok(Verdict::missed(MistakeKind::MissedDraw, explanation))
    }
}

impl Exercise for ClaimDraw {
    fn game(&self) -> &Game {
        &self.game
    }

    fn expects(&self) -> Expects {
        Expects::Move
    }

    fn goal(&self) -> Vec<Phrase> {
        if self.may_claim() {
            vec![phrase!("goal-claim-now")]
        } else {
            vec![phrase!("goal-claim", moves = self.moves_left)]
        }
    }

    fn answer(&mut self, answer: &Answer, budget: &Budget) -> Result<Verdict, OutOfBudget> {
        match *answer {
            Answer::Claim => Ok(self.claim()),
            Answer::Move(_) if self.may_claim() => Ok(Verdict::new(
                Ruling::Unclear,
                phrase!("claim-before-moving"),
            )),
            Answer::Move(attempt) => match self.game.referee(attempt) {
                Ok(mv) => self.play(mv, budget),
                Err(illegal) => Ok(refusal(&illegal)),
            },
            Answer::Square(_) | Answer::Option(_) | Answer::Writing(..) => self.not_an_answer(),
        }
    }

    fn solve(&self, budget: &Budget) -> Result<Option<Answer>, OutOfBudget> {
        if self.may_claim() {
            return Ok(Some(Answer::Claim));
        }
        let best =
            self.solver(budget)
                .quickest(&self.game, NO_SQUARES, self.moves_left, &|_| true)?;
        Ok(best.map(|mv| Answer::Move(mv.attempt())))
    }

    fn hints(&self, budget: &Budget) -> Result<Vec<Explanation>, OutOfBudget> {
        if self.may_claim() {
            return Ok(vec![phrase!("hint-claim").into()]);
        }
        let Some(Answer::Move(attempt)) = self.solve(budget)? else {
            return Ok(Vec::new());
        };
        let idea = hints::claim_idea(&self.game, self.moves_left);
        Ok(hints::for_move(idea, self.game.position(), attempt))
    }

    fn solutions(&self, budget: &Budget) -> Result<Vec<Move>, OutOfBudget> {
        solver::solutions(
            Objective::Claim,
            self.opponent,
            &self.game,
            NO_SQUARES,
            self.moves_left,
            budget,
        )
    }
}
