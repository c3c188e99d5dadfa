//! Tasks that are solved by moving: `move`, and `play` for a draw that is then claimed.
//!
//! A move after which the task could no longer be solved is taken back at once, so a hint always exists.

use super::task::{Answer, Exercise, Expects, piece_then_move, refusal};
use crate::analysis::{OutOfBudget, mate};
use crate::lesson::{Goal, Opponent, Step};
use crate::marks::{Mark, Marks};
use crate::phrase::Phrase;
use crate::rules::{Game, Move, Obligation, Square, SquareSet};
use crate::tutor::goal_line::goal_line;
use crate::tutor::judge::Played;
use crate::tutor::solver::{Aim, Solver, stars};
use crate::tutor::verdict::{Explanation, Ruling, Verdict};
use crate::tutor::{explain, ideas, miss, praise};

#[derive(Clone)]
pub(super) struct Moving {
    game: Game,
    aim: Aim,
    opponent: Opponent,
    moves_left: u32,
    visited: SquareSet,
    /// The pieces to touch before the first move, and how many have been.
    touch: Vec<Square>,
    touched: usize,
}

/// The moves that a goal gives for mate, if the mate is to be played out.
fn moves_for_mate(goal: &Goal) -> Option<u32> {
    goal.parts().into_iter().find_map(|part| {
        if let Goal::MateIn(moves @ 2..) = part {
            Some(*moves)
        } else {
            None
        }
    })
}

impl Moving {
    pub(super) fn new(step: &Step, aim: Aim, moves: u32, touch: &[Square]) -> Moving {
        let moves_left = if matches!(&aim, Aim::Goal(goal) if moves_for_mate(goal).is_some()) {
            1
        } else {
            moves
        };
        let (game, opponent) = (step.game.clone(), step.opponent);
        Moving {
            game,
            aim,
            opponent,
            moves_left,
            visited: SquareSet::EMPTY,
            touch: touch.to_vec(),
            touched: 0,
        }
    }

    fn solver(&self) -> Solver<'_> {
        Solver::new(&self.aim, self.opponent)
    }

    fn duty(&self) -> Obligation {
        Obligation::after(self.game.position(), &self.touch)
    }

    fn stars_left(&self) -> SquareSet {
        if let Aim::Goal(goal) = &self.aim {
            stars(goal) & !self.visited
        } else {
            SquareSet::EMPTY
        }
    }

    fn may_claim(&self) -> bool {
        matches!(self.aim, Aim::Claim) && !self.game.claims().is_empty()
    }

    fn play(&mut self, mv: Move) -> Result<Verdict, OutOfBudget> {
        if !self.duty().allows(mv) {
            return Ok(Verdict::new(
                Ruling::Illegal,
                explain::obligation(self.game.position(), self.duty()),
            )
            .because("touch-move"));
        }
        let (before, mut trial) = (self.game.clone(), self.game.clone());
        let played = Played::new(&before, mv).having_visited(self.visited);
        let finishes = self.solver().finishes(&mut trial, mv, self.visited)?;
        if !finishes
            && !self
                .solver()
                .leads_there(&mut trial, mv, self.visited, self.moves_left)?
        {
            return self.dead_end(&played);
        }
        self.game.push(mv);
        self.visited = self.visited.with(mv.to());
        self.moves_left -= 1;
        self.touch.clear();
        match self.aim.clone() {
            Aim::Goal(goal) if finishes => {
                match moves_for_mate(&goal).filter(|_| !played.after.is_checkmate()) {
                    Some(moves) => {
                        (self.aim, self.moves_left) = (Aim::Goal(Goal::MateIn(moves - 1)), 1);
                        let reply = mate::defence(self.game.position(), moves - 1)?
                            .map(|defence| defence.reply);
                        Ok(self.onward(&played, reply))
                    }
                    None => played.verdict(&goal),
                }
            }
            Aim::Claim if finishes => Ok(Verdict::new(Ruling::Onward, phrase!("claim-with-move"))),
            _ => {
                let reply = self
                    .solver()
                    .best_reply(&self.game, self.visited, self.moves_left)?;
                Ok(self.onward(&played, reply))
            }
        }
    }

    fn onward(&mut self, played: &Played, reply: Option<Move>) -> Verdict {
        let mut explanation = praise::special_move(played.before(), played.mv);
        match reply {
            Some(reply) => {
                explanation
                    .lines
                    .extend(explain::described(&played.after, reply));
                explanation = explanation.playing(&played.after, &[reply]);
                self.game.push(reply);
            }
            None => self.game.pass(),
        }
        if matches!(self.aim, Aim::Goal(_)) && self.solver().is_handed_over(&self.game) {
            let drawn = self
                .game
                .claims()
                .first()
                .map(|&claim| explain::claim(claim));
            return Verdict::new(
                Ruling::Passed,
                explanation.then(
                    drawn.unwrap_or_else(|| {
                        explain::status(self.game.position(), self.game.status())
                    }),
                ),
            );
        }
        Verdict::new(Ruling::Onward, explanation)
    }

    /// Why the task cannot be finished after this move.
    fn dead_end(&self, played: &Played) -> Result<Verdict, OutOfBudget> {
        let (mv, moves) = (played.mv, self.moves_left - 1);
        let stars = self.stars_left().without(mv.to());
        let line = match &self.aim {
            Aim::Goal(goal) if moves == 0 => return played.verdict(goal),
            Aim::Claim if mv.is_irreversible() => {
                phrase!("miss-claim-reset", pawn = mv.capture().is_none())
            }
            Aim::Claim => phrase!("miss-claim"),
            Aim::Goal(_) if stars.is_empty() => phrase!("miss-out-of-moves", moves = moves),
            Aim::Goal(_) => phrase!(
                "miss-route",
                moves = moves,
                squares = stars,
                count = stars.len()
            ),
        };
        let game = self.game.after(&[mv]);
        let reply = if mv.is_irreversible() && matches!(self.aim, Aim::Claim) {
            None
        } else {
            self.solver().best_reply(&game, played.visited, moves)?
        };
        let explanation = match game.quick_status() {
            status if status.is_over() && self.opponent != Opponent::Still => {
                explain::status(game.position(), status)
            }
            _ => miss::answered(&played.after, reply.as_slice()),
        };
        let explanation = explanation.then(Explanation::new(
            line,
            Marks::default().with(Mark::Target, stars),
        ));
        let reason = if let Aim::Goal(goal) = &self.aim {
            miss::reason(goal)
        } else {
            miss::reason(&Goal::Draw)
        };
        Ok(Verdict::new(
            Ruling::Missed,
            explanation.supposing(played.before(), &[mv]),
        )
        .because(reason))
    }
}

impl Exercise for Moving {
    fn game(&self) -> &Game {
        &self.game
    }

    fn expects(&self) -> Expects {
        self.touch
            .get(self.touched)
            .map_or(Expects::Move, |&square| Expects::Touch(square))
    }

    fn goal(&self) -> Vec<Phrase> {
        match (self.expects(), &self.aim) {
            (Expects::Touch(square), _) => vec![phrase!("touch-first", square = square)],
            (_, Aim::Claim) if self.may_claim() => vec![phrase!("goal-claim-now")],
            (_, Aim::Claim) => vec![phrase!("goal-claim", moves = self.moves_left)],
            (_, Aim::Goal(Goal::Visit(_))) if !self.stars_left().is_empty() => {
                vec![goal_line(&Goal::Visit(self.stars_left()), self.moves_left)]
            }
            (_, Aim::Goal(goal)) => vec![goal_line(goal, self.moves_left)],
        }
    }

    fn marks(&self) -> Marks {
        let Aim::Goal(goal) = &self.aim else {
            return Marks::default();
        };
        let landing = goal.parts().into_iter().filter_map(|part| {
            if let Goal::To(square) = part {
                Some(*square)
            } else {
                None
            }
        });
        let marks = Marks::default()
            .with(Mark::Target, self.stars_left())
            .with(Mark::Found, stars(goal) & self.visited);
        let unreached =
            landing.filter(|&square| self.moves_left > 0 || !self.visited.contains(square));
        marks.with(Mark::Target, unreached).with(
            Mark::Note,
            self.touch.iter().copied().take(self.touched + 1),
        )
    }

    fn answer(&mut self, answer: &Answer) -> Result<Verdict, OutOfBudget> {
        match (answer, self.expects()) {
            (&Answer::Square(square), Expects::Touch(wanted)) if square == wanted => {
                self.touched += 1;
                let touched = explain::placed(self.game.position().board(), SquareSet::of(square));
                Ok(Verdict::new(
                    Ruling::Onward,
                    phrase!("touch-done", pieces = touched),
                ))
            }
            (Answer::Claim, _) if matches!(self.aim, Aim::Claim) => {
                Ok(match self.game.claims().first() {
                    Some(&claim) => Verdict::new(
                        Ruling::Passed,
                        explain::claim(claim).then(phrase!("claim-granted")),
                    ),
                    None => Verdict::new(Ruling::Missed, explain::no_claim(&self.game))
                        .because("wrong-claim"),
                })
            }
            (Answer::Move(_), _) if self.may_claim() => Ok(Verdict::new(
                Ruling::Unclear,
                phrase!("claim-before-moving"),
            )),
            (&Answer::Move(attempt), _) => {
                self.touched = self.touch.len();
                match self.game.referee(attempt) {
                    Ok(mv) => {
                        // A search that runs out half-way must leave the task as it was.
                        let mut next = self.clone();
                        next.play(mv).inspect(|_| *self = next)
                    }
                    Err(illegal) => Ok(refusal(&illegal)),
                }
            }
            _ => self.not_an_answer(),
        }
    }

    fn solve(&self) -> Result<Option<Answer>, OutOfBudget> {
        if let Expects::Touch(square) = self.expects() {
            return Ok(Some(Answer::Square(square)));
        }
        if self.may_claim() {
            return Ok(Some(Answer::Claim));
        }
        let duty = self.duty();
        let mv = match self.aim {
            Aim::Goal(Goal::MateIn(moves)) if duty == Obligation::Free => {
                mate::forced(self.game.position(), moves)?.map(|mate| mate.first)
            }
            _ => self
                .solver()
                .quickest(&self.game, self.visited, self.moves_left, |mv| {
                    duty.allows(mv)
                })?,
        };
        Ok(mv.map(|mv| Answer::Move(mv.attempt())))
    }

    fn hints(&self) -> Result<Vec<Explanation>, OutOfBudget> {
        let position = self.game.position();
        Ok(match self.solve()? {
            Some(Answer::Move(attempt)) => {
                let idea = match &self.aim {
                    _ if !self.touch.is_empty() => explain::obligation(position, self.duty()),
                    Aim::Goal(goal) => ideas::for_goal(goal).into(),
                    Aim::Claim => phrase!("idea-draw").into(),
                };
                [vec![idea], piece_then_move(position, attempt)].concat()
            }
            Some(Answer::Claim) => vec![phrase!("hint-claim").into()],
            Some(Answer::Square(square)) => vec![phrase!("hint-touch", square = square).into()],
            _ => Vec::new(),
        })
    }

    fn solutions(&self) -> Result<Vec<Move>, OutOfBudget> {
        let (mut game, duty, mut solutions) = (self.game.clone(), self.duty(), Vec::new());
        for mv in self.game.position().legal_moves() {
            if duty.allows(mv)
                && self
                    .solver()
                    .leads_there(&mut game, mv, self.visited, self.moves_left)?
            {
                solutions.push(mv);
            }
        }
        Ok(solutions)
    }
}
