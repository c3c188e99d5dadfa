//! The rules of chess with a reason for every refusal, and the terminal tutor that is built on them.
//!
//! [`rules`] judges moves and ends games; [`notation`] reads and writes positions and moves; [`run`]
//! is the whole program. Everything else is private.
//!
//! ```
//! use chess_tutor::notation::{Alphabet, read_move};
//! use chess_tutor::rules::{Game, Position, Reason};
//!
//! let mut game = Game::new(Position::initial());
//! for text in ["d4", "Nf6", "c4", "e6", "Nc3", "Bb4"] {
//!     game.play(read_move(&game, text, Alphabet::English)?)?;
//! }
//! let refusal = game.play(read_move(&game, "Nd5", Alphabet::English)?).unwrap_err();
//! assert_eq!(refusal.reason(), Reason::Pinned);
//! assert_eq!(refusal.squares()[0].to_string(), "b4");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # What is promised
//!
//! Every later release keeps all that is documented here, but may add variants to the enums that are
//! marked `non_exhaustive`. No function panics on input that its documentation allows.
//!
//! These may change: the wording that an error displays, anything's `Debug` form, hashes, the number
//! that `as` gives for a variant (use its `id`), and the order of a list where none is stated.

#![warn(missing_docs)]

pub mod notation;
pub mod rules;

#[macro_use]
mod phrase;

mod analysis;
mod app;
mod authoring;
mod cli;
mod encoding;
mod files;
mod html;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod lesson;
mod marks;
mod paper;
mod progress;
mod puzzles;
mod teaching;
mod text;
mod tutor;
mod ui;
mod web;

/// Runs the `chess-tutor` program with the arguments and the terminal of this process, and returns its
/// exit status: 0 for yes, 1 for no, and 2 if the call or its input could not be read.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     chess_tutor::run()
/// }
/// ```
pub fn run() -> std::process::ExitCode {
    cli::run(std::env::args_os().collect())
}
