//! One piece in one square: as a picture, a glyph or a letter.

use super::canvas::{Canvas, Point};
use super::pictures::{HEIGHTS, Picture};
use crate::app::PieceStyle;
use crate::notation::Alphabet;
use crate::rules::{Color, Piece, Role};
use crate::ui::terminal::palette::{Accent, Palette};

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

    /// A square by itself with a star on it, or a dot where one is still to be earned. It needs
    /// pictures.
    pub(crate) fn star(self, canvas: &mut Canvas, origin: Point, light: bool, earned: bool) {
        canvas.fill(
            origin,
            self.square,
            self.palette.square(light, Some((Accent::Hint, 85))),
            ' ',
        );
        let (picture, foreground) = if earned {
            (Picture::Star, self.palette.bright_yellow())
        } else {
            (Picture::Dot, self.palette.dark_accent(Accent::Hint))
        };
        canvas.picture(origin, picture.rows(self.square.1), foreground);
    }

    pub(super) fn draw(self, canvas: &mut Canvas, origin: Point, piece: Piece) {
        let foreground = self.palette.piece(piece.color);
        if self.has_pictures() {
            canvas.picture(
                origin,
                Picture::Piece(piece.role).rows(self.square.1),
                foreground,
            );
        } else if self.palette.pieces != PieceStyle::Letters {
            let (x, y) = self.middle(origin);
            // Many fonts let a glyph spill into the next cell.
            canvas.put((x + 1, y), ' ', foreground);
            canvas.put((x, y), GLYPHS[piece.role as usize], foreground);
        } else if self.palette.has_colour() {
            self.draw_letter_on_tile(canvas, self.middle(origin), piece);
        } else {
            self.draw_letter_in_box(canvas, self.middle(origin), piece);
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

    /// How many cells the tile or box reaches to each side of its letter.
    fn half_width(self) -> i32 {
        ((self.square.0 - 3) / 2).clamp(i32::from(self.square.0 > 3), 2)
    }

    /// The tile has the piece's colour.
    fn draw_letter_on_tile(self, canvas: &mut Canvas, (x, y): Point, piece: Piece) {
        let body = self.palette.piece(piece.color);
        let letter_colour = self.palette.piece(!piece.color);
        for column in x - self.half_width()..=x + self.half_width() {
            canvas.label(
                (column, y),
                if column == x { self.letter(piece) } else { ' ' },
                letter_colour,
                body,
            );
            if self.square.1 >= 3 {
                canvas.put((column, y - 1), '▄', body);
                canvas.put((column, y + 1), '▀', body);
            }
        }
    }

    /// Without colour, White is round and Black is square.
    fn draw_letter_in_box(self, canvas: &mut Canvas, (x, y): Point, piece: Piece) {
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
        let foreground = self.palette.piece(piece.color);
        let half_width = self.half_width().max(1);
        for (row, symbols) in (y - 1..).zip(rows) {
            for offset in -half_width..=half_width {
                if let Some(symbol) = symbols.chars().nth((1 + offset / half_width) as usize) {
                    canvas.put((x + offset, row), symbol, foreground);
                }
            }
        }
        canvas.put((x, y), self.letter(piece), foreground);
    }
}
