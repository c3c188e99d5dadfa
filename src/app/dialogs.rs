//! Small screens that any other may open: the menu of commands, and a page to read.

use super::command::{Command, Key};
use super::context::Context;
use super::screen::{Flow, Screen};
use super::view::{Action, Block, Item, View};
use crate::phrase::Phrase;

struct Menu(Vec<Command>);

/// Every command of a view, for those who would rather not remember keys.
pub(super) fn menu(view: &View) -> Box<dyn Screen> {
    let offered = view.buttons.iter().chain(&view.commands).copied();
    let listed =
        offered.filter(|command| ![Command::MENU, Command::CLOSE, Command::HELP, Command::HINT].contains(command));
    let mut commands: Vec<Command> = listed.filter(|command| command.key != Some(Key::Enter)).collect();
    commands.insert(commands.len().saturating_sub(2), Command::HELP);
    Box::new(Menu(commands))
}

pub(super) fn key_name(key: Key) -> Phrase {
    Phrase::verbatim(match key {
        Key::Enter => "Enter".into(),
        Key::Tab => "Tab".into(),
        Key::Escape => "Esc".into(),
        Key::Left => "←".into(),
        Key::Right => "→".into(),
        Key::Function(number) => format!("F{number}"),
    })
}

impl Screen for Menu {
    fn view(&self, _: &Context) -> View {
        let item = |command: &Command| Item {
            detail: command.key.map(key_name),
            ..Item::new(phrase!("menu-item", label = command.label()))
        };
        let items = [Item::new(phrase!("menu-resume"))].into_iter().chain(self.0.iter().map(item)).collect();
        View { title: Some(phrase!("menu-title")), items, buttons: vec![Command::CLOSE], ..View::default() }
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow {
        match action {
            Action::Choose(0) => Flow::Close,
            Action::Choose(index) => Flow::CloseWith(self.0[index - 1]),
            _ => Flow::Stay,
        }
    }
}

struct Page(Phrase, Vec<Block>);

pub(super) fn page(title: Phrase, body: Vec<Block>) -> Box<dyn Screen> {
    Box::new(Page(title, body))
}

impl Screen for Page {
    fn view(&self, _: &Context) -> View {
        View {
            title: Some(self.0.clone()),
            body: self.1.clone(),
            buttons: vec![Command::CONTINUE, Command::CLOSE],
            ..View::default()
        }
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow {
        if action == Action::Command(Command::CONTINUE) { Flow::Close } else { Flow::Stay }
    }
}
