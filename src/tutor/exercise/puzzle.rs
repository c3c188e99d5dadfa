//! A puzzle: the learner finds each move of a known line. Any other way to mate is as good.

use super::answer::{Answer, Expects};
use super::hints;
use super::interface::{Exercise, refusal};
use crate::analysis::{Budget, OutOfBudget, mate};
use crate::lesson::Goal;
use crate::phrase::Phrase;
use crate::rules::{Game, Move, Position};
use crate::tutor::goal_line::goal_line;
use crate::tutor::judge::CandidateMove;
use crate::tutor::mistake_kind::MistakeKind;
use crate::tutor::verdict::{Explanation, Ruling, Verdict};
use crate::tutor::wrong_move::attack;
use crate::tutor::{explain, praise};

pub(super) struct SolvePuzzle {
    game: Game,
    /// What is still to come: the learner's moves and the replies, in turn.
    rest: Vec<Move>,
    ends_in_mate: bool,
}

impl SolvePuzzle {
    pub(super) fn new(game: Game, rest: Vec<Move>) -> SolvePuzzle {
        SolvePuzzle {
            ends_in_mate: game.after(&rest).position().is_checkmate(),
            game,
            rest,
        }
    }

    fn moves_left(&self) -> u32 {
        self.rest.len().div_ceil(2) as u32
    }

    /// How the line goes on after this move, if the move will do.
    fn continuation(&self, mv: Move, budget: &Budget) -> Result<Option<Vec<Move>>, OutOfBudget> {
        if self.rest.first() == Some(&mv) {
            return Ok(Some(self.rest[1..].to_vec()));
        }
        let moves_allowed = if self.ends_in_mate {
            self.moves_left().clamp(1, mate::MAX_MOVES)
        } else {
            1
        };
        mating_line(self.game.position().after(mv), moves_allowed - 1, budget)
    }

    fn play(&mut self, mv: Move, budget: &Budget) -> Result<Verdict, OutOfBudget> {
        let Some(continuation) = self.continuation(mv, budget)? else {
            return Ok(self.miss(mv, budget));
        };
        let special = praise::special_move(self.game.position(), mv);
        self.game.push(mv);
        let after = *self.game.position();
        let Some((&reply, rest)) = continuation.split_first() else {
            let end = if after.is_checkmate() {
                explain::status(&after, self.game.status())
            } else {
                phrase!("puzzle-solved").into()
            };
            return Ok(Verdict::new(Ruling::Passed, special.then(end)));
        };
        self.rest = rest.to_vec();
        self.game.push(reply);
        let explanation = Explanation::from(phrase!("puzzle-onward"))
            .then(explain::describe_move(&after, reply))
            .playing(&after, &[reply]);
        Ok(Verdict::new(Ruling::RightSoFar, explanation))
    }

    fn miss(&self, mv: Move, budget: &Budget) -> Verdict {
        let played = CandidateMove::new(&self.game, mv, budget);
        let can_search_mate = self.ends_in_mate && self.moves_left() <= mate::MAX_MOVES;
        let least = if can_search_mate {
            Goal::MateIn(self.moves_left())
        } else {
            Goal::Safe
        };
        match played.verdict(&least) {
            Ok(verdict) if verdict.is_wrong() => verdict,
            _ => {
                let why = attack::no_threat(&played)
                    .unwrap_or_default()
                    .then(phrase!("puzzle-stronger"))
                    .shown_then_taken_back(self.game.position(), &[mv]);
                Verdict::missed(MistakeKind::MissedGoal, why)
            }
        }
    }
}

/// The longest defence and the moves that beat it, if the side to move is mated within so many moves.
pub(super) fn mating_line(
    position: Position,
    moves: u32,
    budget: &Budget,
) -> Result<Option<Vec<Move>>, OutOfBudget> {
    if position.is_checkmate() {
        return Ok(Some(Vec::new()));
    }
    if moves == 0 {
        return Ok(None);
    }
    let Some(defence) =
        mate::defence(&position, moves, budget)?.filter(|defence| defence.mate_in.is_some())
    else {
        return Ok(None);
    };
    let position = position.after(defence.reply);
    let Some(attack) = mate::forced(&position, moves, budget)? else {
        return Ok(None);
    };
    let rest = mating_line(position.after(attack.first), attack.moves - 1, budget)?;
    Ok(rest.map(|rest| [vec![defence.reply, attack.first], rest].concat()))
}

impl Exercise for SolvePuzzle {
    fn game(&self) -> &Game {
        &self.game
    }

    fn expects(&self) -> Expects {
        Expects::Move
    }

    fn goal(&self) -> Vec<Phrase> {
        vec![if self.ends_in_mate {
            goal_line(&Goal::MateIn(self.moves_left()), self.game.position(), 1)
        } else {
            phrase!("puzzle-goal")
        }]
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

    fn solve(&self, _: &Budget) -> Result<Option<Answer>, OutOfBudget> {
        Ok(self.rest.first().map(|mv| Answer::Move(mv.attempt())))
    }

    fn hints(&self, budget: &Budget) -> Result<Vec<Explanation>, OutOfBudget> {
        let Some(&mv) = self.rest.first() else {
            return Ok(Vec::new());
        };
        let idea = if self.ends_in_mate {
            hints::idea_for(
                &Goal::MateIn(self.moves_left()),
                &CandidateMove::new(&self.game, mv, budget),
            )
        } else {
            phrase!("puzzle-idea")
        };
        Ok(hints::for_move(idea, self.game.position(), mv.attempt()))
    }

    fn solutions(&self, budget: &Budget) -> Result<Vec<Move>, OutOfBudget> {
        let moves = self.game.position().legal_moves().into_iter();
        Ok(moves
            .filter(|&mv| matches!(self.continuation(mv, budget), Ok(Some(_))))
            .collect())
    }
}
