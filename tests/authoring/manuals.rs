//! The examples in the manual for teachers and translators work.

use crate::desk::Desk;

const LESSONS: &str = include_str!("../../docs/lessons.md");
const TRANSLATING: &str = include_str!("../../docs/translating.md");

fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let blocks: Vec<_> = page
        .split("```")
        .skip(1)
        .step_by(2)
        .filter_map(|block| block.strip_prefix(language))
        .collect();
    assert!(!blocks.is_empty());
    blocks
}

#[test]
fn every_example_lesson_is_sound() {
    for example in blocks(LESSONS, "toml") {
        let head = if example.contains("format = 1") {
            ""
        } else {
            "format = 1"
        };
        let ran = Desk::with("a.toml", format!("{head}{example}"))
            .run("check a.toml")
            .exits(0);
        assert!(!ran.out.contains("warning"), "{}", ran.out);
    }
}

#[test]
fn the_commands_of_both_pages_run_in_order() {
    let desk = Desk::new();
    for line in [LESSONS, TRANSLATING]
        .into_iter()
        .flat_map(|page| blocks(page, "sh"))
        .flat_map(str::lines)
    {
        if let Some(arguments) = line.trim().strip_prefix("chess-tutor ") {
            desk.run(arguments).exits(0);
        }
    }
    desk.write(
        "club.toml",
        desk.read("club.toml") + blocks(LESSONS, "toml")[0],
    );
    desk.run("check club.toml").exits(0).says("my-fork: Nc7+");
}

#[test]
fn the_example_messages_are_sound() {
    Desk::with("sv/all.ftl", blocks(TRANSLATING, "ftl").concat())
        .run("check sv")
        .exits(0);
}
