//! Stores of earlier and later versions.

use std::fs;
use std::path::PathBuf;

use super::*;
use crate::progress::file::FILE_NAME;
use crate::progress::schema::{self, MIGRATIONS, VERSION};
use crate::progress::{AttemptOutcome::*, StoreWarning};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures/store")
        .join(name)
}

/// What every fixture holds.
fn record_fixture_attempts(store: &Store) -> ProfileId {
    let id = store.create_profile("Väinö น้ำ").unwrap().id;
    store.choose_profile(id);
    store.set_setting(id, "language", "fi");
    for (at, step, outcome) in [
        (0, "intro", Seen),
        (0, "short", Passed),
        (0, "long", Wrong),
        (0, "long", Hinted),
        (0, "long", Passed),
        (0, "blocked", Skipped),
        (3, "short", Passed),
    ] {
        store.record(id, &attempt(day(at), step, outcome));
    }
    // From version 2 on.
    finish(store, id, 7, day(3));
    id
}

fn assert_holds_fixture_attempts(store: &Store, id: ProfileId) {
    let fresh = Store::in_memory();
    let (lessons, _, mistakes) = all_progress(&fresh, record_fixture_attempts(&fresh));
    assert_eq!(store.lesson_records(id), lessons);
    assert_eq!(store.mistakes(id), mistakes);
    assert_eq!(solved(store, id), ["long", "short"]);
    assert_eq!(store.setting(id, "language").as_deref(), Some("fi"));
    let cards = due_cards(store, id, day(100));
    let cards = Vec::from_iter(cards.iter().map(|c| (c.id.as_str(), c.reviews, c.lapses)));
    assert_eq!(cards, [("long", 2, 1), ("short", 2, 0)]);
}

/// Only for a new schema version: a released fixture never changes.
fn write_missing_fixtures() {
    let target = fixture(&format!("v{VERSION}.db"));
    if target.exists() {
        return;
    }
    let dir = tempfile::tempdir().unwrap();
    let store = open_without_warning(dir.path());
    let export = store
        .export_profile(record_fixture_attempts(&store))
        .unwrap();
    fs::copy(dir.path().join(FILE_NAME), &target).unwrap();
    fs::write(target.with_extension("json"), export).unwrap();
}

#[test]
fn the_store_and_export_of_every_version_open() {
    if std::env::var_os("WRITE_FIXTURES").is_some() {
        write_missing_fixtures();
    }
    for version in 1..=VERSION {
        let dir = tempfile::tempdir().unwrap();
        let bytes = fs::read(fixture(&format!("v{version}.db"))).unwrap();
        fs::write(dir.path().join(FILE_NAME), bytes).unwrap();
        let store = open_without_warning(dir.path());
        let profile = store.current_profile();
        assert_eq!(profile.name, "Väinö น้ำ");
        assert_holds_fixture_attempts(&store, profile.id);
        let mut games = Vec::new();
        if version >= 2 {
            games.push(finished_game(7, day(3)));
        }
        assert_eq!(store.finished_games(profile.id), games);

        let export = fs::read_to_string(fixture(&format!("v{version}.json"))).unwrap();
        assert_eq!(store.merge_profile(&export).unwrap().added, 0);
        pass(&store, profile.id, "more");
        assert_eq!(store.take_warning(), None);
        let other = Store::in_memory();
        let merged = other.merge_profile(&export).unwrap().profile.id;
        assert_holds_fixture_attempts(&other, merged);
        assert_eq!(other.finished_games(merged), games);
    }
}

#[test]
fn migrations_run_once_keep_the_data_and_fail_as_a_whole() {
    let db = schema::in_memory(MIGRATIONS);
    crate::progress::profiles::find_or_create(&db, "Aino").unwrap();
    let next = [
        MIGRATIONS,
        &["ALTER TABLE profiles ADD club TEXT DEFAULT 'none'"],
    ]
    .concat();
    let broken = [&next[..], &["nonsense"]].concat();
    assert!(schema::migrate(&db, &broken).is_err());
    assert_eq!(schema::version(&db, &broken), Ok(VERSION));
    for _ in 0..2 {
        assert_eq!(schema::migrate(&db, &next), Ok(()));
    }
    assert_eq!(schema::version(&db, &next), Ok(VERSION + 1));
    let row = db.query_row("SELECT name || club FROM profiles", [], |row| row.get(0));
    assert_eq!(row, Ok("Ainonone".to_owned()));
}

#[test]
fn a_newer_store_is_left_byte_for_byte() {
    for journal in ["DELETE", "WAL"] {
        let dir = used_folder();
        let path = dir.path().join(FILE_NAME);
        let upgrade = format!("PRAGMA journal_mode = {journal}; PRAGMA user_version = 99");
        let later = rusqlite::Connection::open(&path).unwrap();
        later.execute_batch(&upgrade).unwrap();
        drop(later);
        let before = contents(dir.path());

        let (store, warning) = Store::open(dir.path());
        assert_eq!(warning, Some(StoreWarning::Newer { path }));
        let id = store.current_profile().id;
        pass(&store, id, "second");
        assert_eq!(solved(&store, id), ["second"]);
        drop(store);
        assert!(contents(dir.path()) == before);
    }
}

#[test]
fn a_store_upgraded_under_a_running_tutor_is_left_alone() {
    let dir = used_folder();
    let store = open_without_warning(dir.path());
    let id = store.current_profile().id;
    sql(
        &open_without_warning(dir.path()),
        "PRAGMA user_version = 99",
    );
    let before = contents(dir.path());
    pass(&store, id, "second");
    let path = dir.path().join(FILE_NAME);
    assert_eq!(store.take_warning(), Some(StoreWarning::Newer { path }));
    assert_eq!(solved(&store, id), ["first", "second"]);
    assert!(contents(dir.path()) == before);
}
