//! Shares the window between the board and the panel.

use ratatui::layout::{Position, Rect, Size};

use super::board::{Geometry, PICTURE_HEIGHTS, Point};
use crate::app::PieceStyle;
use crate::rules::Color;

/// Longer lines are hard to read.
const WIDEST_PANEL: i32 = 58;
const LOWEST_PANEL: i32 = 13;
/// Any higher, and the typed line is too far from the question.
const HIGHEST_PANEL: i32 = 42;
const USUAL_HEIGHT: i32 = 24;

/// The sizes of a square, largest first. A single letter is best centred in an odd number of columns.
fn square_sizes(style: PieceStyle) -> Vec<Point> {
    let large = match style {
        PieceStyle::Pictures => PICTURE_HEIGHTS
            .rev()
            .map(|height| (2 * height, height))
            .collect(),
        PieceStyle::Glyphs => vec![(7, 3), (6, 3)],
        PieceStyle::Letters => vec![(11, 5), (9, 4), (7, 3), (6, 3)],
    };
    [large, vec![(5, 2), (3, 1)]].concat()
}

/// The largest board that leaves room for the panel, beside it or else under it.
pub(super) fn board_and_panel(
    window: Size,
    style: PieceStyle,
    bottom: Color,
) -> Option<(Geometry, Rect)> {
    let window = (i32::from(window.width), i32::from(window.height));
    let boards = square_sizes(style).into_iter().flat_map(|square| {
        [true, false].map(|framed| Geometry {
            corner: Position::ORIGIN,
            square,
            framed,
            bottom,
        })
    });
    // Small squares have no room for coordinates inside them.
    let mut boards = boards.filter(|board| board.framed || board.square.1 >= 3);
    boards.find_map(|board| beside(window, board).or_else(|| stacked(window, board)))
}

fn rect(x: i32, y: i32, width: i32, height: i32) -> Rect {
    Rect::new(x as u16, y as u16, width as u16, height as u16)
}

fn placed(board: Geometry, x: i32, y: i32) -> Geometry {
    Geometry {
        corner: Position::new(x as u16, y as u16),
        ..board
    }
}

fn beside((columns, rows): Point, board: Geometry) -> Option<(Geometry, Rect)> {
    let (width, height) = board.size();
    let spare = columns - width;
    // A big board deserves a comfortable panel.
    if spare < (22 + 3 * board.square.1).max(30) || rows < height.max(LOWEST_PANEL) {
        return None;
    }
    let gap = (spare / 18).min(4);
    let panel = (spare - gap - 1).min(WIDEST_PANEL);
    let (left, tall) = (
        (spare - gap - panel) / 2,
        height.max(rows.min(USUAL_HEIGHT)).min(HIGHEST_PANEL),
    );
    Some((
        placed(board, left, (rows - height) / 2),
        rect(left + width + gap, (rows - tall) / 2, panel, tall),
    ))
}

fn stacked((columns, rows): Point, board: Geometry) -> Option<(Geometry, Rect)> {
    let (width, height) = board.size();
    if columns < width || rows - height < LOWEST_PANEL + board.square.1 - 1 {
        return None;
    }
    let panel = columns.min(width.max(WIDEST_PANEL));
    Some((
        placed(board, (columns - width) / 2, 0),
        rect((columns - panel) / 2, height, panel, rows - height),
    ))
}
