//! The catalog, the ids of steps, goals on the command line, and random slips in a lesson.

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use proptest::{collection, option};

use super::{Catalog, Goal, ParsedLesson, limits};
use crate::rules::Square;
use crate::text::Translator;

fn read(source: &str) -> ParsedLesson {
    ParsedLesson::of_text(Path::new("own.toml"), Ok(source.into()))
}

fn step_ids(steps: &[&str]) -> Vec<String> {
    let reading = read(&format!(
        "format = 1\n[[step]]\n{}",
        steps.join("\n[[step]]\n")
    ));
    assert_eq!(reading.problems, []);
    reading
        .lesson
        .steps
        .into_iter()
        .map(|step| step.id)
        .collect()
}

#[test]
fn the_outline_agrees_with_the_lessons() {
    let catalog = Catalog::new(None);
    for entry in catalog.course() {
        let lesson = entry.load().unwrap();
        let tasks: Vec<_> = lesson
            .steps
            .iter()
            .filter(|step| step.is_task())
            .map(|step| step.id.clone())
            .collect();
        assert_eq!(
            (entry.tasks(), entry.articles(), entry.title()),
            (&tasks[..], &lesson.articles[..], lesson.title)
        );
    }
    let files = super::files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("lessons")).unwrap();
    let listed = include_str!("../../lessons/course.txt")
        .split_whitespace()
        .filter(|word| !word.ends_with(':'));
    assert_eq!([catalog.course().len(), listed.count()], [files.len(); 2]);
}

#[test]
fn a_step_without_an_id_keeps_its_key_when_reworded_or_moved() {
    let (rook, queen) = (
        "white = 'Ra1'\ngoal = { to = 'a8' }",
        "white = 'Qa1'\ngoal = { to = 'a8' }",
    );
    let before = step_ids(&[rook, queen]);
    let after = step_ids(&[
        queen,
        "say = 'New'",
        &format!("say = 'Up!'\nmarks = ['a8']\n{rook}"),
        queen,
    ]);
    assert_eq!([&after[2], &after[0]], [&before[0], &before[1]]);
    assert_eq!(after[3], format!("{}-2", before[1]));
}

#[test]
fn a_teachers_lesson_never_takes_a_built_in_key() {
    let folder = tempfile::tempdir().unwrap();
    for (name, source) in [
        ("rook", "format = 1\n[[step]]\nsay = 'Hi'"),
        ("10-b", "broken"),
        ("2-a", ""),
    ] {
        fs::write(folder.path().join(format!("{name}.toml")), source).unwrap();
    }
    let catalog = Catalog::new(Some(folder.path().into()));
    let own: Vec<_> = catalog
        .own()
        .iter()
        .map(|entry| (entry.key.as_str(), entry.load().is_ok()))
        .collect();
    assert_eq!(
        own,
        [("own/2-a", false), ("own/10-b", false), ("own/rook", true)]
    );
    assert_eq!(
        ["rook", "own/rook", "ROOK"].map(|id| catalog.find(id).unwrap().path.is_some()),
        [false, true, false]
    );
}

#[test]
fn a_faulty_step_is_left_out_even_past_the_last_problem_listed() {
    let reading = read(&format!(
        "format = 1\n{}",
        "[[step]]\nmarks = 'z9'\n".repeat(limits::PROBLEMS + 5)
    ));
    assert_eq!(
        (reading.problems.len(), reading.lesson.steps.len()),
        (limits::PROBLEMS, 0)
    );
}

#[test]
fn pasted_positions_and_annotated_moves_are_read() {
    let end_of = |keys: &str| {
        let reading = read(&format!("format = 1\n[[step]]\n{keys}"));
        assert_eq!(reading.problems, [], "{keys}");
        *reading.lesson.steps[0].game.position()
    };
    let board = "6k1/5ppp/8/8/8/8/8/R3K3";
    for pasted in [
        format!("{board} w - - bm Ra8#; id \"back rank\";"),
        format!("https://lichess.org/editor/{board}_w_-_-_0_1?color=white"),
    ] {
        assert_eq!(
            end_of(&format!("fen = '{pasted}'")),
            end_of(&format!("fen = '{board}'"))
        );
    }
    assert_eq!(
        end_of(
            "fen = 'start'\nbefore = '1. e4 $1 e5 (1... c5) 2. Nf3 {the main move; d4} Nc6! ± *'"
        ),
        end_of("fen = 'start'\nbefore = 'e4; e5; Nf3; Nc6'")
    );
}

#[test]
fn goals_are_read_from_the_command_line() {
    let squares = ["a5", "f5"]
        .into_iter()
        .filter_map(Square::from_name)
        .collect();
    assert_eq!(Goal::from_argument("visit=a5,F5"), Ok(Goal::Visit(squares)));
    assert_eq!(
        Goal::from_argument("not=Mate_In=2"),
        Ok(Goal::Not(Goal::MateIn(2).into()))
    );
    assert_eq!(
        Goal::from_argument("any=pin,wins=1"),
        Ok(Goal::Any(vec![Goal::Pin, Goal::Wins(1)]))
    );
    assert_eq!(
        Goal::from_argument("{ all = ['fork', 'safe'] }"),
        Ok(Goal::All(vec![Goal::Fork, Goal::Safe]))
    );
    let refusal =
        |argument: &str| Translator::builtin("en").say(&Goal::from_argument(argument).unwrap_err());
    assert_eq!(
        refusal("castel"),
        "There is no goal “castel”. Did you mean castle?"
    );
    assert!(refusal("visit").ends_with("For example: visit=a5,f5"));
    assert!(refusal("mate-in=9").contains("from 1 to 4"));
    assert!(refusal(&format!("{}pin", "not=".repeat(10_000))).contains("at most 8 deep"));
}

const SLIPS: &str = "\"'[]{}=,.#\\\n “ä\u{e48}\u{1b}0x";

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Each edit removes up to two characters, and may insert one.
    #[test]
    fn no_slip_of_the_keyboard_crashes_the_reader(
        edits in collection::vec(
            (any::<Index>(), 0..3usize, option::of(select(Vec::from_iter(SLIPS.chars())))),
            1..6,
        ),
    ) {
        let source = include_str!("../../tests/authoring/fixtures/format-1.toml");
        let mut edited = Vec::from_iter(source.chars());
        for (place, removed, inserted) in edits {
            let at = place.index(edited.len() - 3);
            edited.splice(at..at + removed, inserted);
        }
        let edited = String::from_iter(edited);
        let ParsedLesson { lesson, problems, .. } = read(&edited);
        // A step is never dropped in silence.
        let headers = edited.matches("\n[[step]]").count();
        prop_assert!(!problems.is_empty() || lesson.steps.len() >= headers, "{}", edited);
        let text = Translator::builtin("en");
        for problem in problems {
            prop_assert!(problem.line > 0);
            prop_assert!(text.say(&problem.phrase()).starts_with("own.toml:"));
        }
    }
}

#[test]
fn finding_one_of_a_teachers_lessons_reads_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let save = |name: &str, step: &str| {
        let lesson =
            format!("format = 1\n[[step]]\nid = '{step}'\nwhite = 'Ra1'\ngoal = {{ to = 'a8' }}");
        std::fs::write(folder.path().join(name), lesson).unwrap();
    };
    save("a.toml", "first");
    save("b.toml", "first");
    let catalog = Catalog::new(Some(folder.path().into()));
    assert_eq!(catalog.find("own/b").unwrap().tasks(), ["first"]);
    save("a.toml", "later");
    assert_eq!(catalog.find("own/a").unwrap().tasks(), ["later"]);
}
