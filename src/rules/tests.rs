//! The rules that the public API does not reach: counting moves, touch-move, and who can still
//! mate.

use super::{Board, CastleSide, Color, Obligation, Position, Role, Setup, Square, can_ever_mate};

fn square(name: &str) -> Square {
    Square::from_name(name).unwrap()
}

/// From lists such as `Ke1 Pa2`, with White to move.
fn position(white: &str, black: &str) -> Position {
    let mut board = Board::default();
    for (color, men) in [(Color::White, white), (Color::Black, black)] {
        for man in men.split_whitespace() {
            board.put(
                square(&man[1..]),
                color.piece(Role::ALL["PNBRQK".find(&man[..1]).unwrap()]),
            );
        }
    }
    Setup::new(board, Color::White).position().unwrap()
}

fn duty(position: &Position, touched: &str) -> Obligation {
    Obligation::after(
        position,
        &touched.split_whitespace().map(square).collect::<Vec<_>>(),
    )
}

fn allowed(position: &Position, touched: &str) -> String {
    let moves = position
        .legal_moves()
        .into_iter()
        .filter(|&mv| duty(position, touched).allows(mv));
    let mut names: Vec<String> = moves.map(|mv| mv.to_string()).collect();
    names.sort();
    names.join(" ")
}

#[test]
fn moves_are_counted_as_they_are_listed() {
    let mut positions = vec![position(
        "Ke1 Ra1 Rh1 Nc3 Pb7 Pe5 Pg2",
        "Ke8 Ra8 Rh8 Bb4 Pb2 Pd7 Pf4",
    )];
    for _ in 0..3 {
        positions = positions
            .iter()
            .flat_map(|now| now.legal_moves().into_iter().map(|mv| now.after(mv)))
            .collect();
        for position in &positions {
            assert_eq!(
                position.count_moves(),
                position.legal_moves().len(),
                "{position:?}"
            );
        }
    }
}

#[test]
fn the_first_touched_piece_that_can_move_must_move() {
    let start = Position::initial();
    assert_eq!(allowed(&start, "g1 e2"), "g1f3 g1h3");
    assert_eq!(allowed(&start, "a1 e2"), "e2e3 e2e4");
    assert_eq!(duty(&start, "e2").article(), "4.3.1");
}

#[test]
fn touching_what_cannot_move_or_be_taken_binds_to_nothing() {
    assert_eq!(duty(&Position::initial(), "a1 e7"), Obligation::Free);
    assert_eq!(
        duty(&position("Ke1 Ne2", "Kg8 Re8"), "e2"),
        Obligation::Free
    );
}

#[test]
fn a_touched_enemy_piece_must_be_taken() {
    let position = position("Kh1 Rd1 Nc3 Pa2", "Kh8 Pd5 Pa7");
    assert_eq!(allowed(&position, "a7 d5"), "c3d5 d1d5");
    assert_eq!(duty(&position, "d5").article(), "4.3.2");
}

#[test]
fn with_one_of_each_colour_the_one_takes_the_other_or_else_the_first_counts() {
    let position = position("Kh1 Rd1 Nc3 Pa2", "Kh8 Pd5");
    assert_eq!(allowed(&position, "d5 c3"), "c3d5");
    assert_eq!(duty(&position, "c3 d5").article(), "4.3.3");
    assert_eq!(allowed(&position, "a2 d5"), "a2a3 a2a4");
    assert_eq!(allowed(&position, "d5 a2"), "c3d5 d1d5");
}

#[test]
fn a_touched_pawn_must_be_taken_en_passant() {
    let before = position("Kh1 Pe5", "Kh8 Pd7").pass();
    let double_step = before
        .legal_moves()
        .into_iter()
        .find(|mv| mv.is_double_step())
        .unwrap();
    assert_eq!(allowed(&before.after(double_step), "d5"), "e5d6");
}

#[test]
fn king_and_rook_count_as_castling_wherever_they_stand_among_the_touches() {
    // Neither the pawn on a2 nor the king can move.
    let stuck = position("Ke1 Rh1 Nb1 Pa2 Pe2", "Ke8 Rd8 Rf8 Pa3");
    for touched in ["e1 h1", "a2 e1 h1", "e1 a2 h1", "e8 a2 e1 h1"] {
        assert_eq!(duty(&stuck, touched), Obligation::Free, "{touched}");
    }
    for touched in ["b1 e1 h1", "e1 b1 h1", "e1 h1 b1"] {
        assert_eq!(allowed(&stuck, touched), "b1a3 b1c3 b1d2", "{touched}");
    }
    assert_eq!(duty(&stuck, "a2 h1 e1").article(), "4.4.2");

    let free = position("Ke1 Rh1 Pa2", "Ke8 Pa3");
    assert_eq!(allowed(&free, "a2 e1 h1"), "e1g1");
    let barred = position("Ke1 Rh1 Pa2", "Ke8 Rf8 Pa3");
    assert_eq!(duty(&barred, "a2 e1 h1").article(), "4.4.3");
}

#[test]
fn king_then_rook_must_castle_but_rook_then_king_may_not() {
    let position = position("Ke1 Rh1 Ph2", "Ke8");
    assert_eq!(
        duty(&position, "e1 h1"),
        Obligation::Castle(CastleSide::Short)
    );
    assert_eq!(allowed(&position, "e1 h1"), "e1g1");
    assert_eq!(allowed(&position, "h1 e1"), "h1f1 h1g1");
    assert_eq!(duty(&position, "h1 e1").article(), "4.4.2");
}

#[test]
fn after_illegal_castling_the_king_moves_if_it_can_and_the_rook_is_free() {
    let other_side_open = position("Ke1 Ra1 Rh1 Pd2 Pe2", "Ke8 Rf8");
    assert_eq!(allowed(&other_side_open, "e1 h1"), "e1c1 e1d1");
    assert_eq!(duty(&other_side_open, "e1 h1").article(), "4.4.3");
    assert_eq!(
        duty(&position("Ke1 Qd1 Rh1 Pd2 Pe2", "Ke8 Rf8"), "e1 h1"),
        Obligation::Free
    );
}

#[test]
fn a_side_can_mate_if_the_opponents_own_men_could_hem_their_king_in() {
    for (white, black, expected) in [
        ("Ke1", "Ke8 Qd8", false),
        ("Ke1 Nb1", "Ke8", false),
        ("Ke1 Nb1", "Ke8 Qd8", false),
        ("Ke1 Bc1", "Ke8 Ra8", false),
        ("Ke1 Nb1", "Ke8 Ra8", true),
        ("Ke1 Nb1", "Ke8 Pa7", true),
        ("Ke1 Bc1", "Ke8 Nb8", true),
        ("Ke1 Pa2", "Ke8 Qd8", true),
    ] {
        assert_eq!(
            can_ever_mate(&position(white, black), Color::White),
            expected,
            "{white} against {black}"
        );
    }
}

#[test]
fn a_king_that_is_shut_in_can_be_mated_only_if_it_can_be_checked() {
    // The king on h1 never moves, and neither do the pawns round it.
    let white = "Kh1 Pg2 Be2";
    assert!(!can_ever_mate(
        &position(white, "Ke8 Pg3 Ph2 Bb8 Bc5"),
        Color::Black
    ));
    assert!(can_ever_mate(
        &position(white, "Ke8 Pg3 Ph2 Bb8 Bc8"),
        Color::Black
    ));
    assert!(can_ever_mate(
        &position(white, "Ke8 Pg3 Ph2 Nb8"),
        Color::Black
    ));
}

#[test]
fn a_side_that_runs_out_of_pawn_moves_first_cannot_mate() {
    // Black's king is shut in, and no black pawn can pass the white one in front of it.
    let position = position("Kb2 Bh6 Pg7 Pg6 Pg5 Pa2 Pc2 Pe2", "Kg8 Pa7 Pc6 Pe6");
    assert!(!can_ever_mate(&position, Color::Black));
    assert!(can_ever_mate(&position, Color::White));
}

#[test]
fn a_side_whose_only_move_takes_the_last_enemy_piece_cannot_be_mated() {
    let position = position("Kh1 Pa2", "Ka8 Qg2");
    assert!(!can_ever_mate(&position, Color::Black));
    assert!(can_ever_mate(&position, Color::White));
}
