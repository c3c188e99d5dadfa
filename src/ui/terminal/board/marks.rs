//! How each kind of mark looks. Every kind has a shape of its own as well as a colour.

use ratatui::style::Color as Paint;

use super::canvas::{Canvas, Point};
use super::pictures::Picture;
use super::pieces::PieceSet;
use crate::marks::Mark;
use crate::ui::terminal::capabilities::Colours;
use crate::ui::terminal::palette::{Hue, Palette};

/// The hue washed over the square, and how many per cent of it.
pub(super) fn wash(mark: Mark, occupied: bool) -> Option<(Hue, u8)> {
    match mark {
        Mark::LastMove => Some((Hue::Gold, 58)),
        Mark::Attacked => Some((Hue::Bad, 30)),
        Mark::Reach => occupied.then_some((Hue::Good, 55)),
        Mark::Note | Mark::Target => Some((Hue::Hint, 66)),
        Mark::Found | Mark::Selected => Some((Hue::Good, 78)),
        Mark::Victim => Some((Hue::Warning, 85)),
        Mark::Check | Mark::Culprit | Mark::Forbidden => Some((Hue::Bad, 82)),
    }
}

fn sign(mark: Mark, palette: Palette) -> char {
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
    palette.capabilities.sign(rich, plain)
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

fn ink(mark: Mark, palette: Palette) -> Paint {
    match mark {
        Mark::Reach => palette.deep(Hue::Good),
        Mark::Attacked => palette.deep(Hue::Bad),
        Mark::Target => palette.shining(),
        _ => palette.chalk(),
    }
}

/// The marks of one square, the topmost last.
pub(super) struct Marked<'a> {
    pub(super) marks: &'a [Mark],
    pub(super) origin: Point,
    pub(super) occupied: bool,
    pub(super) set: PieceSet,
}

impl Marked<'_> {
    /// The mark that an empty square shows in its middle. The others go to its edge.
    pub(super) fn central(&self) -> Option<Mark> {
        self.marks
            .iter()
            .copied()
            .rfind(|&mark| !self.occupied && picture(mark).is_some())
    }

    /// What lies under arrows and pieces.
    pub(super) fn draw_under(&self, canvas: &mut Canvas) {
        let ((left, top), (width, height), palette) =
            (self.origin, self.set.square, self.set.palette);
        if self.marks.contains(&Mark::Attacked) {
            for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
                if (left + x + top + y) % 2 == 0 {
                    canvas.put(
                        (left + x, top + y),
                        sign(Mark::Attacked, palette),
                        ink(Mark::Attacked, palette),
                    );
                }
            }
        }
    }

    pub(super) fn draw_over(&self, canvas: &mut Canvas) {
        let ((left, top), (width, height), palette) =
            (self.origin, self.set.square, self.set.palette);
        let central = self.central();
        if let Some(mark) = central {
            match picture(mark).filter(|_| self.set.has_pictures()) {
                Some(picture) => {
                    canvas.picture(self.origin, picture.rows(height), ink(mark, palette))
                }
                None => {
                    let (x, y) = self.set.middle(self.origin);
                    // A lone sign is easily lost on shading, or among the console's strong colours.
                    if palette.capabilities.colours <= Colours::Eight {
                        let patch = if palette.has_colour() {
                            palette.square(false, None)
                        } else {
                            Paint::Reset
                        };
                        canvas.fill((x - 1, y), (3, 1), patch, ' ');
                    }
                    canvas.put((x, y), sign(mark, palette), ink(mark, palette));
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
            canvas.put(corner, sign(mark, palette), palette.chalk());
        }
    }
}

/// Brackets round a square. They give way to whatever is drawn after them.
pub(super) fn draw_cursor(canvas: &mut Canvas, (left, top): Point, set: PieceSet) {
    let ((width, height), palette) = (set.square, set.palette);
    let (right, bottom) = (left + width - 1, top + height - 1);
    let ink = palette.shining();
    if set.has_pictures() {
        for y in top..=bottom {
            canvas.put((left, y), '▍', ink);
            canvas.put((right, y), '🮈', ink);
        }
        for (at, corner) in [
            ((left, top), '▛'),
            ((right, top), '▜'),
            ((left, bottom), '▙'),
            ((right, bottom), '▟'),
        ] {
            canvas.put(at, corner, ink);
        }
    } else {
        let bars = if palette.has_colour() && height > 1 {
            ['▌', '▐']
        } else {
            ['>', '<']
        };
        for y in top..=bottom {
            canvas.put((left, y), bars[0], ink);
            canvas.put((right, y), bars[1], ink);
        }
    }
}
