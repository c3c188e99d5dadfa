//! A game's moves as they are stored: in UCI form, with spaces between.

use crate::notation::read_fen;
use crate::rules::{Game, Move, Position};

pub(super) fn write_moves(game: &Game) -> String {
    let moves: Vec<String> = game.plies().iter().map(|(_, mv)| mv.to_string()).collect();
    moves.join(" ")
}

/// None if the position or any move is illegal.
pub(super) fn read_moves(fen: &str, moves: &str) -> Option<Game> {
    let mut game = Game::new(read_fen(fen).ok()?);
    for word in moves.split_whitespace() {
        game.push(legal_move(game.position(), word)?);
    }
    Some(game)
}

pub(super) fn legal_move(position: &Position, uci: &str) -> Option<Move> {
    let mut moves = position.legal_moves().into_iter();
    moves.find(|mv| mv.to_string() == uci)
}
