//! Arrows between squares. A path is solid and a threat is dashed; a knight's arrow turns its
//! corner.

use std::collections::BTreeMap;

use super::blocks;
use super::canvas::{Canvas, Point};
use super::geometry::Geometry;
use super::pieces::PieceSet;
use crate::marks::{Arrow, Stroke};
use crate::rules::Square;
use crate::ui::terminal::palette::Accent;

/// A place in units of which a cell is 8 wide and 16 high, so that both axes have one scale.
type Pixel = (f32, f32);

/// A straight part of an arrow.
#[derive(Clone, Copy)]
struct Segment {
    start: Pixel,
    /// The direction, as a vector of length 1.
    heading: Pixel,
    length: f32,
}

impl Segment {
    fn new(start: Pixel, end: Pixel) -> Segment {
        let length = (end.0 - start.0).hypot(end.1 - start.1);
        Segment {
            start,
            heading: ((end.0 - start.0) / length, (end.1 - start.1) / length),
            length,
        }
    }

    /// How far along the segment a pixel is, and how far to its side.
    fn measure(self, (x, y): Pixel) -> (f32, f32) {
        let x = x - self.start.0;
        let y = y - self.start.1;
        (
            x * self.heading.0 + y * self.heading.1,
            (x * self.heading.1 - y * self.heading.0).abs(),
        )
    }
}

/// The squares where the arrow starts, turns and ends. A knight's arrow takes whichever L-shaped
/// way is empty, or else goes straight, so that it never seems to point at a piece that it jumps.
fn route(Arrow { from, to, .. }: Arrow, is_occupied: impl Fn(Square) -> bool) -> Vec<Square> {
    let on_file = Square::new(from.file(), to.rank());
    let on_rank = Square::new(to.file(), from.rank());
    let middle = |one: Square, other: Square| {
        Square::new(
            (one.file() + other.file()) / 2,
            (one.rank() + other.rank()) / 2,
        )
    };
    let (long_first, short_first) = match (
        from.file().abs_diff(to.file()),
        from.rank().abs_diff(to.rank()),
    ) {
        (0, 0) => return Vec::new(),
        (1, 2) => (on_file, on_rank),
        (2, 1) => (on_rank, on_file),
        _ => return vec![from, to],
    };
    let ways = [
        (long_first, middle(from, long_first)),
        (short_first, middle(short_first, to)),
    ];
    for (corner, between) in ways {
        if !is_occupied(corner) && !is_occupied(between) {
            return vec![from, corner, to];
        }
    }
    vec![from, to]
}

/// `is_occupied` tells whether something stands in the middle of a square, so that an arrow must
/// stop short of it.
pub(super) fn draw(
    canvas: &mut Canvas,
    arrows: &[Arrow],
    is_occupied: impl Fn(Square) -> bool,
    geometry: Geometry,
    set: PieceSet,
) {
    // Arrows that cross share cells, so their shapes are joined before blocks are chosen.
    let mut shapes: BTreeMap<Point, (u64, Stroke)> = BTreeMap::new();
    for &arrow in arrows {
        let origins: Vec<Point> = route(arrow, &is_occupied)
            .into_iter()
            .map(|square| geometry.origin(square))
            .collect();
        if !set.has_pictures() {
            draw_with_symbols(canvas, &origins, arrow.stroke, set);
            continue;
        }
        for (index, ends) in origins.windows(2).enumerate() {
            let end = if index + 2 < origins.len() {
                SegmentEnd::Corner
            } else if is_occupied(arrow.to) {
                SegmentEnd::Edge
            } else {
                SegmentEnd::Middle
            };
            for (cell, shape) in rasterize(ends[0], ends[1], end, arrow.stroke, set.square) {
                let joined = shapes.entry(cell).or_insert((0, arrow.stroke));
                *joined = (joined.0 | shape, arrow.stroke);
            }
        }
    }
    for (cell, (shape, stroke)) in shapes {
        canvas.put(
            cell,
            blocks::nearest(shape),
            set.palette.dark_accent(accent(stroke)),
        );
    }
}

fn accent(stroke: Stroke) -> Accent {
    if stroke == Stroke::Path {
        Accent::Hint
    } else {
        Accent::Bad
    }
}

/// Where a segment ends in its last square.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SegmentEnd {
    Corner,
    Edge,
    Middle,
}

/// The cells that a segment covers, and its shape in each. Every measure is a whole number of half
/// cells, which keeps heads sharp and dashes even.
fn rasterize(
    from: Point,
    to: Point,
    end: SegmentEnd,
    stroke: Stroke,
    (width, height): Point,
) -> Vec<(Point, u64)> {
    let is_horizontal = from.1 == to.1;
    let is_slanted = from.0 != to.0 && from.1 != to.1;
    let is_diagonal = (to.0 - from.0).abs() == 2 * (to.1 - from.1).abs();
    // No block covers only the middle of a row, so a horizontal arrow runs just under the middle.
    let y_offset = if is_horizontal { 4.0 } else { 0.0 };
    let centre = |(x, y): Point| {
        (
            (8 * x + 4 * width) as f32,
            (16 * y + 8 * height) as f32 + y_offset,
        )
    };
    let segment = Segment::new(centre(from), centre(to));
    let step = if is_slanted {
        8.0 * std::f32::consts::SQRT_2
    } else {
        8.0
    };
    let (head_length, head_slope) = match (end, is_slanted) {
        (SegmentEnd::Corner, _) => (0.0, 0.0),
        (_, true) => (if height > 4 { 30.0 } else { 24.0 }, 1.0),
        // A narrow head on a short shaft would look like a pawn.
        (_, false) if !is_horizontal && height == 3 => (24.0, 1.0),
        (_, false) => (
            if height > 4 || is_horizontal {
                32.0
            } else {
                24.0
            },
            0.62,
        ),
    };
    let tip = segment.length
        + match end {
            SegmentEnd::Corner if is_horizontal => 4.0,
            SegmentEnd::Corner => 4.0 + 4.0 * segment.heading.1,
            // The corners of a large square are free for the head.
            SegmentEnd::Edge if is_diagonal && height > 3 => -step * (height - 2) as f32,
            SegmentEnd::Edge => -step * (height - 1) as f32,
            // An arrow of one square needs all the length that it can get.
            SegmentEnd::Middle if !is_slanted && segment.length <= 16.0 * height as f32 => {
                2.0 * step
            }
            SegmentEnd::Middle => step,
        };
    let is_covered = |pixel: Pixel| match segment.measure(pixel) {
        (along, aside) if along > tip - head_length => aside < (tip - along) * head_slope,
        (along, aside) if stroke == Stroke::Path => along > 0.0 && aside < 4.3,
        (along, aside) if is_diagonal => along > 0.0 && aside < 4.0,
        // Dashes count from the attacker, so that its threats along one line do not fill each
        // other's gaps.
        (along, aside) => along > 0.0 && aside < 4.0 && along % 24.0 < 16.0,
    };
    // Only a horizontal arrow gains from eighths of a cell. Others look crispest in quarters.
    let sample_x = |x: usize| (x / 4 * 4 + 2) as f32;
    let sample_y = |y: usize| {
        if is_horizontal {
            (2 * y + 1) as f32
        } else {
            (y / 4 * 8 + 4) as f32
        }
    };
    let mut shapes = Vec::new();
    for row in from.1.min(to.1)..from.1.max(to.1) + height {
        for column in from.0.min(to.0)..from.0.max(to.0) + width {
            let left = 8.0 * column as f32;
            let top = 16.0 * row as f32;
            let (_, aside) = segment.measure((left + 4.0, top + 8.0));
            if aside >= head_length + 14.0 {
                continue;
            }
            let shape = blocks::shape(|x, y| is_covered((left + sample_x(x), top + sample_y(y))));
            if shape != 0 {
                shapes.push(((column, row), shape));
            }
        }
    }
    shapes
}

/// A trail of small arrows, for boards without pictures.
fn draw_with_symbols(canvas: &mut Canvas, origins: &[Point], stroke: Stroke, set: PieceSet) {
    let symbols = match (set.palette.capabilities.rich_font, stroke) {
        (true, Stroke::Path) => "↖↑↗← →↙↓↘",
        (true, Stroke::Threat) => "⇖⇑⇗⇐ ⇒⇙⇓⇘",
        (false, Stroke::Path) => "\\^/< >/v\\",
        (false, Stroke::Threat) => "#### ####",
    };
    for ends in origins.windows(2) {
        let start = set.middle(ends[0]);
        let end = set.middle(ends[1]);
        let across = end.0 - start.0;
        let down = end.1 - start.1;
        // The symbols are a 3 by 3 grid of directions, row by row.
        let symbol = symbols
            .chars()
            .nth((4 + across.signum() + 3 * down.signum()) as usize)
            .unwrap_or(' ');
        let steps = down.abs().max(across.abs() / 3);
        for step in 1..=steps {
            let at = (
                start.0 + across * step / steps,
                start.1 + down * step / steps,
            );
            canvas.put(at, symbol, set.palette.dark_accent(accent(stroke)));
        }
    }
}
