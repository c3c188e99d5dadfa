//! The two questions that a pupil may be asked on the way in.

use maud::{Markup, html};

use super::document::{Document, language_links};
use super::icons::icon;
use crate::phrase::Phrase;
use crate::progress::Profile;
use crate::text::{Language, Translator};

pub(in crate::web) struct JoinPage {
    pub(in crate::web) text: Translator,
    pub(in crate::web) languages: Vec<Language>,
    /// If not, a pupil who has been here before keeps their own language.
    pub(in crate::web) is_language_chosen: bool,
    pub(in crate::web) takes_new_names: bool,
    /// What was wrong with the last answer.
    pub(in crate::web) problem: Option<Phrase>,
}

impl JoinPage {
    pub(in crate::web) fn asking_code(&self) -> String {
        let form = html! {
            form.answer method="post" action=(self.target("/code")) {
                input.code name="code" inputmode="numeric" autocomplete="off" autofocus required
                    maxlength="20" aria-labelledby="question";
                (self.submit_button())
            }
        };
        self.page(phrase!("join-code"), form)
    }

    /// `typed` is a name that was refused, to be corrected.
    pub(in crate::web) fn asking_name(&self, pupils: &[Profile], typed: &str) -> String {
        let label = if pupils.is_empty() {
            phrase!("join-first-name")
        } else {
            phrase!("join-new-name")
        };
        let forms = html! {
            form.names method="post" action=(self.target("/join")) {
                @for pupil in pupils {
                    button.button name="pupil" value=(pupil.id) { (icon("white-pawn")) span { (pupil.name) } }
                }
            }
            @if self.takes_new_names {
                label for="name" { (self.text.say(&label)) }
                form.answer method="post" action=(self.target("/join")) {
                    input #name name="name" value=(typed) autocomplete="off" autocapitalize="words" required;
                    (self.submit_button())
                }
            } @else {
                p { (self.text.say(&phrase!("join-ask-teacher"))) }
            }
        };
        self.page(phrase!("home-profiles"), forms)
    }

    fn target(&self, path: &str) -> String {
        if self.is_language_chosen {
            format!("{path}?lang={}", self.text.tag())
        } else {
            path.into()
        }
    }

    fn submit_button(&self) -> Markup {
        html! { button.button.primary { (self.text.say(&phrase!("join-enter"))) (icon("right")) } }
    }

    fn page(&self, question: Phrase, forms: Markup) -> String {
        let title = self.text.say(&question);
        let body = html! {
            main.join {
                (language_links("/", &self.languages, &self.text))
                (icon("white-knight"))
                h1 #question { (title) }
                @if let Some(problem) = &self.problem { p.warning role="alert" { (self.text.say(problem)) } }
                (forms)
            }
        };
        Document::of_class(&title, "join.js", body).into_html(&self.text)
    }
}
