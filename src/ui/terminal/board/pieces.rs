//! One piece in one square: as a picture, a glyph or a letter.

use super::canvas::{Canvas, Point};
use super::pictures::{HEIGHTS, Picture};
use crate::app::PieceStyle;
use crate::notation::Alphabet;
use crate::rules::{Color, Piece, Role};
use crate::ui::terminal::palette::{Hue, Palette};

/// Filled for both sides, since a hollow glyph looks like the wrong side on a dark background.
const GLYPHS: [char; 6] = ['♟', '♞', '♝', '♜', '♛', '♚'];

/// How pieces are drawn in squares of one size.
#[derive(Clone, Copy)]
pub(crate) struct PieceSet {
    pub(crate) palette: Palette,
    pub(crate) letters: Alphabet,
    pub(crate) square: Point,
}

impl PieceSet {
    pub(crate) fn has_pictures(self) -> bool {
        self.palette.pieces == PieceStyle::Pictures && HEIGHTS.contains(&self.square.1)
    }

    /// The cell in the middle of a square, or just left of it and above.
    pub(super) fn middle(self, (left, top): Point) -> Point {
        (
            left + (self.square.0 - 1) / 2,
            top + (self.square.1 - 1) / 2,
        )
    }

    /// A square by itself, with a piece on it.
    pub(crate) fn tile(self, canvas: &mut Canvas, origin: Point, light: bool, piece: Piece) {
        canvas.fill(origin, self.square, self.palette.square(light, None), ' ');
        self.draw(canvas, origin, piece);
    }

    /// A square by itself with a star on it, or a dot where one is still to be earned. It needs pictures.
    pub(crate) fn star(self, canvas: &mut Canvas, origin: Point, light: bool, earned: bool) {
        canvas.fill(
            origin,
            self.square,
            self.palette.square(light, Some((Hue::Hint, 85))),
            ' ',
        );
        let (picture, ink) = if earned {
            (Picture::Star, self.palette.shining())
        } else {
            (Picture::Dot, self.palette.deep(Hue::Hint))
        };
        canvas.picture(origin, picture.rows(self.square.1), ink);
    }

    pub(super) fn draw(self, canvas: &mut Canvas, origin: Point, piece: Piece) {
        let ink = self.palette.piece(piece.color);
        if self.has_pictures() {
            canvas.picture(origin, Picture::Piece(piece.role).rows(self.square.1), ink);
        } else if self.palette.pieces != PieceStyle::Letters {
            let (x, y) = self.middle(origin);
            // Many fonts let a glyph spill into the next cell.
            canvas.put((x + 1, y), ' ', ink);
            canvas.put((x, y), GLYPHS[piece.role as usize], ink);
        } else if self.palette.has_colour() {
            self.counter(canvas, self.middle(origin), piece);
        } else {
            self.outline(canvas, self.middle(origin), piece);
        }
    }

    /// Capitals for White and small letters for Black.
    fn letter(self, piece: Piece) -> char {
        let letters = if self.letters == Alphabet::Figurine {
            Alphabet::English
        } else {
            self.letters
        };
        let capital = match (piece.role, letters) {
            (Role::Pawn, Alphabet::Finnish) => 'S',
            (Role::Pawn, Alphabet::German) => 'B',
            (role, _) => letters.letter(role).unwrap_or('P'),
        };
        if piece.color == Color::White {
            capital
        } else {
            capital.to_lowercase().next().unwrap_or(capital)
        }
    }

    /// How many cells a counter reaches to each side of its letter.
    fn reach(self) -> i32 {
        ((self.square.0 - 3) / 2).clamp(i32::from(self.square.0 > 3), 2)
    }

    /// A letter on a counter of the piece's colour.
    fn counter(self, canvas: &mut Canvas, (x, y): Point, piece: Piece) {
        let (body, print) = (
            self.palette.piece(piece.color),
            self.palette.piece(!piece.color),
        );
        for column in x - self.reach()..=x + self.reach() {
            canvas.label(
                (column, y),
                if column == x { self.letter(piece) } else { ' ' },
                print,
                body,
            );
            if self.square.1 >= 3 {
                canvas.put((column, y - 1), '▄', body);
                canvas.put((column, y + 1), '▀', body);
            }
        }
    }

    /// Without colour, White is round and Black is square.
    fn outline(self, canvas: &mut Canvas, (x, y): Point, piece: Piece) {
        let rows = match (
            piece.color,
            self.square.1 >= 3,
            self.palette.capabilities.rich_font,
        ) {
            (Color::White, true, true) => ["╭─╮", "│ │", "╰─╯"],
            (Color::White, true, false) => ["┌─┐", "│ │", "└─┘"],
            (Color::Black, true, _) => ["╔═╗", "║ ║", "╚═╝"],
            (Color::White, false, _) => ["", "( )", ""],
            (Color::Black, false, _) => ["", "[ ]", ""],
        };
        let (ink, reach) = (self.palette.piece(piece.color), self.reach().max(1));
        for (row, signs) in (y - 1..).zip(rows) {
            for offset in -reach..=reach {
                if let Some(sign) = signs.chars().nth((1 + offset / reach) as usize) {
                    canvas.put((x + offset, row), sign, ink);
                }
            }
        }
        canvas.put((x, y), self.letter(piece), ink);
    }
}
