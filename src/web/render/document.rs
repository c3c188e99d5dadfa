//! What every page has round its own content.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::icons::{ICONS, icon};
use crate::html::PIECES;
use crate::phrase::Phrase;
use crate::text::{Language, Translator};
use crate::web::assets;

pub(in crate::web) struct Document<'a> {
    title: &'a str,
    styles: &'static [&'static str],
    script: &'static str,
    body: Markup,
}

impl<'a> Document<'a> {
    pub(super) fn of_tutor(title: &'a str, body: Markup) -> Document<'a> {
        Document {
            title,
            styles: &["base.css", "board.css", "screen.css", "items.css"],
            script: "learner.js",
            body,
        }
    }

    pub(in crate::web) fn of_class(
        title: &'a str,
        script: &'static str,
        body: Markup,
    ) -> Document<'a> {
        Document {
            title,
            styles: &["base.css", "board.css", "class.css"],
            script,
            body,
        }
    }

    pub(in crate::web) fn into_html(self, text: &Translator) -> String {
        let page = html! {
            (DOCTYPE)
            html lang=(text.tag()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (self.title) }
                    link rel="icon" href=(assets::path_of("favicon.svg"));
                    @for style in self.styles { link rel="stylesheet" href=(assets::path_of(style)); }
                    script type="module" src=(assets::path_of(self.script)) {}
                }
                body data-offline=(text.say(&phrase!("web-offline"))) {
                    (PreEscaped(PIECES))
                    (PreEscaped(ICONS))
                    noscript { p.warning { (text.say(&phrase!("web-needs-script"))) } }
                    (self.body)
                    div #notice role="alert" {}
                }
            }
        };
        page.into_string()
    }
}

/// The page at `path` in each language, under its own name.
pub(in crate::web) fn language_links(
    path: &str,
    languages: &[Language],
    text: &Translator,
) -> Markup {
    html! {
        nav.languages aria-label=(text.say(&phrase!("setting-language"))) {
            @for language in languages {
                @let is_current = language.tag == text.tag();
                a href={ (path) "?lang=" (language.tag) } lang=(language.tag) aria-current=[is_current.then_some("true")] {
                    (language.name)
                }
            }
        }
    }
}

pub(in crate::web) fn refusal_page(cause: &Phrase, text: &Translator) -> String {
    let title = text.say(&phrase!("home-title"));
    let body = html! {
        main.join {
            (icon("white-knight"))
            h1 { (title) }
            p.warning { (text.say(cause)) }
            a.button href="/" { (icon("home")) (text.say(&phrase!("menu-item", label = phrase!("command-home")))) }
        }
    };
    Document::of_class(&title, "join.js", body).into_html(text)
}
