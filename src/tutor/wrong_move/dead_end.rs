//! Why a goal can no longer be met in the moves that are left.

use super::{attack, loss, special_move};
use crate::analysis::OutOfBudget;
use crate::analysis::geometry::{self, LineupKind};
use crate::lesson::{Goal, Opponent};
use crate::marks::{Mark, Marks};
use crate::rules::{Attempt, Game, Reason, Role, SquareSet};
use crate::tutor::explain;
use crate::tutor::judge::CandidateMove;
use crate::tutor::solver::{self, Objective, Solver};
use crate::tutor::verdict::Explanation;

/// How many moves beyond the limit are searched, to say how long the way would be.
const EXTRA_MOVES: u32 = 3;
/// If that search takes more positions than this, the way is told without its length.
const POSITIONS_FOR_COUNTING: u64 = 200_000;

pub(in crate::tutor) struct DeadEnd<'a> {
    pub(in crate::tutor) played: CandidateMove<'a>,
    pub(in crate::tutor) goal: &'a Goal,
    pub(in crate::tutor) opponent: Opponent,
    /// The moves that are left after this one.
    pub(in crate::tutor) moves: u32,
    /// The tactic by which the task is solved, if it is one.
    pub(in crate::tutor) tactic: Option<Goal>,
}

impl DeadEnd<'_> {
    pub(in crate::tutor) fn explain(&self) -> Result<Explanation, OutOfBudget> {
        let after = &self.played.after;
        let status = self.played.game.after(&[self.played.mv]).quick_status();
        if status.is_over() && self.opponent != Opponent::Still {
            return Ok(explain::status(after, status));
        }
        let missed_tactic = self.missed_tactic()?;
        if let Some(mut loss) = loss::explain_serious_loss(&self.played, self.opponent) {
            loss.lines.extend(missed_tactic.unwrap_or_default().lines);
            return Ok(loss);
        }
        if let Some(missed) = missed_tactic {
            return Ok(missed);
        }
        // A check must be answered, so the opponent cannot be thought of as standing still.
        if after.is_check() && self.opponent != Opponent::Still {
            return self.spoiled_by_reply();
        }
        if let Some(passed) = self.star_behind_pawn() {
            return Ok(passed);
        }
        let game = self.game_with_opponent_still();
        let needed = self.played.budget.limit(POSITIONS_FOR_COUNTING, |budget| {
            let mut solver = Solver::new(Objective::Goal(self.goal), Opponent::Still, budget);
            solver.shortest_length(
                &mut game.clone(),
                self.played.visited,
                1..=self.moves + EXTRA_MOVES,
            )
        });
        let obstacle = self.obstacle(&game);
        let why = match (obstacle, needed) {
            (_, Ok(Some(needed))) if needed <= self.moves => return self.spoiled_by_reply(),
            (obstacle, Ok(Some(needed))) => {
                let count = phrase!("miss-too-far", needed = needed, moves = self.moves);
                obstacle.unwrap_or_default().then(count)
            }
            (Some(obstacle), _) => obstacle,
            (None, _) => self.out_of_moves(),
        };
        let stars = Marks::default().with(Mark::Target, self.stars_left());
        Ok(Explanation {
            marks: why.marks.and(&stars),
            ..why
        })
    }

    fn game_with_opponent_still(&self) -> Game {
        let mut game = self.played.game.after(&[self.played.mv]);
        game.pass();
        game
    }

    fn stars_left(&self) -> SquareSet {
        solver::stars(self.goal) & !self.played.visited
    }

    fn out_of_moves(&self) -> Explanation {
        let stars = self.stars_left();
        if stars.is_empty() {
            phrase!("miss-out-of-moves", moves = self.moves).into()
        } else {
            phrase!(
                "miss-route",
                moves = self.moves,
                squares = stars,
                count = stars.len()
            )
            .into()
        }
    }

    fn spoiled_by_reply(&self) -> Result<Explanation, OutOfBudget> {
        let game = self.played.game.after(&[self.played.mv]);
        let mut solver = Solver::new(
            Objective::Goal(self.goal),
            self.opponent,
            self.played.budget,
        );
        let reply = solver.best_reply(&game, self.played.visited, self.moves)?;
        Ok(
            explain::opponent_answers(&self.played.after, reply.as_slice())
                .then(self.out_of_moves()),
        )
    }

    fn missed_tactic(&self) -> Result<Option<Explanation>, OutOfBudget> {
        let Some(tactic) = &self.tactic else {
            return Ok(None);
        };
        let played = &self.played;
        if played.meets(tactic)? {
            return Ok(None);
        }
        Ok(Some(if *tactic == Goal::Fork {
            attack::no_fork(played.after.board(), played.mv.to())
        } else if *tactic == Goal::Pin {
            attack::no_new_lineup(played, LineupKind::Pin)
        } else {
            attack::no_new_lineup(played, LineupKind::Skewer)
        }))
    }

    /// What stands in the way. In `game` the move is made and it is the learner's turn again.
    fn obstacle(&self, game: &Game) -> Option<Explanation> {
        for part in self.goal.parts() {
            if let Goal::Castle(wing) = *part {
                return special_move::castling_obstacle(&self.played, wing);
            }
        }
        self.star_obstacle(game)
    }

    /// A star that the learner's only piece, a pawn, has gone past.
    fn star_behind_pawn(&self) -> Option<Explanation> {
        let us = self.played.before().turn();
        let square = self.played.mv.to();
        let board = self.played.after.board();
        if board.side(us).has_several() || board.role_at(square) != Some(Role::Pawn) {
            return None;
        }
        let star = self
            .stars_left()
            .iter()
            .find(|star| us.rank(star.rank()) <= us.rank(square.rank()))?;
        let line = phrase!("miss-star-behind", square = square, star = star);
        Some(Explanation::new(
            line,
            Marks::default().with(Mark::Target, [star]),
        ))
    }

    fn star_obstacle(&self, game: &Game) -> Option<Explanation> {
        let from = self.played.mv.to();
        let stars = self.stars_left();
        for star in stars {
            // With a move to spare, the way to one particular star need not be the trouble.
            if stars.len() < self.moves as usize && stars.has_several() {
                continue;
            }
            let attempt = Attempt::Step {
                from,
                to: star,
                promotion: None,
            };
            if let Err(illegal) = game.referee(attempt)
                && illegal.reason() != Reason::WrongShape
            {
                let line = phrase!("miss-star-next", square = from, star = star);
                return Some(Explanation::from(line).then(explain::illegal(&illegal)));
            }
        }
        None
    }
}

/// The fork, pin or skewer that a right move makes on two pieces worth more than pawns.
pub(in crate::tutor) fn tactic_of(played: &CandidateMove) -> Option<Goal> {
    let board = played.after.board();
    let pawns = board.all(Role::Pawn);
    if (geometry::fork_targets(played.before(), played.mv) & !pawns).has_several() {
        return Some(Goal::Fork);
    }
    let mut lineups = geometry::new_lineups(played.before(), played.mv);
    lineups.retain(|lineup| !pawns.contains(lineup.near) && !pawns.contains(lineup.far));
    lineups.iter().find_map(|lineup| match lineup.kind {
        LineupKind::Pin => Some(Goal::Pin),
        LineupKind::Skewer => Some(Goal::Skewer),
        LineupKind::Even => None,
    })
}
