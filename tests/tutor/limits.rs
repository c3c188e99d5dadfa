//! Past a limit comes a clear refusal, within a cap on memory and processor time.

use regex::Regex;

use crate::shell::{caps, in_shell};
use crate::support::{Output, Tutor, project_file};

/// Reading takes milliseconds, and the searches of one lesson a few seconds.
const READING: u32 = 5;
const SEARCHING: u32 = 60;

const QUEENS: &str = "white = 'Kh1 Qa1 Qb1 Qc1 Qd1 Qa3 Qb3 Qc3 Qd3 g2 h2'\nblack = 'Kh8 Qa8 Qb8 Qc8 Qd8 Qa6 Qb6 Qc6 Qd6 g7 h7'";

const HARD: &str = "goal = { all = [{ wins = 100 }, 'castle'] }\nmoves = 20";

fn capped(tutor: &Tutor, seconds: u32, args: &[&str], input: impl AsRef<[u8]>) -> Output {
    in_shell(tutor, &format!("{} exec", caps(seconds)), args, input)
}

#[track_caller]
fn assert_refused(ran: &Output, code: i32, words: &str) {
    let said = format!("{}{}", ran.out, ran.err);
    let end = &said[said.floor_char_boundary(said.len().saturating_sub(2000))..];
    assert!(
        ran.code == code && said.contains(words),
        "exit {}, for {words:?}: {end}",
        ran.code
    );
}

fn lesson(step: &str, copies: usize) -> Tutor {
    let tutor = Tutor::new();
    tutor.write(
        "a.toml",
        format!(
            "format = 1\n{}",
            format!("[[step]]\n{step}\n").repeat(copies)
        ),
    );
    tutor
}

/// Reads `7`, `10_000`, `512 * 1024`, `64 << 10` and `Duration::from_secs(10)`.
fn value(expression: &str) -> u64 {
    let number = |text: &str| {
        text.replace(|c: char| !c.is_ascii_digit(), "")
            .parse::<u64>()
            .unwrap()
    };
    match expression.split_once("<<") {
        Some((base, shift)) => number(base) << number(shift),
        None => expression.split('*').map(number).product(),
    }
}

#[test]
fn the_table_of_limits_agrees_with_the_code() {
    let read = |name: &str| std::fs::read_to_string(project_file(name)).unwrap();
    let row = Regex::new(r"\| ([\d,]+)( kB| MB| s)? \| `(\S+) (\w+)` \|$").unwrap();
    let page = read("docs/limits.md");
    let table = page
        .lines()
        .skip_while(|line| !line.starts_with("|-"))
        .skip(1)
        .take_while(|line| !line.is_empty());
    let mut listed = Vec::new();
    for line in table {
        let cells = row.captures(line).unwrap_or_else(|| panic!("{line}"));
        let unit = [(" kB", 1 << 10), (" MB", 1 << 20)]
            .into_iter()
            .find(|(name, _)| cells[0].contains(name));
        let source = read(&format!("src/{}.rs", &cells[3]));
        let constant = Regex::new(&format!(r"const {}: \w+ = (.*);", &cells[4]))
            .unwrap()
            .captures(&source);
        let constant = constant.unwrap_or_else(|| panic!("{line}"));
        assert_eq!(
            value(&cells[1]) * unit.map_or(1, |(_, bytes)| bytes),
            value(&constant[1]),
            "{line}"
        );
        listed.push(format!("{} {}", &cells[3], &cells[4]));
    }
    let name = Regex::new(r"const (\w+)").unwrap();
    for file in ["lesson/limits", "notation/pgn/limits", "web/limits"] {
        for constant in name.captures_iter(&read(&format!("src/{file}.rs"))) {
            assert!(
                listed.contains(&format!("{file} {}", &constant[1])),
                "{} is not listed",
                &constant[1]
            );
        }
    }
}

#[test]
fn an_endless_file_is_refused() {
    let tutor = Tutor::new();
    std::os::unix::fs::symlink("/dev/zero", tutor.path("zero.ftl")).unwrap();
    for (args, words) in [
        (&["check", "/dev/zero"][..], "The limit is 512 kB"),
        (&["check", "zero.ftl"], "The limit is 1024 kB"),
        (&["profile", "merge", "/dev/zero"], "The limit is 65536 kB"),
        (&["practice", "--json", "--puzzles", "/dev/zero"], "line"),
        (&["replay", "/dev/zero"], "not a plain text file"),
        (&["replay", "--json", "/dev/zero"], "not a plain text file"),
    ] {
        assert_refused(&capped(&tutor, READING, args, ""), 2, words);
    }
    capped(&tutor, READING, &["learn", "/dev/zero"], "").says(&["The limit is 512 kB"]);
}

#[test]
fn a_line_that_never_ends_is_given_up() {
    let tutor = Tutor::new();
    tutor.run(&["learn", "rook", "--profile", "Aino"]);
    let endless = format!("{} (yes e4 | tr -d '\\n') |", caps(READING));
    for (args, code, words) in [
        (&["learn", "rook"][..], 0, "The limit is 1024 kB"),
        (&["profile", "delete", "Aino"], 1, "Aino"),
        (&["replay", "--json", "-"], 2, "reading has stopped"),
        (&["replay", "/dev/stdin"], 2, "The limit is 262144 kB"),
    ] {
        assert_refused(&in_shell(&tutor, &endless, args, ""), code, words);
    }
}

#[test]
fn a_lesson_past_any_limit_is_neither_passed_nor_taught() {
    let goal = |goal: String| format!("white = 'Ra1'\ngoal = {goal}");
    let nested = |open: &str, close: &str, depth| {
        goal(format!(
            "{}'pin'{}",
            open.repeat(depth),
            close.repeat(depth)
        ))
    };
    let options = "{ say = 'a', why = 'b' }, ".repeat(9);
    for (step, words) in [
        ("[[step]]\n".repeat(50_000), "at most 200 steps"),
        (
            format!("say = '{}'", "a".repeat(500_000)),
            "at most 10000 characters",
        ),
        (
            format!("say = '''{}'''", "a\n".repeat(200_000)),
            "at most 2000 characters",
        ),
        (
            format!("say = 'a'\nid = '{}'", "a".repeat(65)),
            "at most 64 characters",
        ),
        (
            format!("fen = 'start'\nhistory = [{}]", "'e4',\n".repeat(80_000)),
            "at most 600 items",
        ),
        (nested("{ not = ", " }", 9), "at most 8 deep"),
        (nested("{ all = [\n", "\n] }", 30_000), "at most 8 deep"),
        (nested("[\n", "\n]", 100_000), "at most 8 deep"),
        (
            goal(format!("{{ any = [{}] }}", "'pin', ".repeat(33))),
            "at most 32",
        ),
        (goal("{ mate-in = 5 }".into()), "from 1 to 4"),
        (goal("{ wins = 101 }".into()), "to 100"),
        (goal("'check'\nmoves = 21".into()), "from 1 to 20"),
        (
            "kind = 'play'\nfen = 'start'\ngoal = 'draw'\nmoves = 5".into(),
            "from 1 to 4",
        ),
        (
            format!(
                "kind = 'choice'\nfen = 'start'\nsheet = '{}'",
                "Nf3 Nf6 Ng1 Ng8 ".repeat(3)
            ),
            "at most 10",
        ),
        (
            format!(
                "kind = 'choice'\nsay = 'a'\noptions = [{options}{{ say = 'c', right = true }}]"
            ),
            "9",
        ),
        (
            format!(
                "kind = 'place'\ntarget = 'home'\nplace = [{}]",
                "'white pawn', ".repeat(33)
            ),
            "at most 32",
        ),
    ] {
        let tutor = lesson(&step, 1);
        for command in ["check", "learn"] {
            assert_refused(&capped(&tutor, READING, &[command, "a.toml"], ""), 1, words);
        }
    }
}

#[test]
fn a_lesson_of_nothing_but_hard_tasks_is_given_up_and_its_easy_one_still_proved() {
    let tutor = lesson(&format!("{QUEENS}\n{HARD}"), 199);
    let easy = "[[step]]\nkind = 'legal'\nfen = 'start'\nmove = 'e4'";
    tutor.write(
        "a.toml",
        std::fs::read_to_string(tutor.path("a.toml")).unwrap() + easy,
    );
    let ran = capped(&tutor, SEARCHING, &["check", "--json", "a.toml"], "");
    assert_eq!(ran.code, 1);
    ran.says(&["needs more searching", "have used up the searching"]);
    let report = &ran.json()[0];
    assert_eq!(report["errors"].as_array().unwrap().len(), 199);
    assert!(report["steps"][199]["answer"][0].is_string());
}

#[test]
fn no_kind_of_goal_searches_without_end() {
    let locked = "white = 'Ke1 Bc1 a4 c4 e4 g4 h2'\nblack = 'Ke8 Bc8 a5 c5 e5 g5 h7'";
    let shuffled = format!(
        "fen = 'start'\nhistory = '{}'",
        "Nf3 Nf6 Ng1 Ng8 ".repeat(150)
    );
    let many = |goal: &str| format!("{{ any = [{}] }}", [goal; 30].join(", "));
    for (board, goal) in [
        (
            QUEENS,
            "{ all = [{ not = { mate-in = 4 } }, 'en-passant'] }\nmoves = 20".into(),
        ),
        (
            QUEENS,
            format!(
                "{{ all = [{}, 'castle'] }}\nmoves = 20",
                many("{ not = 'safe' }")
            ),
        ),
        (locked, format!("{}\nmoves = 20", many("'draw'"))),
        (
            &shuffled,
            format!(
                "{}\nmoves = 20\nopponent = 'repeats'",
                many("{ move = 'Qh8' }")
            ),
        ),
    ] {
        let tutor = lesson(&format!("{board}\ngoal = {goal}"), 1);
        assert_refused(
            &capped(&tutor, SEARCHING / 3, &["check", "a.toml"], ""),
            1,
            "needs more searching",
        );
    }
}

#[test]
fn a_learner_who_meets_too_hard_a_task_is_told_and_can_skip_it() {
    let tutor = lesson(&format!("{QUEENS}\n{HARD}"), 2);
    let ran = capped(
        &tutor,
        SEARCHING / 3,
        &["learn", "a.toml"],
        "hint\nh3\nskip\n",
    );
    ran.says(&["1 of 2", "too complicated", "too complicated", "2 of 2"]);
}

#[test]
fn a_translation_past_any_limit_is_refused() {
    let doubling: String = (0..40)
        .map(|n| format!("-t{n} = {{ -t{0} }}{{ -t{0} }}\n", n + 1))
        .collect();
    let remarks = |bytes: usize| "#\n".repeat(bytes / 2);
    for (files, text, code, words) in [
        (1001, String::new(), 2, "more than 1000 translation files"),
        (9, remarks(1 << 20), 2, "The limit is 8192 kB"),
        (1, remarks(2 << 20), 2, "The limit is 1024 kB"),
        (
            1,
            format!("miss-draw = {}", "a".repeat(20_000)),
            1,
            "too long",
        ),
        (
            1,
            format!("miss-draw = {}", "{".repeat(10_000)),
            1,
            "too long",
        ),
        (
            1,
            format!("miss-draw = {{ -t0 }}\n{doubling}-t40 = a"),
            1,
            "more than 100 others",
        ),
    ] {
        let tutor = Tutor::new();
        for file in 0..files {
            tutor.write(&format!("data/locales/sv/{file}.ftl"), &text);
        }
        assert_refused(
            &capped(&tutor, READING, &["check", "data/locales/sv"], ""),
            code,
            words,
        );
        capped(
            &tutor,
            READING,
            &["explain", "--lang", "sv", "--goal", "draw", "e4"],
            "",
        )
        .says(&["e4"]);
    }
}

/// `check` reports such messages, but a learner may be given a translation that nobody has checked.
#[test]
fn messages_that_ask_the_colour_of_every_variable_fall_back_to_english() {
    let moves = "Nf3 Nf6 Ng1 Ng8 ".repeat(15);
    let tutor = lesson(
        &format!("kind = 'write'\nfen = 'start'\nmove = '{moves}'"),
        1,
    );
    let variable = Regex::new(r"\{ (?:PIECE\()?(\$\w+)\)? \}").unwrap();
    for file in std::fs::read_dir(project_file("locales/en"))
        .unwrap()
        .map(Result::unwrap)
    {
        if let Ok(english) = std::fs::read_to_string(file.path()) {
            let name = format!("data/locales/sv/{}", file.file_name().display());
            tutor.write(
                &name,
                variable.replace_all(&english, "{ COLOR($1) }").as_bytes(),
            );
        }
    }
    let run = |language, args: &[&str]| {
        capped(&tutor, READING, &[args, &["--lang", language]].concat(), "")
    };
    for args in [
        &["check", "a.toml"][..],
        &["explain", "--goal", "piece=rook", "--json", "e4"],
        &["lessons"],
    ] {
        let (swedish, english) = (run("sv", args), run("en", args));
        assert_eq!(
            (swedish.code, swedish.out.lines().count()),
            (english.code, english.out.lines().count()),
            "{args:?}"
        );
    }
    run("sv", &["check", "a.toml"]).says(&[moves.trim_end()]);
    run("sv", &["explain", "--goal", "piece=rook", "e4"]).says(&["rook"]);
}

#[test]
fn a_game_past_any_limit_is_refused_and_the_next_still_read() {
    for (moves, words) in [
        (format!("1. e4 {}", " ".repeat(2 << 20)), "line is too long"),
        (
            format!("1. e4 {{{}}}", "a\n".repeat(100_000)),
            "comment is too long",
        ),
        (
            format!("1. e4 {}", "{a remark}\n".repeat(300_000)),
            "too much text",
        ),
        (
            format!("1. e4 {}", "(1. d4\n".repeat(100_000)),
            "too many variations",
        ),
        ("Nf3 Nf6 Ng1 Ng8\n".repeat(6000), "game is too long"),
    ] {
        let pgn = format!("[Event \"a\"]\n\n{moves}\n\n[Event \"b\"]\n\n1. d4 *\n");
        let ran = capped(&Tutor::new(), READING, &["replay", "--json", "-"], pgn);
        assert_refused(&ran, 1, words);
        assert!(
            matches!(&ran.json()[..], [_, next] if next["plies"] == 1 && next["error"].is_null()),
            "{words}"
        );
    }
}

#[test]
fn long_arguments_and_typed_lines_are_refused() {
    let (tutor, long) = (
        lesson("white = 'Ra1'\ngoal = { to = 'a8' }", 1),
        "a".repeat(100_000),
    );
    assert_refused(
        &capped(&tutor, READING, &["lessons", "--profile", &long], ""),
        2,
        "at most 60",
    );
    assert_refused(
        &capped(&tutor, READING, &["explain", "--fen", &long], ""),
        2,
        "not a position",
    );
    assert_refused(
        &capped(&tutor, READING, &["explain", "--json", &long], ""),
        2,
        "unreadable",
    );
    capped(
        &tutor,
        READING,
        &["learn", "a.toml"],
        format!("{long}\nRa8\n"),
    )
    .says(&["Right!"]);
}
