//! The games that a profile keeps, finished and unfinished.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

use crate::play::play_in;
use crate::support::{LANGUAGES, Tutor, project_file};

/// Material is level, and White mates with Ra8.
const BACK_RANK: &str = "6k1/5ppp/8/8/8/7r/5PPP/R5K1 w - - 0 20";

fn win(tutor: &Tutor, more: &str) -> crate::support::Output {
    play_in(tutor, &["--fen", BACK_RANK], &format!("Ra8 {more}"))
}

/// A tutor that is left running.
struct OpenTutor(Child);

impl OpenTutor {
    fn start(tutor: &Tutor, args: &[&str]) -> OpenTutor {
        let mut command = tutor.command(&[&["play"], args].concat());
        OpenTutor(
            command
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .spawn()
                .unwrap(),
        )
    }

    /// Types the lines, and waits until these words are said.
    fn type_until(&mut self, lines: &str, words: &str) {
        self.0
            .stdin
            .as_mut()
            .unwrap()
            .write_all(lines.as_bytes())
            .unwrap();
        let mut said = BufReader::new(self.0.stdout.as_mut().unwrap()).lines();
        assert!(
            said.any(|line| line.unwrap().contains(words)),
            "no {words:?}"
        );
    }

    fn quit(mut self) {
        drop(self.0.stdin.take());
        assert!(self.0.wait().unwrap().success());
    }
}

#[test]
fn two_open_tutors_each_keep_their_own_game() {
    let tutor = Tutor::new();
    let mut first = OpenTutor::start(&tutor, &["--two-players"]);
    first.type_until("e4\n", "from e2 to e4");
    let mut second = OpenTutor::start(&tutor, &["--two-players"]);
    second.type_until("d4\n", "from d2 to d4");
    first.type_until("e5\n", "from e7 to e5");
    first.quit();
    second.quit();
    tutor.type_in(&["--lang", "en"], "4\n2\nsheet\n").says(&[
        "1. Go on with your game",
        "move 2",
        "2. Go on with your game",
        "move 1",
        "1.  d4",
    ]);
    play_in(&tutor, &[], "resign").says(&["1.  e4  e5"]);
    play_in(&tutor, &[], "resign").says(&["1.  d4"]);
    play_in(&tutor, &[], "sheet").says(&["No move has"]);
}

#[test]
fn a_game_that_two_tutors_go_on_with_becomes_two() {
    let tutor = Tutor::new();
    let mut first = OpenTutor::start(&tutor, &["--two-players"]);
    first.type_until("e4\n", "from e2 to e4");
    play_in(&tutor, &[], "c5");
    first.type_until("e5\n", "from e7 to e5");
    first.quit();
    play_in(&tutor, &[], "resign").says(&["1.  e4  e5"]);
    play_in(&tutor, &[], "resign").says(&["1.  e4  c5"]);
}

#[test]
fn a_new_game_replaces_only_one_that_was_just_played_here() {
    let tutor = Tutor::new();
    play_in(&tutor, &["--two-players", "--clock", "5"], "e4 new 2 d4")
        .says(&["replaces your unfinished game"]);
    let only_looked = play_in(&tutor, &[], "new 2 c4");
    assert!(!only_looked.out.contains("replaces"), "{}", only_looked.out);
    play_in(&tutor, &[], "resign").says(&["1.  c4"]);
    play_in(&tutor, &[], "resign").says(&["1.  d4"]);
    play_in(&tutor, &[], "sheet").says(&["No move has"]);
}

#[test]
fn a_finished_game_is_listed_with_its_broken_rules_and_can_be_replayed_and_saved() {
    let tutor = Tutor::new();
    play_in(&tutor, &["--games"], "").says(&["not finished a game yet"]);
    play_in(
        &tutor,
        &["--two-players", "--quiet", "--clock", "10"],
        "f3 e5 O-O quit",
    );
    play_in(&tutor, &[], "g4 Qh4");
    win(&tutor, "");
    tutor.type_in(&["--lang", "en"], "5\n").says(&[
        "1. Continue: Look back at your game",
        "5. Your games",
        "1. You won, 1-0",
        "Level 1: Beginner, 1 move",
        "2. Black won, 0-1",
        "Two players, 2 moves",
    ]);
    play_in(&tutor, &["--games"], "2 2 next last games 3 fool").says(&[
        "Moves that were not allowed: 1",
        "Move 2: ",
        "White – Black",
        "Move 1: The white pawn goes from f2 to f3.",
        "Move 2: The black queen goes from d8 to h4.",
        "Black won",
        "is saved as",
    ]);
    let saved = std::fs::read_to_string(tutor.path("fool.pgn")).unwrap();
    assert!(
        saved.ends_with("[TimeControl \"600\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n"),
        "{saved}"
    );
    for language in LANGUAGES {
        play_in(&tutor, &["--games", "--lang", language], "1 2 last")
            .says(&["1-0", "0-1", "a1", "a8"]);
    }
}

#[test]
fn a_mini_game_is_replayed_but_not_offered_for_saving() {
    let tutor = Tutor::new();
    play_in(
        &tutor,
        &["--mini", "pawn-race", "--two-players", "--quiet"],
        "a4 h5 a5 h4 a6 h3 axb7 hxg2 b8=Q",
    );
    let output = play_in(&tutor, &["--games"], "1 2 last");
    output.says(&[
        "Pawn race",
        "3. Back to your games",
        "from b7 to b8. It becomes a queen.",
    ]);
    assert!(!output.out.contains("resigned"), "{}", output.out);
}

#[test]
fn a_game_that_is_reopened_is_listed_once_with_its_last_ending() {
    let tutor = Tutor::new();
    play_in(&tutor, &["--two-players"], "e4 resign undo");
    play_in(&tutor, &["--games"], "").says(&["not finished a game yet"]);
    play_in(&tutor, &[], "resign undo e5 resign sheet");
    let output = play_in(&tutor, &["--games"], "");
    output.says(&["1. Black won"]);
    assert_eq!(output.out.matches("won").count(), 1);
}

#[test]
fn older_games_are_on_the_next_page() {
    let tutor = Tutor::new();
    play_in(
        &tutor,
        &["--two-players"],
        &format!("e4 e5 resign {}", "new 1 e4 resign ".repeat(10)),
    );
    play_in(&tutor, &["--games"], "11").says(&["10. White won", "11. Older games", "1. Black won"]);
}

#[test]
fn three_fair_wins_bring_the_next_level() {
    let tutor = Tutor::new();
    win(&tutor, "").says(&[
        "You win!",
        "White wins, 1-0",
        "Checkmate",
        "To level 2",
        "1 of 3",
    ]);
    let head_start = play_in(&tutor, &["--fen", "7k/8/5K2/8/8/8/8/6Q1 w"], "Qg7");
    assert!(!head_start.says(&["You win!"]).out.contains("level 2"));
    // Winning the same game again after a take-back is still one win.
    win(&tutor, "undo Ra8 new").says(&["2 of 3", "Taken back", "2 of 3", "Opponent", "Level 1"]);
    win(&tutor, "new").says(&[
        "3 times",
        "ready for a stronger",
        "Level 2",
        "Opponent",
        "Level 2",
    ]);
    tutor
        .type_in(&["--lang", "en"], "4\n")
        .says(&["Opponent", "Level 2"]);
}

#[test]
fn games_go_along_in_an_export_and_one_that_cannot_be_read_is_named() {
    let home = Tutor::new();
    for _ in 0..2 {
        play_in(&home, &["--profile", "Aino", "--fen", BACK_RANK], "Ra8");
    }
    home.run(&["profile", "export", "aino.json", "--profile", "Aino"]);
    let export = std::fs::read_to_string(home.path("aino.json")).unwrap();
    let club = Tutor::new();
    club.write("aino.json", export.replacen("a1a8", "a1b8", 1));
    club.run(&["profile", "merge", "aino.json"])
        .says(&["New finished games: 2"]);
    play_in(&club, &["--games", "--profile", "Aino"], "1").says(&[
        "1. A game that cannot be read",
        "2. You won",
        "damaged",
    ]);
}

/// The first release made both files. In them Aino has begun a lesson and a game under club rules,
/// in which she has touched the knight on g1.
#[test]
fn the_first_releases_store_and_export_go_on_with_their_game() {
    let fixture =
        |name: &str| std::fs::read(project_file("tests/fixtures/store").join(name)).unwrap();
    let migrated = Tutor::new();
    migrated.write("data/progress.db", fixture("v1-with-game.db"));
    let merged = Tutor::new();
    merged.write("aino.json", fixture("v1-with-game.json"));
    assert_eq!(merged.run(&["profile", "merge", "aino.json"]).code, 0);
    for tutor in [migrated, merged] {
        // The game was begun without penalties, and goes on without.
        play_in(
            &tutor,
            &["--profile", "Aino"],
            "g1g3 Nf3 Nc6 f3f5 Ng5 resign",
        )
        .says(&[
            "1.  e4  e5",
            "You must move it",
            "where you left it",
            "Black resigns",
        ]);
        play_in(&tutor, &["--profile", "Aino", "--games"], "").says(&["1. White won", "3 moves"]);
        tutor.run(&["report", "--profile", "Aino"]).says(&["g1g3"]);
    }
}

#[test]
fn the_first_releases_store_is_read_and_left_alone_when_it_is_read_only() {
    let tutor = Tutor::new();
    let bytes = std::fs::read(project_file("tests/fixtures/store/v1-with-game.db")).unwrap();
    let path = tutor.write("data/progress.db", &bytes);
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(&path, permissions).unwrap();
    play_in(&tutor, &["--profile", "Aino"], "Nf3 resign").says(&["1.  e4  e5", "Black resigns"]);
    assert!(std::fs::read(&path).unwrap() == bytes);
}
