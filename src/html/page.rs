//! One HTML file that needs no other: its styles and the pieces are inside it.

use maud::{DOCTYPE, Markup, PreEscaped, html};

/// An SVG of no size that defines the symbols `white-king`, `black-pawn` and so on.
pub(crate) const PIECES: &str = include_str!("pieces.svg");

const STYLE: &str = include_str!("page.css");

pub(crate) struct Page<'a> {
    /// A language tag. Browsers choose fonts and break Thai lines by it.
    pub(crate) language: &'a str,
    pub(crate) title: &'a str,
    /// CSS to follow `page.css`. It is not escaped, so it cannot be a user's text.
    pub(crate) style: &'static str,
    pub(crate) body: Markup,
}

impl Page<'_> {
    pub(crate) fn into_html(self) -> String {
        let page = html! {
            (DOCTYPE)
            html lang=(self.language) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (self.title) }
                    style { (PreEscaped(STYLE)) (PreEscaped(self.style)) }
                }
                body { (PreEscaped(PIECES)) (self.body) }
            }
            "\n"
        };
        page.into_string()
    }
}
