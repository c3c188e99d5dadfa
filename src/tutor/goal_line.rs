//! The goal in words, rendered from the goal itself so that no condition is hidden.

use crate::lesson::Goal;
use crate::phrase::{Phrase, Value};
use crate::rules::{Position, SquareSet};

/// `moves` is how many the learner may still make. The position gives the pieces their names.
pub(crate) fn goal_line(goal: &Goal, position: &Position, moves: u32) -> Phrase {
    let goal = clause(goal, position);
    match moves {
        0 | 1 => phrase!("goal-line", goal = goal),
        _ => phrase!("goal-line-within", goal = goal, moves = moves),
    }
}

fn clause(goal: &Goal, position: &Position) -> Phrase {
    match *goal {
        Goal::Castle(None) => phrase!("goal-castle"),
        Goal::Castle(Some(wing)) => phrase!("goal-castle-wing", wing = wing),
        Goal::EnPassant => phrase!("goal-en-passant"),
        Goal::Promote(None) => phrase!("goal-promote"),
        Goal::Promote(Some(role)) => phrase!("goal-promote-to", piece = role),
        Goal::Piece(role) => phrase!("goal-piece", piece = role),
        Goal::From(square) => match position.piece_at(square) {
            Some(piece) => phrase!("goal-piece-on", piece = piece, square = square),
            None => phrase!("goal-from", square = square),
        },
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
        Goal::All(_) => one_instruction(goal.parts(), position),
        Goal::Any(ref ways) => alternatives(ways, position),
        Goal::Not(ref avoided) => negated_clause(avoided, position),
    }
}

/// Joins goals that one move must meet, so that they do not read as several moves.
///
/// The sentence is built round an action. The piece that does it, and conditions such as losing
/// nothing, are added to that.
fn one_instruction(mut parts: Vec<&Goal>, position: &Position) -> Phrase {
    let names_piece = |goal: &Goal| matches!(goal, Goal::Piece(_) | Goal::From(_));
    let is_condition = |goal: &Goal| {
        matches!(
            goal,
            Goal::Check | Goal::Wins(_) | Goal::Safe | Goal::Not(_)
        )
    };
    parts.sort_by_key(|part| (is_condition(part), names_piece(part)));
    // "Give check with a knight" reads better than "move a knight with check".
    if parts.first().is_some_and(|part| names_piece(part))
        && let Some(check) = parts.iter().position(|part| **part == Goal::Check)
    {
        parts[..=check].rotate_right(1);
    }
    let Some((&action, rest)) = parts.split_first() else {
        return phrase!("goal-any-move");
    };
    let mut instruction = clause(action, position);
    for (index, &part) in rest.iter().enumerate() {
        instruction = if matches!(action, Goal::Visit(_)) || matches!(part, Goal::Visit(_)) {
            // Stars are collected over several moves, so the rest need not come with the same move.
            Phrase::verbatim(Value::all([instruction, clause(part, position)]))
        } else if index == 0
            && let (&Goal::To(square), &Goal::Piece(role)) = (action, part)
        {
            phrase!("goal-piece-to", piece = role, square = square)
        } else {
            with_part(instruction, part, position)
        };
    }
    instruction
}

fn with_part(goal: Phrase, part: &Goal, position: &Position) -> Phrase {
    if let Goal::Piece(role) = *part {
        phrase!("goal-with-piece", goal = goal, piece = role)
    } else if let Goal::From(square) = *part
        && let Some(piece) = position.piece_at(square)
    {
        phrase!(
            "goal-with-piece-on",
            goal = goal,
            piece = piece,
            square = square
        )
    } else if let Goal::Wins(points) = *part {
        phrase!("goal-winning", goal = goal, points = points)
    } else if *part == Goal::Check {
        phrase!("goal-with-check", goal = goal)
    } else if *part == Goal::Safe {
        phrase!("goal-safely", goal = goal)
    } else if matches!(part, Goal::Not(_)) {
        phrase!("goal-but", goal = goal, other = clause(part, position))
    } else {
        phrase!("goal-at-once", goal = goal, other = clause(part, position))
    }
}

pub(super) fn alternatives(ways: &[Goal], position: &Position) -> Phrase {
    if let Some(squares) = destinations(ways) {
        return phrase!("goal-to", square = Value::any(squares));
    }
    let clauses = ways.iter().map(|way| clause(way, position));
    phrase!("goal-either", goals = Value::any(clauses))
}

/// The squares, if every alternative is a square to land on.
pub(super) fn destinations(ways: &[Goal]) -> Option<SquareSet> {
    let mut squares = SquareSet::EMPTY;
    for way in ways {
        let Goal::To(square) = *way else {
            return None;
        };
        squares = squares.with(square);
    }
    Some(squares)
}

/// The commonest things to avoid have words of their own.
fn negated_clause(avoided: &Goal, position: &Position) -> Phrase {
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
        | Goal::Not(_) => phrase!("goal-not", goal = clause(avoided, position)),
    }
}
