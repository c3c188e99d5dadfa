//! The lists from which a teacher picks a lesson or a skill.

use maud::{Markup, html};

use crate::app::Context;
use crate::lesson::chapter_title;
use crate::tutor::cards::{Card, Skill};

/// Every lesson by chapter, as the options of a `select`.
pub(super) fn lesson_options(selected: Option<&str>, cx: &Context) -> Markup {
    let lessons = [cx.catalog.own(), cx.catalog.course()].concat();
    html! {
        @for chapter in lessons.chunk_by(|one, next| one.chapter == next.chapter) {
            optgroup label=(cx.text.say(&chapter_title(&chapter[0].chapter))) {
                @for entry in chapter {
                    option value=(entry.key) selected[selected == Some(&entry.key)] {
                        (cx.text.say(&entry.title()))
                    }
                }
            }
        }
    }
}

/// The lessons, and then what can be practised. The values are the names that `assign` takes.
pub(super) fn work_options(cx: &Context) -> Markup {
    let text = &cx.text;
    html! {
        (lesson_options(None, cx))
        optgroup label=(text.say(&phrase!("home-practice"))) {
            @for &skill in Skill::ALL.iter() {
                option value={ "practice/" (Card::Skill(skill).id()) } {
                    (text.say(&phrase!("homework-drills", skill = skill.label())))
                }
            }
            option value="practice/mixed" { (text.say(&phrase!("practice-mixed-tactics"))) }
            option value="practice/exam" { (text.say(&phrase!("practice-exam"))) }
        }
    }
}
