//! The glossary, as a command and as a screen.

use crate::support::{LANGUAGES, Tutor};

#[test]
fn a_term_is_found_however_it_is_typed() {
    let tutor = Tutor::new();
    let table = [
        (
            "knight",
            &[
                "KNIGHT",
                "ratsu",
                "hevonen",
                "ĉevalo",
                "cxevalo",
                "chevalo",
                "cevalo",
                "c\u{302}evalo",
                "ม้า",
                "อัศวิน",
            ][..],
        ),
        ("bishop", &["lahetti", "LÄHETTI", "บิชอพ"]),
        ("queen", &["daami", "regxino", "เม็ด"]),
        ("king", &["kuninkaan"]),
        ("rook", &["turoj", "rooks"]),
        ("castling", &["linnoituksen"]),
        ("checkmate", &["sxakmata"]),
        ("perpetual-check", &["ikuinen shakki"]),
        (
            "en-passant",
            &["en passant", "en-passant", "ohesta", "กินผ่าน"],
        ),
        ("black", &["ฝ่ายดำ", "ฝ่ายด\u{e4d}\u{e32}"]),
    ];
    for (id, queries) in table {
        for query in queries {
            assert_eq!(
                tutor.run(&["glossary", "--json", query]).json()[0]["id"],
                id,
                "{query}"
            );
        }
    }
}

#[test]
fn every_term_has_four_names_a_meaning_and_a_real_lesson() {
    let tutor = Tutor::new();
    let (terms, lessons) = (
        tutor.run(&["glossary", "--json"]).json(),
        tutor.run(&["lessons", "--json"]).json(),
    );
    assert!(terms.len() > 100);
    for term in terms {
        assert!(
            LANGUAGES.iter().all(|lang| term["names"][lang].is_string()),
            "{term}"
        );
        assert!(term["meaning"].as_str().unwrap().ends_with('.'), "{term}");
        assert!(
            lessons.iter().any(|lesson| lesson["id"] == term["lesson"]),
            "{term}"
        );
    }
}

#[test]
fn an_unknown_word_is_a_no() {
    let output = Tutor::new().run(&["glossary", "zzz"]);
    assert!(output.code == 1 && output.err.contains("zzz"), "{output:?}");
}

#[test]
fn the_screen_searches_and_leads_to_the_lesson() {
    Tutor::new()
        .type_in(&["--lang", "en"], "6\ntorni\n1\n1\n")
        .says(&[
            "Chess words",
            "1. rook",
            "Esperanto:",
            "turo",
            "The rook, 1 of",
        ]);
}

#[test]
fn thai_words_with_two_meanings_come_with_a_warning() {
    let tutor = Tutor::new();
    for (word, ids) in [
        ("รุกฆาต", &["checkmate", "fork"][..]),
        ("ตา", &["turn", "square", "move"]),
    ] {
        let found = tutor
            .run(&["glossary", "--json", "--lang", "th", word])
            .json();
        for id in ids {
            let term = found.iter().find(|term| term["id"] == *id).expect(id);
            let meaning = term["meaning"].as_str().unwrap();
            assert!(meaning.contains(&format!("“{word}”")), "{meaning}");
        }
    }
    for (lesson, word) in [("fork", "“รุกฆาต”"), ("board", "“ตา”")] {
        tutor
            .type_in(&["learn", "--lang", "th", lesson], "skip\n")
            .says(&[word]);
    }
}
