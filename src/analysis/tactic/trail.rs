//! A line with all its positions, so that a piece can be followed through it.

use crate::rules::{Color, Move, Position, Square};

pub(super) struct Trail<'a> {
    pub(super) moves: &'a [Move],
    /// The position before each move, and the one after the last.
    positions: Vec<Position>,
}

impl<'a> Trail<'a> {
    pub(super) fn new(start: &Position, moves: &'a [Move]) -> Trail<'a> {
        let mut positions = vec![*start];
        for (ply, &mv) in moves.iter().enumerate() {
            positions.push(positions[ply].after(mv));
        }
        Trail { moves, positions }
    }

    pub(super) fn winner(&self) -> Color {
        self.positions[0].turn()
    }

    pub(super) fn before(&self, ply: usize) -> &Position {
        &self.positions[ply]
    }

    pub(super) fn after(&self, ply: usize) -> &Position {
        &self.positions[ply + 1]
    }

    pub(super) fn end(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// Where the piece that is on `square` before the move `later` stood after the move `earlier`.
    pub(super) fn trace_back(&self, mut square: Square, later: usize, earlier: usize) -> Square {
        for mv in self.moves[earlier + 1..later].iter().rev() {
            if mv.to() == square {
                square = mv.from();
            }
        }
        square
    }
}
