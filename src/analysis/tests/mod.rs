//! What the tests of the searches share.

mod endgame;
mod geometry;
mod mate;
mod material;
mod mistake;
mod opponent;
mod tactics;

use crate::notation::{Alphabet, read_fen, read_move, write_move};
use crate::rules::{Game, Move, Position};

fn position(fen: &str) -> Position {
    read_fen(fen).unwrap()
}

/// A position and a move in it.
fn with_move(fen: &str, text: &str) -> (Position, Move) {
    let game = Game::new(position(fen));
    (
        *game.position(),
        game.referee(read_move(&game, text, Alphabet::English).unwrap())
            .unwrap(),
    )
}

fn after(fen: &str, text: &str) -> Position {
    let (position, mv) = with_move(fen, text);
    position.after(mv)
}

fn written(mut position: Position, line: &[Move]) -> String {
    let write = |&mv: &Move| {
        let text = write_move(&position, mv, Alphabet::English);
        position = position.after(mv);
        text
    };
    line.iter().map(write).collect::<Vec<_>>().join(" ")
}

/// The positions of a seeded random game.
fn random_game(fen: &str, seed: u64, plies: usize) -> impl Iterator<Item = Position> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let next = move |position: &Position| {
        rng.choice(position.legal_moves())
            .map(|mv| position.after(mv))
    };
    std::iter::successors(Some(position(fen)), next).take(plies)
}
