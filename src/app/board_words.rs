//! The board for someone who cannot see it.

use crate::marks::{Mark, Marks, Stroke};
use crate::phrase::{Phrase, Value};
use crate::rules::{Board, Color, Role};

/// One sentence for each side that has pieces.
pub(crate) fn position_in_words(board: &Board) -> Vec<Phrase> {
    if board.occupied().is_empty() {
        return vec![phrase!("words-empty-board")];
    }
    Color::ALL
        .into_iter()
        .filter_map(|color| pieces_in_words(board, color, None))
        .collect()
}

/// One side's pieces, or `only` those of one kind. None if there are none.
pub(super) fn pieces_in_words(board: &Board, color: Color, only: Option<Role>) -> Option<Phrase> {
    let mut groups = Vec::new();
    for role in Role::ALL.into_iter().rev() {
        let squares = board.of(color, role);
        if !squares.is_empty() && only.is_none_or(|only| only == role) {
            groups.push(phrase!(
                "words-group",
                piece = role,
                squares = squares,
                count = squares.len()
            ));
        }
    }
    let pieces = groups
        .into_iter()
        .reduce(|first, last| phrase!("words-joined-groups", first = first, last = last))?;
    Some(phrase!("words-army", side = color, pieces = pieces))
}

/// The marks that belong to a task. Those of a verdict are in its sentences already.
pub(crate) fn marks_in_words(marks: &Marks) -> Vec<Phrase> {
    let mut lines = Vec::new();
    let stars = marks.squares_with(Mark::Target);
    match stars.len() {
        0 => {}
        1 => lines.push(phrase!("words-one-star", square = stars)),
        _ => lines.push(phrase!("words-stars", squares = stars)),
    }
    let marked = marks.squares_with(Mark::Note);
    match marked.len() {
        0 => {}
        1 => lines.push(phrase!("words-one-marked", square = marked)),
        _ => lines.push(phrase!("words-marked", squares = marked)),
    }
    if let Some(squares) = squares_with(marks, Mark::Reach) {
        lines.push(phrase!("words-reach", squares = squares));
    }
    if let Some(squares) = squares_with(marks, Mark::Found) {
        lines.push(phrase!("words-found", squares = squares));
    }
    if let Some(squares) = squares_with(marks, Mark::Attacked) {
        lines.push(phrase!("words-attacked", squares = squares));
    }
    match &arrows_with(marks, Stroke::Path)[..] {
        [] => {}
        [only] => lines.push(phrase!("words-one-arrow", arrow = only.clone())),
        all => lines.push(phrase!("words-arrows", arrows = Value::all(all.to_vec()))),
    }
    match &arrows_with(marks, Stroke::Threat)[..] {
        [] => {}
        [only] => lines.push(phrase!("words-one-threat", arrow = only.clone())),
        all => lines.push(phrase!("words-threats", arrows = Value::all(all.to_vec()))),
    }
    lines
}

fn squares_with(marks: &Marks, mark: Mark) -> Option<Value> {
    let squares = marks.squares_with(mark);
    (!squares.is_empty()).then(|| squares.into())
}

fn arrows_with(marks: &Marks, stroke: Stroke) -> Vec<Phrase> {
    marks
        .arrows
        .iter()
        .filter(|arrow| arrow.stroke == stroke)
        .map(|arrow| phrase!("asked-squares", from = arrow.from, to = arrow.to))
        .collect()
}
