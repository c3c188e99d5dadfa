//! The tutor's face in the terminal: its state, how keys and the mouse change it, and how it is drawn.

mod draw;
mod keys;
mod mouse;
mod state;

pub(super) use state::TerminalState;
