//! Things to ask of a screen: by button, key, menu or typed word.

use crate::phrase::Phrase;

/// Its message gives the label, and in `.words` the language's own words for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Command {
    message: &'static str,
    pub(crate) key: Option<Key>,
}

/// Letters and digits always type, so no command has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Enter,
    Tab,
    Escape,
    /// Left and Right reach a command only while the board is not interactive.
    Left,
    Right,
    Function(u8),
}

impl Key {
    pub(crate) fn name(self) -> String {
        match self {
            Key::Enter => "Enter".into(),
            Key::Tab => "Tab".into(),
            Key::Escape => "Esc".into(),
            Key::Left => "←".into(),
            Key::Right => "→".into(),
            Key::Function(number) => format!("F{number}"),
        }
    }
}

impl Command {
    pub(crate) const CONTINUE: Command = Command::new("command-next").on(Key::Enter);
    pub(crate) const HINT: Command = Command::new("command-hint").on(Key::Tab);
    pub(crate) const MENU: Command = Command::new("command-menu").on(Key::Escape);
    pub(crate) const CLOSE: Command = Command::new("command-close").on(Key::Escape);
    pub(crate) const HELP: Command = Command::new("command-help").on(Key::Function(1));
    pub(crate) const LANGUAGE: Command = Command::new("command-language").on(Key::Function(2));
    pub(crate) const FLIP: Command = Command::new("command-flip").on(Key::Function(3));
    pub(crate) const ATTACKS: Command = Command::new("command-attacks").on(Key::Function(4));
    pub(crate) const AGAIN: Command = Command::new("command-again").on(Key::Function(5));
    pub(crate) const RETRY: Command = Command::new("command-retry").on(Key::Function(6));
    pub(crate) const BACK: Command = Command::new("command-back").on(Key::Function(7));
    pub(crate) const UNDO: Command = Command::new("command-undo").on(Key::Function(7));
    pub(crate) const SKIP: Command = Command::new("command-skip").on(Key::Function(8));
    pub(crate) const CLAIM: Command = Command::new("command-claim").on(Key::Function(9));
    pub(crate) const BOARD: Command = Command::new("command-board");
    pub(crate) const LEAVE: Command = Command::new("command-leave");
    pub(crate) const SETTINGS: Command = Command::new("command-settings");
    pub(crate) const HOME: Command = Command::new("command-home");
    pub(crate) const QUIT: Command = Command::new("command-quit");

    /// `message` is `command-` and the word that works in every language.
    pub(super) const fn new(message: &'static str) -> Command {
        Command { message, key: None }
    }

    pub(crate) const fn on(self, key: Key) -> Command {
        Command {
            key: Some(key),
            ..self
        }
    }

    pub(super) fn word(self) -> &'static str {
        self.message.trim_start_matches("command-")
    }

    pub(crate) fn label(self) -> Phrase {
        Phrase::named(self.message.into())
    }

    /// The language's own words, separated by commas.
    pub(super) fn own_words(self) -> Phrase {
        Phrase::named(format!("{}.words", self.message))
    }
}
