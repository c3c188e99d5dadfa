//! The one search behind the judge, the coach, the drills and the opponent.
//!
//! It is alpha-beta with a transposition table and a quiescence search. Callers deepen it one
//! half-move at a time. It counts positions and not time, so it gives the same answer everywhere.

mod alpha_beta;
mod move_order;
mod node;
pub(super) mod placement;
mod scoring;
mod table;

use super::budget::{Budget, OutOfBudget};
use crate::rules::{Game, Move, Position};
use move_order::Refutations;
pub(super) use node::Node;
use scoring::WIN;
pub(crate) use scoring::{PAWN, Scoring, is_decisive, plies_to_end};
use table::TranspositionTable;

/// Beyond every score.
pub(super) const INFINITY: i32 = 2 * WIN;

/// How the search spends its depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    /// Every line is followed equally far, and then through all its captures.
    FixedDepth,
    /// Checks and pawns about to promote are followed further, and moves that threaten nothing less
    /// far. King and pawn against king is looked up.
    Selective,
}

/// Scores are those of the node's side to move, and depths are in half-moves. What one call has
/// learned speeds up the next, so one `Search` should serve all the questions about a position.
pub(super) struct Search {
    scoring: Scoring,
    method: Method,
    table: TranspositionTable,
    refutations: Refutations,
    /// The hashes of the positions that led to the one in hand. To return to one is a draw.
    path: Vec<u64>,
    /// Forcing moves are followed further only up to this ply, or a run of them would never end.
    last_extended_ply: usize,
}

impl Search {
    /// `positions` is about how many it will be allowed to visit.
    pub(super) fn new(scoring: Scoring, method: Method, positions: u64) -> Search {
        Search {
            scoring,
            method,
            table: TranspositionTable::for_positions(positions),
            refutations: Refutations::new(),
            path: Vec::new(),
            last_extended_ply: 0,
        }
    }

    /// Makes a return to any position of this game count as a draw.
    pub(super) fn avoiding_repetition(mut self, game: &Game) -> Search {
        let positions = game.repeatable().chain([game.position()]);
        self.path = positions.map(table::hash).collect();
        self
    }

    /// The score if it lies between `alpha` and `beta`, and otherwise a bound on that side of them.
    pub(super) fn score_within(
        &mut self,
        node: &Node,
        depth: i32,
        alpha: i32,
        beta: i32,
        budget: &Budget,
    ) -> Result<i32, OutOfBudget> {
        self.last_extended_ply = node.ply + 2 * depth.max(0) as usize;
        let path_length = self.path.len();
        let score = self.alpha_beta(node, depth, alpha, beta, budget);
        self.path.truncate(path_length);
        score
    }

    /// Whether the score is at least `target`. That is far quicker to tell than the score itself.
    pub(super) fn reaches(
        &mut self,
        node: &Node,
        depth: i32,
        target: i32,
        budget: &Budget,
    ) -> Result<bool, OutOfBudget> {
        Ok(self.score_within(node, depth, target - 1, target, budget)? >= target)
    }

    /// The score, found by MTD(f): questions of yes or no that start from a guess.
    pub(super) fn score(
        &mut self,
        node: &Node,
        depth: i32,
        mut guess: i32,
        budget: &Budget,
    ) -> Result<i32, OutOfBudget> {
        let mut lowest = -INFINITY;
        let mut highest = INFINITY;
        while lowest < highest {
            let target = guess.max(lowest + 1);
            guess = self.score_within(node, depth, target - 1, target, budget)?;
            if guess >= target {
                lowest = guess;
            } else {
                highest = guess;
            }
        }
        // The questions can disagree a little, since each skips different lines.
        Ok(lowest)
    }

    /// The move that last proved best in this position, if the table still has it.
    pub(super) fn best_move(&self, position: &Position) -> Option<Move> {
        self.table.get(table::hash(position))?.best
    }
}
