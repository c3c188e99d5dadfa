//! Move generation against cozy-chess and shakmaty. All three count the last half-move in bulk.

use std::hint::black_box;

use chess_tutor::notation::read_fen;
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess};

use crate::measure::{Report, Target, best_of, timed};

const CASES: [(&str, &str, u32, u64); 2] = [
    (
        "initial position",
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        5,
        4_865_609,
    ),
    (
        "Kiwipete",
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
        4,
        4_085_603,
    ),
];

pub fn run(report: &mut Report) {
    for (name, fen, depth, leaves) in CASES {
        let position = read_fen(fen).unwrap();
        let board: cozy_chess::Board = fen.parse().unwrap();
        let chess: Chess = fen
            .parse::<Fen>()
            .unwrap()
            .into_position(CastlingMode::Standard)
            .unwrap();
        let checked = |perft: &dyn Fn(u32) -> u64| {
            let (counted, time) = timed(|| perft(black_box(depth)));
            assert_eq!(counted, leaves);
            time
        };
        let [ours, cozy, shakmaty] = best_of(
            40,
            [
                &mut || checked(&|depth| chess_tutor::internals::perft(&position, depth)),
                &mut || checked(&|depth| cozy_perft(&board, depth)),
                &mut || checked(&|depth| shakmaty::perft(&chess, depth)),
            ],
        );
        println!(
            "  {name}, depth {depth}: ours {ours:.1?}, cozy-chess {cozy:.1?}, shakmaty {shakmaty:.1?}"
        );
        report.figure(
            "times as fast as the faster",
            cozy.min(shakmaty).div_duration_f64(ours),
            Target::AtLeast(1.1),
        );
    }
}

fn cozy_perft(board: &cozy_chess::Board, depth: u32) -> u64 {
    let mut leaves = 0;
    if depth == 1 {
        board.generate_moves(|moves| {
            leaves += moves.len() as u64;
            false
        });
    } else {
        board.generate_moves(|moves| {
            for mv in moves {
                let mut next = board.clone();
                next.play_unchecked(mv);
                leaves += cozy_perft(&next, depth - 1);
            }
            false
        });
    }
    leaves
}
