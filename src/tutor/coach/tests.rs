//! The coach's warnings, remarks and endings.

use super::*;
use crate::notation::{Alphabet, read_fen, read_move};
use crate::rules::{Color, Game, Move, Position};
use crate::tutor::Explanation;

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq";

fn game(fen: &str, moves: &str) -> Game {
    let mut game = Game::new(read_fen(fen).unwrap());
    for word in moves.split_whitespace() {
        game.play(read_move(&game, word, Alphabet::English).unwrap())
            .unwrap();
    }
    game
}

fn first_line(explanation: Option<Explanation>) -> String {
    explanation
        .and_then(|found| Some(found.lines.first()?.id.to_string()))
        .unwrap_or_default()
}

fn comment(game: &Game, mv: Move, options: AdviceOptions) -> String {
    match advise(game, mv, options).comment {
        Some(CoachComment::Warning(said) | CoachComment::Remark(said)) => first_line(Some(said)),
        Some(CoachComment::MissedWin(line)) => line.id.into(),
        None => String::new(),
    }
}

fn warning(game: &Game, mv: Move) -> Option<Explanation> {
    match advise(game, mv, AdviceOptions::default()).comment {
        Some(CoachComment::Warning(warning)) => Some(warning),
        _ => None,
    }
}

#[test]
fn an_opening_habit_is_mentioned_once_and_only_to_those_who_know_the_lesson() {
    let taught = AdviceOptions {
        knows_opening: true,
        ..AdviceOptions::default()
    };
    let pawn_moves = "a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 g3 g6 h3 h6";
    for (moves, expected) in [
        ("e4 e5 Ke2", "coach-king-walk"),
        ("e4 e5 Ke2 a6 Ke1", ""),
        ("e4 e5 Qh5", "coach-early-queen"),
        ("e4 e5 Qh5 Nc6 Qf3", ""),
        ("e4 e5 Nf3 Nc6 Bc4 Bc5 O-O", ""),
        (&format!("{pawn_moves} a4"), "coach-pieces-at-home"),
        (&format!("{pawn_moves} a4 a5 h4"), ""),
        (&format!("{pawn_moves} Nf3"), ""),
    ] {
        let mut game = game(START, moves);
        let mv = game.undo().unwrap();
        assert_eq!(comment(&game, mv, taught), expected, "{moves}");
        assert_eq!(comment(&game, mv, AdviceOptions::default()), "", "{moves}");
    }
}

#[test]
fn a_warning_needs_a_real_loss_and_a_better_move() {
    for (fen, moves, expected) in [
        (START, "e4 e5 Qh5 Nc6 Qxe5+", "coach-hanging"),
        (START, "e4 e5 Qh5 Nf6 a3", "coach-hanging"),
        (START, "f3 e5 g4", "coach-allows-mate"),
        ("7k/8/5K2/8/8/8/8/6Q1 w", "Qg6", "coach-stalemate"),
        ("8/8/8/8/8/8/p6P/7R w", "Rh1g1 a1=Q", ""),
        ("8/8/8/8/8/8/p7/7R w", "Rh5", "coach-allows-promotion"),
        // A trade, a gambit, and a sacrifice that mates.
        (START, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", ""),
        (START, "e4 e5 f4", ""),
        ("5r1k/6pp/7N/3Q4/8/8/8/6K1 w", "Qg8+", ""),
        // The rook is lost whichever way the king goes.
        ("4k3/7p/8/8/8/8/2n4P/R3K3 w", "Kd2", ""),
        // Stalemate saves a game that is being lost.
        ("k7/p1K5/Pp6/1p6/1p6/1P6/8/8 w", "Kc8", ""),
    ] {
        let mut game = game(fen, moves);
        let mv = game.undo().unwrap();
        assert_eq!(first_line(warning(&game, mv)), expected, "{moves}");
    }
}

#[test]
fn only_a_tactic_that_matters_is_named() {
    for (fen, moves, expected) in [
        ("r3k3/8/8/3N4/8/8/7P/6K1 w", "Nc7+", "coach-fork"),
        ("6k1/3q2p1/8/8/4N3/8/7P/5KR1 w", "Nf6+", "coach-fork"),
        ("r3k3/8/n7/3N4/8/8/7P/2R3K1 w", "Nc7+", ""),
        ("7k/6pp/2r1r3/8/3PP3/8/7P/6K1 w", "d5", ""),
        ("4k3/7p/8/4q3/8/8/5K1P/R7 w", "Re1", "coach-pin"),
        (START, "d4 Nf6 c4 e6 Nc3 Bb4", "coach-pin"),
        (START, "e4 e5 Bc4", ""),
        ("4q3/8/8/4k3/8/8/5K1P/R7 w", "Re1+", "coach-skewer"),
    ] {
        let game = game(fen, moves);
        assert_eq!(first_line(last_tactic(&game)), expected, "{moves}");
    }
}

#[test]
fn a_special_move_is_pointed_out_only_when_it_is_new() {
    for (moves, expected) in [
        ("e4 e5 Nf3 Nc6 Bc4", ""),
        ("e4 e5 Nf3 Nc6 Bc4 a6", "coach-may-castle"),
        ("e4 e5 Nf3 Nc6 Bc4 a6 a3 h6", ""),
        ("e4 a6 e5 d5", "coach-may-take-en-passant"),
        ("e4 d5 e5 a6", ""),
    ] {
        assert_eq!(
            first_line(Some(chances(&game(START, moves)))),
            expected,
            "{moves}"
        );
    }
}

#[test]
fn giving_up_is_a_draw_when_the_other_side_could_never_mate() {
    for (fen, winner) in [
        ("4k3/8/8/8/8/8/8/Q3K3 w", None),
        ("4k3/7p/8/8/8/8/8/Q3K3 w", Some(Color::Black)),
        ("1n2k3/8/8/8/8/8/P7/4K3 w", Some(Color::Black)),
        ("2b5/8/8/8/8/8/P7/8 w", Some(Color::Black)),
    ] {
        let position: Position = read_fen(fen).unwrap();
        for ending in [
            Ending::resignation(&position, Color::White),
            Ending::flag_fall(&position, Color::White),
        ] {
            assert_eq!(ending.winner(&position), winner, "{fen}");
        }
    }
}

#[test]
fn a_game_without_kings_has_endings_of_its_own() {
    for (fen, moves, expected) in [
        ("8/P6p/8/8/8/8/8/8 w", "a8=N", Some("1-0")),
        ("8/7p/8/8/8/8/p7/7R b", "a1=Q", None),
        ("8/7p/8/8/8/8/p7/7R b", "a1=Q Rxa1", None),
        ("8/7p/8/8/8/8/p7/7R b", "a1=Q Rxh7", Some("0-1")),
        ("8/8/8/8/8/1p6/P7/8 b", "bxa2", Some("0-1")),
        ("8/8/8/p7/8/P7/8/8 w", "a4", Some("1/2-1/2")),
        ("8/P6p/7k/8/8/8/8/K7 w", "a8=Q", None),
    ] {
        let game = game(fen, moves);
        assert_eq!(
            Ending::of(&game).map(|ending| ending.result(game.position())),
            expected,
            "{fen}"
        );
    }
}
