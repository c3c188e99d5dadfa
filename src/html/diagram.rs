//! A board as SVG. Marks differ in shape and not in colour, so they survive a photocopier.

use maud::{Markup, Render, html};

use crate::marks::{Arrow, Mark, Marks, Stroke};
use crate::rules::{Board, Color, Piece, Square, SquareSet};

/// The side of a square, which is also the size that the pieces are drawn in.
pub(crate) const SQUARE: i32 = 100;
const INK: &str = "#111";
const DARK_SQUARE: &str = "#c9c9c9";

/// Stands in a [`Page`](super::Page), which defines the pieces. It is as wide as its container.
pub(crate) struct Diagram<'a> {
    pub(crate) board: &'a Board,
    /// The side at the bottom.
    pub(crate) view: Color,
    /// The side to move, shown as a disc of its colour at its edge of the board.
    pub(crate) turn: Option<Color>,
    pub(crate) marks: &'a Marks,
    /// What a screen reader says in place of the picture.
    pub(crate) label: &'a str,
}

impl Render for Diagram<'_> {
    fn render(&self) -> Markup {
        html! {
            svg.diagram viewBox="-50 -6 920 862" role="img" aria-label=(self.label) {
                rect width="800" height="800" fill="#fff" {}
                path d=(dark_squares()) fill=(DARK_SQUARE) {}
                rect width="800" height="800" fill="none" stroke=(INK) stroke-width="6" {}
                (self.coordinates())
                @if let Some(turn) = self.turn {
                    circle cx="840" cy=(if turn == self.view { 772 } else { 28 }) r="22"
                        fill=(if turn == Color::White { "#fff" } else { INK })
                        stroke=(INK) stroke-width="5" {}
                }
                @for square in self.board.occupied() { (self.piece(square)) }
                @for &(square, mark) in &self.marks.squares { (self.mark(square, mark)) }
                @for arrow in &self.marks.arrows { (self.arrow(arrow)) }
            }
        }
    }
}

impl Diagram<'_> {
    fn corner(&self, square: Square) -> (i32, i32) {
        corner(square, self.view)
    }

    fn coordinates(&self) -> Markup {
        html! {
            g font-size="40" text-anchor="middle" fill=(INK) {
                @for square in SquareSet::rank(0) {
                    text x=(self.corner(square).0 + SQUARE / 2) y="844" { (square.file_letter()) }
                }
                @for square in SquareSet::file(0) {
                    text x="-27" y=(self.corner(square).1 + 64) { (square.rank() + 1) }
                }
            }
        }
    }

    fn piece(&self, square: Square) -> Markup {
        let (x, y) = self.corner(square);
        html! {
            @if let Some(piece) = self.board.piece_at(square) {
                use href=(piece_symbol(piece))
                    x=(x) y=(y) width=(SQUARE) height=(SQUARE) {}
            }
        }
    }

    fn mark(&self, square: Square, mark: Mark) -> Markup {
        let (x, y) = self.corner(square);
        let is_empty = self.board.piece_at(square).is_none();
        let shape = match mark {
            Mark::Target if is_empty => html! {
                path d="M50 17l9 23 25 2-19 16 6 24-21-13-21 13 6-24-19-16 25-2z" fill="#fff" {}
            },
            Mark::Reach if is_empty => html! { circle cx="50" cy="50" r="11" fill=(INK) {} },
            Mark::Attacked | Mark::Forbidden if is_empty => html! {
                path d="M33 33l34 34m0-34L33 67" stroke-width="9" {}
            },
            Mark::LastMove => html! { path d="M6 6h88v88H6z" stroke-dasharray="8 14" {} },
            Mark::Note | Mark::Selected => html! { path d="M4 4h92v92H4z" stroke-width="8" {} },
            _ => html! { circle cx="50" cy="50" r="48" {} },
        };
        html! {
            g transform={ "translate(" (x) " " (y) ")" } fill="none" stroke=(INK) stroke-width="6"
                stroke-linejoin="round" stroke-linecap="round" { (shape) }
        }
    }

    /// Drawn pointing right and then turned. Its white edge keeps it clear on a black piece.
    fn arrow(&self, arrow: &Arrow) -> Markup {
        let (x, y) = self.corner(arrow.from);
        let (to_x, to_y) = self.corner(arrow.to);
        let across = f64::from(to_x - x);
        let down = f64::from(to_y - y);
        // Both ends stop short of the centres, so that the pieces can still be recognised.
        let tip = across.hypot(down).round() - 12.0;
        let neck = tip - 38.0;
        let outline = format!("M28-8H{neck}V-24L{tip} 0L{neck} 24V8H28z");
        let placement = format!(
            "translate({} {}) rotate({:.1})",
            x + SQUARE / 2,
            y + SQUARE / 2,
            down.atan2(across).to_degrees()
        );
        let (fill, edge) = match arrow.stroke {
            Stroke::Path => ("#444", "#fff"),
            Stroke::Threat => ("#fff", INK),
        };
        html! {
            path d=(outline) transform=(placement) fill=(fill) stroke=(edge) stroke-width="4"
                stroke-linejoin="round" {}
        }
    }
}

/// The top left corner of a square, with this side at the bottom.
pub(crate) fn corner(square: Square, bottom: Color) -> (i32, i32) {
    let file = i32::from(square.file());
    let rank = i32::from(square.rank());
    match bottom {
        Color::White => (file * SQUARE, (7 - rank) * SQUARE),
        Color::Black => ((7 - file) * SQUARE, rank * SQUARE),
    }
}

/// What a `use` element refers to in order to draw the piece.
pub(crate) fn piece_symbol(piece: Piece) -> String {
    format!("#{}-{}", piece.color.id(), piece.role.id())
}

/// One path for all of them. The top left square is light from either side.
pub(crate) fn dark_squares() -> String {
    let mut path = String::new();
    for row in 0..8 {
        for column in 0..8 {
            if (row + column) % 2 == 1 {
                path += &format!("M{} {}h100v100h-100z", column * SQUARE, row * SQUARE);
            }
        }
    }
    path
}
