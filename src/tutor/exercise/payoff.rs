//! A tactic played out: the learner finds the move, the opponent defends, and the learner takes the piece.

use super::answer::{Answer, Expects};
use super::interface::{Exercise, refusal};
use super::{hints, turn};
use crate::analysis::{Budget, OutOfBudget, exchange, material};
use crate::lesson::{Goal, Opponent};
use crate::phrase::Phrase;
use crate::rules::{Game, Move, Position, SquareSet};
use crate::tutor::goal_line::goal_line;
use crate::tutor::judge::CandidateMove;
use crate::tutor::praise;
use crate::tutor::solver::{self, Objective, Solver};
use crate::tutor::verdict::{Explanation, Ruling, Verdict};

/// A learner who is still winning after so many moves has passed, so that the drill always ends.
const MOST_MOVES: usize = 5;

pub(super) struct PlayToPayoff {
    game: Game,
    /// The motif and the points, which the first move is to meet.
    goal: Goal,
    names_motif: bool,
    /// The learner's lead in points once the tactic has paid.
    wanted_lead: i32,
    moves_made: usize,
    /// A move that carries the win on. None before the first move.
    follow_up: Option<Move>,
}

/// The opponent's best defence, and a move that still wins after it.
struct Continuation {
    reply: Move,
    follow_up: Move,
}

fn lead(position: &Position) -> i32 {
    position.board().balance(position.turn())
}

/// Whether the move takes so many points, even if the opponent takes back.
fn takes(position: &Position, mv: Move, points: i32) -> bool {
    exchange::after_move(position.board(), position.turn(), mv) >= points
}

impl PlayToPayoff {
    pub(super) fn new(game: Game, goal: &Goal) -> PlayToPayoff {
        PlayToPayoff {
            wanted_lead: lead(game.position()) + goal.points_to_win().unwrap_or(0),
            game,
            goal: goal.clone(),
            names_motif: true,
            moves_made: 0,
            follow_up: None,
        }
    }

    pub(super) fn unnamed(self) -> PlayToPayoff {
        PlayToPayoff {
            names_motif: false,
            ..self
        }
    }

    fn points_left(&self) -> i32 {
        self.wanted_lead - lead(self.game.position())
    }

    /// What the next move is judged by.
    fn asked(&self) -> Goal {
        if self.names_motif && self.moves_made == 0 {
            self.goal.clone()
        } else {
            Goal::Wins(self.points_left())
        }
    }

    fn best_move(&self, budget: &Budget) -> Result<Option<Move>, OutOfBudget> {
        if self.follow_up.is_some() {
            return Ok(self.follow_up);
        }
        let mut solver = Solver::new(Objective::Goal(&self.goal), Opponent::Best, budget);
        solver.quickest(&self.game, SquareSet::EMPTY, 1, &|_| true)
    }

    /// None if there is nothing left to play out after this winning move.
    fn continuation(&self, mv: Move, budget: &Budget) -> Result<Option<Continuation>, OutOfBudget> {
        let before = self.game.position();
        if takes(before, mv, self.points_left()) || self.moves_made + 1 == MOST_MOVES {
            return Ok(None);
        }
        let outcome = material::outcome(before, mv, self.points_left(), budget)?;
        let [reply, planned, ..] = outcome.line[..] else {
            return Ok(None);
        };
        let position = before.after(mv).after(reply);
        let points = self.wanted_lead - lead(&position);
        if points <= 0 {
            return Ok(None);
        }
        let mut candidates = position.legal_moves();
        candidates.retain(|&other| other == planned || takes(&position, other, points));
        candidates.sort_by_key(|&other| (!takes(&position, other, points), other != planned));
        for follow_up in candidates {
            if material::wins(&position, follow_up, points, budget)? {
                return Ok(Some(Continuation { reply, follow_up }));
            }
        }
        Ok(None)
    }

    /// Whether the move leaves standing a piece that could be taken now.
    fn delays(&self, played: &CandidateMove) -> bool {
        let pays = |mv: Move| takes(played.before(), mv, self.points_left());
        self.follow_up.is_some_and(pays) && !pays(played.mv) && !played.after.is_checkmate()
    }

    /// The words for the motif of the first move. What it wins is left for the learner to find.
    fn motif_lines(&self, played: &CandidateMove) -> Result<Vec<Phrase>, OutOfBudget> {
        let mut lines = Vec::new();
        if self.moves_made > 0 {
            return Ok(lines);
        }
        for part in self.goal.parts() {
            if !matches!(part, Goal::Wins(_)) && played.meets(part)? {
                lines.extend(praise::explain(played, part)?.lines);
            }
        }
        Ok(lines)
    }

    /// Nothing changes until every search is over, since a search may run out of budget.
    fn play(&mut self, mv: Move, budget: &Budget) -> Result<Verdict, OutOfBudget> {
        let played = CandidateMove::new(&self.game, mv, budget);
        let verdict = played.verdict(&self.asked())?;
        if verdict.is_wrong() {
            return Ok(verdict);
        }
        if self.delays(&played) {
            return Ok(Verdict::new(Ruling::Unclear, phrase!("payoff-take-now")));
        }
        let Some(Continuation { reply, follow_up }) = self.continuation(mv, budget)? else {
            self.game.push(mv);
            return Ok(verdict);
        };
        let praise = Explanation::from(phrase!("puzzle-onward")).then(self.motif_lines(&played)?);
        let moves = turn::play_with_reply(&mut self.game, mv, Some(reply));
        self.moves_made += 1;
        self.follow_up = Some(follow_up);
        Ok(Verdict::new(Ruling::RightSoFar, praise.then(moves)))
    }
}

impl Exercise for PlayToPayoff {
    fn game(&self) -> &Game {
        &self.game
    }

    fn expects(&self) -> Expects {
        Expects::Move
    }

    fn goal(&self) -> Vec<Phrase> {
        let position = self.game.position();
        match self.follow_up {
            Some(mv) if takes(position, mv, self.points_left()) => vec![phrase!("payoff-goal")],
            _ => vec![goal_line(&self.asked(), position, 1)],
        }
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
        let idea = if self.moves_made == 0 {
            hints::idea_for(&self.goal, &CandidateMove::new(&self.game, mv, budget))
        } else {
            phrase!("idea-wins")
        };
        Ok(hints::for_move(idea, self.game.position(), mv.attempt()))
    }

    fn solutions(&self, budget: &Budget) -> Result<Vec<Move>, OutOfBudget> {
        solver::solutions(
            Objective::Goal(&self.asked()),
            Opponent::Best,
            &self.game,
            SquareSet::EMPTY,
            1,
            budget,
        )
    }
}
