//! The text of a view, with its stars, bars and tables.

use maud::{Markup, html};

use super::graph;
use super::icons::icon;
use crate::app::{Block, Meter, Tone};
use crate::phrase::Phrase;
use crate::text::Translator;

pub(in crate::web) fn all(blocks: &[Block], text: &Translator) -> Markup {
    html! { @for block in blocks { (one(block, text)) } }
}

fn one(block: &Block, text: &Translator) -> Markup {
    match block {
        Block::Text(tone, phrases) => paragraph(*tone, &text.paragraph(phrases)),
        Block::Side(color, words) => html! {
            p.side { (icon(&format!("{}-king", color.id()))) (text.say(words)) }
        },
        Block::Stars(earned) => html! { p.prize { (stars(*earned, text)) } },
        Block::Meter(amount, label) => html! {
            p.measured { span { (text.say(label)) } (meter(*amount, text)) }
        },
        Block::Table(rows) => table(rows, text),
        Block::Graph(lead) => graph::chart(lead, text),
    }
}

/// The class of a tone that stands out, and the sign that goes with its colour.
pub(super) fn accent(tone: Tone) -> Option<(&'static str, &'static str)> {
    match tone {
        Tone::Good => Some(("good", "tick")),
        Tone::Bad => Some(("bad", "cross")),
        Tone::Hint => Some(("hint", "bulb")),
        Tone::Warning => Some(("caution", "exclamation")),
        Tone::Goal => Some(("goal", "flag")),
        Tone::Plain | Tone::Heading | Tone::Faint => None,
    }
}

fn paragraph(tone: Tone, words: &str) -> Markup {
    match accent(tone) {
        Some((class, symbol)) => html! {
            p class={ "signed " (class) } { (icon(symbol)) span { (words) } }
        },
        None if tone == Tone::Heading => html! { h2 { (words) } },
        None if tone == Tone::Faint => html! { p.faint { (words) } },
        None => html! { p.prose { (words) } },
    }
}

fn table(rows: &[Vec<Phrase>], text: &Translator) -> Markup {
    html! {
        table { tbody {
            @for row in rows { tr { @for cell in row { td { (text.say(cell)) } } } }
        } }
    }
}

pub(super) fn stars(earned: u8, text: &Translator) -> Markup {
    html! {
        span.stars role="img" aria-label=(text.say(&phrase!("plain-stars", stars = earned))) {
            @for number in 1..=3 { svg.earned[number <= earned] { use href="#star" {} } }
        }
    }
}

/// A bar, and the same in figures.
pub(in crate::web) fn meter(amount: Meter, text: &Translator) -> Markup {
    html! {
        span.meter {
            progress value=(amount.done) max=(amount.total.max(1)) aria-hidden="true" {}
            span { (text.say(&phrase!("plain-meter", done = amount.done, total = amount.total))) }
        }
    }
}
