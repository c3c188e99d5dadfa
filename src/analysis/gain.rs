//! What a move of a game wins by force, and what the opponent threatens to win. The look is short:
//! it is for naming a tactic, not for judging a move.

use super::budget::{Budget, OutOfBudget};
use super::exchange::material_gain;
use super::line::{self, LineFinder};
use super::search::{Method, Node, PAWN, Scoring, Search};
use crate::rules::{Move, Position};

/// Less than this is not worth a name.
const LEAST_POINTS: i32 = 2;
/// Half-moves searched after the first move.
const DEPTH: i32 = 4;
/// A threat is one that a beginner can see: a move, the answer, and the payoff.
const THREAT_DEPTH: i32 = 3;
const POSITIONS: u64 = 60_000;

/// A line by which the side to move mates or wins material.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ForcedGain {
    /// From the first move to the payoff. Never empty.
    pub(crate) line: Vec<Move>,
    /// The moves to mate, if the line ends in mate.
    pub(crate) mate: Option<u32>,
    pub(crate) points: i32,
}

/// What this move would win. Taking back what the opponent has just taken is no gain.
pub(crate) fn of_move(before: &Position, last_move: Option<Move>, mv: Move) -> Option<ForcedGain> {
    let owed = match last_move {
        Some(last) if last.to() == mv.to() => material_gain(last),
        _ => 0,
    };
    let root = Node::root(before);
    let after = root.after(mv);
    let defended = 1 - PAWN * (root.lead + owed + LEAST_POINTS);
    let mut search = Search::new(Scoring::Material, Method::Selective, POSITIONS);
    let budget = Budget::new(POSITIONS);
    if reaches(&mut search, &after, DEPTH, defended, &budget).ok()? {
        return None;
    }
    let rest = best_line(&mut search, after, DEPTH, &budget).ok()?;
    let line = [vec![mv], rest].concat();
    cut_and_count(before, line, owed)
}

/// What the opponent would win if the side to move could pass. A check is not counted as a threat.
pub(crate) fn threat(position: &Position) -> Option<ForcedGain> {
    if position.is_check() {
        return None;
    }
    let passed = position.pass();
    let root = Node::root(&passed);
    let winning = PAWN * (root.lead + LEAST_POINTS);
    let mut search = Search::new(Scoring::Material, Method::Selective, POSITIONS);
    let budget = Budget::new(POSITIONS);
    if !reaches(&mut search, &root, THREAT_DEPTH, winning, &budget).ok()? {
        return None;
    }
    let line = best_line(&mut search, root, THREAT_DEPTH, &budget).ok()?;
    cut_and_count(&passed, line, 0)
}

/// Iterative deepening on the one question, which is quick to answer for most moves.
fn reaches(
    search: &mut Search,
    node: &Node,
    depth: i32,
    score: i32,
    budget: &Budget,
) -> Result<bool, OutOfBudget> {
    for shallower in 1..depth {
        search.reaches(node, shallower, score, budget)?;
    }
    search.reaches(node, depth, score, budget)
}

fn best_line(
    search: &mut Search,
    node: Node,
    depth: i32,
    budget: &Budget,
) -> Result<Vec<Move>, OutOfBudget> {
    let score = search.score(&node, depth, PAWN * node.lead, budget)?;
    LineFinder::new(search, Scoring::Material, budget).line(node, depth, score)
}

fn cut_and_count(start: &Position, mut line: Vec<Move>, owed: i32) -> Option<ForcedGain> {
    let end = line::end_of(start, &line);
    let mut mate = None;
    if end.is_checkmate() && end.turn() != start.turn() {
        mate = Some(line.len().div_ceil(2) as u32);
    } else {
        line::cut_at_payoff(start, &mut line, |gain| gain - owed >= LEAST_POINTS);
    }
    let points = line::gain_of(&line) - owed;
    if mate.is_none() && points < LEAST_POINTS {
        return None;
    }
    Some(ForcedGain { line, mate, points })
}
