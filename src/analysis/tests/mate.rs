//! The mate search, against its definition.

use super::{after, position, random_game};
use crate::analysis::{Budget, OutOfBudget, mate};
use crate::rules::Position;

const LADDER: &str = "7k/8/8/8/8/8/R7/1R4K1";

fn shortest(position: &Position, max_moves: u32) -> Option<u32> {
    mate::forced(position, max_moves, &Budget::unlimited())
        .unwrap()
        .map(|mate| mate.moves)
}

fn defence(position: &Position, max_moves: u32) -> Option<(String, Option<u32>)> {
    mate::defence(position, max_moves, &Budget::unlimited())
        .unwrap()
        .map(|defence| (defence.reply.to_string(), defence.mate_in))
}

/// The definition, with no short cuts.
fn mates_within(position: &Position, moves: u32) -> bool {
    position
        .legal_moves()
        .into_iter()
        .map(|mv| position.after(mv))
        .any(|next| {
            let every_reply_loses = || {
                next.legal_moves()
                    .into_iter()
                    .all(|mv| mates_within(&next.after(mv), moves - 1))
            };
            next.is_checkmate() || moves > 1 && next.count_moves() > 0 && every_reply_loses()
        })
}

#[test]
fn the_shortest_mate_is_found_and_none_beyond_the_limit() {
    assert_eq!(shortest(&position(LADDER), 4), Some(2));
    assert_eq!(shortest(&position(LADDER), 1), None);
    assert_eq!(
        mate::forced(
            &Position::initial(),
            mate::MAX_MOVES + 1,
            &Budget::unlimited()
        ),
        Err(OutOfBudget)
    );
}

#[test]
fn castling_en_passant_and_underpromotion_can_mate() {
    for (fen, first) in [
        (
            "4rkr1/4p1p1/8/8/8/8/8/4K2R w K",
            ["e1g1", "h1f1"].as_slice(),
        ),
        ("8/5K2/7p/R2pP2k/6pp/8/8/8 w - d6", &["e5d6"]),
        ("6nb/5Ppk/6pp/8/8/8/8/K7 w", &["f7f8n"]),
    ] {
        let found = mate::forced(&position(fen), 1, &Budget::unlimited())
            .unwrap()
            .unwrap()
            .first
            .to_string();
        assert!(first.contains(&found.as_str()), "{fen}: {found}");
    }
}

#[test]
fn without_an_enemy_king_there_is_no_mate() {
    assert_eq!(shortest(&position("8/p7/8/8/8/8/8/QQ6"), 4), None);
}

#[test]
fn the_defence_escapes_if_it_can_and_else_resists_longest() {
    assert_eq!(
        defence(&after("6k1/5ppp/8/2b5/8/8/8/R6K", "Ra8"), 0),
        Some(("c5f8".into(), None))
    );
    assert_eq!(
        defence(&after("4k3/8/8/8/8/8/8/3RK3", "Rd8"), 0),
        Some(("e8d8".into(), None))
    );
    assert_eq!(
        defence(&after(LADDER, "Ra7"), 1),
        Some(("h8g8".into(), Some(1)))
    );
    assert_eq!(defence(&after("6k1/5ppp/8/8/8/8/8/R6K", "Ra8"), 1), None);
}

#[test]
fn it_agrees_with_a_plain_search() {
    let mut mates = 0;
    for position in (0..12)
        .flat_map(|seed| random_game("r3k2r/1P3p2/8/2bN1QP1/2qn1B2/8/1p6/R3K2R w KQkq", seed, 30))
    {
        let expected = (1..=2).find(|&moves| mates_within(&position, moves));
        assert_eq!(shortest(&position, 2), expected, "{position:?}");
        mates += usize::from(expected.is_some());
    }
    assert!(mates > 20, "{mates}");
}
