//! The endgame tables, against known lengths and the mate search.

use super::{position, random_game};
use crate::analysis::{Budget, endgame, mate};
use crate::rules::{Board, Color, Position, Role, Setup, Square};

#[test]
fn only_a_pawn_a_queen_or_rooks_against_a_lone_king_are_covered() {
    for fen in [
        "4k3/8/8/8/8/8/8/3QK3 b",
        "r3k3/8/8/8/8/8/8/4K3 w",
        "r3k2r/8/8/8/8/8/8/4K3 b",
    ] {
        assert!(endgame::covers(&position(fen)), "{fen}");
    }
    for fen in [
        "4k3/8/8/8/8/8/8/4K3",
        "4k3/p7/8/8/8/8/8/3QK3",
        "4k3/8/8/8/8/8/8/R2QK3",
        "4k3/8/8/8/8/8/8/R7",
    ] {
        assert!(!endgame::covers(&position(fen)), "{fen}");
    }
}

#[test]
fn the_rooks_longest_mate_takes_sixteen_moves() {
    assert_eq!(
        endgame::moves_to_mate(&position("8/8/8/8/8/2k5/1R6/K7 w")),
        Some(16)
    );
}

#[test]
fn mate_is_zero_and_a_draw_is_none() {
    assert_eq!(
        endgame::moves_to_mate(&position("k7/1Q6/1K6/8/8/8/8/8 b")),
        Some(0)
    );
    assert_eq!(
        endgame::moves_to_mate(&position("k7/2Q5/1K6/8/8/8/8/8 b")),
        None
    );
    assert_eq!(
        endgame::moves_to_mate(&position("k7/1R6/8/8/8/8/8/7K b")),
        None
    );
}

#[test]
fn the_lone_king_takes_what_it_can() {
    for fen in ["8/8/8/3kR3/8/8/8/7K b", "8/8/8/3kR3/8/8/8/R6K b"] {
        assert_eq!(
            endgame::best_move(&position(fen)).unwrap().to_string(),
            "d5e5"
        );
    }
}

#[test]
fn best_play_mates_in_just_the_promised_number_of_moves_and_short_mates_match_the_search() {
    let starts = [
        "8/8/8/4k3/8/8/8/KQ6",
        "8/8/8/4k3/8/8/8/KRR5",
        "6rk/8/8/8/3K4/8/8/8 b",
    ];
    let games = starts
        .into_iter()
        .flat_map(|fen| (0..4).flat_map(move |seed| random_game(fen, seed, 40).step_by(2)));
    for start in games.filter(endgame::covers) {
        let best = |position: &Position| endgame::best_move(position).map(|mv| position.after(mv));
        let line: Vec<Position> = std::iter::successors(Some(start), best).take(40).collect();
        assert!(line[line.len() - 1].is_checkmate());
        for (played, position) in line.iter().step_by(2).enumerate() {
            let left = (line.len() / 2 - played) as u32;
            assert_eq!(endgame::moves_to_mate(position), Some(left));
            assert_eq!(
                mate::forced(position, 2, &Budget::unlimited())
                    .unwrap()
                    .map(|mate| mate.moves),
                (left <= 2).then_some(left)
            );
        }
    }
}

#[test]
fn a_table_can_be_asked_while_it_is_being_prepared() {
    let position = position("8/8/8/4k3/8/8/8/KQ6");
    endgame::prepare(&position);
    assert_eq!(endgame::moves_to_mate(&position), Some(9));
}

#[test]
fn king_and_pawn_against_king_is_won_just_where_the_books_say() {
    for (fen, is_won) in [
        // The opposition, and the key squares on the sixth rank.
        ("8/4k3/8/4K3/4P3/8/8/8 w", false),
        ("8/4k3/8/4K3/4P3/8/8/8 b", true),
        ("4k3/8/4K3/4P3/8/8/8/8 w", true),
        // The rook's pawn.
        ("k7/8/K7/P7/8/8/8/8 b", false),
        // The square of the pawn, with the double step.
        ("8/8/8/8/8/6k1/P7/K7 w", true),
        ("8/8/8/8/8/6k1/P7/K7 b", false),
        // Only a rook wins, since a queen stalemates.
        ("8/k1P5/8/K7/8/8/8/8 w", true),
        // Black's pawn.
        ("8/8/8/4p3/4k3/8/4K3/8 w", true),
        ("8/8/8/4p3/4k3/8/4K3/8 b", false),
    ] {
        assert_eq!(
            endgame::pawn_promotes(&position(fen)),
            Some(is_won),
            "{fen}"
        );
    }
}

/// Each distance follows from those one move on, so a table that passes everywhere is exact.
#[test]
fn the_pawns_distances_agree_with_the_moves_and_the_longest_is_twenty_eight() {
    let mut longest = 0;
    let mut wins = 0;
    for pawn in Square::all().filter(|pawn| (1..7).contains(&pawn.rank()) && pawn.file() < 4) {
        for king in Square::all().filter(|&king| king != pawn) {
            for lone_king in Square::all().filter(|&it| it != pawn && it.distance(king) > 1) {
                let mut board = Board::default();
                board.put(pawn, Color::White.piece(Role::Pawn));
                board.put(king, Color::White.piece(Role::King));
                board.put(lone_king, Color::Black.piece(Role::King));
                let Ok(position) = Setup::new(board, Color::White).position() else {
                    continue;
                };
                let moves = position.legal_moves().into_iter();
                let shortest = moves
                    .filter_map(|mv| endgame::moves_to_mate(&position.after(mv)))
                    .min();
                let distance = endgame::moves_to_mate(&position);
                assert_eq!(distance, shortest.map(|moves| moves + 1), "{position:?}");
                longest = longest.max(distance.unwrap_or(0));
                wins += 2 * usize::from(distance.is_some());
            }
        }
    }
    // The known figures for this endgame, with the pawn's side to move.
    assert_eq!((wins, longest), (124_960, 28));
}
