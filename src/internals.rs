//! Thin doors into the private floors, for the benchmarks and fuzz targets. Nothing here is stable.

use crate::analysis::{mate, opponent};
use crate::rules::{Game, Move, Position};

/// The number of the opponent's strongest level.
pub const LEVELS: u8 = opponent::LEVELS;

/// The length of the shortest forced mate within `max_moves`, if the search proves one.
pub fn forced_mate(position: &Position, max_moves: u32) -> Option<u32> {
    mate::forced(position, max_moves).ok().flatten().map(|mate| mate.moves)
}

/// The built-in opponent's move.
pub fn opponent_move(game: &Game, level: u8, seed: u64) -> Option<Move> {
    opponent::choose(game, level, seed)
}
