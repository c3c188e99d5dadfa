//! Hints that several kinds of task share. They go from a general idea to the answer itself.

use super::answer::Answer;
use crate::lesson::Goal;
use crate::marks::{Mark, Marks};
use crate::notation::San;
use crate::phrase::{Phrase, Value};
use crate::rules::{Attempt, Game, Position, Role, Square, SquareSet, lacks_mating_material};
use crate::tutor::explain;
use crate::tutor::judge::CandidateMove;
use crate::tutor::verdict::Explanation;

/// The idea, then the piece, then the move.
pub(super) fn for_move(
    idea: impl Into<Explanation>,
    position: &Position,
    attempt: Attempt,
) -> Vec<Explanation> {
    let mut hints = vec![idea.into()];
    hints.extend(piece_then_move(position, attempt));
    hints
}

pub(super) fn piece_then_move(position: &Position, attempt: Attempt) -> Vec<Explanation> {
    let marks = explain::move_label_with_arrow(position, attempt).marks;
    let mut hints = Vec::new();
    if let Some(arrow) = marks.arrows.first() {
        let piece = position
            .piece_at(arrow.from)
            .unwrap_or(position.turn().piece(Role::King));
        hints.push(Explanation::new(
            phrase!("hint-piece", piece = piece, square = arrow.from),
            Marks::default().with(Mark::Note, [arrow.from]),
        ));
    }
    let words = explain::move_label(position, attempt);
    let line = phrase!("hint-move", words = words, typed = what_to_type(attempt));
    hints.push(Explanation::new(line, marks));
    hints
}

fn what_to_type(attempt: Attempt) -> Value {
    let Attempt::Step {
        from,
        to,
        promotion,
    } = attempt
    else {
        return Answer::Move(attempt).line().into();
    };
    // Given as a move and not as text, so that a new piece gets the learner's own letter.
    Value::Move(San {
        file: Some(from.file()),
        rank: Some(from.rank()),
        to: Some(to),
        promotion,
        ..San::default()
    })
}

pub(super) fn file_then_square(square: Square) -> Vec<Explanation> {
    vec![
        Explanation::new(
            phrase!("hint-file", file = square.file_letter()),
            Marks::default().with(Mark::Note, SquareSet::file(square.file())),
        ),
        Explanation::new(
            phrase!("hint-square", square = square),
            Marks::default().with(Mark::Note, [square]),
        ),
    ]
}

/// The idea behind a goal, where `solution` is a right move.
pub(super) fn idea_for(goal: &Goal, solution: &CandidateMove) -> Phrase {
    let mut parts = goal.parts();
    // In "take a piece and win three points", finding a capture is the easy part.
    if parts.iter().any(|part| matches!(part, Goal::Wins(_))) {
        parts.retain(|part| !matches!(part, Goal::Capture(_)));
    }
    let first = parts.into_iter().find_map(|part| idea(part, solution));
    first.unwrap_or_else(|| phrase!("idea-look"))
}

/// The idea for reaching a claim within so many moves.
pub(super) fn claim_idea(game: &Game, moves: u32) -> Phrase {
    if u32::from(game.position().halfmoves()) + 2 * moves >= 100 {
        phrase!("idea-fifty-moves")
    } else {
        phrase!("idea-repetition")
    }
}

fn draw_idea(solution: &CandidateMove) -> Phrase {
    let after = solution.game.after(&[solution.mv]);
    if after.position().is_stalemate() {
        phrase!("idea-stalemate")
    } else if lacks_mating_material(after.position()) {
        phrase!("idea-too-few-pieces")
    } else if !after.claims().is_empty() {
        claim_idea(solution.game, 1)
    } else {
        phrase!("idea-draw")
    }
}

fn idea(goal: &Goal, solution: &CandidateMove) -> Option<Phrase> {
    Some(match goal {
        Goal::Castle(_) => phrase!("idea-castle"),
        Goal::EnPassant => phrase!("idea-en-passant"),
        Goal::Promote(_) => phrase!("idea-promote"),
        Goal::Capture(_) => phrase!("idea-capture"),
        Goal::Move(_) => phrase!("idea-read-move"),
        Goal::Visit(_) => phrase!("idea-visit"),
        Goal::Attack(_) | Goal::Guard(_) => phrase!("idea-aim"),
        Goal::Check => phrase!("idea-check"),
        Goal::DiscoveredCheck => phrase!("idea-discovered-check"),
        Goal::DoubleCheck => phrase!("idea-double-check"),
        Goal::Checkmate | Goal::MateIn(0 | 1) => phrase!("idea-checkmate"),
        Goal::MateIn(_) if solution.after.is_check() => phrase!("idea-mate-in"),
        Goal::MateIn(_) => phrase!("idea-mate-quiet"),
        Goal::Stalemate => phrase!("idea-stalemate"),
        Goal::Escape(_) => phrase!("idea-escape"),
        Goal::Fork => phrase!("idea-fork"),
        Goal::Pin => phrase!("idea-pin"),
        Goal::Skewer => phrase!("idea-skewer"),
        Goal::Wins(_) => phrase!("idea-wins"),
        Goal::Safe => phrase!("idea-safe"),
        Goal::Draw => draw_idea(solution),
        Goal::Any(ways) => {
            // Only an alternative that can be met here is worth a hint.
            let met = solution.first_met(ways).ok()??;
            idea_for(met, solution)
        }
        Goal::Piece(_) | Goal::From(_) | Goal::To(_) | Goal::All(_) | Goal::Not(_) => return None,
    })
}
