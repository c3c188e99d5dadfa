//! The store, driven through its public methods.

mod damage;
mod export;
mod games;
mod lessons;
mod profiles;
mod schedule;
mod sharing;
mod unwritable;
mod versions;

use std::collections::HashMap;
use std::path::Path;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::time::DAY;
use super::{
    AttemptOutcome, BrokenRule, CardState, FinishedGame, LessonRecord, ProfileId, StepAttempt,
    Store, StoredGame, Time, WrongAnswerCount,
};

const START: i64 = 1_800_000_000;

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn day(number: i64) -> Time {
    Time(START + number * DAY)
}

/// An attempt at a step of the lesson `castling`, about a card named like the step.
fn attempt(at: Time, step: &str, outcome: AttemptOutcome) -> StepAttempt {
    StepAttempt {
        at,
        lesson: "castling".into(),
        step: step.into(),
        outcome,
        answer: "e1g1".into(),
        reason: (outcome == AttemptOutcome::Wrong).then(|| "castle-blocked".into()),
        cards: vec![step.into()],
    }
}

fn finished_game(id: i64, at: Time) -> FinishedGame {
    let fen = "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1";
    FinishedGame {
        id,
        at: at.0,
        fen: fen.into(),
        moves: "g1g7".into(),
        result: "1-0".into(),
        ending: "checkmate".into(),
        level: Some(1),
        side: "white".into(),
        mini: None,
        clock: Some("15+10".into()),
        broken_rules: vec![BrokenRule {
            fen: fen.into(),
            answer: "g1f3".into(),
            reason: "wrong-shape".into(),
        }],
    }
}

fn finish(store: &Store, profile: ProfileId, id: i64, at: Time) {
    store.save_game(profile, &StoredGame::Finished(finished_game(id, at)), None);
}

fn pass(store: &Store, profile: ProfileId, step: &str) {
    store.record(profile, &attempt(day(0), step, AttemptOutcome::Passed));
}

fn solved(store: &Store, profile: ProfileId) -> Vec<String> {
    let lesson = store.lesson_records(profile).remove("castling");
    let mut steps = lesson.unwrap_or_default().steps;
    steps.retain(|_, record| record.solved);
    let mut ids: Vec<String> = steps.into_keys().collect();
    ids.sort();
    ids
}

/// The cards that are due, weakest first.
fn due_cards(store: &Store, profile: ProfileId, now: Time) -> Vec<CardState> {
    let mut cards = store.cards(profile, now);
    cards.retain(|card| card.due <= now);
    cards.sort_by(|a, b| a.strength.total_cmp(&b.strength));
    cards
}

fn open_without_warning(dir: &Path) -> Store {
    let (store, warning) = Store::open(dir);
    assert_eq!(warning, None);
    store
}

/// A folder in which the default profile has solved the step `first`.
fn used_folder() -> tempfile::TempDir {
    let dir = tempfile::tempdir().unwrap();
    let store = open_without_warning(dir.path());
    pass(&store, store.current_profile().id, "first");
    dir
}

/// Runs SQL on the store's own connection.
fn sql(store: &Store, statements: &str) {
    let database = store.database();
    database.connection().execute_batch(statements).unwrap();
}

/// The name and bytes of every file in the folder.
fn contents(dir: &Path) -> HashMap<std::ffi::OsString, Vec<u8>> {
    let files = std::fs::read_dir(dir).unwrap().map(Result::unwrap);
    files
        .map(|file| (file.file_name(), std::fs::read(file.path()).unwrap()))
        .collect()
}

type AllProgress = (
    HashMap<String, LessonRecord>,
    Vec<CardState>,
    Vec<WrongAnswerCount>,
);

fn all_progress(store: &Store, profile: ProfileId) -> AllProgress {
    (
        store.lesson_records(profile),
        store.cards(profile, day(100)),
        store.mistakes(profile),
    )
}

/// Seeded attempts over a month, by a clock that jumps both ways.
fn record_random_attempts(store: &Store, profile: ProfileId, seed: u64, count: usize) {
    use AttemptOutcome::{Hinted, Passed, Seen, Skipped, Wrong};
    let mut random = fastrand::Rng::with_seed(seed);
    for _ in 0..count {
        let outcome = [Passed, Passed, Wrong, Hinted, Skipped, Seen][random.usize(..6)];
        let step = format!("step-{}", random.u8(..12));
        store.record(profile, &attempt(day(random.i64(0..30)), &step, outcome));
    }
}
