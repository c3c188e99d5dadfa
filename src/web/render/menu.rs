//! Buttons for commands, and the menu that holds all the others.

use maud::{Markup, html};

use super::icons::{self, icon};
use crate::app::{Command, Key, MAX_UPLOAD_BYTES, View};
use crate::phrase::Phrase;
use crate::text::Translator;

/// Who the page is for. It decides what the menu offers besides the view's commands.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::web) enum Audience {
    OneLearner,
    Pupil,
    Teacher,
}

pub(super) fn label(command: Command, text: &Translator) -> String {
    text.say(&phrase!("menu-item", label = command.label()))
}

/// The keys that a browser leaves to the page, by the names that it gives them.
fn key_name(command: Command) -> Option<&'static str> {
    match command.key()? {
        Key::Left => Some("ArrowLeft"),
        Key::Right => Some("ArrowRight"),
        _ => None,
    }
}

pub(super) fn command_button(command: Command, text: &Translator) -> Markup {
    let is_primary = command.key() == Some(Key::Enter);
    html! {
        button.button.primary[is_primary] data-action="command" value=(command.id())
            data-key=(command.id()) aria-keyshortcuts=[key_name(command)] {
            (icon(icons::of_command(command))) span { (label(command, text)) }
        }
    }
}

/// A button with only a picture, which the script gives its work by `id`.
pub(super) fn tool_button(id: &str, symbol: &str, label: &Phrase, text: &Translator) -> Markup {
    let label = text.say(label);
    html! { button.tool id=(id) aria-label=(label) title=(label) { (icon(symbol)) } }
}

/// The script uploads the file as soon as it is chosen.
pub(in crate::web) fn file_button(label: &Phrase, text: &Translator) -> Markup {
    html! {
        label.button.file {
            (icon("upload")) span { (text.say(label)) }
            input.unseen type="file" data-limit=(MAX_UPLOAD_BYTES);
        }
    }
}

pub(super) fn dialog(view: &View, audience: Audience, text: &Translator) -> Markup {
    let is_listed = |command: &Command| {
        *command == Command::Help
            || *command == Command::Language
            || view.commands.contains(command)
    };
    html! {
        dialog #menu aria-labelledby="menu-title" {
            div {
                header {
                    h2 #menu-title { (text.say(&phrase!("menu-title"))) }
                    (tool_button("close-menu", "cross", &phrase!("menu-resume"), text))
                }
                @for command in view.offered().filter(is_listed) { (command_button(command, text)) }
                hr;
                (file_button(&phrase!("web-open-file"), text))
                @if view.learner.is_some() {
                    a.button href="/progress" download { (icon("download")) (text.say(&phrase!("web-download-progress"))) }
                }
                @match audience {
                    Audience::Pupil => form method="post" action="/leave" {
                        button.button { (icon("people")) (text.say(&phrase!("web-leave"))) }
                    },
                    Audience::Teacher => a.button href="/teacher" {
                        (icon("people")) (text.say(&phrase!("teacher-title")))
                    },
                    Audience::OneLearner => {}
                }
            }
        }
    }
}
