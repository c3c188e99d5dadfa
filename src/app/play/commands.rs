//! What can be asked for during a game.

use crate::app::command::{Command, Key};

pub(super) const ANYWAY: Command = Command::new("command-anyway").on(Key::Enter);
pub(super) const OFFER: Command = Command::new("command-offer");
pub(super) const ACCEPT: Command = Command::new("command-accept");
pub(super) const DECLINE: Command = Command::new("command-decline");
pub(super) const RESIGN: Command = Command::new("command-resign");
pub(super) const SHEET: Command = Command::new("command-sheet").on(Key::Function(8));
pub(super) const SAVE: Command = Command::new("command-save");
pub(super) const NEW: Command = Command::new("command-new").on(Key::Function(6));
pub(super) const QUIET: Command = Command::new("command-quiet");
pub(super) const COACH: Command = Command::new("command-coach");
