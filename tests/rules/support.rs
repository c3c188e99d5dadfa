//! Playing moves from text, and checking the referee's answer.

use chess_tutor::notation::{Alphabet, read_fen, read_move, write_fen};
use chess_tutor::rules::{Game, Illegal, Move, Reason, Square};

pub const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
pub const READY_TO_CASTLE: &str = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";

#[track_caller]
pub fn play(game: &mut Game, text: &str) -> Result<Move, Illegal> {
    let attempt =
        read_move(game, text, Alphabet::English).unwrap_or_else(|error| panic!("{text}: {error}"));
    game.play(attempt)
}

/// The game after these moves, which must all be legal.
#[track_caller]
pub fn game(fen: &str, moves: &str) -> Game {
    let mut game = Game::new(read_fen(fen).unwrap_or_else(|error| panic!("{fen}: {error}")));
    for text in moves.split_whitespace() {
        play(&mut game, text).unwrap_or_else(|illegal| panic!("{text} in {fen}: {illegal}"));
    }
    game
}

#[track_caller]
pub fn assert_reaches(fen: &str, moves: &str, expected: &str) {
    assert_eq!(write_fen(game(fen, moves).position()), expected);
}

/// The last of the moves is refused, blaming exactly these squares, and changes nothing.
#[track_caller]
pub fn assert_refused(fen: &str, moves: &str, reason: Reason, article: &str, squares: &[&str]) {
    let (before, last) = moves.rsplit_once(' ').unwrap_or(("", moves));
    let mut tried = game(fen, before);
    let illegal = play(&mut tried, last).expect_err("the move should be illegal");
    assert_eq!(
        (illegal.reason(), illegal.article()),
        (reason, article),
        "{moves}"
    );
    assert_eq!(
        illegal
            .squares()
            .iter()
            .map(Square::to_string)
            .collect::<Vec<_>>(),
        squares,
        "{moves}"
    );
    assert_eq!(tried, game(fen, before));
}
