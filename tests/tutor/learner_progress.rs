//! Placement, tactics as they come in a game, and what counts as learned.

use serde_json::Value;

use crate::practice::{board_of, listed};
use crate::support::{Output, Tutor, answers, project_file, strings};

fn practise(tutor: &Tutor, args: &[&str], input: &str) -> Output {
    tutor.type_in(&[&["practice"], args].concat(), input)
}

fn card(tutor: &Tutor, id: &str) -> Value {
    let mut cards = listed(tutor, &["mastery"]).into_iter();
    cards.find(|card| card["card"] == id).unwrap()
}

fn lesson_steps(tutor: &Tutor, lesson: &str) -> Vec<Value> {
    let file = project_file(&format!("lessons/{lesson}.toml"));
    let checked = tutor
        .run(&["check", "--json", file.to_str().unwrap()])
        .json();
    checked[0]["steps"].as_array().unwrap().clone()
}

#[test]
fn a_tactic_ends_when_the_piece_is_taken() {
    let tutor = Tutor::new();
    let args = ["fork", "--seed", "7", "--count", "1"];
    let drills = listed(&tutor, &args);
    let moves = strings(&drills[0]["answer"]);
    assert!(moves.len() >= 2, "{drills:?}");
    let halfway = practise(&tutor, &args, &format!("{}\n", moves[0]));
    halfway.says(&["Goal: make a fork", "Goal: now take the piece"]);
    assert!(!halfway.out.contains("Right!"), "{halfway:?}");
    practise(&tutor, &args, &answers(&drills)).says(&["Right!", "1 of 1"]);
}

#[test]
fn a_mixed_round_names_no_motif_until_it_is_found() {
    let tutor = Tutor::new();
    let args = ["mixed", "--seed", "1", "--count", "5"];
    let drills = listed(&tutor, &args);
    let mut skills: Vec<_> = drills
        .iter()
        .map(|drill| drill["skill"].as_str().unwrap())
        .collect();
    skills.sort_unstable();
    assert_eq!(
        skills,
        ["captures", "discovered-check", "fork", "pin", "skewer"]
    );
    let played = practise(&tutor, &args, &answers(&drills));
    played.says(&["first try: 5 of 5"]);
    for goal in played.out.lines().filter(|line| line.starts_with("Goal:")) {
        assert!(
            goal.starts_with("Goal: win at least") || goal == "Goal: now take the piece.",
            "{goal}"
        );
    }
    assert_eq!(card(&tutor, "skewer")["today_right"], 1);
}

#[test]
fn a_threat_is_named_and_then_met_by_any_safe_move() {
    let tutor = Tutor::new();
    let args = ["threats", "--seed", "1", "--count", "1"];
    let drill = &listed(&tutor, &args)[0];
    let threat = drill["threat"].as_str().unwrap();
    let their_turn = board_of(drill).null_move().unwrap();
    assert!(their_turn.is_legal(threat.parse().unwrap()), "{drill}");
    for defence in strings(&drill["solutions"]).into_iter().take(2) {
        let input = format!("{}\n{}\n{defence}\n", &threat[..2], &threat[2..4]);
        practise(&tutor, &args, &input).says(&[
            "What does the last move threaten?",
            "Pick the square that the piece would go to",
            "threatens to win a piece",
            "Goal: stop the threat",
            "first try: 1 of 1",
        ]);
    }
}

#[test]
fn continue_follows_the_plan_of_a_placement_test() {
    let tutor = Tutor::new();
    let home = || tutor.run(&["--lang", "en"]);
    home().says(&["Start learning", "I already know some chess"]);
    let args = ["placement", "--seed", "3"];
    let questions = listed(&tutor, &args);
    // The learner knows how the pieces move, and skips every other question.
    let input = answers(&questions[..1]) + &"skip\n".repeat(14);
    practise(&tutor, &args, &input).says(&["Your plan", "1. Getting out of check", "2. Stalemate"]);
    home().says(&["1. Continue: Getting out of check"]);
    assert!(!home().out.contains("I already know"));
    let steps = lesson_steps(&tutor, "escape-check").len();
    tutor.type_in(&["learn", "escape-check"], "skip\n".repeat(steps));
    home().says(&["1. Continue: Stalemate"]);
}

#[test]
fn a_task_copied_from_a_hint_comes_back_in_a_new_position() {
    let tutor = Tutor::new();
    let steps = lesson_steps(&tutor, "castling");
    let skips = "skip\n".repeat(steps.len() - 2);
    let input = format!("\nhint\nhint\nhint\nO-O\n{skips}skip\n");
    let played = tutor.type_in(&["learn", "castling"], input);
    played.says(&[
        "Castling: once more, 1 of 1",
        "Now try it on your own",
        "Moves:",
        "Goal: castle",
        "Do this lesson again",
    ]);
    assert_eq!(card(&tutor, "castling")["strength"], 0.0);
}

#[test]
fn a_move_to_read_cannot_be_typed_back() {
    let played = Tutor::new().type_in(&["learn", "read-moves"], "\n\nNf3\ng1f3\n");
    played.says(&["Show that you can read it", "Right!"]);
    assert_eq!(played.out.matches("Right!").count(), 1);
}

#[test]
fn today_counts_every_drill_and_lessons_credit_the_rules_that_they_test() {
    let tutor = Tutor::new();
    let args = ["coordinates", "--seed", "1", "--count", "15"];
    let input = format!("hint\n{}", answers(&listed(&tutor, &args)));
    practise(&tutor, &args, &input).says(&["Right today", "14 of 15", "Long-term memory"]);

    for lesson in ["castling", "castling-rights", "castling-and-check"] {
        tutor.type_in(&["learn", lesson], answers(&lesson_steps(&tutor, lesson)));
    }
    for rule in [
        "blocked",
        "rook-moved",
        "out-of-check",
        "through-check",
        "into-check",
    ] {
        let card = card(&tutor, &format!("castle-{rule}"));
        assert!(card["strength"].as_f64() > Some(0.3), "{card}");
    }
    // One of those lessons has a check to get out of, but that skill has not been taught.
    assert_eq!(card(&tutor, "escape-check")["strength"], 0.0);
}
