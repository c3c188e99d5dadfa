//! `print`: worksheets, answers and the certificate.

use regex::Regex;

use crate::support::{Output, Tutor, answers};

/// What can be read on the page, without its markup.
fn words(ran: Output) -> Output {
    assert_eq!(ran.code, 0, "{ran:?}");
    let body = ran.out.split_once("<body>").unwrap().1;
    let markup = Regex::new(r"(?s)<svg.*?</svg>|<[^>]*>").unwrap();
    Output {
        out: markup.replace_all(body, "").into(),
        ..ran
    }
}

fn print(steps: &str, options: &[&str]) -> Output {
    let tutor = Tutor::new();
    tutor.write("a.toml", format!("format = 1\n{steps}"));
    tutor.run(&[&["print", "a.toml"], options].concat())
}

fn boards(ran: &Output) -> Vec<&str> {
    let label = Regex::new(r#"aria-label="[^"]*""#).unwrap();
    label.find_iter(&ran.out).map(|it| it.as_str()).collect()
}

#[test]
fn the_worksheet_hides_what_the_answers_give_in_the_pupils_letters() {
    let step =
        "[[step]]\nwhite = 'Kg6 Ra1 Qb2'\nblack = 'Kg8'\ngoal = 'checkmate'\ndone = 'Well done.'";
    let sheet = words(print(step, &["--lang", "fi"]));
    sheet.says(&["Nimi:", "1 Valkean vuoro", "Tavoite: tee matti"]);
    assert!(!sheet.out.contains("a8") && !sheet.out.contains("Well done."));
    let key = words(print(step, &["--lang", "fi", "--answers"]));
    for answer in ["Ta8#", "Db8#", "Dg7#", "Well done."] {
        key.says(&[answer]);
    }
}

#[test]
fn history_that_the_board_cannot_show_is_told() {
    for (board, told) in [
        (
            "fen = '4k3/8/8/3pP3/8/8/8/4K3 w - d6'",
            "Last move: pawn from d7 to d5.",
        ),
        (
            "fen = '4k3/8/8/8/8/8/8/4K2R w - -'",
            "The king on e1 or the rook on h1 has moved",
        ),
        (
            "white = 'Ke1 Rh1'\nblack = 'Ke8'\nhistory = 'Rh2 Kd8 Rh1 Ke8'",
            "1. Rh1-h2 Ke8-d8 2. Rh2-h1 Kd8-e8",
        ),
        (
            "fen = '4k3/8/8/8/8/8/8/R3K3 w Q - 98 80'",
            "no capture or pawn move: 49",
        ),
    ] {
        words(print(&format!("[[step]]\n{board}\nkind = 'status'"), &[])).says(&[told]);
    }
}

#[test]
fn a_board_that_is_being_set_up_has_no_turn_and_no_history() {
    let sheet = words(Tutor::new().run(&["print", "setup", "--count", "3"]));
    sheet.says(&["Put a white rook on its starting square."]);
    assert!(!sheet.out.contains("to move") && !sheet.out.contains("has moved"));
}

#[test]
fn a_mixed_sheet_names_no_motif() {
    let sheet = words(Tutor::new().run(&["print", "mixed", "--count", "3"]));
    assert_eq!(sheet.out.matches("Goal: ").count(), 3);
    assert!(
        !Regex::new(r"\b(fork|pin|skewer)")
            .unwrap()
            .is_match(&sheet.out)
    );
}

#[test]
fn a_teachers_text_stays_text() {
    let text = "</title></svg><script>&lt;";
    let lesson = format!(
        "title = '{text}'\n[[step]]\nfen = 'start'\nsay = '{text}'\ndone = '{text}'\n\
         line = '1. e4 {{{text}}}'\n[[step]]\nkind = 'choice'\n\
         options = [{{ say = '{text}', right = true }}, {{ say = 'b', why = 'c' }}]"
    );
    for (options, times) in [(&[][..], 4), (&["--answers"], 5)] {
        let page = print(&lesson, options).out;
        let escaped = "&lt;/title&gt;&lt;/svg&gt;&lt;script&gt;&amp;lt;";
        assert_eq!(page.matches(escaped).count(), times);
        assert!(!page.contains("<script"));
    }
}

#[test]
fn drills_and_their_answers_have_the_same_boards_and_need_no_other_file() {
    let tutor = Tutor::new();
    let sheet = tutor.run(&["print", "mate-in-one"]);
    assert_eq!(boards(&sheet).len(), 6);
    assert_eq!(
        boards(&sheet),
        boards(&tutor.run(&["print", "mate-in-one", "--answers"]))
    );
    assert_ne!(
        boards(&sheet),
        boards(&tutor.run(&["print", "mate-in-one", "--seed", "2"]))
    );
    let outside = Regex::new(r##"src=|url\(|@import|href="[^#]"##).unwrap();
    assert!(!outside.is_match(&sheet.out));
    assert!(!tutor.data_dir().exists());
}

#[test]
fn every_lesson_of_the_course_prints_each_of_its_tasks() {
    let tutor = Tutor::new();
    for lesson in tutor.run(&["lessons", "--json"]).json() {
        let id = lesson["id"].as_str().unwrap();
        for options in [&[][..], &["--answers"]] {
            let ran = tutor.run(&[&["print", id], options].concat());
            assert_eq!(
                ran.out.matches("<section").count(),
                lesson["tasks"],
                "{id}: {}",
                ran.err
            );
        }
    }
}

#[test]
fn only_a_whole_exam_with_enough_right_answers_earns_a_certificate() {
    let tutor = Tutor::new();
    let exam = ["practice", "exam", "--seed", "3", "--profile", "<b>Aino"];
    let drills = tutor.run(&[&exam[..], &["--json"]].concat()).json();
    let certificate = || tutor.run(&["print", "certificate", "--profile", "<b>Aino"]);
    let skipping = |count: usize| "skip\n".repeat(count) + &answers(&drills[count..]);
    tutor.type_in(&exam, answers(&drills[..24]));
    tutor.type_in(&exam, skipping(6)).says(&["19 of 25"]);
    let refused = certificate();
    assert!(refused.code == 1 && refused.out.is_empty() && refused.err.contains("20"));
    tutor
        .type_in(&exam, skipping(5))
        .says(&["20 of 25", "You passed!"]);
    words(certificate()).says(&["Certificate", "&lt;b&gt;Aino", "20 of 25"]);
}
