//! The goal in words, rendered from the goal itself so that no condition is hidden.

use crate::lesson::Goal;
use crate::phrase::{Phrase, Value};

/// `moves` is how many the learner may still make.
pub(crate) fn goal_line(goal: &Goal, moves: u32) -> Phrase {
    match moves {
        0 | 1 => phrase!("goal-line", goal = clause(goal)),
        _ => phrase!("goal-line-within", goal = clause(goal), moves = moves),
    }
}

fn clause(goal: &Goal) -> Phrase {
    match *goal {
        Goal::Castle(None) => phrase!("goal-castle"),
        Goal::Castle(Some(wing)) => phrase!("goal-castle-wing", wing = wing),
        Goal::EnPassant => phrase!("goal-en-passant"),
        Goal::Promote(None) => phrase!("goal-promote"),
        Goal::Promote(Some(role)) => phrase!("goal-promote-to", piece = role),
        Goal::Piece(role) => phrase!("goal-piece", piece = role),
        Goal::From(square) => phrase!("goal-from", square = square),
        Goal::To(square) => phrase!("goal-to", square = square),
        Goal::Capture(None) => phrase!("goal-capture"),
        Goal::Capture(Some(role)) => phrase!("goal-capture-piece", piece = role),
        Goal::Move(san) => phrase!("goal-move", move_text = san),
        Goal::Visit(squares) => phrase!("goal-visit", squares = squares, count = squares.len()),
        Goal::Attack(square) => phrase!("goal-attack", square = square),
        Goal::Guard(square) => phrase!("goal-guard", square = square),
        Goal::Check => phrase!("goal-check"),
        Goal::DiscoveredCheck => phrase!("goal-discovered-check"),
        Goal::DoubleCheck => phrase!("goal-double-check"),
        Goal::Checkmate | Goal::MateIn(0 | 1) => phrase!("goal-checkmate"),
        Goal::Stalemate => phrase!("goal-stalemate"),
        Goal::Escape(way) => phrase!("goal-escape", way = way.map_or("any", |way| way.id())),
        Goal::MateIn(moves) => phrase!("goal-mate-in", moves = moves),
        Goal::Fork => phrase!("goal-fork"),
        Goal::Pin => phrase!("goal-pin"),
        Goal::Skewer => phrase!("goal-skewer"),
        Goal::Wins(points) => phrase!("goal-wins", points = points),
        Goal::Safe => phrase!("goal-safe"),
        Goal::Draw => phrase!("goal-draw"),
        Goal::All(ref parts) if parts.is_empty() => phrase!("goal-any-move"),
        Goal::All(ref parts) => Phrase::verbatim(Value::all(parts.iter().map(clause))),
        Goal::Any(ref parts) => {
            phrase!("goal-either", goals = Value::any(parts.iter().map(clause)))
        }
        Goal::Not(ref avoided) => negated_clause(avoided),
    }
}

/// The commonest things to avoid have words of their own.
fn negated_clause(avoided: &Goal) -> Phrase {
    match *avoided {
        Goal::Stalemate => phrase!("goal-not-stalemate"),
        Goal::Check => phrase!("goal-not-check"),
        Goal::Draw => phrase!("goal-not-draw"),
        Goal::Capture(None) => phrase!("goal-not-capture"),
        Goal::Piece(role) => phrase!("goal-not-piece", piece = role),
        Goal::Castle(_)
        | Goal::EnPassant
        | Goal::Promote(_)
        | Goal::From(_)
        | Goal::To(_)
        | Goal::Capture(Some(_))
        | Goal::Move(_)
        | Goal::Visit(_)
        | Goal::Attack(_)
        | Goal::Guard(_)
        | Goal::DiscoveredCheck
        | Goal::DoubleCheck
        | Goal::Checkmate
        | Goal::Escape(_)
        | Goal::MateIn(_)
        | Goal::Fork
        | Goal::Pin
        | Goal::Skewer
        | Goal::Wins(_)
        | Goal::Safe
        | Goal::All(_)
        | Goal::Any(_)
        | Goal::Not(_) => phrase!("goal-not", goal = clause(avoided)),
    }
}
