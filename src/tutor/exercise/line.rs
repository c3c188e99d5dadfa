//! A puzzle: the learner finds each move of a known line. Any other way to mate is as good.

use super::task::{Answer, Exercise, Expects, piece_then_move, refusal};
use crate::analysis::{OutOfBudget, mate};
use crate::lesson::Goal;
use crate::phrase::Phrase;
use crate::rules::{Game, Move, Position};
use crate::tutor::goal_line::goal_line;
use crate::tutor::judge::Played;
use crate::tutor::verdict::{Explanation, Ruling, Verdict};
use crate::tutor::{explain, ideas, praise};

pub(super) struct Line {
    game: Game,
    /// What is still to come: the learner's moves and the replies, in turn.
    rest: Vec<Move>,
    mates: bool,
}

impl Line {
    pub(super) fn new(game: Game, rest: Vec<Move>) -> Line {
        Line {
            mates: game.after(&rest).position().is_checkmate(),
            game,
            rest,
        }
    }

    fn moves_left(&self) -> u32 {
        self.rest.len().div_ceil(2) as u32
    }

    /// How the line goes on after this move, if the move will do.
    fn sequel(&self, mv: Move) -> Result<Option<Vec<Move>>, OutOfBudget> {
        if self.rest.first() == Some(&mv) {
            return Ok(Some(self.rest[1..].to_vec()));
        }
        let allowance = if self.mates {
            self.moves_left().clamp(1, mate::MAX_MOVES)
        } else {
            1
        };
        mating_line(self.game.position().after(mv), allowance - 1)
    }

    fn play(&mut self, mv: Move) -> Result<Verdict, OutOfBudget> {
        let Some(sequel) = self.sequel(mv)? else {
            return self.miss(mv);
        };
        let special = praise::special_move(self.game.position(), mv);
        self.game.push(mv);
        let after = *self.game.position();
        let Some((&reply, rest)) = sequel.split_first() else {
            let end = if after.is_checkmate() {
                explain::status(&after, self.game.status())
            } else {
                phrase!("puzzle-solved").into()
            };
            return Ok(Verdict::new(Ruling::Passed, special.then(end)));
        };
        self.rest = rest.to_vec();
        self.game.push(reply);
        let lines = [
            vec![phrase!("puzzle-onward")],
            explain::described(&after, reply),
        ]
        .concat();
        Ok(Verdict::new(
            Ruling::Onward,
            Explanation::from(lines).playing(&after, &[reply]),
        ))
    }

    fn miss(&self, mv: Move) -> Result<Verdict, OutOfBudget> {
        let played = Played::new(&self.game, mv);
        let is_in_reach = self.mates && self.moves_left() <= mate::MAX_MOVES;
        let least = if is_in_reach {
            Goal::MateIn(self.moves_left())
        } else {
            Goal::Safe
        };
        Ok(played
            .verdict(&least)
            .ok()
            .filter(Verdict::is_wrong)
            .unwrap_or_else(|| {
                let why = Explanation::from(phrase!("puzzle-stronger"))
                    .supposing(self.game.position(), &[mv]);
                Verdict::new(Ruling::Missed, why).because("missed-goal")
            }))
    }
}

/// The longest defence and the moves that beat it, if the side to move is mated within so many moves.
fn mating_line(position: Position, moves: u32) -> Result<Option<Vec<Move>>, OutOfBudget> {
    if position.is_checkmate() || moves == 0 {
        return Ok(position.is_checkmate().then(Vec::new));
    }
    let Some(defence) =
        mate::defence(&position, moves)?.filter(|defence| defence.mate_in.is_some())
    else {
        return Ok(None);
    };
    let position = position.after(defence.reply);
    let Some(attack) = mate::forced(&position, moves)? else {
        return Ok(None);
    };
    let rest = mating_line(position.after(attack.first), attack.moves - 1)?;
    Ok(rest.map(|rest| [vec![defence.reply, attack.first], rest].concat()))
}

impl Exercise for Line {
    fn game(&self) -> &Game {
        &self.game
    }

    fn expects(&self) -> Expects {
        Expects::Move
    }

    fn goal(&self) -> Vec<Phrase> {
        vec![if self.mates {
            goal_line(&Goal::MateIn(self.moves_left()), 1)
        } else {
            phrase!("puzzle-goal")
        }]
    }

    fn answer(&mut self, answer: &Answer) -> Result<Verdict, OutOfBudget> {
        let &Answer::Move(attempt) = answer else {
            return self.not_an_answer();
        };
        self.game
            .referee(attempt)
            .map_or_else(|illegal| Ok(refusal(&illegal)), |mv| self.play(mv))
    }

    fn solve(&self) -> Result<Option<Answer>, OutOfBudget> {
        Ok(self.rest.first().map(|mv| Answer::Move(mv.attempt())))
    }

    fn hints(&self) -> Result<Vec<Explanation>, OutOfBudget> {
        let idea = if self.mates {
            ideas::for_goal(&Goal::MateIn(self.moves_left()))
        } else {
            phrase!("puzzle-idea")
        };
        let closer = self
            .rest
            .first()
            .map(|mv| piece_then_move(self.game.position(), mv.attempt()));
        Ok([vec![idea.into()], closer.unwrap_or_default()].concat())
    }

    fn solutions(&self) -> Result<Vec<Move>, OutOfBudget> {
        let moves = self.game.position().legal_moves().into_iter();
        Ok(moves
            .filter(|&mv| matches!(self.sequel(mv), Ok(Some(_))))
            .collect())
    }
}
