//! Names, settings, renaming and deleting.

use super::*;
use crate::progress::NameError;

#[test]
fn the_chosen_profile_and_its_settings_come_back() {
    let dir = tempfile::tempdir().unwrap();
    let folder = dir.path().join("not/yet/made");
    let store = open_without_warning(&folder);
    let default = store.current_profile();
    assert_eq!(default.name, "");
    let aino = store.create_profile("Aino").unwrap();
    assert_eq!(store.current_profile(), default);
    store.choose_profile(default.id);
    store.choose_profile(aino.id);
    store.set_setting(aino.id, "language", "en");
    store.set_setting(aino.id, "language", "fi");
    store.set_setting(aino.id, "game", "e4");
    store.clear_setting(aino.id, "game");

    let store = open_without_warning(&folder);
    assert_eq!(store.current_profile(), aino);
    assert_eq!(store.setting(aino.id, "language").as_deref(), Some("fi"));
    assert_eq!(store.setting(aino.id, "game"), None);
    assert_eq!(store.setting(default.id, "language"), None);
    assert_eq!(store.profiles(), [default, aino]);
}

#[test]
fn a_name_is_found_however_it_is_typed() {
    let store = Store::in_memory();
    for (typed, stored, retyped) in [
        (" Va\u{308}ino\u{308}\n", "Väinö", "VÄINÖ"),
        ("Ĉielo Ŝ", "Ĉielo Ŝ", "c\u{302}ielo\u{a0} ŝ"),
        ("\u{feff}น้ำ\u{200b}", "น้ำ", "น้\u{e4d}\u{e32}"),
        ("Strauß", "Strauß", "STRAUSS"),
        ("Νίκος", "Νίκος", "ΝΊΚΟΣ"),
        ("=1+1'; --", "=1+1'; --", "=1+1'; --"),
    ] {
        let profile = store.create_profile(typed).unwrap();
        assert_eq!(profile.name, stored);
        assert_eq!(store.create_profile(retyped), Err(NameError::Taken));
        assert_eq!(store.find_or_create_profile(retyped), Ok(profile));
    }
    assert_eq!(store.find_profile("Vaino"), None);
}

#[test]
fn a_bad_name_is_refused_with_its_cause() {
    let store = Store::in_memory();
    let aino = store.create_profile("Aino").unwrap();
    for (name, cause) in [
        ("", NameError::Empty),
        (" \u{200b}\t", NameError::Empty),
        ("a\u{1b}[2J", NameError::ControlCharacter),
        ("a\u{9b}b", NameError::ControlCharacter),
        ("a\u{202e}b", NameError::ControlCharacter),
        (&"ก".repeat(61), NameError::TooLong { limit: 60 }),
    ] {
        assert_eq!(store.create_profile(name), Err(cause));
        assert_eq!(store.find_or_create_profile(name), Err(cause));
        assert_eq!(store.rename_profile(aino.id, name), Err(cause));
    }
    assert_eq!(store.profiles(), [aino]);
    assert!(store.create_profile(&"ก".repeat(60)).is_ok());
}

#[test]
fn a_renamed_default_profile_stays_current_with_its_progress() {
    let store = Store::in_memory();
    let id = store.current_profile().id;
    pass(&store, id, "first");
    store.create_profile("Eero").unwrap();
    assert_eq!(store.rename_profile(id, "EERO"), Err(NameError::Taken));
    assert_eq!(store.rename_profile(id, "aino"), Ok(()));
    assert_eq!(store.rename_profile(id, "Aino"), Ok(()));
    assert_eq!(store.current_profile().name, "Aino");
    assert_eq!(solved(&store, store.current_profile().id), ["first"]);
}

#[test]
fn deleting_removes_one_pupil_and_leaves_no_trace() {
    let dir = used_folder();
    let store = open_without_warning(dir.path());
    let pupil = store.create_profile("Kaarina").unwrap().id;
    store.choose_profile(pupil);
    store.set_setting(pupil, "language", "fi");
    store.record(pupil, &attempt(day(0), "second", AttemptOutcome::Wrong));
    store.delete_profile(pupil);
    pass(&store, pupil, "late");
    store.set_setting(pupil, "language", "eo");

    assert_eq!(all_progress(&store, pupil), AllProgress::default());
    assert_eq!(store.setting(pupil, "language"), None);
    assert_eq!(solved(&store, store.current_profile().id), ["first"]);
    for bytes in contents(dir.path()).values() {
        assert!(!String::from_utf8_lossy(bytes).contains("aarina"));
    }
}

#[test]
fn an_ordinary_start_writes_nothing() {
    let dir = used_folder();
    let start = || {
        let store = open_without_warning(dir.path());
        let id = store.current_profile().id;
        store.choose_profile(id);
        store.set_setting(id, "language", "th");
        store.clear_setting(id, "game");
        all_progress(&store, id);
        contents(dir.path())
    };
    let before = start();
    assert_eq!(before.len(), 1);
    assert!(start() == before);
}
