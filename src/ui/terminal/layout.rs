//! Shares the window between the board and the panel.

use ratatui::layout::{Position, Rect, Size};

use super::board::{Geometry, PICTURE_HEIGHTS, Point};
use crate::app::PieceStyle;
use crate::rules::Color;

/// Longer lines are hard to read.
const MAX_PANEL_WIDTH: i32 = 58;
const MIN_PANEL_HEIGHT: i32 = 13;
/// Any higher, and the typed line is too far from the question.
const MAX_PANEL_HEIGHT: i32 = 42;
const USUAL_HEIGHT: i32 = 24;

/// The sizes of a square, largest first. A single letter is best centred in an odd number of
/// columns.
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
    for square in square_sizes(style) {
        for framed in [true, false] {
            // Small squares have no room for coordinates inside them.
            if !framed && square.1 < 3 {
                continue;
            }
            let board = Geometry {
                corner: Position::ORIGIN,
                square,
                framed,
                bottom,
            };
            let layout = beside(window, board).or_else(|| stacked(window, board));
            if layout.is_some() {
                return layout;
            }
        }
    }
    None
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
    // The larger the board, the wider the panel beside it must be.
    let min_spare = (22 + 3 * board.square.1).max(30);
    if spare < min_spare || rows < height.max(MIN_PANEL_HEIGHT) {
        return None;
    }
    let gap = (spare / 18).min(4);
    let panel = (spare - gap - 1).min(MAX_PANEL_WIDTH);
    let left = (spare - gap - panel) / 2;
    let tall = height.max(rows.min(USUAL_HEIGHT)).min(MAX_PANEL_HEIGHT);
    Some((
        placed(board, left, (rows - height) / 2),
        rect(left + width + gap, (rows - tall) / 2, panel, tall),
    ))
}

fn stacked((columns, rows): Point, board: Geometry) -> Option<(Geometry, Rect)> {
    let (width, height) = board.size();
    if columns < width || rows - height < MIN_PANEL_HEIGHT + board.square.1 - 1 {
        return None;
    }
    let panel = columns.min(width.max(MAX_PANEL_WIDTH));
    Some((
        placed(board, (columns - width) / 2, 0),
        rect((columns - panel) / 2, height, panel, rows - height),
    ))
}
