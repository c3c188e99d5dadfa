//! What chess allows: squares, positions, legal moves, the referee and the ways a game ends.
//!
//! Articles are those of the FIDE Laws of Chess in force from 2023. Kings are optional, so a board
//! with a single rook on it is a position too.
//!
//! A [`Game`] is a [`Position`] with its history. Its referee turns an [`Attempt`] into a [`Move`],
//! or refuses it as [`Illegal`].

pub(crate) mod attacks;
mod board;
mod castling;
mod dead;
mod game;
mod history;
mod illegal;
mod movegen;
mod moves;
mod piece;
mod position;
mod reason;
mod referee;
mod setup;
mod square;
mod square_set;
mod status;
#[cfg(test)]
mod tests;
mod touch;

pub(crate) use board::Board;
pub use castling::CastleSide;
pub(crate) use castling::CastlingRights;
pub(crate) use dead::{can_ever_mate, lacks_mating_material};
pub use game::Game;
pub use illegal::Illegal;
pub use moves::{Attempt, Move};
pub use piece::{Color, Piece, Role};
pub use position::Position;
pub(crate) use position::PositionKey;
pub use reason::Reason;
pub(crate) use setup::{Setup, SetupFault};
pub use square::Square;
pub(crate) use square_set::SquareSet;
pub use status::{Claim, Status};
pub(crate) use touch::Obligation;
