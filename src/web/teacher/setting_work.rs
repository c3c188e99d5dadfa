//! The parts of the teacher's page that set homework and make worksheets.

use maud::{Markup, html};

use super::pupil_status::PupilStatus;
use super::work_choice::work_options;
use crate::app::Context;
use crate::app::homework::Homework;
use crate::phrase::Phrase;
use crate::progress::{Profile, ProfileId};
use crate::web::render::icons::icon;
use crate::web::render::menu::file_button;

pub(super) fn homework(pupils: &[PupilStatus], cx: &Context) -> Markup {
    let say = |phrase: Phrase| cx.text.say(&phrase);
    html! {
        section #homework .card {
            h2 { (icon("pencil")) (say(phrase!("homework-title"))) }
            div {
                // A profile that does not exist has only everyone's homework.
                (assigned(None, &Homework::of(ProfileId::default(), cx), cx))
                @for pupil in pupils { (assigned(Some(&pupil.profile), &pupil.own_homework, cx)) }
            }
            form method="post" action="/teacher/act" {
                (work_field(cx))
                label {
                    (say(phrase!("teacher-for-whom")))
                    select name="pupil" {
                        option value="" { (say(phrase!("teacher-everyone"))) }
                        @for PupilStatus { profile, .. } in pupils {
                            option data-key=(profile.id) value=(profile.id) { (profile.name) }
                        }
                    }
                }
                button.button.primary name="action" value="assign" { (say(phrase!("teacher-assign"))) }
            }
            (file_button(&phrase!("teacher-add-lesson"), &cx.text))
        }
    }
}

/// With no pupil, it is everyone's.
fn assigned(pupil: Option<&Profile>, all: &[Homework], cx: &Context) -> Markup {
    if all.is_empty() {
        return html! {};
    }
    let heading = match pupil {
        Some(pupil) => phrase!("homework-for", name = &pupil.name),
        None => phrase!("homework-for-everyone"),
    };
    html! {
        p { (cx.text.say(&heading)) }
        ul.assigned {
            @for homework in all {
                @let remove = cx.text.say(&phrase!("teacher-remove", title = homework.title.clone()));
                li {
                    form.row method="post" action="/teacher/act" {
                        input type="hidden" name="pupil" value=[pupil.map(|pupil| pupil.id)];
                        input type="hidden" name="work" value=(homework.work.id());
                        span { (cx.text.say(&homework.title)) }
                        button.tool name="action" value="unassign" aria-label=(remove) title=(remove) {
                            (icon("cross"))
                        }
                    }
                }
            }
        }
    }
}

fn work_field(cx: &Context) -> Markup {
    html! {
        label { (cx.text.say(&phrase!("teacher-work"))) select name="work" { (work_options(cx)) } }
    }
}

pub(super) fn worksheets(cx: &Context) -> Markup {
    let say = |phrase: Phrase| cx.text.say(&phrase);
    html! {
        section #worksheets .card {
            h2 { (icon("sheet")) (say(phrase!("teacher-worksheets"))) }
            form action="/teacher/sheet" target="_blank" {
                input type="hidden" name="lang" value=(cx.text.tag());
                (work_field(cx))
                label {
                    (say(phrase!("teacher-sheet-number")))
                    input type="number" name="seed" value="1" min="1" required;
                }
                div.row {
                    button.button.primary name="answers" value="false" { (say(phrase!("teacher-worksheet"))) }
                    button.button name="answers" value="true" { (say(phrase!("teacher-answers"))) }
                }
            }
        }
    }
}
