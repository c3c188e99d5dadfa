//! Coached games, in plain mode.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::{LANGUAGES, Output, Tutor, debian_program};

const SHUFFLE: &str = "Nf3 Nf6 Ng1 Ng8 ";

/// Each word of the script is a line.
pub fn play_in(tutor: &Tutor, args: &[&str], script: &str) -> Output {
    let lines: String = script
        .split_whitespace()
        .map(|word| format!("{word}\n"))
        .collect();
    let output = tutor.type_in(&[&["play"], args].concat(), lines);
    assert_eq!(
        (output.code, output.err.as_str()),
        (0, ""),
        "{}",
        output.out
    );
    output
}

fn play(args: &[&str], script: &str) -> Output {
    play_in(&Tutor::new(), args, script)
}

fn two(script: &str) -> Output {
    play(&["--two-players"], script)
}

fn two_from(fen: &str, script: &str) -> Output {
    play(&["--two-players", "--fen", fen], script)
}

#[test]
fn a_capture_race_is_won_by_the_third_capture() {
    let moves = "Ra8\nRg1\nRxe8\nRxd1\nRxf8\nRxc1\nRxh8\n";
    play(&["--mini", "capture-race", "--two-players"], moves).says(&[
        "White has taken 2 of 3",
        "Black has taken 2 of 3",
        "White was the first to take three",
        "Press Enter to go on",
    ]);
}

#[test]
fn a_seed_repeats_a_game_and_another_seed_varies_it() {
    let game = |seed: &str| {
        play(
            &["--side", "black", "--level", "2", "--quiet", "--seed", seed],
            "a6 h6 b6 sheet",
        )
        .out
    };
    assert_eq!(game("7"), game("7"));
    assert!(["1", "2", "3"].iter().any(|seed| game(seed) != game("7")));
}

#[test]
fn the_coach_warns_once_and_can_be_overruled_or_quietened() {
    let opening = "e4 e5 Qh5 Nc6";
    two(&format!("{opening} Qxe5+ Qxe5+")).says(&[
        "Are you sure?",
        "knight on c6 can take your queen on e5",
        "Check:",
    ]);
    two(&format!("{opening} Qxe5+ anyway sheet")).says(&["Are you sure?", "3.  Qxe5+"]);
    assert!(
        !two(&format!("{opening} Qxe5+ Bc4 sheet"))
            .out
            .contains("Qxe5")
    );
    assert!(
        !two(&format!("quiet {opening} Qxe5+ sheet"))
            .says(&["3.  Qxe5+"])
            .out
            .contains("Are you sure?")
    );
    two_from("7k/8/5K2/8/8/8/8/6Q1 w", "Qg6 Qg7").says(&[
        "gives stalemate",
        "White wins, 1-0",
        "Checkmate",
        "5.1.1",
    ]);
}

#[test]
fn the_coach_offers_to_take_back_a_missed_win_without_showing_it() {
    let mate = "6k1/5ppp/8/8/8/8/5PPP/R5K1 w";
    let output = play(&["--fen", mate, "--seed", "1"], "h3 yes Ra8");
    output.says(&[
        "You had mate in one. Take the move back?",
        "Taken back: the last 2 moves.\nBack in place: white pawn on h2 and black pawn",
        "White wins",
    ]);
    assert!(!output.out.split("Taken").next().unwrap().contains("a8"));
    two_from("r3k3/7p/8/3N4/8/8/7P/6K1 w", "h3 no")
        .says(&["You had a winning fork.", "The move stays."]);
}

#[test]
fn the_coach_does_not_nag() {
    // The queen stays where the knight can take it.
    let output = two("e4 Nf6 Qh5 anyway a6 a3 a5 b3 b6 sheet");
    output.says(&["4.  b3  b6"]);
    assert_eq!(output.out.matches("Are you sure?").count(), 1);
    assert_eq!(output.out.matches("Take the move back?").count(), 1);

    let even = two_from("r5k1/5ppp/8/8/8/2N4P/5PP1/6K1 w", "Na4");
    even.says(&["Are you sure?"]);
    let lost = two_from("r3q1k1/5ppp/8/8/8/2N4P/5PPK/8 w", "Na4 sheet");
    assert!(!lost.says(&["Na4"]).out.contains("Are you sure?"));
}

#[test]
fn the_coach_speaks_of_the_opening_once_its_lesson_is_done() {
    let tutor = Tutor::new();
    let walk = || tutor.type_in(&["play", "--two-players"], "e4\ne5\nKe2\n");
    assert!(!walk().out.contains("castle"));
    let file = crate::support::project_file("lessons/opening.toml");
    let proof = tutor
        .run(&["check", "--json", file.to_str().unwrap()])
        .json();
    let steps = proof[0]["steps"].as_array().unwrap();
    tutor.type_in(&["learn", "opening"], crate::support::answers(steps));
    walk().says(&["can no longer castle"]);
}

#[test]
fn the_coach_points_out_special_moves_and_tactics() {
    two("e4 a6 e5 d5").says(&["White may take the pawn on d5 en passant: from e5 to d6"]);
    two("e4 e5 Nf3 Nc6 Bc4 Bc5").says(&["White may now castle short"]);
    two_from("r3k3/8/8/3N4/8/8/7P/6K1 w", "Nc7+")
        .says(&["A fork!", "the rook on a8 and the king on e8"]);
}

#[test]
fn hints_climb_from_the_idea_to_the_move_except_under_club_rules() {
    two_from("7k/8/5K2/8/8/8/8/6Q1 w", "hint hint hint").says(&[
        "checkmate in one move",
        "Look at the queen on g1",
        "queen from g1 to g7. It is checkmate.",
    ]);
    two("e4 e5 Bc4 Nc6 Qh5 hint hint hint").says(&[
        "White threatens mate on f7",
        "Look at the",
        "It stops the threat",
    ]);
    two_from("r3k3/7p/8/3N4/8/8/7P/6K1 w", "hint hint hint").says(&[
        "Look for a fork",
        "knight on d5",
        "from d5 to c7. A fork!",
        "It wins 5 points",
    ]);
    play(&["--club"], "hint").says(&["may not ask for advice"]);
}

#[test]
fn an_illegal_try_is_explained_and_stored_for_practice() {
    let tutor = Tutor::new();
    play_in(&tutor, &["--two-players"], "d4 Nf6 c4 e6 Nc3 Bb4 Nd5").says(&[
        "Not allowed",
        "bishop on b4",
        "3.9.2",
    ]);
    let db = std::fs::read_dir(tutor.data_dir())
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let db = rusqlite::Connection::open(db.min().unwrap()).unwrap();
    let stored = db.query_row(
        "SELECT lesson || ' ' || answer || ' ' || reason FROM attempts",
        [],
        |row| row.get(0),
    );
    assert_eq!(stored, Ok(String::from("@play c3d5 pinned")));
}

#[test]
fn taking_back_returns_to_the_learners_turn() {
    play(&["--seed", "1"], "undo e4 back sheet").says(&[
        "no move to take back",
        "Taken back: the last 2 moves.\nBack in place: white pawn on e2 and",
        "No move has",
    ]);
    two("e4 resign undo e5 sheet").says(&["Black resigns", "goes on after all", "1.  e4  e5"]);
    play(&["--two-players", "--club"], "e4 undo").says(&["a move that has been made stays", "4.7"]);
}

#[test]
fn every_ending_is_named_with_its_rule() {
    for (fen, script, said) in [
        (
            "7k/8/5K2/8/8/8/8/6Q1 w",
            "quiet Qg6",
            ["A draw", "Stalemate", "5.2.1"],
        ),
        (
            "7k/8/8/8/8/8/r7/K7 w",
            "Kxa2",
            ["A draw", "A dead position", "5.2.2"],
        ),
        (
            "7k/8/8/8/8/8/R7/K7 w - - 149 90",
            "Rb2",
            ["A draw", "75 moves", "9.6.2"],
        ),
        (
            "7k/8/8/8/8/8/R7/K7 w - - 100 90",
            "claim",
            ["A draw", "White claims it", "9.3"],
        ),
        (
            "7k/8/8/8/8/8/R7/K7 b",
            "resign",
            ["White wins", "Black resigns", "5.1.2"],
        ),
        (
            "7k/8/8/8/8/8/R7/K7 w",
            "resign",
            ["A draw", "Black could never give checkmate", "5.1.2"],
        ),
    ] {
        two_from(fen, &format!("{script} Kb1"))
            .says(&said)
            .says(&["The game is over"]);
    }
    two(&SHUFFLE.repeat(4)).says(&[
        "This position: 2 times",
        "may be claimed",
        "A draw",
        "five times",
        "9.6.1",
    ]);
}

#[test]
fn a_claim_is_judged_now_or_with_the_next_move() {
    two(&format!("{SHUFFLE} claim")).says(&["No draw can be claimed yet", "twice"]);
    two(&format!("{SHUFFLE} Nf3 Nf6 Ng1 claim Ng8")).says(&[
        "Make that move now",
        "A draw",
        "Black claims it",
        "9.2",
    ]);
    two(&format!("{SHUFFLE} Nf3 Nf6 Ng1 claim e5 sheet")).says(&[
        "Make that move now",
        "No draw can be claimed",
        "Ng1  e5",
    ]);
    play(&["--two-players", "--clock", "90", "--club"], "claim").says(&[
        "Black two more minutes",
        "9.5.3",
        "92:00 Black",
    ]);
}

#[test]
fn an_offer_stands_until_it_is_answered_or_a_move_declines_it() {
    two("offer").says(&["only after each player has made a move"]);
    two("e4 e5 offer Nf3 accept").says(&["White offers a draw", "A draw", "5.2.3"]);
    assert!(!two("e4 e5 offer Nf3 Nc6 accept").out.contains("A draw"));
    assert!(
        !two("e4 e5 offer decline accept")
            .says(&["Black does not want"])
            .out
            .contains("A draw")
    );
    play(&["--fen", "r6k/8/8/8/8/8/7P/7K w - - 0 9"], "offer")
        .says(&["Black does not want a draw"]);
    play(&["--fen", "7k/7p/8/8/8/8/8/R6K w - - 0 9"], "offer").says(&["agree to a draw"]);
}

#[test]
fn under_club_rules_an_illegal_try_touches_the_piece() {
    play(&["--two-players", "--club"], "g1g3 e4 Nf3 sheet").says(&[
        "You must move it",
        "Not allowed",
        "4.3.1",
        "1.  Nf3",
    ]);
}

#[test]
fn touching_a_piece_declines_an_offer() {
    for rules in [&["--two-players"][..], &["--two-players", "--club"]] {
        let output = play(rules, "e4 e5 offer Nf3 g8g6 accept");
        output.says(&["Black has touched a piece, and so declined", "9.1.2.1"]);
        assert!(!output.out.contains("A draw"), "{}", output.out);
    }
    // The player who made the offer cannot withdraw it in this way.
    two("e4 e5 offer g1g3 Nf3 accept").says(&["A draw"]);
}

#[test]
fn a_failed_claim_is_an_offer() {
    two("e4 e5 claim Nf3 accept").says(&["9.1.2.3", "White offers a draw", "A draw"]);
    two(&format!("{SHUFFLE} Nf3 Nf6 Ng1 claim e5 accept")).says(&["Black offers a draw", "A draw"]);
    play(&["--two-players", "--club"], "e4 e5 g1g3 claim Nf3 accept").says(&["9.1.2.3", "A draw"]);
    play(&["--fen", "7k/7p/8/8/8/8/8/R6K w - - 0 9"], "claim")
        .says(&["9.1.2.3", "agree to a draw"]);
    play(&["--fen", "r6k/8/8/8/8/8/7P/7K w - - 0 9"], "claim")
        .says(&["9.1.2.3", "Black does not want"]);
    assert!(!two("claim accept").out.contains("A draw"));
}

#[test]
fn a_king_that_can_neither_castle_nor_move_leaves_the_choice_free() {
    let fen = "3rkr2/8/8/8/8/p7/P3P3/1N2K2R w K - 0 1";
    play(
        &["--two-players", "--club", "--fen", fen],
        "a2a1 O-O Nc3 sheet",
    )
    .says(&["1.  Nc3"]);
}

#[test]
fn the_first_illegal_move_costs_time_and_the_second_the_game() {
    let club =
        |more: &[&str], script: &str| play(&[&["--two-players", "--club"], more].concat(), script);
    club(&[], "e2e5 e4 e7e4 e5 g1g3").says(&[
        "Black one more minute",
        "7.5.5, A.3",
        "16:00 Black",
        "White one more minute",
        "Black wins, 0-1",
        "second illegal move",
        "7.5.5",
    ]);
    club(&["--clock", "60"], "e2e5").says(&["Black two more minutes", "7.5.5\n", "62:00 Black"]);
    club(&["--fen", "7k/8/8/8/8/8/R7/K7 w"], "a2b3 Rb2 Kg8 b2c3").says(&[
        "A draw",
        "Black could never give checkmate",
        "7.5.5",
    ]);
    // Neither a typing slip nor a breach of touch-move is an illegal move.
    club(&[], "e3e4 e4 e5 g1g3 d4 Nf3 sheet").says(&["2.  Nf3"]);
    let lenient = club(&["--no-penalties"], "e2e5 e4 e5 g1g3 Nf3 sheet");
    assert!(!lenient.says(&["2.  Nf3"]).out.contains("7.5.5"));
}

#[test]
fn a_penalty_outlasts_a_quit() {
    let tutor = Tutor::new();
    play_in(&tutor, &["--two-players", "--club"], "e2e5 e4 e5 quit");
    play_in(&tutor, &[], "g1g3").says(&["Black wins"]);
}

#[test]
fn a_touched_piece_and_an_offer_outlast_a_quit() {
    let tutor = Tutor::new();
    play_in(&tutor, &["--two-players", "--club"], "e4 e5 g1g3 quit");
    play_in(&tutor, &[], "d4 Nf3 sheet").says(&["You must move it", "Not allowed", "2.  Nf3"]);
    play_in(&tutor, &["--two-players"], "e4 e5 offer quit");
    play_in(&tutor, &[], "accept").says(&["White offers a draw", "A draw"]);
}

#[test]
fn a_killed_game_resumes_and_a_finished_one_does_not() {
    let tutor = Tutor::new();
    let mut child = tutor
        .command(&["play", "--two-players"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdin
        .as_mut()
        .unwrap()
        .write_all(b"e4\ne5\nNf3\n")
        .unwrap();
    assert!(
        BufReader::new(child.stdout.as_mut().unwrap())
            .lines()
            .any(|line| line.unwrap().contains("from g1 to f3"))
    );
    child.kill().unwrap();
    child.wait().unwrap();

    play_in(&tutor, &["--side", "black"], "resign").says(&["Black resigns"]);
    play_in(&tutor, &["--lang", "fi"], "sheet resign").says(&["1.  e4  e5\n2.  Rf3"]);
    play_in(&tutor, &[], "sheet").says(&["Level 1", "No move has"]);
}

#[test]
fn saving_uses_english_letters_and_asks_before_it_replaces() {
    let tutor = Tutor::new();
    let path = tutor.write("old.pgn", "precious");
    let args = ["--two-players", "--letters", "fi"];
    play_in(&tutor, &args, "Rf3 save old 1 nowhere/x fresh").says(&[
        "already a file",
        "does not exist",
        "is saved as",
    ]);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "precious");
    assert!(
        std::fs::read_to_string(tutor.path("fresh.pgn"))
            .unwrap()
            .ends_with("\n\n1. Nf3 *\n\n")
    );
    play_in(&tutor, &args, "Rc3 resign save old 2");
    assert!(
        std::fs::read_to_string(&path)
            .unwrap()
            .ends_with("[Result \"1-0\"]\n\n1. Nc3 1-0\n\n")
    );
}

#[test]
#[ignore = "needs pgn-extract"]
fn pgn_extract_reads_saved_games_without_complaint() {
    let tutor = Tutor::new();
    for (name, args, script) in [
        (
            "mate",
            &["--two-players", "--quiet", "--clock", "5+3"][..],
            "f3 e5 g4 Qh4",
        ),
        (
            "special",
            &["--two-players", "--quiet"],
            "e4 Nf6 e5 d5 exd6 Be6 dxc7 Nc6 cxd8=N Rxd8 Nf3 g6 Be2 Bg7 O-O O-O",
        ),
        ("long", &["--two-players"], &SHUFFLE.repeat(4)),
        (
            "from-fen",
            &[
                "--fen",
                "r3k3/8/8/8/8/8/7P/4K3 b q - 3 12",
                "--profile",
                "Äiti \"ม้า\" \\",
            ],
            "O-O-O resign",
        ),
        ("no-moves", &["--new"], ""),
    ] {
        play_in(&tutor, args, &format!("{script} save {name}"));
        let read = debian_program("pgn-extract")
            .arg("-s")
            .arg(tutor.path(&format!("{name}.pgn")))
            .output()
            .unwrap();
        assert_eq!(String::from_utf8_lossy(&read.stderr), "", "{name}");
        let saved = std::fs::read_to_string(tutor.path(&format!("{name}.pgn"))).unwrap();
        // pgn-extract puts the tags in an order of its own.
        let tags_and_moves = |pgn: &str| {
            let (tags, moves) = pgn.split_once("\n\n").unwrap();
            let mut tags: Vec<&str> = tags.lines().collect();
            tags.sort_unstable();
            let moves: Vec<&str> = moves.split_whitespace().collect();
            (tags.join("\n"), moves.join(" "))
        };
        assert_eq!(
            tags_and_moves(&String::from_utf8_lossy(&read.stdout)),
            tags_and_moves(&saved)
        );
    }
}

#[test]
fn a_mini_game_is_won_by_the_first_pawn_home() {
    let script = "quiet a4 h5 a5 h4 a6 h3 axb7 hxg2 b8=Q save";
    play(&["--mini", "pawn-race", "--two-players"], script).says(&[
        "no kings",
        "White wins",
        "safe at the far end",
        "both kings",
    ]);
    two_from("8/7p/8/8/8/8/p7/7R b", "quiet a1=Q Rxh7")
        .says(&["Take the new piece on a1 now", "Black wins"]);
    play(&["--mini", "rook", "--side", "black"], "")
        .says(&["Rook against pawns", "The white rook goes"]);
}

#[test]
fn a_bad_call_is_named_and_starts_nothing() {
    for (args, named) in [
        (&["--level", "5"][..], "1, 2, 3 or 4"),
        (&["--clock", "soon"], "10+5"),
        (&["--fen", "8/8/8/8/8/8/8/Kk6"], "king"),
        (
            &["--mini", "rook", "--fen", "8/8/8/8/8/8/8/8"],
            "cannot be used with",
        ),
    ] {
        let output = Tutor::new().run(&[&["play"], args].concat());
        assert!(
            output.code == 2 && output.out.is_empty() && output.err.contains(named),
            "{output:?}"
        );
    }
}

#[test]
fn the_english_command_words_work_in_every_language() {
    for language in LANGUAGES {
        let script = "hint e2e4 back d2d4 d7d5 claim offer decline quiet coach sheet resign";
        play(&["--two-players", "--lang", language], script).says(&["1.  d4  d5", "0-1", "5.1.2"]);
    }
}
