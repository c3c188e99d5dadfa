//! The rules and the notation, through the public API. One file for each rule.

mod alphabets;
mod castling;
mod check;
mod dead_positions;
mod en_passant;
mod endings;
mod fen;
mod pawns;
mod perft;
mod pieces;
mod promotion;
mod random_games;
mod repetition;
mod support;
mod teaching_boards;
mod traits;
mod typed_moves;
