//! Holds docs/lesson.schema.json and docs/lessons.md to what the reader takes.

use std::path::Path;

use serde_json::Value as Json;

use super::keys;
use super::kind::StepKind;
use super::{ParsedLesson, course, goal_syntax, pick, step, task};
use crate::rules::Reason;

const MANUAL: &str = include_str!("../../docs/lessons.md");

fn schema() -> Json {
    serde_json::from_str(include_str!("../../docs/lesson.schema.json")).unwrap()
}

fn validator() -> impl Fn(&str) -> bool {
    let mut schemas = boon::Schemas::new();
    let mut compiler = boon::Compiler::new();
    compiler.add_resource("urn:lesson", schema()).unwrap();
    let index = compiler.compile("urn:lesson", &mut schemas).unwrap();
    move |source| {
        schemas
            .validate(&toml::from_str(source).unwrap(), index)
            .is_ok()
    }
}

fn names<T>(table: &[(&'static str, T)]) -> Vec<&'static str> {
    table.iter().map(|(name, _)| *name).collect()
}

/// Each set of words that the reader knows, with its place in the schema.
fn vocabularies() -> Vec<(&'static str, Vec<&'static str>)> {
    vec![
        ("/properties", keys::OF_LESSON.into()),
        ("/$defs/step/properties", keys::of_any_step()),
        ("/$defs/step/properties/kind/enum", names(StepKind::NAMED)),
        (
            "/$defs/step/properties/opponent/enum",
            names(&step::OPPONENTS),
        ),
        (
            "/$defs/step/properties/reason/enum",
            Reason::ALL.iter().map(|reason| reason.id()).collect(),
        ),
        (
            "/$defs/step/properties/target/anyOf/0/enum",
            names(&task::TARGETS),
        ),
        ("/$defs/goal/anyOf/0/enum", names(&goal_syntax::ALONE)),
        (
            "/$defs/goal/anyOf/1/properties",
            names(&goal_syntax::WITH_VALUE),
        ),
        ("/$defs/pick/anyOf/0/enum", names(&pick::ALONE)),
        ("/$defs/pick/anyOf/1/properties", pick::WITH_VALUE.into()),
        ("/$defs/option/properties", keys::OF_OPTION.into()),
        ("/$defs/state/enum", names(&task::STATUS_ANSWERS)),
        ("/$defs/overlay/enum", names(&step::OVERLAYS)),
    ]
}

#[test]
fn the_schema_has_the_readers_words() {
    let schema = schema();
    for (pointer, mut known) in vocabularies() {
        let mut listed: Vec<_> = match schema.pointer(pointer).unwrap() {
            Json::Object(keys) => keys.keys().map(String::as_str).collect(),
            words => words
                .as_array()
                .unwrap()
                .iter()
                .filter_map(Json::as_str)
                .collect(),
        };
        listed.sort_unstable();
        known.sort_unstable();
        assert_eq!(listed, known, "{pointer}");
    }
}

#[test]
fn the_schema_takes_the_course_and_the_manuals_examples() {
    let is_valid = validator();
    for outline in course::OUTLINES {
        assert!(is_valid(outline.source), "{}", outline.id);
    }
    for example in MANUAL
        .split("```toml\n")
        .skip(1)
        .filter_map(|rest| rest.split("```").next())
    {
        let head = if example.contains("format = 1") {
            ""
        } else {
            "format = 1\n"
        };
        assert!(is_valid(&format!("{head}{example}")), "{example}");
    }
}

#[test]
fn the_schema_and_the_reader_agree_on_which_keys_go_together() {
    let is_valid = validator();
    let fields = [
        "goal = 'draw'",
        "goal = { mate-in = 5 }",
        "line = 'Ra2'",
        "moves = 2",
        "moves = 21",
        "touch = ['a1']",
        "pick = 'movable'",
        "options = ['check', 'none']",
        "options = [{ say = 'a', right = true }, { say = 'b', why = 'c' }]",
        "place = ['white queen']",
        "target = 'home'",
        "sheet = ['Rb2']",
        "turn = 'white'",
    ];
    let kinds = StepKind::NAMED
        .iter()
        .map(|(name, _)| format!("kind = '{name}'"))
        .chain([String::new()]);
    let pairs = (0..fields.len()).flat_map(|at| {
        fields[..at]
            .iter()
            .chain([&""])
            .map(move |other| (fields[at], *other))
    });
    let pairs: Vec<_> = pairs
        .filter(|(a, b)| a.split(' ').next() != b.split(' ').next())
        .chain([("", "")])
        .collect();
    for kind in kinds {
        for (first, second) in &pairs {
            let source = format!(
                "format = 1\n[[step]]\nfen = '8/8/8/8/8/8/8/R7 w'\n{kind}\n{first}\n{second}"
            );
            let reading = ParsedLesson::of_text(Path::new("own.toml"), Ok(source.clone()));
            assert_eq!(is_valid(&source), reading.problems.is_empty(), "{source}");
        }
    }
}

#[test]
fn the_manual_has_every_word() {
    let code: Vec<_> = MANUAL.split('`').skip(1).step_by(2).collect();
    let words: Vec<_> = code
        .iter()
        .flat_map(|code| code.split(|c: char| !c.is_ascii_alphabetic() && c != '-'))
        .collect();
    for (_, known) in vocabularies()
        .into_iter()
        .filter(|(pointer, _)| !pointer.contains("reason"))
    {
        assert_eq!(known.iter().find(|word| !words.contains(word)), None);
    }
}
