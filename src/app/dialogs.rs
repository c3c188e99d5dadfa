//! Small screens that any other may open: the menu of commands, a page to read, and a question to answer in words.

use super::bookmark::Bookmark;
use super::command::{Command, Key};
use super::context::Context;
use super::screen::{Flow, Screen};
use super::view::{Action, Block, Item, Tone, Typing, View};
use crate::phrase::Phrase;

struct CommandMenu {
    commands: Vec<Command>,
}

/// Every command of a view, for those who would rather not remember keys.
pub(super) fn menu(view: &View) -> Box<dyn Screen> {
    let left_out = [Command::Menu, Command::Close, Command::Help, Command::Hint];
    let is_listed =
        |command: &Command| !left_out.contains(command) && command.key() != Some(Key::Enter);
    let mut commands: Vec<Command> = view.offered().filter(is_listed).collect();
    // Help goes above the last two, which leave the screen.
    commands.insert(commands.len().saturating_sub(2), Command::Help);
    menu_of(commands)
}

pub(super) fn menu_of(commands: Vec<Command>) -> Box<dyn Screen> {
    Box::new(CommandMenu { commands })
}

impl Screen for CommandMenu {
    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::Menu(self.commands.clone()))
    }

    fn view(&self, cx: &Context) -> View {
        let mut items = vec![Item::new(phrase!("menu-resume"))];
        for command in &self.commands {
            let mut item = Item::new(phrase!("menu-item", label = command.label()));
            if cx.front_end.has_shortcuts {
                item.detail = command.key().map(|key| Phrase::verbatim(key.name()));
            }
            items.push(item);
        }
        View {
            title: Some(phrase!("menu-title")),
            items,
            buttons: vec![Command::Close],
            ..View::default()
        }
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow {
        match action {
            Action::Choose(0) => Flow::Close,
            Action::Choose(index) => Flow::CloseWith(self.commands[index - 1]),
            _ => Flow::Stay,
        }
    }
}

struct TextPage {
    title: Phrase,
    body: Vec<Block>,
    bookmark: Option<Bookmark>,
}

pub(super) fn page(title: Phrase, body: Vec<Block>) -> Box<dyn Screen> {
    Box::new(TextPage {
        title,
        body,
        bookmark: None,
    })
}

/// A page that is opened again when the learner comes back.
pub(super) fn bookmarked_page(
    title: Phrase,
    body: Vec<Block>,
    bookmark: Bookmark,
) -> Box<dyn Screen> {
    Box::new(TextPage {
        title,
        body,
        bookmark: Some(bookmark),
    })
}

impl Screen for TextPage {
    fn bookmark(&self) -> Option<Bookmark> {
        self.bookmark.clone()
    }

    fn view(&self, _: &Context) -> View {
        View {
            title: Some(self.title.clone()),
            body: self.body.clone(),
            buttons: vec![Command::Continue, Command::Close],
            ..View::default()
        }
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow {
        if action == Action::Command(Command::Continue) {
            Flow::Close
        } else {
            Flow::Stay
        }
    }
}

/// A question that takes any words for an answer, or none.
pub(super) fn question(
    title: Phrase,
    asked: Phrase,
    prompt: Phrase,
    error: Option<&Phrase>,
) -> View {
    View {
        title: Some(title),
        body: vec![Block::new(Tone::Plain, asked)],
        feedback: error
            .iter()
            .map(|&error| Block::new(Tone::Bad, error.clone()))
            .collect(),
        prompt: Some(prompt),
        typing: Typing::Free,
        buttons: vec![Command::Continue, Command::Close],
        ..View::default()
    }
}

/// The answer to a [`question`], if this action gives one.
pub(super) fn answer(action: &Action) -> Option<&str> {
    match action {
        Action::Line(line) => Some(line.trim()),
        Action::Command(Command::Continue) => Some(""),
        _ => None,
    }
}
