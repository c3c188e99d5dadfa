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
    let rest = winning_line(root.after(mv), DEPTH, |score| {
        -score >= PAWN * (root.lead + owed + LEAST_POINTS)
    });
    let line = [vec![mv], rest.ok()??].concat();
    cut_and_count(before, line, owed)
}

/// What the opponent would win if the side to move could pass. A check is not counted as a threat.
pub(crate) fn threat(position: &Position) -> Option<ForcedGain> {
    if position.is_check() {
        return None;
    }
    let passed = position.pass();
    let root = Node::root(&passed);
    let line = winning_line(root, DEPTH - 1, |score| {
        score >= PAWN * (root.lead + LEAST_POINTS)
    });
    cut_and_count(&passed, line.ok()??, 0)
}

/// The best play from here, if its score is one that `wins`.
fn winning_line(
    node: Node,
    depth: i32,
    wins: impl Fn(i32) -> bool,
) -> Result<Option<Vec<Move>>, OutOfBudget> {
    let budget = Budget::new(POSITIONS);
    let mut search = Search::new(Scoring::Material, Method::Selective, POSITIONS);
    let mut score = PAWN * node.lead;
    for depth in 1..=depth {
        score = search.score(&node, depth, score, &budget)?;
    }
    if !wins(score) {
        return Ok(None);
    }
    let mut finder = LineFinder::new(&mut search, Scoring::Material, &budget);
    finder.line(node, depth, score).map(Some)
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
