//! Chess as text: FEN, and moves as people type and write them.
//!
//! ```
//! use chess_tutor::notation::{Alphabet, read_move, write_fen, write_move};
//! use chess_tutor::rules::{Game, Position};
//!
//! let mut game = Game::new(Position::initial());
//! let before = *game.position();
//! let knight_move = game.play(read_move(&game, "1. g1-f3", Alphabet::English)?)?;
//! assert_eq!(write_move(&before, knight_move, Alphabet::Finnish), "Rf3");
//! assert!(write_fen(game.position()).ends_with("RNBQKB1R b KQkq - 1 1"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod alphabet;
mod fen;
pub(crate) mod keyboards;
mod lookalikes;
mod normalize;
mod pasted;
pub(crate) mod pgn;
mod prose;
mod resolve;
mod san;
mod typed;

pub use alphabet::Alphabet;
pub use fen::{FenError, read_fen, write_fen};
pub(crate) use fen::{FenFault, write_setup};
pub(crate) use lookalikes::fold;
pub(crate) use normalize::{normalize, normalize_list, stems};
pub(crate) use pasted::{read_pasted_position, read_pasted_setup};
pub(crate) use prose::{change_letters, piece_letters_in};
pub use resolve::{MoveError, read_move};
pub(crate) use resolve::{closeness, pawn_captures_onto, resolve};
pub(crate) use san::San;
pub use san::write_move;
pub(crate) use typed::{TypedMove, is_filler};
