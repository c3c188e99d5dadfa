//! Choosing, creating, renaming and deleting profiles.

use super::command::Command;
use super::context::Context;
use super::screen::{Flow, Screen};
use super::store_messages::{self, name_of};
use super::view::{Action, Block, Item, Tone, Typing, View};
use crate::phrase::Phrase;
use crate::progress::Profile;

struct ProfilesScreen;

pub(super) fn open(_: &mut Context) -> Box<dyn Screen> {
    Box::new(ProfilesScreen)
}

enum ProfileChoice {
    Switch(Profile),
    Create,
    Rename,
    Delete,
}

fn choices(cx: &Context) -> Vec<(ProfileChoice, Item)> {
    let mut choices = Vec::new();
    for profile in cx.store.profiles() {
        let mut item = Item::new(name_of(&profile));
        if profile.id == cx.profile.id {
            item.detail = Some(phrase!("profile-current"));
        }
        choices.push((ProfileChoice::Switch(profile), item));
    }
    let rename = phrase!("profile-rename", name = name_of(&cx.profile));
    let delete = phrase!("profile-delete", name = name_of(&cx.profile));
    choices.push((ProfileChoice::Create, Item::new(phrase!("profile-new"))));
    choices.push((ProfileChoice::Rename, Item::new(rename)));
    choices.push((ProfileChoice::Delete, Item::new(delete)));
    choices
}

impl Screen for ProfilesScreen {
    fn view(&self, cx: &Context) -> View {
        let items: Vec<Item> = choices(cx).into_iter().map(|(_, item)| item).collect();
        // Only the current profile has a detail.
        let focus = items
            .iter()
            .position(|item| item.detail.is_some())
            .unwrap_or(0);
        View {
            title: Some(phrase!("home-profiles")),
            items,
            focus,
            ..View::default()
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let Action::Choose(index) = action else {
            return Flow::Stay;
        };
        match choices(cx).into_iter().nth(index).map(|(choice, _)| choice) {
            Some(ProfileChoice::Switch(profile)) => {
                cx.switch_profile(profile);
                Flow::Close
            }
            Some(ProfileChoice::Create) => Flow::Replace(Box::new(NameScreen {
                renames: false,
                problem: None,
            })),
            Some(ProfileChoice::Rename) => Flow::Replace(Box::new(NameScreen {
                renames: true,
                problem: None,
            })),
            Some(ProfileChoice::Delete) => Flow::Open(Box::new(DeleteScreen)),
            None => Flow::Stay,
        }
    }
}

struct NameScreen {
    renames: bool,
    problem: Option<Phrase>,
}

impl Screen for NameScreen {
    fn view(&self, cx: &Context) -> View {
        View {
            title: Some(if self.renames {
                phrase!("profile-rename", name = name_of(&cx.profile))
            } else {
                phrase!("profile-new")
            }),
            body: vec![Block::new(Tone::Plain, phrase!("profile-ask-name"))],
            feedback: self
                .problem
                .iter()
                .map(|problem| Block::new(Tone::Bad, problem.clone()))
                .collect(),
            prompt: Some(phrase!("prompt-name")),
            typing: Typing::Free,
            buttons: vec![Command::Close],
            ..View::default()
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let Action::Line(name) = action else {
            return Flow::Stay;
        };
        let result = if self.renames {
            cx.store
                .rename_profile(cx.profile.id, &name)
                .and_then(|()| cx.store.find_or_create_profile(&name))
        } else {
            cx.store.create_profile(&name)
        };
        match result {
            Ok(profile) => {
                cx.switch_profile(profile);
                Flow::Close
            }
            Err(error) => {
                self.problem = Some(store_messages::name_error(&error));
                Flow::Stay
            }
        }
    }
}

struct DeleteScreen;

impl Screen for DeleteScreen {
    fn view(&self, cx: &Context) -> View {
        View {
            title: Some(phrase!("profile-delete", name = name_of(&cx.profile))),
            body: vec![Block::new(
                Tone::Warning,
                phrase!("profile-delete-question", name = name_of(&cx.profile)),
            )],
            items: vec![
                Item::new(phrase!("profile-delete-no")),
                Item::new(phrase!("profile-delete-yes")),
            ],
            ..View::default()
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let Action::Choose(index) = action else {
            return Flow::Stay;
        };
        let is_confirmed = index == 1;
        if is_confirmed {
            cx.store.delete_profile(cx.profile.id);
            cx.switch_profile(cx.store.current_profile());
        }
        Flow::Close
    }
}
