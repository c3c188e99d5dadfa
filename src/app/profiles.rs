//! Choosing, creating, renaming and deleting profiles.

use super::command::Command;
use super::context::Context;
use super::screen::{Flow, Screen};
use super::trouble;
use super::view::{Action, Block, Item, Tone, Typing, View};
use crate::phrase::Phrase;
use crate::progress::Profile;

struct Profiles;

pub(super) fn open(_: &mut Context) -> Box<dyn Screen> {
    Box::new(Profiles)
}

pub(crate) fn name_of(profile: &Profile) -> Phrase {
    if profile.name.is_empty() {
        phrase!("profile-unnamed")
    } else {
        Phrase::verbatim(&profile.name)
    }
}

enum Choice {
    Switch(Profile),
    Create,
    Rename,
    Delete,
}

fn choices(cx: &Context) -> Vec<(Choice, Item)> {
    let listed = |profile: Profile| {
        let item = Item {
            detail: (profile.id == cx.profile.id).then(|| phrase!("profile-current")),
            ..Item::new(name_of(&profile))
        };
        (Choice::Switch(profile), item)
    };
    let actions = [
        (Choice::Create, phrase!("profile-new")),
        (
            Choice::Rename,
            phrase!("profile-rename", name = name_of(&cx.profile)),
        ),
        (
            Choice::Delete,
            phrase!("profile-delete", name = name_of(&cx.profile)),
        ),
    ];
    cx.store
        .profiles()
        .into_iter()
        .map(listed)
        .chain(actions.map(|(choice, label)| (choice, Item::new(label))))
        .collect()
}

impl Screen for Profiles {
    fn view(&self, cx: &Context) -> View {
        let items: Vec<Item> = choices(cx).into_iter().map(|(_, item)| item).collect();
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
            Some(Choice::Switch(profile)) => {
                cx.switch_profile(profile);
                Flow::Close
            }
            Some(Choice::Create) => Flow::Replace(Box::new(Naming {
                renames: false,
                problem: None,
            })),
            Some(Choice::Rename) => Flow::Replace(Box::new(Naming {
                renames: true,
                problem: None,
            })),
            Some(Choice::Delete) => Flow::Open(Box::new(Deletion)),
            None => Flow::Stay,
        }
    }
}

struct Naming {
    renames: bool,
    problem: Option<Phrase>,
}

impl Screen for Naming {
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
        let renamed = || {
            cx.store
                .rename_profile(cx.profile.id, &name)
                .and_then(|()| cx.store.find_or_create_profile(&name))
        };
        match if self.renames {
            renamed()
        } else {
            cx.store.create_profile(&name)
        } {
            Ok(profile) => {
                cx.switch_profile(profile);
                Flow::Close
            }
            Err(error) => {
                self.problem = Some(trouble::with_name(&error));
                Flow::Stay
            }
        }
    }
}

struct Deletion;

impl Screen for Deletion {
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
        if index == 1 {
            cx.store.delete_profile(cx.profile.id);
            cx.switch_profile(cx.store.current_profile());
        }
        Flow::Close
    }
}
