//! What the front end can do. A screen asks this, and never which front end it is shown on.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, SystemTime};

use crate::phrase::Phrase;

pub(crate) struct FrontEnd {
    /// The learner sees the board and the moves on it. Otherwise they must be told in words.
    pub(crate) draws_board: bool,
    /// Each view replaces the one before. Otherwise only what has changed is printed, and it stays.
    pub(crate) redraws: bool,
    /// Single keys and clicks arrive. Otherwise all input comes as typed lines.
    pub(crate) has_keys: bool,
    /// Esc, Tab and the function keys reach the tutor. A browser keeps them for itself.
    pub(crate) has_shortcuts: bool,
    /// Pieces can be drawn in several styles.
    pub(crate) has_piece_styles: bool,
    /// There is a program to leave.
    pub(crate) can_quit: bool,
    /// The learner may switch to other profiles, and rename and delete them.
    pub(crate) manages_profiles: bool,
    /// `Action::Tick` arrives on time even while the learner is silent.
    pub(crate) ticks_while_idle: bool,
    /// The text is drawn by a terminal, in a font that only the learner can change.
    pub(crate) is_terminal: bool,
    /// How long a screen may block for work in the background before it shows a notice instead.
    pub(crate) wait_for_result: Duration,
    /// With none, the commands that save a file are not offered, and no file is watched.
    pub(crate) files: Option<Rc<dyn FileAccess>>,
}

impl FrontEnd {
    /// A screen that is drawn, such as a terminal's.
    pub(crate) fn drawn(files: Option<Rc<dyn FileAccess>>) -> FrontEnd {
        FrontEnd {
            draws_board: true,
            redraws: true,
            has_keys: true,
            has_shortcuts: true,
            has_piece_styles: true,
            can_quit: true,
            manages_profiles: true,
            ticks_while_idle: true,
            is_terminal: false,
            // Half a frame. Most work is done by then, so no notice of waiting flashes by.
            wait_for_result: Duration::from_millis(8),
            files,
        }
    }

    /// A page in a browser, which may be a pupil's.
    pub(crate) fn browser(files: Option<Rc<dyn FileAccess>>) -> FrontEnd {
        FrontEnd {
            has_shortcuts: false,
            has_piece_styles: false,
            can_quit: false,
            manages_profiles: false,
            // Asking again takes a round trip, so it pays to wait longer than a terminal does.
            wait_for_result: Duration::from_millis(150),
            ..FrontEnd::drawn(files)
        }
    }

    /// Lines of text in and out, as in plain mode.
    pub(crate) fn lines(files: Option<Rc<dyn FileAccess>>) -> FrontEnd {
        FrontEnd {
            draws_board: false,
            redraws: false,
            has_keys: false,
            has_shortcuts: false,
            // The setting is for the next time on the full screen.
            has_piece_styles: true,
            can_quit: true,
            manages_profiles: true,
            ticks_while_idle: false,
            is_terminal: false,
            // A script's output must not depend on the speed of the machine.
            wait_for_result: Duration::MAX,
            files,
        }
    }
}

/// All that a screen may do with the learner's files. An error is a sentence that names the file.
pub(crate) trait FileAccess {
    /// The full path that a typed name means. It always has the extension of `default`, which also
    /// stands for an empty name.
    fn resolve(&self, typed: &str, default: &Path) -> PathBuf;

    /// Whether the name is taken, by a file or by anything else.
    fn is_taken(&self, path: &Path) -> bool;

    fn has_file(&self, path: &Path) -> bool;

    /// None if there is no such file.
    fn version(&self, path: &Path) -> Option<FileVersion>;

    /// Refuses a file of more than `limit_bytes`.
    fn read(&self, path: &Path, limit_bytes: u64) -> Result<Vec<u8>, Phrase>;

    /// Refuses a name that is taken.
    fn create(&self, path: &Path, contents: &[u8]) -> Result<(), Phrase>;

    /// If this fails, the old file is still whole.
    fn replace(&self, path: &Path, contents: &[u8]) -> Result<(), Phrase>;

    /// If this fails, nothing has been added.
    fn append(&self, path: &Path, contents: &[u8]) -> Result<(), Phrase>;
}

/// Changes whenever the file is saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FileVersion {
    pub(crate) modified: SystemTime,
    pub(crate) bytes: u64,
}

/// A text that the front end has opened. It may be too long for memory, so it is read in parts.
pub(crate) trait SeekableText {
    fn length(&self) -> u64;

    /// The bytes from `offset` on. An earlier reader must not be used after this call.
    fn read_from(&mut self, offset: u64) -> io::Result<Box<dyn Read>>;
}
