//! How each kind of mark looks. Every kind has a shape of its own as well as a colour.

use ratatui::style::Color as TermColor;

use super::canvas::{Canvas, Point};
use super::pictures::Picture;
use super::pieces::PieceSet;
use crate::marks::Mark;
use crate::ui::terminal::capabilities::ColourDepth;
use crate::ui::terminal::palette::{Accent, Palette};

/// The accent that is blended into the square's colour, and its share in per cent.
pub(super) fn tint(mark: Mark, occupied: bool) -> Option<(Accent, u8)> {
    match mark {
        Mark::LastMove => Some((Accent::Gold, 58)),
        Mark::Attacked => Some((Accent::Bad, 30)),
        Mark::Reach => occupied.then_some((Accent::Good, 55)),
        Mark::Note | Mark::Target => Some((Accent::Hint, 66)),
        Mark::Found | Mark::Selected => Some((Accent::Good, 78)),
        Mark::Victim => Some((Accent::Warning, 85)),
        Mark::Check | Mark::Culprit | Mark::Forbidden => Some((Accent::Bad, 82)),
    }
}

fn symbol(mark: Mark, palette: Palette) -> char {
    let (rich, plain) = match mark {
        Mark::LastMove => ('·', '.'),
        Mark::Attacked => ('╱', '/'),
        Mark::Note => ('○', '?'),
        Mark::Reach => ('●', 'o'),
        Mark::Target => ('★', '*'),
        Mark::Found => ('✓', '√'),
        Mark::Selected => ('▲', '='),
        Mark::Victim => ('!', '!'),
        Mark::Check => ('+', '+'),
        Mark::Culprit => ('«', '«'),
        Mark::Forbidden => ('✗', 'X'),
    };
    palette.capabilities.symbol(rich, plain)
}

fn picture(mark: Mark) -> Option<Picture> {
    match mark {
        Mark::Note => Some(Picture::Ring),
        Mark::Reach => Some(Picture::Dot),
        Mark::Target => Some(Picture::Star),
        Mark::Found => Some(Picture::Tick),
        Mark::Forbidden => Some(Picture::Cross),
        _ => None,
    }
}

fn foreground(mark: Mark, palette: Palette) -> TermColor {
    match mark {
        Mark::Reach => palette.dark_accent(Accent::Good),
        Mark::Attacked => palette.dark_accent(Accent::Bad),
        Mark::Target => palette.bright_yellow(),
        _ => palette.board_text(),
    }
}

/// The marks of one square, the topmost last.
pub(super) struct MarkedSquare<'a> {
    pub(super) marks: &'a [Mark],
    pub(super) origin: Point,
    pub(super) occupied: bool,
    pub(super) set: PieceSet,
}

impl MarkedSquare<'_> {
    /// The mark that an empty square shows in its middle. The others go to its edge.
    pub(super) fn central(&self) -> Option<Mark> {
        if self.occupied {
            return None;
        }
        self.marks
            .iter()
            .copied()
            .rfind(|&mark| picture(mark).is_some())
    }

    /// What lies under arrows and pieces.
    pub(super) fn draw_under(&self, canvas: &mut Canvas) {
        if !self.marks.contains(&Mark::Attacked) {
            return;
        }
        let (left, top) = self.origin;
        let (width, height) = self.set.square;
        let hatching = symbol(Mark::Attacked, self.set.palette);
        let colour = foreground(Mark::Attacked, self.set.palette);
        for y in top..top + height {
            for x in left..left + width {
                if (x + y) % 2 == 0 {
                    canvas.put((x, y), hatching, colour);
                }
            }
        }
    }

    pub(super) fn draw_over(&self, canvas: &mut Canvas) {
        let (left, top) = self.origin;
        let (width, height) = self.set.square;
        let palette = self.set.palette;
        let central = self.central();
        if let Some(mark) = central {
            match picture(mark) {
                Some(picture) if self.set.has_pictures() => {
                    canvas.picture(self.origin, picture.rows(height), foreground(mark, palette))
                }
                _ => {
                    let (x, y) = self.set.middle(self.origin);
                    // A lone sign is easily lost on shading, or among the console's strong colours.
                    if palette.capabilities.colours <= ColourDepth::Eight {
                        let patch = if palette.has_colour() {
                            palette.square(false, None)
                        } else {
                            TermColor::Reset
                        };
                        canvas.fill((x - 1, y), (3, 1), patch, ' ');
                    }
                    canvas.put((x, y), symbol(mark, palette), foreground(mark, palette));
                }
            }
        }
        // A piece in a single row leaves no room for the hatching to show.
        let hatched = |mark| mark == Mark::Attacked && (height > 1 || !self.occupied);
        let at_edge = self
            .marks
            .iter()
            .rev()
            .filter(|&&mark| Some(mark) != central && !hatched(mark));
        let corners = [(left + width - 1, top), (left, top + height - 1)];
        for (&mark, corner) in at_edge.zip(corners) {
            canvas.put(corner, symbol(mark, palette), palette.board_text());
        }
    }
}

/// Brackets round a square. They give way to whatever is drawn after them.
pub(super) fn draw_cursor(canvas: &mut Canvas, (left, top): Point, set: PieceSet) {
    let (width, height) = set.square;
    let palette = set.palette;
    let right = left + width - 1;
    let bottom = top + height - 1;
    let foreground = palette.bright_yellow();
    if set.has_pictures() {
        for y in top..=bottom {
            canvas.put((left, y), '▍', foreground);
            canvas.put((right, y), '🮈', foreground);
        }
        for (at, corner) in [
            ((left, top), '▛'),
            ((right, top), '▜'),
            ((left, bottom), '▙'),
            ((right, bottom), '▟'),
        ] {
            canvas.put(at, corner, foreground);
        }
    } else {
        let bars = if palette.has_colour() && height > 1 {
            ['▌', '▐']
        } else {
            ['>', '<']
        };
        for y in top..=bottom {
            canvas.put((left, y), bars[0], foreground);
            canvas.put((right, y), bars[1], foreground);
        }
    }
}
