//! A folder in which nothing can be saved.

use std::fs;

use super::*;
use crate::progress::file::FILE_NAME;
use crate::progress::{StoreWarning, WriteFailure};

fn unwritable(dir: &Path, cause: WriteFailure) -> Option<StoreWarning> {
    let path = dir.to_owned();
    Some(StoreWarning::Unwritable { path, cause })
}

fn while_protected(path: &Path, test: impl FnOnce()) {
    let before = fs::metadata(path).unwrap().permissions();
    let mut protected = before.clone();
    protected.set_readonly(true);
    fs::set_permissions(path, protected).unwrap();
    test();
    fs::set_permissions(path, before).unwrap();
}

fn shows_progress_and_goes_on(dir: &Path) {
    let before = contents(dir);
    let (store, warning) = Store::open(dir);
    assert_eq!(warning, unwritable(dir, WriteFailure::ReadOnly));
    let id = store.current_profile().id;
    assert_eq!(solved(&store, id), ["first"]);
    pass(&store, id, "second");
    assert_eq!(solved(&store, id), ["first", "second"]);
    assert_eq!(store.take_warning(), None);
    assert!(contents(dir) == before);
}

#[test]
fn a_read_only_file_is_shown_and_left_alone() {
    let dir = used_folder();
    let file = dir.path().join(FILE_NAME);
    while_protected(&file, || shows_progress_and_goes_on(dir.path()));
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_is_shown_and_left_alone() {
    let dir = used_folder();
    while_protected(dir.path(), || shows_progress_and_goes_on(dir.path()));
    let empty = tempfile::tempdir().unwrap();
    while_protected(empty.path(), || {
        let warning = Store::open(empty.path()).1;
        assert_eq!(warning, unwritable(empty.path(), WriteFailure::ReadOnly));
    });
}

#[test]
fn a_file_in_place_of_the_folder_is_named() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for dir in [file.path(), &file.path().join("below")] {
        let (store, warning) = Store::open(dir);
        assert_eq!(warning, unwritable(dir, WriteFailure::NotAFolder));
        let id = store.current_profile().id;
        pass(&store, id, "first");
        assert_eq!(solved(&store, id), ["first"]);
    }
}

#[test]
fn a_full_disk_is_reported_once_and_the_lesson_goes_on() {
    let dir = used_folder();
    let store = open_without_warning(dir.path());
    let id = store.current_profile().id;
    store.set_setting(id, "language", "eo");
    sql(&store, "PRAGMA max_page_count = 1");
    let mut reports = Vec::new();
    for step in 0..100 {
        pass(&store, id, &format!("{step:0100}"));
        reports.extend(store.take_warning().map(|warning| (step, Some(warning))));
    }
    let [(saved, warning)] = &reports[..] else {
        panic!("{reports:?}");
    };
    assert_eq!(*warning, unwritable(dir.path(), WriteFailure::DiskFull));
    assert_eq!(solved(&store, id).len(), 101);
    assert_eq!(store.setting(id, "language").as_deref(), Some("eo"));
    assert_eq!(
        solved(&open_without_warning(dir.path()), id).len(),
        saved + 1
    );
}

#[test]
fn a_lock_that_is_never_released_is_given_up_on() {
    let dir = used_folder();
    let store = open_without_warning(dir.path());
    let lock_holder = open_without_warning(dir.path());
    let id = store.current_profile().id;
    sql(&store, "PRAGMA busy_timeout = 10");
    sql(&lock_holder, "BEGIN IMMEDIATE");
    pass(&store, id, "second");
    assert_eq!(
        store.take_warning(),
        unwritable(dir.path(), WriteFailure::Busy)
    );
    assert_eq!(solved(&store, id), ["first", "second"]);
}
