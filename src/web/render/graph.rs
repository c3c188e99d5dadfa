//! Who was ahead in a game, as a chart.

use maud::{Markup, html};

use crate::app::LeadGraph;
use crate::text::Translator;

const WIDTH: f64 = 400.0;
const HEIGHT: f64 = 110.0;
/// Room for the numbered dots.
const MARGIN: f64 = 12.0;
/// A greater lead is drawn as this, or the small ones could not be seen.
const GREATEST_LEAD: i32 = 10;

/// White's share is filled from below, so the more of it there is, the better White stands.
pub(super) fn chart(graph: &LeadGraph, text: &Translator) -> Markup {
    let steps = (graph.leads.len() - 1).max(1) as f64;
    let point = |index: usize| {
        let lead = graph.leads[index].clamp(-GREATEST_LEAD, GREATEST_LEAD);
        let share = f64::from(lead) / f64::from(GREATEST_LEAD);
        let x = MARGIN + index as f64 / steps * (WIDTH - 2.0 * MARGIN);
        (
            x.round(),
            (HEIGHT / 2.0 - share * (HEIGHT / 2.0 - MARGIN)).round(),
        )
    };
    let mut outline = format!("M0 {HEIGHT}V{}", point(0).1);
    for (x, y) in (0..graph.leads.len()).map(point) {
        outline += &format!("L{x} {y}");
    }
    outline += &format!("H{WIDTH}V{HEIGHT}z");
    html! {
        svg.graph viewBox={ "0 0 " (WIDTH) " " (HEIGHT + 18.0) } role="img" aria-label=(text.paragraph(&graph.words)) {
            rect.black-share width=(WIDTH) height=(HEIGHT) {}
            path.white-share d=(outline) {}
            path.level d={ "M0 " (HEIGHT / 2.0) "H" (WIDTH) } {}
            @for (number, &index) in (1..).zip(&graph.marked) {
                @let (x, y) = point(index);
                circle cx=(x) cy=(y) r="10" {}
                text.moment x=(x) y=(y + 5.0) { (number) }
            }
            text x="0" y=(HEIGHT + 15.0) { (graph.first_move) }
            text x=(WIDTH) y=(HEIGHT + 15.0) text-anchor="end" { (graph.last_move) }
        }
    }
}
