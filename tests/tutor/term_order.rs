//! No lesson uses a word of chess before the step that explains it.

use std::fs;

use crate::support::{Tutor, project_file};

/// Glossary terms that mean in the lessons what they mean in everyday speech.
const EVERYDAY_WORDS: [&str; 17] = [
    "chess",
    "game",
    "player",
    "white",
    "black",
    "piece",
    "board",
    "square",
    "light-square",
    "dark-square",
    "move",
    "to-move",
    "win",
    "loss",
    "mistake",
    "lesson",
    "hint",
];

/// A step, or a lesson's title and recap, with all its English words.
struct Passage {
    lesson: String,
    message_id: String,
    words: Vec<String>,
}

fn words_of(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphanumeric());
    words
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

/// The text of a message and of its attributes, without their ids.
fn message_text(file: &str, id: &str) -> String {
    let mut lines = file
        .lines()
        .skip_while(|line| !line.starts_with(&format!("{id} =")));
    let first = lines.next().unwrap_or_else(|| panic!("no {id}"));
    let all = [first]
        .into_iter()
        .chain(lines.take_while(|line| line.starts_with(' ')));
    let texts: Vec<&str> = all
        .map(|line| line.split_once(" = ").map_or(line, |(_, text)| text))
        .collect();
    texts.join(" ")
}

fn read(name: &str) -> String {
    fs::read_to_string(project_file(name)).unwrap()
}

/// In the order in which the learner meets them.
fn passages() -> Vec<Passage> {
    let mut passages = Vec::new();
    for listed in Tutor::new().run(&["lessons", "--json"]).json() {
        let lesson = listed["id"].as_str().unwrap();
        let source: toml::Table = read(&format!("lessons/{lesson}.toml")).parse().unwrap();
        let messages = read(&format!("locales/en/lessons/{lesson}.ftl"));
        let steps = source["step"].as_array().unwrap().iter();
        let step_ids = steps.map(|step| format!("{lesson}_{}", step["id"].as_str().unwrap()));
        for message_id in step_ids.chain([format!("lesson-{lesson}")]) {
            passages.push(Passage {
                lesson: lesson.into(),
                words: words_of(&message_text(&messages, &message_id)),
                message_id,
            });
        }
    }
    passages
}

/// Whether the words hold the name, with any of the usual endings.
fn uses(words: &[String], name: &[String]) -> bool {
    let is_form_of = |(word, stem): (&String, &String)| {
        let ending = word.strip_prefix(stem.trim_end_matches('e'));
        ending.is_some_and(|ending| ["", "e", "s", "es", "ed", "ned", "ing"].contains(&ending))
    };
    words
        .windows(name.len())
        .any(|run| run.iter().zip(name).all(is_form_of))
}

#[test]
fn no_glossary_term_is_used_before_the_step_that_teaches_it() {
    let passages = passages();
    let glossary = read("locales/en/glossary.ftl");
    let mut faults = Vec::new();
    for line in read("lessons/glossary.txt").lines() {
        let (key, place) = line.split_once(": ").unwrap();
        if EVERYDAY_WORDS.contains(&key) {
            continue;
        }
        let heading = glossary
            .lines()
            .find_map(|line| line.strip_prefix(&format!("term-{key} = ")));
        let name = match heading.unwrap().split(" (").next().unwrap() {
            // Listed as "piece (not a pawn)".
            "piece" => key,
            name => name.trim_start_matches("to "),
        };
        let name = words_of(name);
        // A term with no step of its own must at least wait for its lesson.
        let teaches = |passage: &Passage| match place.split_once(' ') {
            Some((_, step)) => passage.message_id == step,
            None => passage.lesson == place,
        };
        let taught_at = passages.iter().position(teaches).expect(line);
        for passage in &passages[..taught_at] {
            if uses(&passage.words, &name) {
                faults.push(format!("{key} in {}", passage.message_id));
            }
        }
        let names_it = name
            .iter()
            .any(|word| uses(&passages[taught_at].words, std::slice::from_ref(word)));
        if place.contains(' ') && !names_it {
            faults.push(format!("{key} is not taught in {place}"));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
