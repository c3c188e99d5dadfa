//! What a move wins or loses against the best defence.

mod line;
mod search;

use super::budget::OutOfBudget;
use crate::rules::{Color, Move, Position, Role};
use search::{MATE, Node, Search};

/// Half-moves searched in full after the move. Captures, promotions and ways out of check go on beyond.
const PLIES: i32 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Outcome {
    /// The mover's gain in points over the position before the move. A mate counts as the king's
    /// value, and a drawn end never as more than 0.
    pub(crate) gain: i32,
    /// The side that gets mated.
    pub(crate) mated: Option<Color>,
    /// From the opponent's reply to the last move that matters.
    pub(crate) line: Vec<Move>,
}

pub(crate) fn outcome(position: &Position, mv: Move) -> Result<Outcome, OutOfBudget> {
    let (mut search, node) = (
        Search::new(position.turn()),
        Node::after(position, mv, PLIES),
    );
    let score = search.exact(&node)?;
    let line = line::best(&mut search, node, score)?;
    let (gain, mated) = match search::is_mate(score) {
        true if score < 0 => (Role::King.value(), Some(!position.turn())),
        true => (-Role::King.value(), Some(position.turn())),
        false => (-score, None),
    };
    Ok(Outcome { gain, mated, line })
}

/// Whether the [`outcome`] gains at least `points`, found faster. With 0 it asks whether the move is safe.
pub(crate) fn wins(position: &Position, mv: Move, points: i32) -> Result<bool, OutOfBudget> {
    let at_most = -points.clamp(-MATE / 2, MATE / 2);
    Ok(!Search::new(position.turn()).reaches(&Node::after(position, mv, PLIES), at_most + 1)?)
}

/// What a move gains once the captures are over. Good for ranking moves, not for judging them.
pub(super) fn gain_at_a_glance(position: &Position, mv: Move) -> i32 {
    let node = Node::after(position, mv, 0);
    -Search::at_a_glance(position.turn())
        .exact(&node)
        .unwrap_or(node.gain)
}
