//! Things to ask of a screen: by button, key, menu or typed word.

use serde::{Deserialize, Serialize};

use crate::phrase::Phrase;

/// Each command has the message `command-ID`, which gives its label, and in `.words` the
/// language's own words for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Command {
    // On any screen.
    Continue,
    Menu,
    Close,
    Help,
    Language,
    Settings,
    Home,
    Quit,

    // On any board.
    Flip,
    Attacks,
    /// Plays the last animation again.
    Again,
    /// Tells the board in words.
    Board,
    /// Repeats the task, the goal and whose move it is.
    Task,
    Hint,
    Undo,
    Claim,
    Leave,

    // In a lesson or a drill.
    Retry,
    Back,
    Skip,
    /// Lists ways to write the move, so that it can be answered by mouse or arrows.
    Spellings,

    // In a game.
    /// Plays the move that the coach warned of.
    Anyway,
    /// Answers the coach's offer to take a move back.
    AgreeToUndo,
    Offer,
    Accept,
    Decline,
    Resign,
    Sheet,
    Save,
    NewGame,
    Quiet,
    Coach,
    /// Opens the review of the game that has just ended.
    Review,

    // In a review.
    /// Gives up the search for a better move.
    Reveal,

    // On the free board.
    Edit,
    Try,
    Rights,
    /// Goes back from the list of rights to the pieces.
    Pieces,
    Turn,
    Clear,
    Reset,
    PlayOn,
    SaveStep,

    // In a replay.
    Previous,
    Next,
    First,
    Last,
    Variation,
    Explore,
    /// As `Review`, where Enter has another use.
    ReviewRecord,
    Games,
    Return,
    Earlier,
    Later,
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
    /// The word that works in every language.
    pub(crate) fn id(self) -> &'static str {
        self.message().trim_start_matches("command-")
    }

    pub(crate) fn key(self) -> Option<Key> {
        self.message_and_key().1
    }

    /// Such a command is offered only if the front end lets the screens use files.
    pub(super) fn saves_a_file(self) -> bool {
        matches!(self, Command::Save | Command::SaveStep)
    }

    pub(crate) fn label(self) -> Phrase {
        Phrase::named(self.message().into())
    }

    /// The language's own words, separated by commas.
    pub(super) fn own_words(self) -> Phrase {
        Phrase::named(format!("{}.words", self.message()))
    }

    fn message(self) -> &'static str {
        self.message_and_key().0
    }

    fn message_and_key(self) -> (&'static str, Option<Key>) {
        use Key::{Enter, Escape, Function, Left, Right, Tab};
        match self {
            Command::Continue => ("command-next", Some(Enter)),
            Command::Menu => ("command-menu", Some(Escape)),
            Command::Close => ("command-close", Some(Escape)),
            Command::Help => ("command-help", Some(Function(1))),
            Command::Language => ("command-language", Some(Function(2))),
            Command::Settings => ("command-settings", None),
            Command::Home => ("command-home", None),
            Command::Quit => ("command-quit", None),
            Command::Flip => ("command-flip", Some(Function(3))),
            Command::Attacks => ("command-attacks", Some(Function(4))),
            Command::Again => ("command-again", Some(Function(5))),
            Command::Board => ("command-board", None),
            Command::Task => ("command-task", None),
            Command::Hint => ("command-hint", Some(Tab)),
            Command::Undo => ("command-undo", Some(Function(7))),
            Command::Claim => ("command-claim", Some(Function(9))),
            Command::Leave => ("command-leave", None),
            Command::Retry => ("command-retry", Some(Function(6))),
            Command::Back => ("command-back", Some(Function(7))),
            Command::Skip => ("command-skip", Some(Function(8))),
            Command::Spellings => ("command-choose", Some(Function(9))),
            Command::Anyway => ("command-anyway", Some(Enter)),
            Command::AgreeToUndo => ("command-yes", None),
            Command::Offer => ("command-offer", None),
            Command::Accept => ("command-accept", None),
            Command::Decline => ("command-decline", None),
            Command::Resign => ("command-resign", None),
            Command::Sheet => ("command-sheet", Some(Function(8))),
            Command::Save => ("command-save", None),
            Command::NewGame => ("command-new", Some(Function(6))),
            Command::Quiet => ("command-quiet", None),
            Command::Coach => ("command-coach", None),
            Command::Review => ("command-review", Some(Enter)),
            Command::Reveal => ("command-show", Some(Function(8))),
            Command::Edit => ("command-edit", Some(Function(6))),
            Command::Try => ("command-try", Some(Function(6))),
            Command::Rights => ("command-rights", Some(Function(8))),
            Command::Pieces => ("command-edit", Some(Function(8))),
            Command::Turn => ("command-turn", None),
            Command::Clear => ("command-clear", None),
            Command::Reset => ("command-reset", None),
            Command::PlayOn => ("command-play", Some(Function(9))),
            Command::SaveStep => ("command-step", None),
            Command::Previous => ("command-previous", Some(Left)),
            Command::Next => ("command-next", Some(Right)),
            Command::First => ("command-first", Some(Function(6))),
            Command::Last => ("command-last", Some(Function(7))),
            Command::Variation => ("command-variation", Some(Tab)),
            Command::Explore => ("command-explore", Some(Function(8))),
            Command::ReviewRecord => ("command-review", None),
            Command::Games => ("command-games", Some(Function(9))),
            Command::Return => ("command-return", Some(Function(9))),
            Command::Earlier => ("command-earlier", Some(Left)),
            Command::Later => ("command-later", Some(Right)),
        }
    }
}
