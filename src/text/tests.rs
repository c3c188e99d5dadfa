//! Saying phrases, in the built-in languages and with a user's files.

use std::fs;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::{Locales, Translator, printable};
use crate::notation::{Alphabet, read_fen};
use crate::phrase::{Phrase, Value};
use crate::rules::{Color, Role};
use crate::tutor::explain::piece_list;

/// The language `tag` with one file of a user's.
fn with_file(tag: &str, contents: &str) -> Translator {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join(tag)).unwrap();
    fs::write(folder.path().join(tag).join("own.ftl"), contents).unwrap();
    Locales::with_folder(folder.path()).text(tag, None)
}

fn sample(text: &Translator) -> String {
    text.say(&Phrase {
        id: "sample".into(),
        args: vec![("piece", Color::Black.piece(Role::Knight).into())],
    })
}

#[test]
fn pieces_and_lists_follow_the_language() {
    let pieces =
        Value::all([Role::King, Role::Rook, Role::Pawn].map(|role| Color::White.piece(role)));
    for (tag, expected) in [
        ("en", "white king, white rook and white pawn"),
        ("eo", "blanka reĝo, blanka turo kaj blanka peono"),
    ] {
        assert_eq!(
            Translator::builtin(tag).say(&Phrase::verbatim(pieces.clone())),
            expected
        );
    }
}

#[test]
fn functions_inflect_and_reletter() {
    let message = r#"sample = { CAP(SIDE($piece, case: "genitive")) } { PIECE($piece, case: "partitive") }
        { ROLE($piece) ->
            [knight] { LETTER($piece) } { MOVE("Ng1f3") } { MOVE("a8Q") } { MOVE("0-0") } { CAP(MOVE("bxc3")) }
           *[other] wrong
        }"#;
    assert_eq!(
        sample(&with_file("fi", message)),
        "Mustan ratsua R Rg1f3 a8D 0-0 bxc3"
    );
}

#[test]
fn a_list_of_pieces_takes_a_case() {
    let board = *read_fen("r3k3/8/4q3/8/8/8/8/4K3 w").unwrap().board();
    let pieces = piece_list(&board, board.side(Color::Black));
    let fork = phrase!(
        "praise-fork",
        piece = Role::Knight,
        square = "c7",
        pieces = pieces
    );
    let partitive = "ruudun e6 kuningatarta, ruudun a8 tornia ja ruudun e8 kuningasta";
    for (text, expected) in [
        (Translator::builtin("fi"), partitive),
        (
            Translator::builtin("eo"),
            "la damon sur e6, la turon sur a8 kaj la reĝon sur e8",
        ),
        // A correction from before lists had cases.
        (
            with_file("fi", "piece-on-square = { PIECE($piece) } { $square }"),
            partitive,
        ),
        (
            with_file(
                "sv",
                "piece-on-square = { $square }\n .to = till { $square }\n\
                 praise-fork = { CAP(LIST($pieces, case: \"to\")) }; { $pieces }; \
                 { LIST($square, case: \"to\") }",
            ),
            "Till e6, till a8 and till e8; e6, a8 and e8; c7",
        ),
    ] {
        let said = text.say(&fork);
        assert!(said.contains(expected), "{said}");
    }
}

#[test]
fn a_users_text_cannot_pose_as_the_case_of_a_list() {
    let said = Translator::builtin("fi").say(&Phrase::verbatim("a\u{fde0}b"));
    assert_eq!(said, "ab");
}

#[test]
fn a_users_form_corrects_every_built_in_sentence() {
    let text = with_file("fi", "piece-knight = hevonen");
    assert_eq!(
        text.say(&Phrase::verbatim(Color::Black.piece(Role::Knight))),
        "mustan hevonen"
    );
}

#[test]
fn a_faulty_message_gives_way_to_english() {
    let english = Translator::builtin("en").say(&phrase!("file-not-found"));
    let bomb: String = (0..30)
        .map(|n| format!("m{n} = {{ m{0} }}{{ m{0} }}{{ m{0} }}\n", n + 1))
        .collect();
    let deep = format!("{}1{}", "{".repeat(5000), "}".repeat(5000));
    let long_number = "{ 1.0000000000000000000000000 ->\n [one] a\n *[other] b\n }";
    let unknown_case = r#"{ PIECE("king", case: "lative") }"#;
    for body in [
        "{ $nothing }",
        "{ file-not-found }",
        "{ m0 }",
        "{ \"\\u00ä\" }",
        "{",
        &deep,
        long_number,
        unknown_case,
    ] {
        let text = with_file("sv", &format!("file-not-found = {body}\n{bomb}m30 = x"));
        assert_eq!(text.say(&phrase!("file-not-found")), english, "{body:.40}");
    }
}

#[test]
fn a_broken_message_is_reported_and_spares_the_rest() {
    let text = with_file(
        "sv",
        "\u{feff}first = { oops\r\nsample\u{a0}=\u{a0}god\r\n\tdag\r\n",
    );
    assert_eq!(sample(&text), "god dag");
    let problems = text.paragraph(&text.problems());
    assert!(
        problems.ends_with("own.ftl:1:15: The character } is missing here."),
        "{problems}"
    );
}

#[test]
fn wrapped_thai_joins_without_a_space() {
    assert_eq!(
        sample(&with_file("th", "sample = ม้า\n  เดินไป\n  e4")),
        "ม้าเดินไป e4"
    );
}

#[test]
fn letters_come_from_the_language() {
    assert_eq!(Translator::builtin("fi").letters(), Alphabet::Finnish);
    assert_eq!(Translator::builtin("eo").letters(), Alphabet::English);
    assert_eq!(
        with_file("fr", "language-letters = R D T F C").letters(),
        Alphabet::Custom(['C', 'F', 'T', 'D', 'R'])
    );
    let repeated = with_file("fr", "language-letters = R R T F C");
    assert_eq!(
        (repeated.letters(), repeated.problems().len()),
        (Alphabet::English, 1)
    );
}

#[test]
fn tags_are_found_however_they_are_written() {
    let locales = Locales::builtin();
    for tag in ["fi", "FI", "fi_FI.UTF-8", "fi-FI", "fi_FI@euro"] {
        assert_eq!(locales.find(tag).as_deref(), Some("fi"), "{tag}");
    }
    for tag in ["", "C", "sv", "und", "../fi"] {
        assert_eq!(locales.find(tag), None, "{tag}");
    }
    let tags: Vec<_> = locales
        .languages()
        .into_iter()
        .map(|language| language.tag)
        .collect();
    assert_eq!(tags, ["en", "fi", "eo", "th"]);
}

#[test]
fn control_characters_are_removed() {
    assert_eq!(
        printable("a\x1b[2Jb\u{9b}c\u{202e}d\r\n   e\x07\n"),
        "a[2Jbcd e"
    );
    assert_eq!(sample(&with_file("sv", "sample = a{ \"\\u001B\" }b")), "ab");
}

#[test]
fn a_teachers_words_come_in_the_learners_language_or_the_first() {
    let words = Phrase::verbatim(Value::Translated(vec![
        ("eo".into(), "{ $a }".into()),
        ("fi-FI".into(), "b".into()),
    ]));
    assert_eq!(
        ["fi", "th"].map(|tag| Translator::builtin(tag).say(&words)),
        ["b", "{ $a }"]
    );
}

/// Characters that mean something in Fluent, to be typed in the wrong places.
const TYPOS: [&str; 17] = [
    "{",
    "}",
    "\"",
    "\\u",
    "\\",
    "ä",
    "\n",
    "\t",
    "*[",
    "]",
    "->",
    "$",
    ".",
    "-",
    "(",
    "1.",
    "{ piece-king }",
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_typo_crashes_a_translation(typos in vec((any::<Index>(), select(&TYPOS[..])), 0..60)) {
        let mut edited: Vec<char> = include_str!("../../locales/fi/grammar.ftl").chars().collect();
        for (place, typo) in typos {
            let at = place.index(edited.len());
            edited.splice(at..=at, typo.chars());
        }
        let text = with_file("sv", &String::from_iter(edited));
        prop_assert!(!text.paragraph(&text.problems()).contains(char::is_control));
        let king = text.say(&Phrase::verbatim(Color::Black.piece(Role::King)));
        prop_assert!(!king.contains(char::is_control));
    }
}
