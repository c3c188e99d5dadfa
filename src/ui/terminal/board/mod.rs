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
use ratatui::style::Color as Paint;

pub(super) use canvas::{Canvas, Point};
pub(super) use geometry::Geometry;
use marks::Marked;
pub(super) use pictures::HEIGHTS as PICTURE_HEIGHTS;
pub(super) use pieces::PieceSet;

use crate::marks::{Mark, Marks};
use crate::rules::{Board, Color, Piece, Square};

/// A piece that is on no square just now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Flying {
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
pub(super) struct Shot<'a> {
    pub(super) board: Board,
    pub(super) marks: &'a Marks,
    pub(super) flying: Vec<Flying>,
    pub(super) cursor: Option<Square>,
}

pub(super) fn draw(buffer: &mut Buffer, shot: &Shot, geometry: Geometry, set: PieceSet) {
    let (width, height) = geometry.size();
    let mut canvas = Canvas::new(width, height);
    canvas.fill(
        (0, 0),
        (width, height),
        set.palette.frame().bg.unwrap_or(Paint::Reset),
        ' ',
    );

    let mut kinds: [Vec<Mark>; 64] = std::array::from_fn(|_| Vec::new());
    for &(square, mark) in &shot.marks.squares {
        if let Err(at) = kinds[square.index()].binary_search(&mark) {
            kinds[square.index()].insert(at, mark);
        }
    }
    let marked = |square: Square| Marked {
        marks: &kinds[square.index()],
        origin: geometry.origin(square),
        occupied: shot.board.occupied().contains(square),
        set,
    };

    for (square, marked) in Square::all().map(|square| (square, marked(square))) {
        let wash = marked
            .marks
            .iter()
            .rev()
            .find_map(|&mark| marks::wash(mark, marked.occupied));
        let is_bare = set.palette.has_colour()
            || square.is_light() == set.palette.capabilities.light_background;
        let grain = if is_bare { ' ' } else { '░' };
        canvas.fill(
            marked.origin,
            set.square,
            set.palette.square(square.is_light(), wash),
            grain,
        );
        marked.draw_under(&mut canvas);
    }
    let taken = |square| marked(square).occupied || marked(square).central().is_some();
    arrows::draw(&mut canvas, &shot.marks.arrows, taken, geometry, set);
    for (square, piece) in shot.board.pieces_on(shot.board.occupied()) {
        set.draw(&mut canvas, geometry.origin(square), piece);
    }
    Square::all().for_each(|square| marked(square).draw_over(&mut canvas));
    if let Some(square) = shot.cursor {
        marks::draw_cursor(&mut canvas, geometry.origin(square), set);
    }
    for &flying in &shot.flying {
        let (piece, origin) = locate(flying, geometry);
        set.draw(&mut canvas, origin, piece);
    }
    draw_coordinates(&mut canvas, shot, geometry, set);
    canvas.copy_to(buffer, geometry.corner);
}

fn locate(flying: Flying, geometry: Geometry) -> (Piece, Point) {
    match flying {
        Flying::Sliding {
            piece,
            from,
            to,
            progress,
        } => {
            let (from, to) = (geometry.origin(from), geometry.origin(to));
            let between =
                |from: i32, to: i32| from + ((to - from) as f32 * progress).round() as i32;
            (piece, (between(from.0, to.0), between(from.1, to.1)))
        }
        Flying::Dragged { piece, at } => {
            let (x, y) = geometry.local(at);
            (
                piece,
                (x - geometry.square.0 / 2, y - geometry.square.1 / 2),
            )
        }
    }
}

fn draw_coordinates(canvas: &mut Canvas, shot: &Shot, geometry: Geometry, set: PieceSet) {
    let ((width, height), on_frame) = (
        geometry.square,
        set.palette.frame().fg.unwrap_or(Paint::Reset),
    );
    for square in Square::all() {
        let ((column, row), (left, top)) = (geometry.place(square), geometry.origin(square));
        let (x, y) = set.middle((left, top));
        let (ink, digit_at, letter_at) = if geometry.framed {
            (on_frame, (left - 2, y), (x, top + height))
        } else {
            // A pale letter would run into the foot of a white piece.
            let beside_white = set.has_pictures() && shot.board.side(Color::White).contains(square);
            (
                set.palette.coordinate(square.is_light() || beside_white),
                (left, top),
                (left + width - 1, top + height - 1),
            )
        };
        let digit = (column == 0).then_some((digit_at, square.rank_digit()));
        for (at, sign) in digit
            .into_iter()
            .chain((row == 7).then_some((letter_at, square.file_letter())))
        {
            // There the coordinate is a corner of the cursor.
            if shot.cursor == Some(square) && set.has_pictures() && !geometry.framed {
                canvas.label(
                    at,
                    sign,
                    set.palette.coordinate(true),
                    set.palette.shining(),
                );
            } else {
                canvas.put(at, sign, ink);
            }
        }
    }
}
