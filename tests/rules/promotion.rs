//! A pawn on the last rank (article 3.7.3.3).

use chess_tutor::rules::Reason::*;

use crate::support::{assert_reaches, assert_refused};

#[test]
fn any_of_four_pieces_may_be_chosen() {
    assert_reaches(
        "8/P7/7k/8/8/8/8/4K3 w",
        "a8=Q",
        "Q7/8/7k/8/8/8/8/4K3 b - - 0 1",
    );
    assert_reaches(
        "8/P7/7k/8/8/8/8/4K3 w",
        "a8=R",
        "R7/8/7k/8/8/8/8/4K3 b - - 0 1",
    );
    assert_reaches(
        "8/P7/7k/8/8/8/8/4K3 w",
        "a8=B",
        "B7/8/7k/8/8/8/8/4K3 b - - 0 1",
    );
    assert_reaches(
        "8/P7/7k/8/8/8/8/4K3 w",
        "a8=N",
        "N7/8/7k/8/8/8/8/4K3 b - - 0 1",
    );
}

#[test]
fn the_piece_need_not_have_been_captured() {
    assert_reaches(
        "q3k3/8/8/8/8/8/6pK/7R b",
        "gxh1=Q+",
        "q3k3/8/8/8/8/8/7K/7q w - - 0 2",
    );
}

#[test]
fn a_piece_must_be_named() {
    assert_refused(
        "8/P7/7k/8/8/8/8/4K3 w",
        "a8",
        PromotionMissing,
        "3.7.3.3",
        &[],
    );
}

#[test]
fn it_is_neither_king_nor_pawn() {
    assert_refused(
        "8/P7/7k/8/8/8/8/4K3 w",
        "a8=K",
        PromotionChoice,
        "3.7.3.3",
        &[],
    );
    assert_refused(
        "8/P7/7k/8/8/8/8/4K3 w",
        "a8=P",
        PromotionChoice,
        "3.7.3.3",
        &[],
    );
}

#[test]
fn only_a_pawn_on_the_last_rank_promotes() {
    assert_refused(
        "8/8/P6k/8/8/8/8/4K3 w",
        "a7=Q",
        PromotionEarly,
        "3.7.3.3",
        &[],
    );
    assert_refused(
        "8/R7/7k/8/8/8/8/4K3 w",
        "a7a8q",
        PromotionEarly,
        "3.7.3.3",
        &[],
    );
}

#[test]
fn the_kings_safety_comes_before_the_choice() {
    assert_refused("8/KP5r/8/7k/8/8/8/8 w", "b8", Pinned, "3.9.2", &["h7"]);
}
