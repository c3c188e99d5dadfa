//! Arrows between squares. A path is solid and a threat is dashed; a knight's arrow turns its corner.

use std::collections::BTreeMap;

use super::blocks;
use super::canvas::{Canvas, Point};
use super::geometry::Geometry;
use super::pieces::PieceSet;
use crate::marks::{Arrow, Stroke};
use crate::rules::Square;
use crate::ui::terminal::palette::Hue;

/// A place in units of which a cell is 8 wide and 16 high, so that both axes have one scale.
type Spot = (f32, f32);

/// A straight part of an arrow.
#[derive(Clone, Copy)]
struct Leg {
    start: Spot,
    /// One unit long.
    heading: Spot,
    length: f32,
}

impl Leg {
    fn new(start: Spot, end: Spot) -> Leg {
        let length = (end.0 - start.0).hypot(end.1 - start.1);
        Leg {
            start,
            heading: ((end.0 - start.0) / length, (end.1 - start.1) / length),
            length,
        }
    }

    /// How far along the leg a spot is, and how far to its side.
    fn measure(self, (x, y): Spot) -> (f32, f32) {
        let (x, y) = (x - self.start.0, y - self.start.1);
        (
            x * self.heading.0 + y * self.heading.1,
            (x * self.heading.1 - y * self.heading.0).abs(),
        )
    }
}

/// The squares where the arrow starts, turns and ends. A knight's goes by the free way round, or else straight,
/// so that it never seems to point at a piece that it jumps.
fn route(Arrow { from, to, .. }: Arrow, taken: impl Fn(Square) -> bool) -> Vec<Square> {
    let (on_file, on_rank) = (
        Square::new(from.file(), to.rank()),
        Square::new(to.file(), from.rank()),
    );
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
    let free = ways
        .into_iter()
        .find(|&(corner, between)| !taken(corner) && !taken(between));
    [from]
        .into_iter()
        .chain(free.map(|(corner, _)| corner))
        .chain([to])
        .collect()
}

/// `taken` tells whether something stands in the middle of a square, so that an arrow must stop short of it.
pub(super) fn draw(
    canvas: &mut Canvas,
    arrows: &[Arrow],
    taken: impl Fn(Square) -> bool,
    geometry: Geometry,
    set: PieceSet,
) {
    // Arrows that cross share cells, so their shapes are joined before blocks are chosen.
    let mut shapes: BTreeMap<Point, (u64, Stroke)> = BTreeMap::new();
    for &arrow in arrows {
        let origins: Vec<Point> = route(arrow, &taken)
            .into_iter()
            .map(|square| geometry.origin(square))
            .collect();
        if !set.has_pictures() {
            draw_signs(canvas, &origins, arrow.stroke, set);
            continue;
        }
        for (index, ends) in origins.windows(2).enumerate() {
            let end = if index + 2 < origins.len() {
                End::Corner
            } else if taken(arrow.to) {
                End::Edge
            } else {
                End::Middle
            };
            for (cell, shape) in trace(ends[0], ends[1], end, arrow.stroke, set.square) {
                let joined = shapes.entry(cell).or_insert((0, arrow.stroke));
                *joined = (joined.0 | shape, arrow.stroke);
            }
        }
    }
    for (cell, (shape, stroke)) in shapes {
        canvas.put(cell, blocks::nearest(shape), set.palette.deep(hue(stroke)));
    }
}

fn hue(stroke: Stroke) -> Hue {
    if stroke == Stroke::Path {
        Hue::Hint
    } else {
        Hue::Bad
    }
}

/// Where a leg ends in its last square.
#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    Corner,
    Edge,
    Middle,
}

/// The cells that a leg inks, and its shape in each. Every measure is a whole number of half cells, which keeps
/// heads sharp and dashes even.
fn trace(
    from: Point,
    to: Point,
    end: End,
    stroke: Stroke,
    (width, height): Point,
) -> Vec<(Point, u64)> {
    let (level, slanted) = (from.1 == to.1, from.0 != to.0 && from.1 != to.1);
    let diagonal = (to.0 - from.0).abs() == 2 * (to.1 - from.1).abs();
    // No block inks only the middle of a row, so a level arrow runs just under the middle of its squares.
    let sag = if level { 4.0 } else { 0.0 };
    let centre = |(x, y): Point| {
        (
            (8 * x + 4 * width) as f32,
            (16 * y + 8 * height) as f32 + sag,
        )
    };
    let leg = Leg::new(centre(from), centre(to));
    let step = if slanted {
        8.0 * std::f32::consts::SQRT_2
    } else {
        8.0
    };
    let (head, spread) = match (end, slanted) {
        (End::Corner, _) => (0.0, 0.0),
        (_, true) => (if height > 4 { 30.0 } else { 24.0 }, 1.0),
        (_, false) => (if height > 4 || level { 32.0 } else { 24.0 }, 0.62),
    };
    let tip = leg.length
        + match end {
            End::Corner if level => 4.0,
            End::Corner => 4.0 + 4.0 * leg.heading.1,
            // The corners of a large square are free for the head.
            End::Edge if diagonal && height > 3 => -step * (height - 2) as f32,
            End::Edge => -step * (height - 1) as f32,
            End::Middle => step,
        };
    let inked = |spot: Spot| match leg.measure(spot) {
        (along, aside) if along > tip - head => aside < (tip - along) * spread,
        (along, aside) if stroke == Stroke::Path => along > 0.0 && aside < 4.3,
        (along, aside) if diagonal => along > 0.0 && aside < 4.0,
        // Dashes count from the attacker, so that its threats along one line do not fill each other's gaps.
        (along, aside) => along > 0.0 && aside < 4.0 && along % 24.0 < 16.0,
    };
    let cells = (from.1.min(to.1)..from.1.max(to.1) + height)
        .flat_map(|y| (from.0.min(to.0)..from.0.max(to.0) + width).map(move |x| (x, y)));
    let shapes = cells.filter_map(|cell| {
        let (left, top) = (8.0 * cell.0 as f32, 16.0 * cell.1 as f32);
        // Only a level head gains by eighths; the rest is crispest in quarters.
        let down = |y: usize| if level { 2 * y + 1 } else { y / 4 * 8 + 4 };
        let shape =
            || blocks::shape(|x, y| inked((left + (x / 4 * 4 + 2) as f32, top + down(y) as f32)));
        (leg.measure((left + 4.0, top + 8.0)).1 < head + 14.0).then(|| (cell, shape()))
    });
    shapes.filter(|&(_, shape)| shape != 0).collect()
}

/// A trail of small arrows, for boards without pictures.
fn draw_signs(canvas: &mut Canvas, origins: &[Point], stroke: Stroke, set: PieceSet) {
    let signs = match (set.palette.capabilities.rich_font, stroke) {
        (true, Stroke::Path) => "↖↑↗← →↙↓↘",
        (true, Stroke::Threat) => "⇖⇑⇗⇐ ⇒⇙⇓⇘",
        (false, Stroke::Path) => "\\^/< >/v\\",
        (false, Stroke::Threat) => "#### ####",
    };
    for ends in origins.windows(2) {
        let (start, end) = (set.middle(ends[0]), set.middle(ends[1]));
        let (across, down) = (end.0 - start.0, end.1 - start.1);
        let sign = signs
            .chars()
            .nth((4 + across.signum() + 3 * down.signum()) as usize)
            .unwrap_or(' ');
        let steps = down.abs().max(across.abs() / 3);
        for step in 1..=steps {
            let at = (
                start.0 + across * step / steps,
                start.1 + down * step / steps,
            );
            canvas.put(at, sign, set.palette.deep(hue(stroke)));
        }
    }
}
