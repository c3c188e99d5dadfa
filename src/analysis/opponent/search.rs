//! Alpha-beta that goes deeper until its budget runs out.

use std::cmp::Reverse;

use super::evaluate;
use crate::analysis::budget::{Budget, OutOfBudget};
use crate::analysis::ordering::{self, MoveList};
use crate::analysis::race::{has_come_home, is_race};
use crate::rules::{Board, Color, Game, Move, Position, Role, lacks_mating_material};

const WIN: i32 = 100_000;
const MAX_PLY: usize = 40;
/// More than a capture can gain beyond the piece that it takes.
const CAPTURE_MARGIN: i32 = 200;

pub(super) struct Search {
    budget: Budget,
    /// The positions that play could return to. Doing so counts as a draw.
    stood: Vec<(Board, Color)>,
    /// By ply: the quiet move that last refuted a line.
    killers: [Option<Move>; MAX_PLY],
}

impl Search {
    pub(super) fn new(game: &Game, positions: u32) -> Search {
        let earlier = game.repeatable().chain([game.position()]);
        let stood = earlier
            .map(|position| (*position.board(), position.turn()))
            .collect();
        Search {
            budget: Budget::new(positions),
            stood,
            killers: [None; MAX_PLY],
        }
    }

    /// The best of these moves, each with a bonus to add to its score.
    pub(super) fn best(
        &mut self,
        position: &Position,
        mut moves: Vec<(Move, i32)>,
        plies: i32,
    ) -> Option<Move> {
        moves.sort_by_key(|&(mv, bonus)| Reverse((ordering::haul(mv), bonus)));
        for depth in 0..plies {
            if moves.len() < 2
                || !self
                    .bring_best_forward(position, &mut moves, depth)
                    .is_ok_and(|score| score < WIN / 2)
            {
                break;
            }
        }
        moves.first().map(|&(mv, _)| mv)
    }

    /// Even when the budget runs out, the first move is the best that is known.
    fn bring_best_forward(
        &mut self,
        position: &Position,
        moves: &mut [(Move, i32)],
        depth: i32,
    ) -> Result<i32, OutOfBudget> {
        let mut best = -2 * WIN;
        for index in 0..moves.len() {
            let (mv, bonus) = moves[index];
            let score = bonus - self.after(position, mv, depth, 0, -2 * WIN, bonus - best)?;
            if score > best {
                best = score;
                moves[..=index].rotate_right(1);
            }
        }
        Ok(best)
    }

    /// The score after a move, for the side that must answer it.
    fn after(
        &mut self,
        before: &Position,
        last: Move,
        depth: i32,
        ply: usize,
        mut alpha: i32,
        beta: i32,
    ) -> Result<i32, OutOfBudget> {
        self.budget.spend()?;
        let position = before.after(last);
        let (board, us) = (position.board(), position.turn());
        // A step of a whole pawn, so that no whim prefers a slower win.
        let loss = 100 * ply as i32 - WIN;
        if board.side(us).is_empty() || has_come_home(&position, last) {
            // Any promotion wins the race, but a queen is what the learner expects.
            let is_underpromotion = last.promotion().is_some_and(|role| role != Role::Queen);
            return Ok(if is_underpromotion { loss + 99 } else { loss });
        }
        let in_check = position.is_check();
        if (in_check || depth >= 0) && position.count_moves() == 0 {
            return Ok(if in_check { loss } else { 0 });
        }
        let could_repeat = ply < 2 && !last.is_irreversible();
        if lacks_mating_material(&position) || could_repeat && self.stood.contains(&(*board, us)) {
            return Ok(0);
        }
        let may_rest = depth <= 0 && !in_check || ply + 1 == MAX_PLY;
        let resting = if may_rest {
            evaluate::score(&position)
        } else {
            -WIN
        };
        if resting >= beta || ply + 1 == MAX_PLY {
            return Ok(resting);
        }
        alpha = alpha.max(resting);
        let could_matter = |mv: Move| match ordering::haul(mv) {
            0 => false,
            haul => is_race(&position) || resting + 100 * haul + CAPTURE_MARGIN > alpha,
        };
        let mut moves = MoveList::new();
        ordering::list(
            &position,
            self.killers[ply],
            |mv| !may_rest || could_matter(mv),
            &mut moves,
        );
        for &mv in &moves {
            alpha = alpha.max(-self.after(&position, mv, depth - 1, ply + 1, -beta, -alpha)?);
            if alpha >= beta {
                if ordering::haul(mv) == 0 {
                    self.killers[ply] = Some(mv);
                }
                break;
            }
        }
        Ok(alpha)
    }
}
