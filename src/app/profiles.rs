//! Choosing, creating, renaming and deleting profiles.

use std::cell::Cell;
use std::rc::Rc;

use super::bookmark::Bookmark;
use super::command::Command;
use super::context::Context;
use super::screen::{Flow, Screen};
use super::store_messages::{self, name_of};
use super::view::{Action, Block, Item, Tone, Typing, View};
use crate::phrase::Phrase;
use crate::progress::{Profile, Store};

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
    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::Profiles)
    }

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
                answered: None,
            })),
            Some(ProfileChoice::Rename) => Flow::Replace(Box::new(NameScreen {
                renames: true,
                problem: None,
                answered: None,
            })),
            Some(ProfileChoice::Delete) => Flow::Open(Box::new(DeleteScreen)),
            None => Flow::Stay,
        }
    }
}

/// Asks who has sat down at a shared computer. It is the only screen open, and closes once answered.
struct WhoScreen {
    learners: Vec<Profile>,
    answered: Rc<Cell<bool>>,
}

/// None unless several learners use this data folder. `answered` stays false if the learner quits.
pub(crate) fn ask_who(answered: Rc<Cell<bool>>, cx: &Context) -> Option<Box<dyn Screen>> {
    let mut learners = cx.store.profiles();
    learners.retain(|profile| is_in_use(profile, &cx.store));
    if learners.len() < 2 {
        return None;
    }
    learners.sort_by_key(|profile| profile.name.is_empty());
    Some(Box::new(WhoScreen { learners, answered }))
}

/// The unnamed profile is always there, and counts only if somebody has done something with it.
pub(crate) fn is_in_use(profile: &Profile, store: &Store) -> bool {
    !profile.name.is_empty()
        || !store.lesson_records(profile.id).is_empty()
        || store.has_finished_games(profile.id)
}

impl Screen for WhoScreen {
    fn view(&self, _: &Context) -> View {
        let names = self.learners.iter().map(name_of);
        View {
            title: Some(phrase!("home-profiles")),
            hides_learner: true,
            items: names
                .chain([phrase!("profile-new")])
                .map(Item::new)
                .collect(),
            buttons: vec![Command::Quit],
            ..View::default()
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let Action::Choose(index) = action else {
            return Flow::Stay;
        };
        let Some(profile) = self.learners.get(index) else {
            return Flow::Open(Box::new(NameScreen {
                renames: false,
                problem: None,
                answered: Some(self.answered.clone()),
            }));
        };
        cx.switch_profile(profile.clone());
        self.answered.set(true);
        Flow::Close
    }
}

struct NameScreen {
    renames: bool,
    problem: Option<Phrase>,
    /// That of the [`WhoScreen`] underneath, if the name answers its question.
    answered: Option<Rc<Cell<bool>>>,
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
            hides_learner: !self.renames,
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
                let Some(answered) = &self.answered else {
                    return Flow::Close;
                };
                answered.set(true);
                Flow::CloseAll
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
