//! What each level of the opponent must see.

use std::collections::HashSet;

use super::position;
use crate::analysis::opponent::{LEVELS, choose};
use crate::rules::{Color, Game, Position, Status};

fn choice(fen: &str, level: u8, seed: u64) -> String {
    choose(&Game::new(position(fen)), level, seed)
        .unwrap()
        .to_string()
}

#[test]
fn a_seed_repeats_its_move_and_other_seeds_vary() {
    let game = Game::new(Position::initial());
    for level in 1..=LEVELS {
        assert_eq!(choose(&game, level, 7), choose(&game, level, 7));
    }
    assert!(
        (0..12)
            .map(|seed| choose(&game, 3, seed))
            .collect::<HashSet<_>>()
            .len()
            > 1
    );
}

#[test]
fn it_has_no_move_only_when_none_is_legal() {
    for level in 0..=LEVELS + 1 {
        assert_eq!(
            choose(&Game::new(position("k7/2Q5/1K6/8/8/8/8/8 b")), level, 0),
            None
        );
        assert_eq!(choice("k7/8/1K6/8/8/8/7P/8 b", level, 0), "a8b8");
    }
}

#[test]
fn the_upper_levels_mate_and_leave_a_poisoned_piece() {
    for level in 3..=LEVELS {
        assert_eq!(choice("6k1/5ppp/8/8/8/8/1q6/R3B2K", level, 0), "a1a8");
        assert_ne!(choice("3r2k1/5ppp/8/8/n7/8/5PPP/R5K1", level, 0), "a1a4");
    }
}

#[test]
fn the_upper_levels_mate_a_lone_king() {
    for (fen, level) in [
        ("8/8/8/4k3/8/8/8/KR6", 3),
        ("8/8/8/4k3/8/8/8/KRN5", 3),
        ("8/8/8/4k3/8/8/8/KQN5", LEVELS),
    ] {
        let mut game = Game::new(position(fen));
        while !game.status().is_over() {
            game.push(
                choose(
                    &game,
                    if game.position().turn() == Color::White {
                        level
                    } else {
                        3
                    },
                    1,
                )
                .unwrap(),
            );
        }
        assert_eq!(game.status(), Status::Checkmate, "{fen}");
    }
}

#[test]
fn in_a_race_it_promotes_first_and_finds_the_breakthrough() {
    for level in 1..=LEVELS {
        assert_eq!(choice("8/P7/8/6p1/7P/8/1p6/8", level, 0), "a7a8q");
    }
    assert_eq!(choice("8/ppp4p/8/PPP5/8/8/8/8", LEVELS, 0), "b5b6");
}
