//! Arrows and rings that a teacher draws on the board. They go when the position changes.

use crate::marks::{Arrow, Mark, Marks, Stroke};
use crate::rules::{Board, Square};

/// More than this cannot be told apart, so the oldest gives way.
const MOST_ARROWS: usize = 24;

#[derive(Default)]
pub(super) struct Drawing {
    /// The position that it was drawn on.
    board: Board,
    marks: Marks,
}

impl Drawing {
    /// Draws an arrow, or a ring if the squares are the same. Drawn again, it is rubbed out.
    pub(super) fn toggle(&mut self, from: Square, to: Square, board: Board) {
        self.keep_only_on(board);
        if from == to {
            toggle(&mut self.marks.squares, (from, Mark::Note));
            return;
        }
        let stroke = Stroke::Path;
        toggle(&mut self.marks.arrows, Arrow { from, to, stroke });
        if self.marks.arrows.len() > MOST_ARROWS {
            self.marks.arrows.remove(0);
        }
    }

    pub(super) fn keep_only_on(&mut self, board: Board) {
        if self.board != board {
            self.board = board;
            self.marks = Marks::default();
        }
    }

    pub(super) fn marks_on(&self, board: Board) -> Option<&Marks> {
        (self.board == board).then_some(&self.marks)
    }
}

fn toggle<T: PartialEq>(list: &mut Vec<T>, item: T) {
    match list.iter().position(|own| *own == item) {
        Some(index) => drop(list.remove(index)),
        None => list.push(item),
    }
}
