//! Marks and arrows on the board. Each kind has its own shape, so colour is never the only sign.

use maud::{Markup, html};

use crate::html::{SQUARE, corner};
use crate::marks::{Arrow, Mark, Stroke};
use crate::rules::{Color, Square};

/// Its class in `board.css`, and its variant in the message `web-mark`.
pub(super) fn name(mark: Mark) -> &'static str {
    match mark {
        Mark::LastMove => "last-move",
        Mark::Attacked => "attacked",
        Mark::Note => "note",
        Mark::Reach => "reach",
        Mark::Target => "target",
        Mark::Found => "found",
        Mark::Selected => "selected",
        Mark::Victim => "victim",
        Mark::Check => "check",
        Mark::Culprit => "culprit",
        Mark::Forbidden => "forbidden",
    }
}

const STAR: &str = "M50 14l11 23 25 3-18 18 4 25-22-12-22 12 4-25-18-18 25-3z";
const CROSS: &str = "M32 32l36 36m0-36L32 68";
const TICK: &str = "M30 52l14 14 26-30";
/// Shrinks a sign into the square's corner, clear of the piece.
const IN_CORNER: &str = "translate(54 -4) scale(.5)";

/// The part that lies under the piece.
pub(super) fn background(square: Square, mark: Mark, is_empty: bool, bottom: Color) -> Markup {
    let shape = match mark {
        Mark::Target => return html! {},
        Mark::Reach if is_empty => html! { circle.dot cx="50" cy="50" r="15" {} },
        Mark::Reach | Mark::Culprit | Mark::Victim => {
            html! { circle.ring cx="50" cy="50" r="45" {} }
        }
        Mark::Check => html! { circle cx="50" cy="50" r="50" fill="url(#glow)" {} },
        Mark::Note => html! { rect.ring x="5" y="5" width="90" height="90" rx="12" {} },
        _ => html! { rect.tint width="100" height="100" {} },
    };
    on_square(square, mark, shape, bottom)
}

/// The part that lies over it.
pub(super) fn sign(square: Square, mark: Mark, is_empty: bool, bottom: Color) -> Markup {
    let shape = match mark {
        Mark::Target => html! { path.star d=(STAR) {} },
        Mark::Found => {
            html! { circle.disc cx="50" cy="50" r="34" {} path.on-disc d=(TICK) transform="translate(10 10) scale(.8)" {} }
        }
        Mark::Forbidden => {
            html! { circle.disc cx="50" cy="50" r="34" {} path.on-disc d=(CROSS) transform="translate(15 15) scale(.7)" {} }
        }
        Mark::Attacked => html! { path.thin-cross d=(CROSS) {} },
        _ => return html! {},
    };
    let placed = html! { g transform=[(!is_empty).then_some(IN_CORNER)] { (shape) } };
    on_square(square, mark, placed, bottom)
}

fn on_square(square: Square, mark: Mark, shape: Markup, bottom: Color) -> Markup {
    let (x, y) = corner(square, bottom);
    html! { g class={ "mark-" (name(mark)) } transform={ "translate(" (x) " " (y) ")" } { (shape) } }
}

/// Drawn pointing right and then turned. A threat's shaft is dashed.
pub(super) fn arrow(arrow: &Arrow, bottom: Color) -> Markup {
    let (x, y) = corner(arrow.from, bottom);
    let (to_x, to_y) = corner(arrow.to, bottom);
    let across = f64::from(to_x - x);
    let down = f64::from(to_y - y);
    // Both ends stop short of the centres, so that the pieces can still be recognised.
    let tip = across.hypot(down).round() - 26.0;
    let neck = tip - 36.0;
    let placement = format!(
        "translate({} {}) rotate({:.1})",
        x + SQUARE / 2,
        y + SQUARE / 2,
        down.atan2(across).to_degrees()
    );
    html! {
        g.arrow.threat[arrow.stroke == Stroke::Threat] transform=(placement) {
            path.shaft d={ "M" (neck) " 0H26" } {}
            path d={ "M" (neck) "-24L" (tip) " 0L" (neck) " 24z" } {}
        }
    }
}
