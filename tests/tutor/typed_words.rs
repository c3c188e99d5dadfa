//! Moves, options and commands typed in words.

use crate::support::Tutor;

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const CASTLING: &str = "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1";
const PROMOTION: &str = "1r5k/P7/8/8/8/8/8/K7 w - - 0 1";
const CAPTURES: &str = "4k3/8/8/3pP1q1/2P5/5N2/8/4K3 w - d6 0 1";
const BLACK: &str = "r3k2r/8/5n2/8/4P3/8/1p6/4K3 b kq - 0 1";
const TWINS: &str = "4k3/8/8/8/8/5N2/8/1N2K3 w - - 0 1";

/// The move if it is legal, the reason if it is illegal, and otherwise the verdict; and the text.
fn explain(language: &str, fen: &str, words: &str) -> (String, String) {
    let args = ["explain", "--json", "--lang", language, "--fen", fen, words];
    let report = Tutor::new().run(&args).json().remove(0);
    let outcome = ["move", "reason", "verdict"]
        .into_iter()
        .find_map(|key| report[key].as_str());
    (
        outcome.unwrap().into(),
        report["text"].as_str().unwrap().into(),
    )
}

#[test]
fn a_move_in_words_is_judged_as_one_in_notation() {
    for (language, fen, words, outcome) in [
        ("en", START, "Knight to f3", "g1f3"),
        ("en", START, "to f3 from g1", "g1f3"),
        ("en", START, "horse f3", "g1f3"),
        ("en", START, "e4 e5 Nf3", "g1f3"),
        ("en", START, "bishop to c4", "blocked"),
        ("en", START, "black knight to f6", "not-your-turn"),
        ("en", START, "castle", "castle-blocked"),
        ("en", START, "not knight f3", "unreadable"),
        ("en", START, "knight takes f3", "unreadable"),
        ("en", START, "en passant", "unreadable"),
        ("en", START, "Hf3", "unreadable"),
        ("en", CASTLING, "castle", "ambiguous"),
        ("en", CASTLING, "castle queenside", "e1c1"),
        ("en", CASTLING, "castle to a5", "a1a5"),
        ("en", CASTLING, "rook a to d1", "a1d1"),
        ("en", PROMOTION, "a8 queen", "a7a8q"),
        (
            "en",
            PROMOTION,
            "pawn takes rook, becomes a knight",
            "a7b8n",
        ),
        ("en", PROMOTION, "a8 king", "promotion-choice"),
        ("en", CAPTURES, "en passant", "e5d6"),
        ("en", CAPTURES, "exd6 en passant", "e5d6"),
        ("en", CAPTURES, "knight takes queen", "f3g5"),
        ("en", CAPTURES, "take on d5 with the pawn on c4", "c4d5"),
        ("en", CAPTURES, "knight takes rook on g5", "unreadable"),
        ("fi", START, "ratsu ruudusta g1 ruutuun f3", "g1f3"),
        ("fi", START, "Valkean ratsu siirtyi ruutuun f3.", "g1f3"),
        ("fi", START, "lahetti c4", "blocked"),
        ("fi", CASTLING, "lyhyt linnoitus", "e1g1"),
        ("fi", PROMOTION, "a8 daami", "a7a8q"),
        ("fi", CAPTURES, "lyö ratsulla g5", "f3g5"),
        ("eo", START, "movu la chevalon al f3", "g1f3"),
        ("eo", START, "cxevalo de g1 al f3", "g1f3"),
        ("eo", START, "Ĉf3", "g1f3"),
        ("eo", START, "Cxf3", "g1f3"),
        ("eo", START, "Chf3", "g1f3"),
        ("eo", CASTLING, "aroku longe", "e1c1"),
        ("eo", CAPTURES, "cxd5", "c4d5"),
        ("th", START, "ม้าไป f3", "g1f3"),
        ("th", START, "ำภ", "e2e4"),
        ("th", START, "\u{e4d}าภ", "e2e4"),
        ("th", CASTLING, "เข้าป้อมฝั่งควีน", "e1c1"),
        ("th", CAPTURES, "ม้ากินควีน", "f3g5"),
    ] {
        assert_eq!(explain(language, fen, words).0, outcome, "{words}");
    }
}

#[test]
fn moves_are_read_as_learners_say_them() {
    let mut misread = Vec::new();
    let cases = include_str!("../fixtures/moves-in-words.tsv").lines();
    for case in cases.filter(|line| !line.starts_with('#')) {
        let [language, board, words, expected] = Vec::from_iter(case.split('\t'))[..] else {
            panic!("{case}");
        };
        let fen = match board {
            "start" => START,
            "castling" => CASTLING,
            "promotion" => PROMOTION,
            "captures" => CAPTURES,
            "black" => BLACK,
            "twins" => TWINS,
            _ => panic!("{case}"),
        };
        let (outcome, text) = explain(language, fen, words);
        let holds = match expected.strip_prefix('~') {
            Some(part) => text.contains(part),
            None => outcome == expected,
        };
        if !holds {
            misread.push(format!("{case}: {outcome}: {text}"));
        }
    }
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn a_near_miss_gets_a_legal_suggestion_or_none() {
    for (language, fen, words, ending) in [
        ("en", CAPTURES, "d5", "Did you mean cxd5?"),
        ("en", START, "Kf3", "Did you mean Nf3?"),
        ("en", START, "knihgt f3", "Did you mean Nf3?"),
        ("en", START, "Sd4", "are K, Q, R, B, N."),
        ("fi", START, "Se4", "Tarkoititko siirtoa e4?"),
    ] {
        let (_, text) = explain(language, fen, words);
        assert!(text.contains(ending), "{words}: {text}");
    }
}

#[test]
fn a_slip_leaves_the_promotion_open_and_the_piece_can_be_named() {
    for (language, piece, written) in [
        ("en", "knight", "a8=N"),
        ("en", "r", "a8=R"),
        ("fi", "kuningattareksi", "a8=D"),
        ("eo", "cx", "a8=N"),
        ("eo", "regxinon", "a8=Q"),
        ("th", "อัศวิน", "a8=N"),
    ] {
        let args = ["play", "--two-players", "--quiet", "--lang", language];
        let args = [&args[..], &["--fen", PROMOTION]].concat();
        let input = format!("a8\nzzz\n7\n{piece}\nsheet\n");
        Tutor::new().type_in(&args, input).says(&[written]);
    }
}

#[test]
fn no_answers_the_coach() {
    let input = "e4\ne5\nQh5\nNc6\nqueen takes f7\nno\nknight f3\n";
    Tutor::new()
        .type_in(&["play", "--two-players"], input)
        .says(&["Look for another move.", "knight goes from g1 to f3"]);
}

#[test]
fn questions_are_answered_in_words() {
    let stalemate = "kind = 'status'\nfen = '7k/5Q2/6K1/8/8/8/8/8 b'";
    let illegal = "kind = 'legal'\nfen = 'start'\nmove = 'e2e4'";
    let squares = "kind = 'squares'\nfen = '8/8/8/8/8/8/8/N7 w'\npick = { reach = 'a1' }";
    for (step, language, answer) in [
        (stalemate, "en", "stalemate"),
        (stalemate, "fi", "patti"),
        (illegal, "en", "yes"),
        (illegal, "eo", "j"),
        (illegal, "th", "ใช่"),
        (illegal, "th", "ๅ"),
        (squares, "eo", "b3 kaj c2"),
    ] {
        let tutor = Tutor::new();
        let lesson =
            format!("format = 1\ntitle = 'T'\n[[step]]\n{step}\nsay = 'S'\ndone = 'Solved it'");
        let path = tutor.write("words.toml", lesson);
        let args = ["learn", "--lang", language, path.to_str().unwrap()];
        tutor
            .type_in(&args, format!("{answer}\n"))
            .says(&["Solved it"]);
    }
}
