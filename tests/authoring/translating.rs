//! A user's translations: using, checking and starting them.

use serde_json::json;

use crate::desk::Desk;

/// A made-up language, under a code that is kept for private use.
const MADE_UP: &str = r#"
language-name = Zorbish
language-letters = Z W U V J
piece-king = zor
    .of = zoru
piece-queen = wim
    .of = wimu
piece-rook = ulk
    .of = ulku
piece-bishop = vek
    .of = veku
piece-knight = jop
    .of = jopu
piece-pawn = pib
    .of = pibu
color-black = nox
    .of = noxu
color-white = lum
    .of = lumu
-must = grob
author-goal-needs-king = { CAP(PIECE("king", case: "of")) } { COLOR($side, case: "of") } { -must }!
lesson-rook = Ulk ulk
"#;

#[test]
fn a_fifth_language_brings_its_words_forms_and_letters() {
    let desk = Desk::with("data/locales/qaa/all.ftl", MADE_UP);
    desk.run("lessons --lang qaa")
        .exits(0)
        .says("Ulk ulk")
        .says("The bishop");
    assert_eq!(
        desk.run("explain --json --lang qaa Jf3").exits(0).objects()[0]["move"],
        "g1f3"
    );
    assert_eq!(
        desk.run("explain --json --lang qaa g1f3")
            .exits(0)
            .objects()[0]["san"],
        "Jf3"
    );
    desk.write(
        "a.toml",
        "format = 1\n[[step]]\nwhite = 'Ra1'\ngoal = 'check'",
    );
    desk.run("check a.toml --lang qaa")
        .exits(1)
        .says("Zoru noxu grob!");
    let audit = &desk.run("check --json data/locales").exits(0).objects()[0];
    let missing = audit["missing"].as_array().unwrap();
    assert_eq!(
        (
            &audit["language"],
            audit["messages"].as_u64().unwrap() - missing.len() as u64
        ),
        (&json!("qaa"), 12)
    );
    assert!(missing.contains(&json!("lesson-rook.recap")));
}

#[test]
fn a_correction_changes_one_message_and_a_broken_file_none() {
    let desk = Desk::with(
        "data/locales/fi/mine.ftl",
        "lesson-rook = Oma torni\nlesson-bishop = { rikki\n",
    );
    desk.write("data/locales/fi/picture.ftl", b"\x89PNG\0\0\0\x01\0\0");
    let title = |desk: &Desk, id: &str| {
        let lessons = desk.run("lessons --json --lang fi").exits(0).objects();
        lessons.iter().find(|lesson| lesson["id"] == id).unwrap()["title"].clone()
    };
    assert_eq!(
        [title(&desk, "rook"), title(&desk, "bishop")],
        [json!("Oma torni"), title(&Desk::new(), "bishop")]
    );
    desk.run("lessons --lang fi").says("mine.ftl:2:");
    desk.run("check data/locales/fi")
        .exits(2)
        .says("mine.ftl:2:")
        .says("picture.ftl: This is not a text file");
}

#[test]
fn each_fault_of_a_translation_is_named() {
    let bomb: String = (0..9)
        .map(|n| format!("-m{n} = {{ -m{0} }}{{ -m{0} }}\n", n + 1))
        .collect();
    let mut wrong = Vec::new();
    for (messages, words) in [
        ("file-not-fuond = a", "Did you mean file-not-found?"),
        (
            "lesson-rook = a\n  .recpa = b",
            "2:3 The tutor has no message lesson-rook.recpa",
        ),
        (
            "file-too-large = { $kilobyte }",
            "1:20 The English message has no variable $kilobyte. Did you mean $kilobytes?",
        ),
        (
            "file-too-large = a",
            "$kilobytes of the English message is missing",
        ),
        (
            "piece-named = { COLOR($piece) } { PIECE($piece, case: \"plurla\") }",
            "Did you mean plural?",
        ),
        (
            "touch-done = { LIST($pieces, case: \"objcet\") }\n\
             piece-on-square = { PIECE($piece) } { $square }\n .object = { PIECE($piece) } { $square }",
            "Did you mean object?",
        ),
        (
            "piece-on-square = { PIECE($piece) } { $square }\n .object = { PIECE($piece) }",
            "$square of the English message is missing",
        ),
        (
            "piece-named = { NAPPULA($piece) }",
            "There is no function NAPPULA",
        ),
        (
            "piece-named = { PIECE($piece, form: \"plural\") }",
            "takes one value",
        ),
        (
            "piece-named = { ROLE($piece) ->\n [torn] a\n *[other] b\n }",
            "2:2 The English message has no choice [torn]",
        ),
        (
            "goal-piece = { COLOR($piece) } { PIECE($piece) }",
            "1:22 The English message does not name the colour",
        ),
        (
            "goal-piece = { both }\nboth = { SIDE($piece) } { PIECE($piece) }",
            "does not name the colour of $piece",
        ),
        ("to-move = { PIECE($side) }", "$side is not a piece"),
        ("to-move = { CAP($side) }", "Put $side inside a function"),
        (
            "piece-named = { $piece ->\n [rook] a\n *[other] b\n }",
            "Put $piece inside a function",
        ),
        ("fiel-not-found = a", "Did you mean file-not-found?"),
        (
            "lesson-rook = a\n  .recap = b\n  .recap = c",
            "2:3 The message lesson-rook.recap is written twice",
        ),
        ("file-exists = { LETTER(\"torn\") }", "cannot use “torn”"),
        ("file-exists = { nowhere }", "refers to nowhere"),
        (
            "file-exists = { -a }\n-a = { file-exists }",
            "refers back to itself",
        ),
        (
            &format!("file-exists = {{ -m0 }}\n{bomb}-m9 = a"),
            "more than 100 others",
        ),
        ("author-bad-square = { $word }: a1–h7", "This names h7"),
        (
            "author-bad-square = { $word }: a1",
            "names h8, but this one does not",
        ),
        ("author-not-a-move = { $word }: Sf3, g1f3", "This names Sf3"),
        (
            "file-exists = a\nfile-exists = b",
            "2:1 The message file-exists is written twice",
        ),
        ("language-letters = K D T", "five different capital letters"),
    ] {
        let errors = Desk::with("sv/a.ftl", messages)
            .run("check --json sv/a.ftl")
            .exits(1)
            .errors();
        wrong.extend((!errors.iter().any(|error| error.contains(words))).then_some(errors));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn squares_are_recognised_with_endings_and_inside_thai() {
    let desk = Desk::with("sv/a.ftl", "author-bad-square = { $word } ช่องa1ถึง h8:aan");
    desk.run("check sv").exits(0);
}

#[test]
fn translate_writes_a_sound_start_and_never_overwrites() {
    let desk = Desk::new();
    desk.run("translate pt_br").exits(0);
    let audit = &desk
        .run("check --json data/locales/pt-BR")
        .exits(0)
        .objects()[0];
    assert!(
        audit["missing"] == json!([]) && audit["untranslated"].as_array().unwrap().len() > 1000
    );
    desk.write(
        "data/locales/pt-BR/grammar.ftl",
        "language-name = Português",
    );
    desk.run("translate pt-BR").exits(2).says("left as it is");
    assert_eq!(
        desk.read("data/locales/pt-BR/grammar.ftl"),
        "language-name = Português"
    );
    desk.run("translate fi").exits(0);
    assert!(
        desk.read("data/locales/fi/grammar.ftl")
            .contains("kuninkaan")
    );
    assert_eq!(
        desk.run("check --json data/locales/fi/lessons")
            .exits(0)
            .objects()[0]["language"],
        "fi"
    );
    desk.run("translate finnish")
        .exits(2)
        .says("not a language code");
    desk.run("translate ../up")
        .exits(2)
        .says("not a language code");
}

#[test]
fn a_translation_follows_corrected_english() {
    let desk = Desk::with("work/sv/a.ftl", "author-bad-square = { $word }: e4");
    desk.write(
        "work/en/a.ftl",
        "author-bad-square = { $word } is not a square such as e4.",
    );
    desk.run("check work/sv").exits(1);
    desk.run("check --locales work work/sv").exits(0);
}

#[test]
fn an_untouched_translation_has_nothing_translated_and_is_told_where_to_begin() {
    let desk = Desk::new();
    desk.run("translate sv work")
        .exits(0)
        .says("begin with them: grammar.ftl, app.ftl");
    desk.run("check work/sv")
        .exits(0)
        .says("(0%)")
        .says("begin with them");
    desk.run("translate fi work").exits(0);
    desk.run("check work/fi").exits(0).says("(100%)");
}
