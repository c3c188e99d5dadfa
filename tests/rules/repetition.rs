//! The same position again (articles 9.2 and 9.6.1).

use chess_tutor::rules::{Claim, Status};

use crate::support::{READY_TO_CASTLE, START, game};

#[test]
fn the_third_time_may_be_claimed_by_whatever_route() {
    assert_eq!(game(START, "Nf3 Nf6 Ng1 Ng8").claims(), []);
    assert_eq!(
        game(START, "Nf3 Nf6 Ng1 Ng8 Nc3 Nc6 Nb1 Nb8").claims(),
        [Claim::Threefold]
    );
}

#[test]
fn the_fifth_time_ends_the_game() {
    let there_and_back = "Nf3 Nf6 Ng1 Ng8 ";
    assert_eq!(
        game(START, &there_and_back.repeat(3)).status(),
        Status::Ongoing
    );
    assert_eq!(
        game(START, &there_and_back.repeat(4)).status(),
        Status::Fivefold
    );
}

#[test]
fn the_same_side_must_be_to_move() {
    assert_eq!(
        game(
            "4k3/8/8/8/8/8/8/R3K3 w",
            "Ra2 Kd8 Ra3 Ke8 Ra1 Kd8 Ra2 Ke8 Ra1"
        )
        .claims(),
        []
    );
}

#[test]
fn a_lost_castling_right_makes_another_position() {
    assert_eq!(
        game(READY_TO_CASTLE, "Kf1 Kf8 Ke1 Ke8 Kf1 Kf8 Ke1 Ke8").claims(),
        []
    );
    assert_eq!(
        game(
            READY_TO_CASTLE,
            "Kf1 Kf8 Ke1 Ke8 Kf1 Kf8 Ke1 Ke8 Kf1 Kf8 Ke1 Ke8"
        )
        .claims(),
        [Claim::Threefold]
    );
}

#[test]
fn en_passant_makes_another_position_only_if_it_was_legal() {
    assert_eq!(
        game(
            "4k3/3p4/8/4P3/8/8/8/4K3 b",
            "d5 Kf1 Kf8 Ke1 Ke8 Kf1 Kf8 Ke1 Ke8"
        )
        .claims(),
        []
    );
    assert_eq!(
        game(
            "4k3/3p4/4r3/4P3/8/8/8/4K3 b",
            "d5 Kf1 Kf8 Ke1 Ke8 Kf1 Kf8 Ke1 Ke8"
        )
        .claims(),
        [Claim::Threefold]
    );
}
