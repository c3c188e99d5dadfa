//! What attempts add up to.

use super::*;
use crate::progress::AttemptOutcome::{Hinted, Passed, Seen, Skipped, Wrong};

#[test]
fn outcomes_add_up_to_a_step_record() {
    for (outcomes, expected) in [
        (&[Passed][..], "solved clean"),
        (&[Wrong], ""),
        (&[Wrong, Passed], "solved"),
        (&[Hinted, Passed], "solved"),
        (&[Wrong, Passed, Passed], "solved clean"),
        (&[Passed, Wrong, Passed], "solved clean"),
        (&[Hinted, Skipped, Passed], "solved"),
        (&[Skipped], "skipped"),
        (&[Skipped, Passed], "solved clean"),
        (&[Passed, Skipped], "solved clean"),
        (&[Skipped, Seen], "seen"),
    ] {
        let store = Store::in_memory();
        let id = store.current_profile().id;
        for &outcome in outcomes {
            store.record(id, &attempt(day(0), "step", outcome));
        }
        let record = store.lesson_records(id)["castling"].steps["step"];
        let flags = [
            (record.solved, "solved"),
            (record.clean, "clean"),
            (record.seen, "seen"),
            (record.skipped, "skipped"),
        ];
        let set: Vec<&str> = flags.iter().filter(|f| f.0).map(|f| f.1).collect();
        assert_eq!(set.join(" "), expected, "{outcomes:?}");
    }
}

#[test]
fn mistakes_are_counted_and_safe_to_print() {
    let store = Store::in_memory();
    let id = store.current_profile().id;
    let mut hostile = attempt(day(0), "a", Wrong);
    hostile.answer = format!("\u{1b}[2J{}", "x".repeat(1000));
    store.record(id, &hostile);
    for outcome in [Wrong, Hinted, Wrong, Passed] {
        store.record(id, &attempt(day(0), "b", outcome));
    }
    let mistakes = store.mistakes(id);
    let commonest = WrongAnswerCount {
        lesson: "castling".into(),
        step: "b".into(),
        reason: Some("castle-blocked".into()),
        answer: "e1g1".into(),
        count: 2,
    };
    assert_eq!((mistakes.len(), &mistakes[0]), (2, &commonest));
    assert_eq!(
        mistakes[1].answer,
        format!("\u{fffd}[2J{}", "x".repeat(196))
    );
}
