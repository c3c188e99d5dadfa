//! How to use the screen that is open.

use super::bookmark::Bookmark;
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

/// The help as a page, with the key of each command.
pub(super) fn open(view: &View, cx: &Context) -> Box<dyn Screen> {
    let row = |command: Command| {
        vec![
            Phrase::verbatim(command.key().map(Key::name).unwrap_or_default()),
            command.label(),
            words(command, cx),
        ]
    };
    let mut table = vec![vec![
        phrase!("help-key"),
        phrase!("help-does"),
        phrase!("help-or-type"),
    ]];
    table.extend(view.offered().map(row));
    if !cx.front_end.has_shortcuts {
        for row in &mut table {
            row.remove(0);
        }
    }
    let body = vec![
        Block::new(Tone::Heading, phrase!("help-moving")),
        Block::new(Tone::Plain, phrase!("help-mouse")),
        Block::new(Tone::Plain, phrase!("help-arrows")),
        Block::new(Tone::Plain, phrase!("help-typing")),
        Block::new(Tone::Plain, phrase!("help-try")),
        Block::Table(table),
    ];
    dialogs::bookmarked_page(phrase!("help-title"), body, Bookmark::Help)
}

/// The help for a front end that takes only typed lines.
pub(super) fn typed_commands(view: &View, cx: &Context) -> Vec<Block> {
    let mut blocks = vec![Block::new(Tone::Plain, phrase!("help-typing"))];
    if view.board.is_some() {
        blocks.push(Block::new(Tone::Plain, phrase!("help-questions")));
    }
    blocks.push(Block::new(Tone::Plain, phrase!("help-plain")));
    for command in view.offered() {
        if !matches!(command, Command::Menu | Command::Flip) {
            let line = phrase!(
                "help-word",
                words = words(command, cx),
                label = command.label()
            );
            blocks.push(Block::new(Tone::Plain, line));
        }
    }
    blocks
}
