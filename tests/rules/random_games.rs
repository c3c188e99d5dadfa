//! Seeded random games, in which separately written code must agree at every move.

use std::collections::HashSet;

use chess_tutor::notation::{Alphabet, read_fen, read_move, write_fen, write_move};
use chess_tutor::rules::{Attempt, Game, Move, Role, Square, Status};
use proptest::collection::vec;
use proptest::prelude::any;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use shakmaty::fen::Fen;
use shakmaty::san::SanPlus;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position as _};

use crate::support::{START, game};

const WITH_KINGS: [&str; 5] = [
    START,
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "r3k2r/1p1p1p1p/8/P1P1P1P1/1p1p1p1p/8/P1P1P1P1/R3K2R w KQkq - 0 1",
    "8/2p1p3/8/KP1P3r/R3p1pk/8/3P1P2/8 w - - 0 1",
    "1b1b1n1k/P1P1P2p/8/8/8/8/P2p1p1p/K1N1B1B1 w - - 0 1",
];
const LACKING_KINGS: [&str; 3] = [
    "rnbq1bnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQ1BNR w",
    "8/pppppppp/8/8/8/8/PPPPPPPP/8 w",
    "r3k2r/pppp4/8/8/8/8/4PPPP/RNBQ4 w kq",
];

/// Calls `check` in every position of some games from each start. A failing game is shrunk.
fn in_random_games(starts: &[&str], games: u32, check: impl Fn(&Game)) {
    for start in starts {
        let mut runner = TestRunner::new(Config {
            cases: games,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Config::default()
        });
        let result = runner.run(&vec(any::<Index>(), 120), |choices| {
            let mut game = game(start, "");
            for choice in choices {
                check(&game);
                let Some(mv) = choose_move(&game, choice) else {
                    break;
                };
                assert_eq!(game.play(mv.attempt()), Ok(mv));
            }
            Ok(())
        });
        result.unwrap();
    }
}

/// Castling and en passant are rare, so where one is legal it is played about half of the time.
fn choose_move(game: &Game, choice: Index) -> Option<Move> {
    let mut moves = game.position().legal_moves();
    let mut rare = moves.clone();
    rare.retain(|mv| mv.is_en_passant() || mv.castle().is_some());
    moves.extend(rare.repeat(moves.len()));
    (!moves.is_empty()).then(|| *choice.get(&moves))
}

#[test]
fn the_referee_allows_exactly_the_generated_moves_over_every_pair_of_squares() {
    let names = ('a'..='h').flat_map(|file| (1..=8).map(move |rank| format!("{file}{rank}")));
    let squares: Vec<Square> = names
        .map(|name| Square::from_name(&name).unwrap())
        .collect();
    let choices = [
        Role::Pawn,
        Role::Knight,
        Role::Bishop,
        Role::Rook,
        Role::Queen,
        Role::King,
    ]
    .map(Some);
    in_random_games(&[&WITH_KINGS[..], &LACKING_KINGS].concat(), 4, |game| {
        let mut allowed = HashSet::new();
        for &from in &squares {
            let is_pawn = game
                .position()
                .piece_at(from)
                .is_some_and(|piece| piece.role == Role::Pawn);
            let choices = if is_pawn { &choices[..] } else { &[] };
            for &promotion in [None].iter().chain(choices) {
                allowed.extend(squares.iter().filter_map(|&to| {
                    game.referee(Attempt::Step {
                        from,
                        to,
                        promotion,
                    })
                    .ok()
                }));
            }
        }
        let generated = game.position().legal_moves();
        assert_eq!(
            generated.len(),
            allowed.len(),
            "{}",
            write_fen(game.position())
        );
        assert_eq!(
            HashSet::from_iter(generated),
            allowed,
            "{}",
            write_fen(game.position())
        );
    });
}

#[test]
fn moves_notation_and_endings_agree_with_shakmaty() {
    in_random_games(&WITH_KINGS, 12, |game| {
        let position = game.position();
        let fen = write_fen(game.position());
        let oracle: Chess = fen
            .parse::<Fen>()
            .unwrap()
            .into_position(CastlingMode::Standard)
            .unwrap();
        let ours = position.legal_moves().into_iter().map(|mv| {
            (
                mv.to_string(),
                write_move(position, mv, Alphabet::English),
                write_fen(&position.after(mv)),
            )
        });
        let theirs = oracle.legal_moves().into_iter().map(|mv| {
            let mut after = oracle.clone();
            let san = SanPlus::from_move_and_play_unchecked(&mut after, mv).to_string();
            let fen = Fen::from_position(&after, EnPassantMode::Legal).to_string();
            (mv.to_uci(CastlingMode::Standard).to_string(), san, fen)
        });
        assert_eq!(ours.collect::<HashSet<_>>(), theirs.collect(), "{fen}");
        let status = game.status();
        assert_eq!(status == Status::Checkmate, oracle.is_checkmate(), "{fen}");
        assert_eq!(status == Status::Stalemate, oracle.is_stalemate(), "{fen}");
        assert!(
            !oracle.is_insufficient_material()
                || matches!(status, Status::Dead | Status::Stalemate),
            "{fen}"
        );
    });
}

#[test]
fn whatever_is_written_reads_back_in_every_alphabet() {
    use Alphabet::{English, Esperanto, Figurine, Finnish, German};
    in_random_games(&[&WITH_KINGS[..], &LACKING_KINGS].concat(), 4, |game| {
        let position = game.position();
        let fen = write_fen(game.position());
        assert_eq!(read_fen(&fen).as_ref(), Ok(position), "{fen}");
        for mv in position.legal_moves() {
            for alphabet in [English, Finnish, Esperanto, German, Figurine] {
                for text in [write_move(position, mv, alphabet), mv.to_string()] {
                    let read =
                        read_move(game, &text, alphabet).map(|attempt| game.referee(attempt));
                    assert_eq!(read, Ok(Ok(mv)), "{text} in {fen}");
                }
            }
        }
    });
}
