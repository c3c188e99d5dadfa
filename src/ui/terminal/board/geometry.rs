//! Where each square lies on the screen.

use ratatui::layout::Position;

use super::canvas::Point;
use crate::rules::{Color, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Geometry {
    /// The top left cell, frame included.
    pub(crate) corner: Position,
    /// Columns and rows of one square.
    pub(crate) square: Point,
    /// The coordinates are on a frame. Without one they are inside the edge squares.
    pub(crate) framed: bool,
    pub(crate) bottom: Color,
}

impl Geometry {
    fn margin(self) -> Point {
        if self.framed { (2, 1) } else { (0, 0) }
    }

    pub(crate) fn size(self) -> Point {
        (
            8 * self.square.0 + 2 * self.margin().0,
            8 * self.square.1 + 2 * self.margin().1,
        )
    }

    /// Its column and row of squares, from the top left.
    pub(super) fn grid_position(self, square: Square) -> Point {
        let file = i32::from(square.file());
        let rank = i32::from(square.rank());
        if self.bottom == Color::White {
            (file, 7 - rank)
        } else {
            (7 - file, rank)
        }
    }

    fn square_in_grid(self, (column, row): Point) -> Option<Square> {
        let (file, rank) = if self.bottom == Color::White {
            (column, 7 - row)
        } else {
            (7 - column, row)
        };
        ((0..8).contains(&file) && (0..8).contains(&rank))
            .then(|| Square::new(file as u8, rank as u8))
    }

    /// Its top left cell, counted from the corner.
    pub(super) fn origin(self, square: Square) -> Point {
        let (column, row) = self.grid_position(square);
        (
            self.margin().0 + column * self.square.0,
            self.margin().1 + row * self.square.1,
        )
    }

    /// A cell of the screen, counted from the corner.
    pub(super) fn local(self, at: Position) -> Point {
        (
            i32::from(at.x) - i32::from(self.corner.x),
            i32::from(at.y) - i32::from(self.corner.y),
        )
    }

    pub(crate) fn square_at(self, at: Position) -> Option<Square> {
        let (x, y) = self.local(at);
        let (left, top) = self.margin();
        self.square_in_grid((
            (x - left).div_euclid(self.square.0),
            (y - top).div_euclid(self.square.1),
        ))
    }

    /// The next square in a direction on the screen.
    pub(crate) fn beside(self, square: Square, (right, down): Point) -> Option<Square> {
        let (column, row) = self.grid_position(square);
        self.square_in_grid((column + right, row + down))
    }
}
