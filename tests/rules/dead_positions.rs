//! Positions in which nobody can mate any more (article 5.2.2).

use chess_tutor::rules::Status;

use crate::support::game;

#[test]
fn too_little_material() {
    assert_eq!(
        game("8/8/8/8/8/3k4/1p6/K7 w", "Kxb2").status(),
        Status::Dead
    );
    assert_eq!(game("4k3/8/8/8/8/8/8/1N2K3 w", "").status(), Status::Dead);
    assert_eq!(game("4k3/8/8/8/8/8/8/2B1K3 w", "").status(), Status::Dead);
    assert_eq!(game("4kb2/8/8/8/8/8/8/2B1K3 w", "").status(), Status::Dead);
}

#[test]
fn a_mate_that_needs_the_losers_help_keeps_the_game_alive() {
    assert_eq!(
        game("7k/8/8/8/8/8/8/1N2K1N1 w", "").status(),
        Status::Ongoing
    );
    assert_eq!(
        game("2b1k3/8/8/8/8/8/8/2B1K3 w", "").status(),
        Status::Ongoing
    );
    assert_eq!(
        game("1n2k3/8/8/8/8/8/8/1N2K3 w", "").status(),
        Status::Ongoing
    );
    assert_eq!(game("4k3/8/8/8/8/8/P7/4K3 w", "").status(), Status::Ongoing);
}

#[test]
fn a_wall_of_pawns_that_neither_king_can_pass() {
    assert_eq!(
        game("4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w", "Ke2").status(),
        Status::Dead
    );
}

#[test]
fn a_gap_in_the_wall_keeps_it_alive() {
    assert_eq!(
        game("4k3/8/8/p2p4/P2P4/8/8/4K3 w", "").status(),
        Status::Ongoing
    );
}

#[test]
fn bishops_behind_the_wall_matter_only_if_they_can_attack_it() {
    assert_eq!(
        game("4k3/4b3/8/p1p1p1p1/P1P1P1P1/8/3B4/4K3 w", "").status(),
        Status::Ongoing
    );
    assert_eq!(
        game("4k3/4b3/8/p1p1p1p1/P1P1P1P1/8/4B3/4K3 w", "").status(),
        Status::Dead
    );
}

#[test]
fn a_capture_en_passant_can_open_the_wall() {
    assert_eq!(
        game("4k3/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/8/4K3 w - -", "").status(),
        Status::Dead
    );
    assert_eq!(
        game("4k3/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/8/4K3 w - b6", "").status(),
        Status::Ongoing
    );
}

#[test]
fn a_forced_capture_of_the_last_piece() {
    assert_eq!(game("7k/6Q1/8/8/8/8/8/K7 b", "").status(), Status::Dead);
    assert_eq!(game("6Rk/8/8/8/8/8/8/K7 b", "").status(), Status::Check);
}
