//! Each mistake in a lesson is named, with its place and its fix.

use crate::desk::Desk;

/// The errors of a lesson whose first step begins on line 3.
fn errors(step: &str) -> Vec<String> {
    Desk::with("a.toml", format!("format = 1\n[[step]]\n{step}\n"))
        .run("check --json a.toml")
        .exits(1)
        .errors()
}

#[track_caller]
fn assert_one_error(cases: &[(&str, &str, &str)]) {
    let mismatch = |(step, place, words): &(&str, &str, &str)| {
        let found = errors(step);
        let is_right = found.len() == 1
            && found[0].starts_with(&format!("{place} "))
            && found[0].contains(words);
        (!is_right).then(|| format!("{step:.80}\n  => {found:?}"))
    };
    let wrong: Vec<_> = cases.iter().filter_map(mismatch).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn mistakes_of_layout_name_their_cause() {
    assert_one_error(&[
        ("say = “Hello there”", "3:7", "curly"),
        ("say = \"Hello”", "3:13", "curly"),
        ("marks = [‘e4’]", "3:10", "curly"),
        (
            "say = Hello there",
            "3:7",
            "between straight quotation marks",
        ),
        (
            "fen = 8/8/8/8/8/8/8/R7 w",
            "3:7",
            "between straight quotation marks",
        ),
        (
            "say = \"Hello\nid = \"a\"",
            "3:13",
            "closing quotation mark",
        ),
        ("say = \"A \"fork\" wins\"", "3:11", "inside text"),
        ("say = \"C:\\chess\"", "3:11", "backslash"),
        (
            "marks = [\"e4\", \"d5\"\nsay = \"a\"",
            "3:9",
            "never closed",
        ),
        (
            "goal = { all = [\"fork\" }\nsay = \"a\"",
            "3:16",
            "never closed",
        ),
        ("marks = [\"e4\" \"d5\"]", "3:15", "comma"),
        ("say: \"Hello\"", "3:4", "then =, then"),
        ("Now the second task", "3:5", "remark must start with #"),
        ("say =", "3:6", "value after = is missing"),
        ("say = \"a\"\nsay = \"b\"", "4:1", "given twice"),
        ("say = \"a\"\nSay = \"b\"", "4:1", "given twice"),
        ("say = { en = 'a', EN = 'b' }", "3:19", "given twice"),
        ("say\u{200b}= \"a\"", "3:4", "U+200B"),
        (
            "say = \"\"\"a\nb\n[[step]]\nid = \"b\"",
            "3:7",
            "closing quotation mark",
        ),
        ("goal = mate-in = 2", "3:8", "{ mate-in = 2 }"),
        ("goal = { mate-in: 2 }", "3:17", "then =, then"),
        ("selitä = \"a\"", "3:1", "stay in English"),
        ("ชื่อ = \"a\"", "3:1", "stay in English"),
        ("[step]\nsay = \"a\"", "3:1", "two brackets"),
        ("[[step]\nsay = \"a\"", "3:1", "two brackets"),
    ]);
}

#[test]
fn mistakes_of_meaning_come_with_the_fix() {
    assert_one_error(&[
        ("goal = 'castel'", "3:8", "Did you mean castle?"),
        ("goal = 'mate'", "3:8", "Did you mean checkmate?"),
        ("goal = 'mate in 2'", "3:8", "{ mate-in = 2 }"),
        ("goal = { fork = true }", "3:10", "has no value"),
        (
            "goal = { promote = 'king' }",
            "3:20",
            "Choose from queen, rook, bishop or knight",
        ),
        ("oponent = 'still'", "3:1", "Did you mean opponent?"),
        ("pick = 'pinned'", "3:1", "kind = \"squares\""),
        ("recap = 'a'", "3:1", "above the first [[step]]"),
        ("id = 'a'\n[[step]]\nid = 'a'", "5:6", "already has the id"),
        ("white = 'Ke1 Ta1'", "3:14", "English letters"),
        (
            "white = 'Ke1'\nblack = 'Qe1'",
            "4:10",
            "already a piece on e1",
        ),
        ("white = 'a8'", "3:9", "pawn cannot stand on a8"),
        ("fen = 'start'\nturn = 'black'", "4:1", "one way only"),
        ("fen = '8/8/8/8/8/8/8/R6 w'", "3:7", "Rank 1"),
        (
            "fen = 'start'\nbefore = '1. e4 e5 2. Ke3'",
            "4:23",
            "cannot play Ke3",
        ),
        (
            "white = 'Ra1 Rh1'\nbefore = ['Rd1']",
            "4:12",
            "Rad1 or Rhd1",
        ),
        ("white = 'Ra1'\ngoal = 'check'", "4:8", "needs a black king"),
        (
            "white = 'Ra1'\ngoal = { to = 'b2' }",
            "4:8",
            "cannot meet this goal",
        ),
        (
            "kind = 'try'\nwhite = 'Ra1'\nmove = 'Ra2'",
            "5:8",
            "is legal here",
        ),
        (
            "kind = 'try'\nwhite = 'Ra1'\nmove = 'Rb2'\nreason = 'blocked'",
            "6:10",
            "reason = \"wrong-shape\"",
        ),
        ("kind = 'squares'", "2:1", "“pick” is missing"),
        (
            "kind = 'choice'\noptions = [{ say = 'a', right = true }, { say = 'b' }]",
            "4:41",
            "“why” is missing",
        ),
        (
            "kind = 'status'\nfen = 'start'\noptions = ['check', 'draw']",
            "5:11",
            "no option says so",
        ),
        (
            "kind = 'place'\nplace = 'white pawn'\ntarget = 'a8'",
            "5:10",
            "pawn cannot stand on a8",
        ),
        (
            "kind = 'write'\nwhite = 'Ra1'\nopponent = 'still'\nmove = 'Ra2 Ra3'",
            "5:12",
            "move in turn",
        ),
        (
            "kind = 'choice'\nwhite = 'Ra1'\nopponent = 'still'\nsheet = 'Ra2 Ra3 Rb4'",
            "5:12",
            "move in turn",
        ),
        ("say = { finnish = 'a' }", "3:9", "not a language code"),
    ]);
}

#[test]
fn a_lesson_past_a_limit_is_refused() {
    let nested = |depth: usize| {
        format!(
            "goal = {}'pin'{}",
            "{ not = ".repeat(depth),
            " }".repeat(depth)
        )
    };
    assert_one_error(&[
        (&"[[step]]\n".repeat(5000), "202:1", "at most 200 steps"),
        (
            &format!("say = '{}'", "a".repeat(20_000)),
            "3:1",
            "at most 10000 characters",
        ),
        (
            &format!("say = '{}'", "ä".repeat(2001)),
            "3:7",
            "at most 2000 characters",
        ),
        (
            &format!(
                "fen = 'start'\nhistory = '{}'",
                "Nf3 Nf6 Ng1 Ng8 ".repeat(200)
            ),
            "4:11",
            "at most 600",
        ),
        (&nested(9), "3:80", "at most 8 deep"),
        (
            "white = 'Ra1'\nmoves = 99999999999999\ngoal = { to = 'a2' }",
            "4:9",
            "from 1 to 20",
        ),
    ]);
    assert!(errors(&nested(900))[0].contains("at most 8 deep"));
    assert_eq!(
        errors(
            &(0..9000)
                .map(|n| format!("key{n} = 1\n"))
                .collect::<String>()
        )
        .len(),
        100
    );
    Desk::with("a.toml", "#\n".repeat(300_000))
        .run("check a.toml")
        .exits(2)
        .says("The limit is 512 kB");
}

#[test]
fn all_problems_of_a_file_come_at_once() {
    let found = errors(
        "say = “a”\nhint = b c\n[[step]]\nwhite = 'Xa1 Rz9'\ngoal = 'frok'\n[[step]]\nwhite = 'Ra1'\ngoal = 'capture'",
    );
    let places: Vec<_> = found
        .iter()
        .filter_map(|error| error.split(' ').next())
        .collect();
    assert_eq!(places, ["3:7", "4:8", "6:10", "6:14", "7:8", "10:8"]);
}

#[test]
fn a_newer_format_is_the_only_complaint() {
    let ran = Desk::with("a.toml", "format = 2\nvideo = <<x>>\n[[chapter]]")
        .run("check --json a.toml")
        .exits(1);
    assert_eq!(ran.errors().len(), 1);
    ran.says("Install a newer chess-tutor");
}

#[test]
fn the_mark_stands_under_the_mistake_and_nothing_steers_the_terminal() {
    let desk = Desk::with(
        "a.toml",
        "format = 1\n[[step]]\nsay = { th = 'ที่นี่', thai = 'x' }\n[[step]]\ngoal = \"\x1b[2J\"\n",
    );
    let ran = desk
        .run("check a.toml")
        .exits(1)
        .says("a.toml:3:24: error:");
    assert!(!ran.out.contains('\x1b'));
    ran.says("3 | say = { th = 'ที่นี่', thai = 'x' }\n  |                    ^^^^");
}

#[test]
fn other_languages_get_no_english() {
    let desk = Desk::with(
        "a.toml",
        "format = 1\n[[step]]\nsay = “a”\nhint = [\n[[step]]\ngoal = 'frok'\n",
    );
    for language in ["fi", "eo", "th"] {
        let ran = desk
            .run(&format!("check a.toml --lang {language}"))
            .exits(1);
        let mut words = ran.out.split(|c: char| !c.is_alphabetic());
        assert_eq!(
            words.find(|word| ["error", "errors", "the", "is", "expected", "mean"].contains(word)),
            None
        );
    }
}
