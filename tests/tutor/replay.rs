//! `replay`: as JSON, as a transcript and step by step in plain mode.

use encoding_rs::{WINDOWS_874, WINDOWS_1252};
use serde_json::{Value, json};

use crate::support::{LANGUAGES, Output, Tutor};

const ANNOTATED: &str = include_str!("../fixtures/pgn/annotated.pgn");
const MIXED: &str = include_str!("../fixtures/pgn/mixed.pgn");
const SCORESHEET: &str = include_str!("../fixtures/pgn/scoresheet.pgn");

fn report(pgn: impl AsRef<[u8]>) -> Output {
    Tutor::new().type_in(&["replay", "--json", "-"], pgn)
}

fn step_through(pgn: impl AsRef<[u8]>, lines: &str) -> Output {
    let tutor = Tutor::new();
    tutor.write("games.pgn", pgn);
    tutor.type_in(&["replay", "games.pgn"], lines)
}

#[test]
fn a_sound_game_is_reported_without_touching_the_progress() {
    let tutor = Tutor::new();
    tutor.write("game.pgn", ANNOTATED);
    let done = tutor.run(&["replay", "game.pgn", "--json"]);
    let fen = "1rbq1rk1/pp3ppp/4pn2/8/8/5N2/PPPQ1PPP/RNB1KB1R w KQ - 0 8";
    let game = json!({"game": 1, "plies": 14, "fen": fen, "status": "ongoing", "error": null, "letters": "en", "notices": []});
    assert_eq!((done.code, done.json(), &*done.err), (0, vec![game], ""));
    assert!(!tutor.data_dir().exists());
}

#[test]
fn an_illegal_move_gives_its_line_its_reason_and_the_position_before_it() {
    let done = report(SCORESHEET);
    let game = &done.json()[0];
    assert_eq!(
        (done.code, &game["plies"], &game["error"]["line"]),
        (1, &json!(6), &json!(4))
    );
    assert_eq!(game["error"]["reason"], "pinned");
    assert_eq!(
        game["fen"],
        "rnbqk2r/pppp1ppp/4pn2/8/1bPP4/2N5/PP2PPPP/R1BQKBNR w KQkq - 2 4"
    );
    done.says(&["4. Nd5", "bishop on b4"]);
}

#[test]
fn every_game_after_a_faulty_one_is_still_read() {
    let done = report(MIXED);
    let gist = |game: &Value| {
        json!([
            game["game"],
            game["plies"],
            game["status"],
            game["error"]["line"],
            game["letters"]
        ])
    };
    let expected = json!([
        [1, 4, "checkmate", null, "en"],
        [2, 0, null, 7, "en"],
        [3, 2, "ongoing", 14, "en"],
        [4, 1, "ongoing", 18, "en"],
        [5, 6, "ongoing", null, "fi"],
        [6, 1, "stalemate", null, "en"],
        [7, 8, "ongoing", null, "en"],
    ]);
    assert_eq!(
        (done.code, done.json().iter().map(gist).collect::<Value>()),
        (1, expected)
    );
    done.says(&["Atomic", "null move", "oops", "Finnish"]);
}

#[test]
fn the_language_of_the_screen_does_not_choose_the_letters() {
    let pgn = "1. a4 a5 2. Ra3";
    let board = |args: &[&str]| {
        Tutor::new().type_in(args, pgn).json()[0]["fen"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    assert!(board(&["replay", "--json", "--lang", "fi", "-"]).contains("/R7/"));
    assert!(board(&["replay", "--json", "--letters", "fi", "-"]).contains("/N7/"));
}

#[test]
fn every_way_of_saving_reads_alike() {
    let two = format!(
        "{ANNOTATED}\n{}\n{SCORESHEET}",
        ANNOTATED.replace("7... Rxb8 1/2-1/2", "7....Rxb8 ½-½")
    );
    let lines = "2\nend\ngames\n3\nend\n";
    let clean = (report(&two).out, step_through(&two, lines).out);
    assert!(
        clean.1.contains("Väinö – Zoë") && clean.1.contains("Line 28: 4. Nd5"),
        "{clean:?}"
    );
    let mut saved = vec![WINDOWS_1252.encode(&two).0.into_owned()];
    for text in [
        format!("\u{feff}{two}"),
        two.replace('\n', "\r\n"),
        two.replace('\n', "\r"),
    ] {
        saved.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        saved.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        saved.push(text.into());
    }
    for bytes in saved {
        assert_eq!((report(&bytes).out, step_through(&bytes, lines).out), clean);
    }
    step_through(WINDOWS_874.encode("{ม้าเดินเป็นรูปตัวแอล} 1. Nf3").0, "").says(&["ม้าเดินเป็นรูปตัวแอล"]);
}

#[test]
fn a_threat_is_shown_with_its_comment() {
    let pgn = "1. e4 e5 2. Bc4 Nc6 3. Qh5 g6 (3... -- 4. Qxf7# {mind f7}) 4. Qf3 *";
    let told = [
        "if Black did nothing",
        "Move 4: The white queen from h5 takes the pawn on f7.",
        "mind f7",
        "Move 4: The white queen goes from h5 to f3.",
    ];
    Tutor::new().type_in(&["replay", "-"], pgn).says(&told);
    step_through(pgn, "3\nnext\nvariation\nnext\nreturn\nnext\n")
        .says(&["Threat: 4. Qxf7#"])
        .says(&told);
    assert_eq!(report(pgn).json()[0]["notices"], json!([]));
}

#[test]
fn a_capture_written_as_a_bare_square_is_offered_in_full() {
    let reports = report("1. e4 h6 2. e5 f5 3. f6").json();
    let text = reports[0]["error"]["text"].as_str().unwrap();
    assert!(
        text.contains("3. f6") && text.contains("write exf6."),
        "{text}"
    );
}

#[test]
fn the_letters_option_takes_any_language_of_the_table() {
    for (id, pgn, read_as) in [
        ("nl", "1. Pf3", "nl"),
        ("it", "1. Cf3", "es"),
        ("sv", "1. Sf3", "de"),
    ] {
        let done = Tutor::new().type_in(&["replay", "--json", "--letters", id, "-"], pgn);
        let game = &done.json()[0];
        assert_eq!(game["letters"], read_as);
        assert!(game["fen"].as_str().unwrap().contains("/5N2/"), "{game}");
    }
}

#[test]
fn what_holds_no_games_is_refused_with_its_cause() {
    for (bytes, cause) in [
        (&b" \n"[..], "no games"),
        (b"PK\x03\x04", "plain text"),
        (b"\x89PNG\0\0\0\r", "plain text"),
    ] {
        for done in [report(bytes), step_through(bytes, "")] {
            assert!(
                done.code == 2 && done.out.is_empty() && done.err.contains(cause),
                "{done:?}"
            );
        }
    }
    for (name, cause) in [("lost.pgn", "no such file"), (".", "folder")] {
        for args in [&["replay", name][..], &["replay", "--json", name]] {
            let done = Tutor::new().run(args);
            assert!(done.code == 2 && done.err.contains(cause), "{done:?}");
        }
    }
}

#[test]
fn the_tutor_names_special_moves_and_shows_comments() {
    let done = step_through(ANNOTATED, &"\n".repeat(14));
    done.says(&[
        "Väinö – Zoë",
        "Kerhoilta, Hämeenlinna, 2024.03",
        "A game with every special move.",
    ]);
    done.says(&[
        "Move 3: En passant!",
        "A good move",
        "Only now, or never.”",
        "Instead: 3. exf6 exf6 4. d4",
    ]);
    done.says(&[
        "Underpromotion!",
        "Castling!",
        "Check: the bishop on d2",
        "drawn",
        "agreed",
    ]);
    assert_eq!(done.code, 0);
}

#[test]
fn steps_go_both_ways_and_into_variations() {
    let done = step_through(
        ANNOTATED,
        "3\nvariation\n\n\nvariation\n\nreturn\nreturn\nback\n7\nvariation\n2\n\nquit\n",
    );
    done.says(&[
        "from e5 to d6",
        "Move 3: The white pawn from e5 takes the knight on f6.",
        "Move 3: The black pawn from e7 takes the pawn on f6.",
        "Move 3: The black pawn from g7 takes the pawn on f6.",
        "Move 2: The black pawn goes from d7 to d5.",
        "2. 7. Nbxd2",
        "knight from b1",
    ]);
}

#[test]
fn stepping_stops_at_the_illegal_move() {
    let done = step_through(SCORESHEET, &"\n".repeat(12));
    done.says(&[
        "Line 4: 4. Nd5 is not allowed.",
        "Move 3: The black bishop goes from f8 to b4.",
        "is pinned",
        "3.9.2",
    ]);
    assert!(!done.out.contains("exd5"));
}

#[test]
fn other_moves_can_be_tried_where_the_record_stops() {
    step_through(SCORESHEET, "end\nexplore\nNe4\nleave\nback\n").says(&[
        "on c3 is pinned",
        "on c3 is pinned",
        "Move 3: The black bishop goes from f8 to b4.",
    ]);
}

#[test]
fn endings_and_claims_are_named() {
    let done = step_through(MIXED, "1\nend\ngames\n2\nback\n6\n\ngames\n7\nend\n");
    done.says(&[
        "mistake on line 7",
        "Checkmate",
        "Black won",
        "“Atomic”",
        "Stalemate",
        "a draw may be claimed",
    ]);
}

#[test]
fn a_long_file_is_listed_a_page_at_a_time() {
    let padding = "-".repeat(1000);
    let games: String = (1..=1205)
        .map(|n| format!("[Event \"No. {n}\"]\n\n1. e4 {{{padding}}} *\n\n"))
        .collect();
    let done = step_through(games, "later\n2\ngames\n#1203\ngames\nearlier\n1206\n");
    done.says(&[
        "1–15 of 1205",
        "16–30",
        "\nNo. 17\n",
        "\nNo. 1203\n",
        "1201–1205",
        "1186–1200",
        "from 1 to 1205",
    ]);
    assert!(!done.out.contains("No. 600"));
}

#[test]
fn standard_input_is_told_right_through_in_every_language() {
    let pgn = format!("{ANNOTATED}\n{MIXED}\n{SCORESHEET}");
    let number = regex::Regex::new(r"(?m)^\d+\.").unwrap();
    for language in LANGUAGES {
        let done = Tutor::new().type_in(&["replay", "-", "--lang", language], &pgn);
        assert_eq!(number.find(&done.out), None, "{}", done.out);
        done.says(&["Väinö", "d6", "g7", "f3", "Atomic", "oops", "4. Nd5", "b4"]);
        assert_eq!((done.code, &*done.err), (1, ""));
    }
}

#[test]
fn a_long_comment_is_shown_whole() {
    let done = step_through(format!("{{{} last}} 1. e4", "word ".repeat(12_000)), "");
    assert_eq!(
        done.says(&["word last"]).out.matches("word").count(),
        12_000
    );
}

#[test]
fn control_characters_never_reach_the_output() {
    let nasty = "\x1b]0;x\x07\u{9b}2J\u{202e}\x7f";
    let pgn = format!(
        "[White \"a{nasty}\"]\n[Site \"{nasty}\"]\n{{b{nasty}}} 1. e4 \x1bc *\n[Variant \"{nasty}x\"] *"
    );
    let stepped = step_through(&pgn, "1\nend\ngames\n2\n");
    for done in [
        report(&pgn),
        Tutor::new().type_in(&["replay", "-"], &pgn),
        stepped,
    ] {
        done.says(&["<U+001B>c"]);
        assert!(
            !done
                .out
                .contains(|c: char| c.is_control() && c != '\n' || c == '\u{202e}'),
            "{done:?}"
        );
    }
}
