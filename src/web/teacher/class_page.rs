//! The teacher's page. Its script asks for it again every few seconds.

use std::collections::BTreeMap;

use maud::{Markup, html};

use super::pupil_status::PupilStatus;
use super::work_choice::lesson_options;
use super::{invitation, setting_work};
use crate::app::{Block, Context, Tone, View};
use crate::lesson::CatalogEntry;
use crate::phrase::Phrase;
use crate::teaching::report::{Grid, page::grid_with_tasks};
use crate::web::attachment::percent_encoded;
use crate::web::render::document::{Document, language_links};
use crate::web::render::icons::icon;
use crate::web::render::{blocks, board, menu};
use crate::web::state::ServerState;

pub(super) struct ClassPage<'a> {
    pub(super) state: &'a ServerState,
    pub(super) cx: &'a Context,
    pub(super) pupils: Vec<PupilStatus>,
    /// The key of the lesson whose grid the teacher has asked for.
    pub(super) lesson: Option<&'a str>,
    pub(super) network: usize,
}

impl ClassPage<'_> {
    fn say(&self, phrase: Phrase) -> String {
        self.cx.text.say(&phrase)
    }

    /// A path with the page's language, to which more of a query may be added.
    fn link(&self, path: &str) -> String {
        format!("{path}?lang={}", self.cx.text.tag())
    }

    pub(super) fn into_html(self) -> String {
        let title = self.say(phrase!("teacher-title"));
        let body = html! {
            header.bar {
                (icon("white-knight"))
                h1 { (title) }
                (language_links("/teacher", &self.cx.locales.languages(), &self.cx.text))
                a.button href="/" target="_blank" { (icon("chessboard")) (self.say(phrase!("teacher-own-tutor"))) }
            }
            main #live .teacher {
                div.warnings {
                    @for warning in self.state.warnings().iter() {
                        p.warning { (self.cx.text.say(warning)) }
                    }
                }
                div.column.wide { (self.stuck()) (self.class_list()) (self.grid()) }
                div.column {
                    (self.joining())
                    (setting_work::homework(&self.pupils, self.cx))
                    (setting_work::worksheets(self.cx))
                }
            }
        };
        Document::of_class(&title, "teacher.js", body).into_html(&self.cx.text)
    }

    fn heading(&self, symbol: &str, words: Phrase) -> Markup {
        html! { h2 { (icon(symbol)) (self.say(words)) } }
    }

    fn joining(&self) -> Markup {
        html! {
            section #joining .card {
                (self.heading("people", phrase!("teacher-join")))
                (invitation::codes(self.network, self.state, &self.cx.text))
                form.row method="post" action="/teacher/act" {
                    a.button.primary target="_blank"
                        href={ (self.link("/teacher/invitation")) "&network=" (self.network) } {
                        (self.say(phrase!("teacher-show-large")))
                    }
                    button.button name="action" value="new-code"
                        data-confirm=(self.say(phrase!("teacher-new-code-question"))) {
                        (self.say(phrase!("teacher-new-code")))
                    }
                }
                p.faint { (self.say(phrase!("serve-classroom-only"))) }
            }
        }
    }

    fn stuck(&self) -> Markup {
        let mut cards = Vec::new();
        for pupil in &self.pupils {
            if let Some((view, why)) = pupil.stuck(self.cx.now.instant) {
                cards.push(self.stuck_card(&pupil.profile.name, view, why));
            }
        }
        html! {
            section #stuck .card {
                (self.heading("hand", phrase!("teacher-stuck")))
                @if cards.is_empty() { p.faint { (self.say(phrase!("teacher-nobody-stuck"))) } }
                div.stuck-pupils { @for card in cards { (card) } }
            }
        }
    }

    fn stuck_card(&self, name: &str, view: &View, why: Phrase) -> Markup {
        let text = &self.cx.text;
        let mut told: Vec<Block> = [&view.body[..], &view.status, &view.feedback].concat();
        told.retain(|block| matches!(block, Block::Text(Tone::Goal | Tone::Plain, _)));
        html! {
            article.stuck-pupil {
                @if let Some(shown) = &view.board { (board::picture(shown, text)) }
                div.about {
                    h3 { (name) " " span.badge { (self.say(why)) } }
                    p.faint { (self.place_of(view)) }
                    (blocks::all(&told, text))
                }
            }
        }
    }

    fn place_of(&self, view: &View) -> String {
        match (view.title.clone(), view.place.clone()) {
            _ if view.banner => self.say(phrase!("menu-item", label = phrase!("command-home"))),
            (Some(title), Some((_, place))) => {
                self.say(phrase!("plain-heading", title = title, place = place))
            }
            (Some(title), None) => self.say(title),
            (None, _) => String::new(),
        }
    }

    fn class_list(&self) -> Markup {
        html! {
            section #class-list .card {
                (self.heading("people", phrase!("teacher-class-list")))
                div.scrolls tabindex="0" role="group" aria-label=(self.say(phrase!("teacher-class-list"))) {
                    @if self.pupils.is_empty() {
                        p.faint { (self.say(phrase!("teacher-no-pupils"))) }
                    } @else {
                        table.pupils {
                            thead { tr {
                                th { (self.say(phrase!("report-column-name"))) }
                                th { (self.say(phrase!("teacher-column-now"))) }
                                th { (self.say(phrase!("report-column-finished"))) }
                                th { (self.say(phrase!("homework-title"))) }
                            } }
                            tbody { @for pupil in &self.pupils { (self.pupil_row(pupil)) } }
                        }
                    }
                }
                form.row method="post" action="/teacher/act" {
                    input name="name" required autocomplete="off" aria-label=(self.say(phrase!("profile-new")))
                        placeholder=(self.say(phrase!("prompt-name")));
                    button.button name="action" value="add" { (self.say(phrase!("teacher-add"))) }
                    (self.report_links(""))
                }
                form.row method="post" action="/teacher/act" {
                    @if self.state.setup.takes_new_names() {
                        button.button name="action" value="close-list" { (self.say(phrase!("teacher-close-list"))) }
                    } @else {
                        button.button name="action" value="open-list" { (self.say(phrase!("teacher-open-list"))) }
                    }
                    (menu::file_button(&phrase!("teacher-merge"), &self.cx.text))
                }
            }
        }
    }

    fn pupil_row(&self, pupil: &PupilStatus) -> Markup {
        let name = &pupil.profile.name;
        let text = &self.cx.text;
        html! {
            tr id={ "pupil-" (pupil.profile.id) } {
                th scope="row" {
                    details data-key=(name) {
                        summary { (name) }
                        form.row method="post" action="/teacher/act" {
                            input type="hidden" name="pupil" value=(pupil.profile.id);
                            input name="name" value=(name) autocomplete="off"
                                aria-label=(self.say(phrase!("profile-rename", name = name)));
                            button.button name="action" value="rename" { (self.say(phrase!("teacher-rename"))) }
                            button.button.danger name="action" value="delete"
                                data-confirm=(self.say(phrase!("profile-delete-question", name = name))) {
                                (self.say(phrase!("teacher-delete")))
                            }
                        }
                    }
                }
                @match &pupil.activity {
                    Some(activity) => td.here { (self.place_of(&activity.view)) },
                    None => td.faint { (self.say(phrase!("teacher-away"))) },
                }
                td { (blocks::meter(pupil.lessons, text)) }
                td { @if pupil.homework.total > 0 { (blocks::meter(pupil.homework, text)) } }
            }
        }
    }

    /// With no `lesson`, the report is on the whole class.
    fn report_links(&self, lesson: &str) -> Markup {
        let report = format!(
            "{}&lesson={}",
            self.link("/teacher/report"),
            percent_encoded(lesson)
        );
        html! {
            span.downloads {
                a target="_blank" href={ (report) "&format=html" } { (self.say(phrase!("teacher-print-report"))) }
                a href={ (report) "&format=csv" } { (self.say(phrase!("teacher-csv"))) }
                a href={ (report) "&format=semicolons" } { (self.say(phrase!("teacher-csv-semicolons"))) }
            }
        }
    }

    /// The one asked for, else the one that most pupils opened last. Those who are here count first.
    fn grid_lesson(&self) -> &CatalogEntry {
        let mut counts: BTreeMap<&str, (usize, usize)> = BTreeMap::new();
        for pupil in &self.pupils {
            if let Some(key) = &pupil.last_lesson {
                let (here, all) = counts.entry(key).or_default();
                *here += usize::from(pupil.activity.is_some());
                *all += 1;
            }
        }
        let commonest = counts.into_iter().max_by_key(|&(_, count)| count);
        let key = self.lesson.or(commonest.map(|(key, _)| key));
        let found = key.and_then(|key| self.cx.catalog.find(key));
        found.unwrap_or(&self.cx.catalog.course()[0])
    }

    fn grid(&self) -> Markup {
        let entry = self.grid_lesson();
        let profiles: Vec<_> = self
            .pupils
            .iter()
            .map(|pupil| pupil.profile.clone())
            .collect();
        let heading = phrase!("teacher-grid", title = entry.title());
        html! {
            section #grid .card {
                (self.heading("chart", heading.clone()))
                div.row {
                    select #lesson aria-label=(self.say(phrase!("teacher-lesson"))) {
                        option value="" { (self.say(phrase!("teacher-current-lesson"))) }
                        (lesson_options(self.lesson, self.cx))
                    }
                    (self.report_links(&entry.key))
                }
                div.report.scrolls tabindex="0" role="group" aria-label=(self.say(heading)) {
                    @if !profiles.is_empty() {
                        (grid_with_tasks(&Grid::of(entry, &profiles, self.cx), &self.cx.text))
                    }
                }
            }
        }
    }
}
