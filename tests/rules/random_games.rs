//! Seeded random games, in which separately written code must agree at every move.

use std::collections::HashSet;

use chess_tutor::notation::{Alphabet, read_fen, read_move, write_fen, write_move};
use chess_tutor::rules::{Attempt, Game, Move, Role, Square, Status};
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

/// Calls `check` in every position of some games from each start. Rare moves are favoured.
fn in_random_games(starts: &[&str], games: u64, mut check: impl FnMut(&Game)) {
    for (start, seed) in starts
        .iter()
        .flat_map(|start| (0..games).map(move |seed| (start, seed)))
    {
        let (mut game, mut rng) = (game(start, ""), fastrand::Rng::with_seed(seed));
        for _ in 0..120 {
            check(&game);
            let weight = |mv: &Move| {
                if mv.is_en_passant() || mv.castle().is_some() {
                    200
                } else {
                    100
                }
            };
            let Some(mv) = game
                .position()
                .legal_moves()
                .into_iter()
                .max_by_key(|mv| rng.u32(..weight(mv)))
            else {
                break;
            };
            assert_eq!(game.play(mv.attempt()), Ok(mv));
        }
    }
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
            for &promotion in [None].iter().chain(choices.iter().filter(|_| is_pawn)) {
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
        let (position, fen) = (game.position(), write_fen(game.position()));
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
        let (position, fen) = (game.position(), write_fen(game.position()));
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
