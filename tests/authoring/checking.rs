//! What `check` says of sound lessons, and the starter that `new` writes.

use serde_json::{Value as Json, json};

use crate::desk::{Desk, LANGUAGES};

const TWO_MATES: &str = "format = 1\n[[step]]\nid = 'mate'\nwhite = 'Kg1 f2 g2 h2'\nblack = 'Kg8 Ra8 Rb8'\nturn = 'black'\ngoal = 'checkmate'\n";

fn steps(lesson: &Json) -> &[Json] {
    lesson["steps"].as_array().unwrap()
}

#[test]
fn the_built_in_lessons_and_translations_are_sound() {
    let lessons = Desk::new().run("check --json").exits(0).objects();
    assert_eq!(lessons.len(), 55);
    for lesson in lessons {
        assert_eq!(
            [&lesson["errors"], &lesson["warnings"]],
            [&json!([]); 2],
            "{}",
            lesson["id"]
        );
    }
}

#[test]
fn every_solution_is_listed_in_the_readers_letters() {
    let desk = Desk::with("two.toml", TWO_MATES);
    desk.run("check two.toml")
        .exits(0)
        .says("mate: Ra1# or Rb1#");
    desk.run("check two.toml --lang fi").exits(0).says("Ta1#");
    let lesson = &desk.run("check --json two.toml").objects()[0];
    assert_eq!(
        (&lesson["id"], &steps(lesson)[0]["solutions"]),
        (&json!("two"), &json!(["a8a1", "b8b1"]))
    );
    assert_eq!(
        steps(lesson)[0]["fen"],
        "rr4k1/8/8/8/8/8/5PPP/6K1 b - - 0 1"
    );
}

#[test]
fn answers_are_listed_in_words() {
    let ran = Desk::with("all.toml", include_str!("fixtures/format-1.toml"))
        .run("check all.toml")
        .exits(0);
    let ran = ran
        .says("line 24: starts with Ra5; for example Ra5 Rf5")
        .says("touch: Nf3 or Nh3");
    ran.says("write: e4 d5 exd5")
        .says("choice: Valkea")
        .says("mate: Qd8#");
}

#[test]
fn a_goal_that_almost_any_move_meets_is_a_warning() {
    let desk = Desk::with(
        "easy.toml",
        "format = 1\n[[step]]\nfen = 'start'\ngoal = 'safe'\n",
    );
    desk.run("check easy.toml")
        .exits(0)
        .says("easy.toml:4:8: warning: Almost any move passes");
}

#[test]
fn a_broken_lesson_does_not_stop_the_others() {
    let desk = Desk::with("club/b.toml", TWO_MATES);
    desk.write("club/a.toml", "format = ");
    desk.write("club/._b.toml", "\0\x05\x16\x07");
    let sound = |lesson: &Json| (lesson["id"].clone(), lesson["errors"] == json!([]));
    let found: Vec<_> = desk
        .run("check --json club")
        .exits(1)
        .objects()
        .iter()
        .map(sound)
        .collect();
    assert_eq!(found, [(json!("a"), false), (json!("b"), true)]);
    desk.run("check nowhere.toml club/b.toml")
        .exits(2)
        .says("no such file")
        .says("Ra1#");
}

#[test]
fn a_folder_with_nothing_to_check_is_not_called_sound() {
    Desk::with("club/notes.txt", "")
        .run("check club")
        .exits(2)
        .says("no lessons");
}

#[test]
fn a_built_in_lesson_needs_exactly_its_messages() {
    let desk = Desk::with(
        "rook.toml",
        include_str!("../../lessons/rook.toml").to_owned() + "\n[[step]]\nid = 'new'\n",
    );
    desk.write("words/en/rook.ftl", "rook_old = Gone.\n");
    let ran = desk.run("check --locales words rook.toml").exits(1);
    ran.says("message rook_new is missing")
        .says("uses the message rook_old");
}

#[test]
fn a_teachers_lesson_may_bear_the_name_of_a_built_in_one() {
    let desk = Desk::with("fork.toml", TWO_MATES);
    desk.run("check fork.toml")
        .exits(0)
        .says("fork (fork): 1 task");
}

#[test]
fn the_starter_passes_in_every_language_and_never_overwrites() {
    let desk = Desk::new();
    for language in LANGUAGES {
        desk.run(&format!("new {language} --lang {language}"))
            .exits(0)
            .says(&format!("check {language}.toml"));
        let lesson = &desk
            .run(&format!("check --json {language}.toml"))
            .exits(0)
            .objects()[0];
        assert_eq!((steps(lesson).len(), &lesson["warnings"]), (4, &json!([])));
    }
    desk.write("mine.toml", "precious");
    desk.run("new mine.toml").exits(2).says("already exists");
    assert_eq!(desk.read("mine.toml"), "precious");
}

#[test]
fn a_lesson_of_the_first_format_opens_and_can_be_finished() {
    let desk = Desk::with(
        "data/lessons/format-1.toml",
        include_str!("fixtures/format-1.toml"),
    );
    let lesson = &desk.run("check --json data").exits(0).objects()[0];
    let ids: Vec<_> = steps(lesson)
        .iter()
        .map(|step| step["id"].as_str().unwrap())
        .collect();
    assert_eq!(
        ids.join(" "),
        "look step-951a9401 combined step-e3480b53 touch try legal squares status place write choice slip mate claim"
    );
    let lines = steps(lesson)
        .iter()
        .flat_map(|step| step["answer"].as_array().unwrap());
    let typed: String = lines
        .map(|line| format!("{}\n", line.as_str().unwrap()))
        .collect();
    desk.run_typing("learn format-1 --lang th", &typed)
        .exits(0)
        .says("Katso tätä.");
    let course = desk.run("lessons --json").objects();
    let own = course.last().unwrap();
    assert_eq!(
        [&own["title"], &own["tasks"], &own["solved"]],
        [&json!("Format one"), &json!(14), &json!(14)]
    );
}

#[test]
fn verdicts_that_the_deeper_search_corrects_are_named_and_the_lesson_still_opens() {
    let lesson = "format = 1
[[step]]
fen = 'start'
history = '1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6'
goal = { all = [{ from = 'f3' }, 'safe'] }
[[step]]
white = 'Kh1 Ra1 Bb1 a2 d2 c2 g2 h2'
black = 'Kh8 Rg8 Bf6 a7 b7 g7 h7'
goal = 'safe'
";
    let desk = Desk::with("old.toml", lesson);
    desk.run("check old.toml")
        .says("now pass: Nxe5")
        .says("c3 passed in the first version");
    desk.run_typing("learn old.toml", "Nxe5\n\nskip\n")
        .exits(0)
        .says("Right")
        .says("2 of 2");
}

#[test]
fn what_was_probably_not_meant_is_a_warning() {
    let board = "format = 1\n[[step]]\nwhite = 'Kg1 Ra1'\nblack = 'Kg8 f7 g7 h7'\n";
    for (rest, warnings) in [
        ("hint = 'Back rank'", &["nothing to solve"][..]),
        ("goal = { mate-in = 3 }", &["Ra8# gives mate in 1"]),
        (
            "goal = 'checkmate'\nsay = { en = 'a', fin = 'b', tha = 'c' }",
            &["Write fi", "Write th"],
        ),
        ("goal = 'checkmate'\nhint = { en = 'a', fil = 'b' }", &[]),
    ] {
        let desk = Desk::with("a.toml", format!("{board}{rest}"));
        let checked = &desk.run("check --json a.toml").exits(0).objects()[0];
        let found = checked["warnings"].as_array().unwrap();
        assert_eq!(found.len(), warnings.len(), "{found:?}");
        for (found, words) in found.iter().zip(warnings) {
            assert!(found["text"].as_str().unwrap().contains(words), "{found}");
        }
    }
    Desk::with(
        "a.toml",
        board.replace("format = 1", "format = 1\nhomework = ['casling']"),
    )
    .run("check a.toml")
    .exits(0)
    .says("Did you mean castling");
}

#[test]
fn boards_are_shown_from_the_pupils_side() {
    Desk::with(
        "a.toml",
        "format = 1\n[[step]]\nwhite = 'Kg1'\nblack = 'Kg8 Ra8'\nturn = 'black'\ngoal = 'check'",
    )
    .run("check a.toml --boards")
    .exits(0)
    .says("    8  . k . . . . . r\n       h g f e d c b a");
}

#[test]
fn a_long_pawn_ending_needs_no_more_searching_than_is_allowed() {
    let lesson = "format = 1
[[step]]
white = 'Ke5 e4'
black = 'Ke7'
turn = 'black'
before = 'Kd7'
moves = 7
goal = 'promote'
";
    Desk::with("pawn.toml", lesson)
        .run("check pawn.toml")
        .exits(0);
}
