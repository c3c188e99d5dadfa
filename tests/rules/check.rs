//! No move may leave or put one's own king in check (article 3.9).

use chess_tutor::rules::Reason::*;
use chess_tutor::rules::Status;

use crate::support::{START, assert_reaches, assert_refused, game};

#[test]
fn an_attacked_king_is_in_check() {
    assert_eq!(game(START, "d4 e6 Nf3 Bb4").status(), Status::Check);
    assert_eq!(game(START, "d4 e6 Nc3 Bb4").status(), Status::Ongoing);
}

#[test]
fn kings_keep_their_distance() {
    assert_refused(
        "8/8/4k3/8/4K3/8/7P/8 w",
        "Ke5",
        KingIntoCheck,
        "3.9.2",
        &["e6"],
    );
}

#[test]
fn the_king_cannot_hide_behind_itself() {
    assert_refused(
        "4r1k1/8/8/8/4K3/8/8/8 w",
        "Ke3",
        KingIntoCheck,
        "3.9.2",
        &["e8"],
    );
}

#[test]
fn the_king_cannot_take_a_guarded_piece() {
    assert_refused(
        "4r1k1/8/8/8/8/8/4n3/4K3 w",
        "Kxe2",
        KingIntoCheck,
        "3.9.2",
        &["e8"],
    );
}

#[test]
fn a_pinned_piece_still_guards() {
    assert_refused(
        "4k3/4n3/8/8/2K5/8/8/4R3 w",
        "Kd5",
        KingIntoCheck,
        "3.9.2",
        &["e7"],
    );
}

#[test]
fn a_check_must_be_answered() {
    assert_refused(START, "d4 e6 Nf3 Bb4+ a3", CheckIgnored, "3.9.2", &["b4"]);
    assert_eq!(game(START, "d4 e6 Nf3 Bb4+ c3").status(), Status::Ongoing);
}

#[test]
fn only_the_king_answers_a_double_check() {
    assert_refused(
        "4Q3/5pkp/6p1/8/3N4/8/1B6/6K1 w",
        "Nf5 gxf5",
        DoubleCheck,
        "3.9.2",
        &["b2", "f5"],
    );
}

#[test]
fn a_pinned_piece_stays_on_its_line() {
    assert_refused(START, "d4 Nf6 c4 e6 Nc3 Bb4 Nd5", Pinned, "3.9.2", &["b4"]);
    assert_reaches(
        "4r1k1/8/8/8/8/8/4R3/4K3 w",
        "Re5",
        "4r1k1/8/8/4R3/8/8/8/4K3 b - - 1 1",
    );
}

#[test]
fn a_pinned_piece_cannot_take_another_checker() {
    assert_refused(
        "4r1k1/8/8/8/8/5n2/4B3/4K3 w",
        "Bxf3",
        Pinned,
        "3.9.2",
        &["e8"],
    );
}
