//! Paints the board: squares, marks, arrows, pieces, the cursor and the coordinates, in that order.

mod arrows;
mod blocks;
mod canvas;
mod geometry;
mod marks;
mod pictures;
mod pieces;

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::Color as TermColor;

pub(super) use canvas::{Canvas, Point};
pub(super) use geometry::Geometry;
use marks::MarkedSquare;
pub(super) use pictures::HEIGHTS as PICTURE_HEIGHTS;
pub(super) use pieces::PieceSet;

use crate::marks::{Mark, Marks};
use crate::rules::{Board, Color, Piece, Square};

/// A piece that is on no square just now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum MovingPiece {
    Sliding {
        piece: Piece,
        from: Square,
        to: Square,
        progress: f32,
    },
    Dragged {
        piece: Piece,
        at: Position,
    },
}

/// The board at one moment.
pub(super) struct BoardSnapshot<'a> {
    pub(super) board: Board,
    pub(super) marks: &'a Marks,
    pub(super) moving: Vec<MovingPiece>,
    pub(super) cursor: Option<Square>,
}

pub(super) fn draw(
    buffer: &mut Buffer,
    snapshot: &BoardSnapshot,
    geometry: Geometry,
    set: PieceSet,
) {
    let (width, height) = geometry.size();
    let mut canvas = Canvas::new(width, height);
    canvas.fill(
        (0, 0),
        (width, height),
        set.palette.frame().bg.unwrap_or(TermColor::Reset),
        ' ',
    );

    let mut marks_by_square: [Vec<Mark>; 64] = std::array::from_fn(|_| Vec::new());
    for &(square, mark) in &snapshot.marks.squares {
        if let Err(at) = marks_by_square[square.index()].binary_search(&mark) {
            marks_by_square[square.index()].insert(at, mark);
        }
    }
    let marked = |square: Square| MarkedSquare {
        marks: &marks_by_square[square.index()],
        origin: geometry.origin(square),
        occupied: snapshot.board.occupied().contains(square),
        set,
    };

    for (square, marked) in Square::all().map(|square| (square, marked(square))) {
        let tint = marked
            .marks
            .iter()
            .rev()
            .find_map(|&mark| marks::tint(mark, marked.occupied));
        let is_unshaded = set.palette.has_colour()
            || square.is_light() == set.palette.capabilities.light_background;
        let shading = if is_unshaded { ' ' } else { '░' };
        canvas.fill(
            marked.origin,
            set.square,
            set.palette.square(square.is_light(), tint),
            shading,
        );
        marked.draw_under(&mut canvas);
    }
    let is_occupied = |square| marked(square).occupied || marked(square).central().is_some();
    arrows::draw(
        &mut canvas,
        &snapshot.marks.arrows,
        is_occupied,
        geometry,
        set,
    );
    for (square, piece) in snapshot.board.pieces_on(snapshot.board.occupied()) {
        set.draw(&mut canvas, geometry.origin(square), piece);
    }
    for square in Square::all() {
        marked(square).draw_over(&mut canvas);
    }
    if let Some(square) = snapshot.cursor {
        marks::draw_cursor(&mut canvas, geometry.origin(square), set);
    }
    for &moving in &snapshot.moving {
        let (piece, origin) = locate(moving, geometry);
        set.draw(&mut canvas, origin, piece);
    }
    draw_coordinates(&mut canvas, snapshot, geometry, set);
    canvas.copy_to(buffer, geometry.corner);
}

fn locate(moving: MovingPiece, geometry: Geometry) -> (Piece, Point) {
    match moving {
        MovingPiece::Sliding {
            piece,
            from,
            to,
            progress,
        } => {
            let from = geometry.origin(from);
            let to = geometry.origin(to);
            let between =
                |from: i32, to: i32| from + ((to - from) as f32 * progress).round() as i32;
            (piece, (between(from.0, to.0), between(from.1, to.1)))
        }
        MovingPiece::Dragged { piece, at } => {
            let (x, y) = geometry.local(at);
            (
                piece,
                (x - geometry.square.0 / 2, y - geometry.square.1 / 2),
            )
        }
    }
}

fn draw_coordinates(
    canvas: &mut Canvas,
    snapshot: &BoardSnapshot,
    geometry: Geometry,
    set: PieceSet,
) {
    let (width, height) = geometry.square;
    let on_frame = set.palette.frame().fg.unwrap_or(TermColor::Reset);
    for square in Square::all() {
        let (column, row) = geometry.grid_position(square);
        let (left, top) = geometry.origin(square);
        let (x, y) = set.middle((left, top));
        let (foreground, digit_at, letter_at) = if geometry.framed {
            (on_frame, (left - 2, y), (x, top + height))
        } else {
            // A pale letter would run into the foot of a white piece.
            let beside_white =
                set.has_pictures() && snapshot.board.side(Color::White).contains(square);
            (
                set.palette.coordinate(square.is_light() || beside_white),
                (left, top),
                (left + width - 1, top + height - 1),
            )
        };
        // On the cursor's square, the coordinate is a corner of the cursor.
        let is_on_cursor =
            snapshot.cursor == Some(square) && set.has_pictures() && !geometry.framed;
        let mut write = |at: Point, symbol: char| {
            if is_on_cursor {
                canvas.label(
                    at,
                    symbol,
                    set.palette.coordinate(true),
                    set.palette.bright_yellow(),
                );
            } else {
                canvas.put(at, symbol, foreground);
            }
        };
        if column == 0 {
            write(digit_at, square.rank_digit());
        }
        if row == 7 {
            write(letter_at, square.file_letter());
        }
    }
}
