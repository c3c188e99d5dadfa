//! The whole built-in course, played through the binary.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde_json::Value;

use crate::support::{LANGUAGES, Tutor, answers, project_file, strings};

pub static PROVED: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let output = Tutor::new().run(&["check", "--json"]);
    assert_eq!(output.code, 0, "{}", Tutor::new().run(&["check"]).out);
    output.json()
});

fn steps(lesson: &Value) -> &[Value] {
    lesson["steps"].as_array().unwrap()
}

fn listed(tutor: &Tutor) -> Vec<Value> {
    tutor.run(&["lessons", "--json"]).json()
}

#[test]
fn the_course_is_finished_in_every_language() {
    // The empty line after each lesson leads from its recap to the next.
    let input: String = PROVED
        .iter()
        .map(|lesson| answers(steps(lesson)) + "\n")
        .collect();
    for lang in LANGUAGES {
        let tutor = Tutor::new();
        let output = tutor.type_in(&["learn", "--lang", lang], &input);
        assert_eq!((output.code, output.err.as_str()), (0, ""));
        for lesson in listed(&tutor) {
            assert_eq!(lesson["solved"], lesson["tasks"], "{lang}: {lesson}");
        }
        let english = output
            .out
            .lines()
            .find(|line| line.to_lowercase().contains(" the ") || line.contains('_'));
        assert!(lang == "en" || english.is_none(), "{lang}: {english:?}");
    }
}

/// An answer of the right form that is certainly wrong.
fn wrong_answer(step: &Value) -> String {
    let right = strings(&step["answer"]);
    let squares =
        || ('a'..='h').flat_map(|file| ('1'..='8').map(move |rank| format!("{file}{rank}")));
    let position = chess_tutor::notation::read_fen(step["fen"].as_str().unwrap());
    let mut moves = position
        .iter()
        .flat_map(|position| position.legal_moves())
        .map(|mv| mv.to_string());
    match step["kind"].as_str().unwrap() {
        "legal" | "status" | "choice" => if right[0] == "1" { "2" } else { "1" }.into(),
        "squares" => squares().find(|square| !right[0].contains(square)).unwrap() + " " + right[0],
        "move" => moves
            .find(|mv| !strings(&step["solutions"]).contains(&mv.as_str()))
            .unwrap_or("a1a1".into()),
        "try" => moves.next().unwrap_or("a1a1".into()),
        "write" => {
            right[0].replace(['+', '#'], "") + if right[0].ends_with('+') { "#" } else { "+" }
        }
        "place" => if right[0] == "a1" { "h8" } else { "a1" }.into(),
        _ => "a1a1".into(),
    }
}

#[test]
fn wrong_answers_finish_nothing() {
    let tutor = Tutor::new();
    let try_then_skip = |step: &Value| {
        if step["kind"] == "show" {
            "\n".into()
        } else {
            wrong_answer(step) + "\nskip\n"
        }
    };
    let input: String = PROVED
        .iter()
        .map(|lesson| steps(lesson).iter().map(try_then_skip).collect::<String>() + "\n")
        .collect();
    let output = tutor.type_in(&["learn"], input);
    assert_eq!(
        output.out.matches("You have solved 0 of").count(),
        PROVED.len()
    );
    for lesson in listed(&tutor) {
        assert_eq!(lesson["solved"], 0, "{lesson}");
    }
}

#[test]
fn the_course_has_the_size_and_balance_that_it_promises() {
    let lessons = listed(&Tutor::new());
    let tasks: Vec<u64> = lessons
        .iter()
        .map(|lesson| lesson["tasks"].as_u64().unwrap())
        .collect();
    assert!(
        tasks.iter().all(|count| (6..=10).contains(count)),
        "{tasks:?}"
    );
    let readme = std::fs::read_to_string(project_file("README.md")).unwrap();
    let size = format!(
        "**{} lessons**, with {} tasks",
        lessons.len(),
        tasks.iter().sum::<u64>()
    );
    assert!(readme.contains(&size), "the README should say: {size}");

    let from_chapter_three = PROVED.iter().skip_while(|lesson| lesson["id"] != "capture");
    let later: Vec<&Value> = from_chapter_three
        .flat_map(steps)
        .filter(|step| step["kind"] != "show")
        .collect();
    let as_black = later
        .iter()
        .filter(|step| step["fen"].as_str().unwrap().contains(" b "))
        .count();
    assert!(3 * as_black >= later.len(), "{as_black} of {}", later.len());
}

#[test]
fn no_task_stands_twice_even_in_a_mirror() {
    let mut seen = BTreeMap::new();
    for lesson in PROVED.iter() {
        for step in steps(lesson).iter().filter(|step| step["kind"] == "move") {
            let board = step["fen"].as_str().unwrap().split(' ').next().unwrap();
            let swap = |c: char| {
                if c.is_uppercase() {
                    c.to_ascii_lowercase()
                } else {
                    c.to_ascii_uppercase()
                }
            };
            let mirrored = board
                .rsplit('/')
                .map(|rank| rank.chars().map(swap).collect())
                .collect::<Vec<String>>()
                .join("/");
            let flip = |c: char| {
                c.to_digit(10)
                    .map_or(c, |rank| char::from_digit(9 - rank, 10).unwrap())
            };
            let answer = strings(&step["answer"]).join(" ");
            let key = (board.to_owned(), answer.clone())
                .min((mirrored, answer.chars().map(flip).collect()));
            let name = format!("{} {}", lesson["id"], step["id"]);
            assert_eq!(seen.insert(key, name.clone()), None, "{name}");
        }
    }
}

#[test]
fn the_table_of_articles_matches_the_lessons() {
    let mut taught: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for lesson in listed(&Tutor::new()) {
        for article in strings(&lesson["articles"]) {
            taught
                .entry(article.into())
                .or_default()
                .insert(lesson["id"].as_str().unwrap().into());
        }
    }
    let page = std::fs::read_to_string(project_file("docs/course.md")).unwrap();
    let rows = page
        .split_once("| Article | Rule | Lessons |")
        .unwrap()
        .1
        .lines()
        .skip(2)
        .take_while(|line| line.starts_with('|'));
    let row = |line: &str| {
        let cells: Vec<&str> = line.split('|').map(str::trim).collect();
        (
            cells[1].to_owned(),
            cells[3]
                .split(", ")
                .map(|id| id.trim_matches('`').to_owned())
                .collect(),
        )
    };
    assert_eq!(rows.map(row).collect::<BTreeMap<_, _>>(), taught);
}
