//! The board for someone who cannot see it.

use crate::marks::{Mark, Marks, Stroke};
use crate::phrase::{Phrase, Value};
use crate::rules::{Board, Color, Role};

/// One sentence for each side.
pub(crate) fn position_in_words(board: &Board) -> Vec<Phrase> {
    if board.occupied().is_empty() {
        return vec![phrase!("words-empty-board")];
    }
    let army = |color: Color| {
        let groups = Role::ALL
            .into_iter()
            .rev()
            .map(|role| (role, board.of(color, role)))
            .filter(|(_, squares)| !squares.is_empty());
        let groups = groups.map(|(role, squares)| {
            phrase!(
                "words-group",
                piece = role,
                squares = squares,
                count = squares.len()
            )
        });
        let listed = groups
            .reduce(|first, last| phrase!("words-joined-groups", first = first, last = last))?;
        Some(phrase!("words-army", side = color, pieces = listed))
    };
    Color::ALL.into_iter().filter_map(army).collect()
}

/// The marks that belong to a task. Those of a verdict are in its sentences already.
pub(crate) fn marks_in_words(marks: &Marks) -> Vec<Phrase> {
    let with = |mark: Mark| Some(marks.squares_with(mark)).filter(|squares| !squares.is_empty());
    let arrows = |stroke: Stroke| {
        let drawn = marks.arrows.iter().filter(|arrow| arrow.stroke == stroke);
        let named: Vec<Phrase> = drawn
            .map(|arrow| phrase!("asked-squares", from = arrow.from, to = arrow.to))
            .collect();
        (!named.is_empty()).then(|| Value::all(named))
    };
    [
        with(Mark::Target).map(|squares| phrase!("words-stars", squares = squares)),
        with(Mark::Note).map(|squares| phrase!("words-marked", squares = squares)),
        with(Mark::Reach).map(|squares| phrase!("words-reach", squares = squares)),
        with(Mark::Found).map(|squares| phrase!("words-found", squares = squares)),
        with(Mark::Attacked).map(|squares| phrase!("words-attacked", squares = squares)),
        arrows(Stroke::Path).map(|arrows| phrase!("words-arrows", arrows = arrows)),
        arrows(Stroke::Threat).map(|arrows| phrase!("words-threats", arrows = arrows)),
    ]
    .into_iter()
    .flatten()
    .collect()
}
