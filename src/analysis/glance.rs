//! A first impression of a move, for ranking moves and not for judging them.

use super::budget::Budget;
use super::search::{Method, Node, PAWN, Scoring, Search};
use crate::rules::{Move, Position};

const POSITIONS: u64 = 5_000;

/// The mover's lead once the captures are over, in hundredths of a pawn.
pub(crate) fn score(before: &Position, mv: Move) -> i32 {
    let mut search = Search::new(Scoring::for_task(before), Method::FixedDepth, 0);
    let node = Node::root(before).after(mv);
    let standing = PAWN * node.lead;
    let budget = Budget::new(POSITIONS);
    -search
        .score(&node, 0, standing, &budget)
        .unwrap_or(standing)
}
