//! Holds the program's phrases and the built-in messages to each other.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

use super::message_source::MessageSource;
use super::outline::{self, Outlines};
use super::{Audit, Translator, message_checker};
use crate::files;
use crate::lesson::Catalog;
use crate::rules::Reason;

/// A message that the source names, with the variables that it is given.
struct MessageUse {
    file: String,
    name: String,
    variables: BTreeSet<String>,
}

fn english() -> Outlines {
    outline::of_source(&MessageSource::builtin("en").unwrap(), "")
}

/// Each file of the program, without its tests and comments.
fn sources() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let tests = Regex::new(r"(?s)#\[cfg\(test\)\]\s*mod \w+ \{.*").unwrap();
    let comments = Regex::new(r"(?m)^\s*//.*").unwrap();
    let code = |path: &Path| {
        comments
            .replace_all(&tests.replace(&fs::read_to_string(path).unwrap(), ""), "")
            .into_owned()
    };
    let paths = files::files_in(&root.join("src"), "rs", 9)
        .unwrap()
        .into_iter();
    let named = paths.map(|path| {
        (
            path.strip_prefix(root).unwrap().display().to_string(),
            code(&path),
        )
    });
    named.filter(|(name, _)| !name.contains("tests")).collect()
}

/// What stands before each `=` among the arguments that `rest` begins with.
fn variables_in(rest: &str) -> BTreeSet<String> {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|,\s*(\w+)\s*=\s|[()\[\]{}]"#).unwrap()
    });
    let mut depth = 0;
    let mut variables = BTreeSet::new();
    for found in TOKEN.captures_iter(rest) {
        match (&found[0], found.get(1)) {
            ("(" | "[" | "{", _) => depth += 1,
            (")" | "]" | "}", _) if depth == 0 => break,
            (")" | "]" | "}", _) => depth -= 1,
            (_, Some(name)) if depth == 0 => drop(variables.insert(name.as_str().into())),
            _ => {}
        }
    }
    variables
}

fn uses() -> Vec<MessageUse> {
    let call = Regex::new(r#"(phrase!|=> )\(\s*"([^"]+)""#).unwrap();
    let mut uses = Vec::new();
    for (file, code) in sources() {
        for found in call
            .captures_iter(&code)
            .filter(|it| &it[1] == "phrase!" || it[2].starts_with("command-"))
        {
            let variables = variables_in(&code[found.get(0).unwrap().end()..]);
            uses.push(MessageUse {
                file: file.clone(),
                name: found[2].into(),
                variables,
            });
            let words = MessageUse {
                file: file.clone(),
                name: format!("{}.words", &found[2]),
                variables: BTreeSet::new(),
            };
            if &found[1] != "phrase!" {
                uses.push(words);
            }
        }
    }
    uses
}

/// The messages whose names the program puts together. The steps' are proved by `check`.
fn families() -> Vec<String> {
    let course = Catalog::new(None);
    let mut names: Vec<_> = Reason::ALL
        .iter()
        .map(|reason| format!("reason-{}", reason.id()))
        .collect();
    names.extend(
        crate::tutor::cards::Skill::ALL
            .iter()
            .map(|skill| skill.label().id.to_string()),
    );
    for entry in course.course() {
        names.extend([
            entry.title().id.to_string(),
            format!("{}.recap", entry.title().id),
            format!("chapter-{}", entry.chapter),
        ]);
    }
    for (term, _) in include_str!("../../lessons/glossary.txt")
        .lines()
        .filter_map(|line| line.split_once(':'))
    {
        names.extend([format!("term-{term}"), format!("term-{term}.meaning")]);
    }
    names.extend(super::functions::all_form_messages());
    names.extend(
        [
            "language-name",
            "language-letters",
            "piece-named",
            "chapter-own",
        ]
        .map(String::from),
    );
    names
}

#[track_caller]
fn assert_none(errors: impl IntoIterator<Item = String>) {
    let errors: Vec<_> = errors.into_iter().collect();
    assert!(
        errors.is_empty(),
        "{} in all:\n{}",
        errors.len(),
        errors[..errors.len().min(60)].join("\n")
    );
}

#[test]
fn the_scan_reads_variables_past_nested_calls() {
    let rest = r#", a = f(x, y == 1), b = phrase!("inner", c = ')'), d = "(" ) , e = 1"#;
    assert_eq!(Vec::from_iter(variables_in(rest)), ["a", "b", "d"]);
    assert!(
        uses()
            .iter()
            .any(|it| it.name == "file-trouble" && it.variables.len() == 2)
    );
}

#[test]
fn every_phrase_has_an_english_message_with_its_variables() {
    let english = english();
    let error = |MessageUse {
                     file,
                     name,
                     variables,
                 }| match message_checker::expanded(&english, &name)
        .ok()
        .map(|it| it.variables)
    {
        None => Some(format!("{file}: no message {name}")),
        Some(used) => (used != variables)
            .then(|| format!("{file}: {name} is given {variables:?} but has {used:?}")),
    };
    assert_none(uses().into_iter().filter_map(error));
    assert_none(
        families()
            .into_iter()
            .filter(|name| !english.contains_key(name)),
    );
}

#[test]
fn every_english_message_is_used() {
    let english = english();
    let mut used: BTreeSet<_> = uses()
        .into_iter()
        .map(|it| it.name)
        .chain(families())
        .collect();
    used.extend(
        english
            .values()
            .flat_map(|outline| outline.references.clone()),
    );
    let course = Catalog::new(None);
    let is_of_a_step = |name: &str| {
        name.split_once('_')
            .is_some_and(|(lesson, _)| course.find(lesson).is_some())
    };
    assert_none(english.into_keys().filter(|name| {
        !used.contains(name) && !message_checker::is_optional(name) && !is_of_a_step(name)
    }));
}

/// The audit renders each message with every piece.
/// Users' translations name these, and would silently lose a message that was renamed or lost a
/// variable.
#[test]
fn every_released_message_is_still_there_with_its_variables() {
    let english = english();
    let list = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/released-messages.txt");
    let is_kept = |line: &&str| {
        let mut words = line.split(' ');
        english
            .get(words.next().unwrap())
            .is_some_and(|outline| words.all(|word| outline.variables.contains(word)))
    };
    assert_none(
        fs::read_to_string(&list)
            .unwrap()
            .lines()
            .filter(|line| !is_kept(line))
            .map(String::from),
    );
    if std::env::var_os("WRITE_FIXTURES").is_some() {
        let lines = english.iter().map(|(name, it)| {
            it.variables
                .iter()
                .fold(name.clone(), |line, v| line + " " + v)
        });
        fs::write(list, lines.map(|line| line + "\n").collect::<String>()).unwrap();
    }
}

/// Plain mode has no mouse, and shows every message but the full-screen help.
#[test]
fn only_the_help_on_the_mouse_says_click() {
    for (tag, click) in [
        ("en", "click"),
        ("fi", "napsaut"),
        ("eo", "klak"),
        ("th", "คลิก"),
    ] {
        let mut messages = outline::of_source(&MessageSource::builtin(tag).unwrap(), "");
        messages.retain(|_, outline| outline.words.to_lowercase().contains(click));
        assert_eq!(Vec::from_iter(messages.keys()), ["help-mouse"], "{tag}");
    }
}

#[test]
fn every_language_is_sound() {
    let text = Translator::builtin("en");
    assert_none(
        Audit::of_builtin()
            .iter()
            .flat_map(|audit| &audit.problems)
            .map(|problem| text.say(&problem.phrase())),
    );
}

#[test]
fn no_language_falls_back_to_english() {
    let gaps = |Audit {
                    tag,
                    missing,
                    untranslated,
                    ..
                }| {
        missing
            .into_iter()
            .chain(untranslated)
            .map(move |name| format!("{tag}: {name}"))
    };
    assert_none(Audit::of_builtin().into_iter().flat_map(gaps));
}
