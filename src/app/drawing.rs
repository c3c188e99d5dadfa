//! Arrows and rings that a teacher draws on the board. They go when the position changes.

use serde::{Deserialize, Serialize};

use super::bookmark::AsText;
use crate::marks::{Arrow, Mark, Marks, Stroke};
use crate::rules::{Board, Color, Setup, Square};

/// More than this cannot be told apart, so the oldest gives way.
const MOST_ARROWS: usize = 24;

#[derive(Default)]
pub(super) struct Drawing {
    /// The position that it was drawn on.
    board: Board,
    marks: Marks,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedDrawing {
    board: AsText<Setup>,
    /// Arrows, and rings as arrows from a square to itself.
    strokes: Vec<(AsText<Square>, AsText<Square>)>,
}

impl Drawing {
    /// None if nothing is drawn.
    pub(super) fn saved(&self) -> Option<SavedDrawing> {
        if self.marks == Marks::default() {
            return None;
        }
        let rings = self.marks.squares.iter().map(|&(at, _)| (at, at));
        let arrows = self.marks.arrows.iter().map(|arrow| (arrow.from, arrow.to));
        let strokes = rings.chain(arrows);
        Some(SavedDrawing {
            board: AsText(Setup::new(self.board, Color::White)),
            strokes: strokes
                .map(|(from, to)| (AsText(from), AsText(to)))
                .collect(),
        })
    }

    pub(super) fn of_saved(saved: SavedDrawing) -> Drawing {
        let mut drawing = Drawing::default();
        for (from, to) in saved.strokes {
            drawing.toggle(from.0, to.0, saved.board.0.board);
        }
        drawing
    }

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
