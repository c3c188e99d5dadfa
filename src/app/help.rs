//! How to use the screen that is open.

use super::command::{Command, Key};
use super::context::Context;
use super::dialogs;
use super::screen::Screen;
use super::view::{Block, Tone, View};
use crate::phrase::{Phrase, Value};

/// The language's own first word for a command, and the word that works in every language.
fn words(command: Command, cx: &Context) -> Phrase {
    let own = cx.text.say(&command.own_words());
    let mut words = vec![
        own.split(',').next().unwrap_or_default().trim(),
        command.id(),
    ];
    words.dedup();
    Phrase::verbatim(Value::any(words))
}

pub(super) fn open(view: &View, cx: &Context) -> Box<dyn Screen> {
    let row = |command: Command| {
        vec![
            Phrase::verbatim(command.key().map(Key::name).unwrap_or_default()),
            command.label(),
            words(command, cx),
        ]
    };
    let heading = vec![
        phrase!("help-key"),
        phrase!("help-does"),
        phrase!("help-or-type"),
    ];
    let mut body = vec![Block::new(Tone::Heading, phrase!("help-moving"))];
    body.extend(
        [
            phrase!("help-mouse"),
            phrase!("help-arrows"),
            phrase!("help-typing"),
            phrase!("help-try"),
        ]
        .map(|line| Block::new(Tone::Plain, line)),
    );
    body.push(Block::Table(
        [heading]
            .into_iter()
            .chain(view.offered().map(row))
            .collect(),
    ));
    dialogs::page(phrase!("help-title"), body)
}

pub(super) fn plain(view: &View, cx: &Context) -> Vec<Block> {
    let spoken = view
        .offered()
        .filter(|command| ![Command::Menu, Command::Flip].contains(command));
    let lines = spoken.map(|command| {
        phrase!(
            "help-word",
            words = words(command, cx),
            label = command.label()
        )
    });
    [phrase!("help-typing"), phrase!("help-plain")]
        .into_iter()
        .chain(lines)
        .map(|line| Block::new(Tone::Plain, line))
        .collect()
}
