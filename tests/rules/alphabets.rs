//! Piece letters in each language, and the standard way to write a move.

use chess_tutor::notation::Alphabet::{self, English, Esperanto, Figurine, Finnish, German};
use chess_tutor::notation::{MoveError, read_move, write_move};

use crate::support::{READY_TO_CASTLE, START, game, play};

fn read(fen: &str, text: &str, alphabet: Alphabet) -> Result<String, MoveError> {
    let game = game(fen, "");
    read_move(&game, text, alphabet).map(|attempt| game.referee(attempt).unwrap().to_string())
}

fn written(fen: &str, uci: &str, alphabet: Alphabet) -> String {
    write_move(
        game(fen, "").position(),
        play(&mut game(fen, ""), uci).unwrap(),
        alphabet,
    )
}

#[test]
fn each_alphabet_has_its_letters() {
    let fen = "7k/8/8/8/8/8/8/NBRQK3 w";
    for (alphabet, expected) in [
        (English, "Nb3 Ba2 Rc2 Qd2 Ke2"),
        (Finnish, "Rb3 La2 Tc2 Dd2 Ke2"),
        (Esperanto, "Ĉb3 Ka2 Tc2 Dd2 Re2"),
        (German, "Sb3 La2 Tc2 Dd2 Ke2"),
        (Figurine, "♘b3 ♗a2 ♖c2 ♕d2 ♔e2"),
    ] {
        let moves = ["a1b3", "b1a2", "c1c2", "d1d2", "e1e2"];
        assert_eq!(
            moves.map(|uci| written(fen, uci, alphabet)).join(" "),
            expected
        );
    }
}

#[test]
fn r_is_a_rook_a_knight_or_a_king() {
    for (alphabet, uci) in [(English, "a2d2"), (Finnish, "b1d2"), (Esperanto, "e1d2")] {
        assert_eq!(
            read("4k3/8/8/8/8/8/R7/1NB1K3 w", "Rd2", alphabet),
            Ok(uci.into())
        );
    }
}

#[test]
fn a_letter_of_another_alphabet_is_shown_in_the_right_one() {
    assert_eq!(
        read(START, "Nf3", Finnish),
        Err(MoveError::OtherAlphabet("Rf3".into()))
    );
    assert_eq!(
        read(START, "Sf3", English),
        Err(MoveError::OtherAlphabet("Nf3".into()))
    );
    assert_eq!(
        read("8/P7/8/8/8/8/8/8", "a8=Q", Finnish),
        Err(MoveError::OtherAlphabet("a8=D".into()))
    );
}

#[test]
fn the_esperanto_knight_can_be_typed_on_any_keyboard() {
    for text in ["Ĉf3", "ĉf3", "C\u{302}f3", "Cf3", "Cxf3"] {
        assert_eq!(read(START, text, Esperanto), Ok("g1f3".into()), "{text}");
    }
    assert_eq!(
        read("4k3/8/8/3p4/2P5/2N5/8/4K3 w", "cxd5", Esperanto),
        Ok("c4d5".into())
    );
}

#[test]
fn a_small_finnish_d_is_the_pawn_if_that_is_legal_and_else_the_queen() {
    assert_eq!(
        read("8/8/8/4p3/3P4/8/8/4Q3", "dxe5", Finnish),
        Ok("d4e5".into())
    );
    assert_eq!(
        read("8/8/8/4p3/3P4/8/8/4Q3", "Dxe5", Finnish),
        Ok("e1e5".into())
    );
    assert_eq!(
        read("8/8/8/4p3/8/8/8/4Q3", "dxe5", Finnish),
        Ok("e1e5".into())
    );
}

#[test]
fn uci_is_the_same_in_every_language() {
    assert_eq!(
        read("8/P7/8/8/8/8/8/8", "a7a8r", Finnish),
        Ok("a7a8r".into())
    );
    assert_eq!(
        read("8/P7/8/8/8/8/8/8", "a8=R", Finnish),
        Ok("a7a8n".into())
    );
}

#[test]
fn the_origin_is_written_only_as_far_as_needed() {
    let fen = "6k1/8/8/8/Q7/8/8/Q2Q2K1 w";
    assert_eq!(
        ["d1d4", "a4d4", "a1d4", "a1h8"].map(|uci| written(fen, uci, English)),
        ["Qdd4", "Q4d4", "Qa1d4", "Qh8+"]
    );
}

#[test]
fn special_moves_and_signs() {
    assert_eq!(written(READY_TO_CASTLE, "e1c1", Finnish), "O-O-O");
    assert_eq!(
        written("r5k1/1P3ppp/8/8/8/8/8/4K3 w", "b7a8q", Finnish),
        "bxa8=D#"
    );
    assert_eq!(
        written("8/4k3/8/3pP3/8/8/8/4K3 w - d6", "e5d6", English),
        "exd6+"
    );
}
