//! A damaged file is kept aside, and what can be read of it is saved.

use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

use super::*;
use crate::progress::StoreWarning;
use crate::progress::file::FILE_NAME;

const PAGE: usize = 4096;
const HEADER: usize = 100;

fn kept_path(warning: Option<StoreWarning>) -> PathBuf {
    match warning {
        Some(StoreWarning::Damaged { kept_as }) => kept_as,
        other => panic!("{other:?}"),
    }
}

/// The bytes of a store with 400 attempts, and the progress that it shows.
fn long_history() -> (Vec<u8>, AllProgress) {
    let dir = tempfile::tempdir().unwrap();
    let store = open_without_warning(dir.path());
    sql(&store, "PRAGMA synchronous = OFF");
    let id = store.current_profile().id;
    record_random_attempts(&store, id, 3, 400);
    (
        fs::read(dir.path().join(FILE_NAME)).unwrap(),
        all_progress(&store, id),
    )
}

fn folder_with(bytes: &[u8]) -> tempfile::TempDir {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join(FILE_NAME), bytes).unwrap();
    dir
}

fn attempts_in(store: &Store) -> usize {
    let exports = store
        .profiles()
        .into_iter()
        .map(|p| store.export_profile(p.id).unwrap());
    exports.map(|text| text.matches("sequence").count()).sum()
}

fn assert_saves(store: &Store, dir: &Path) {
    let id = store.current_profile().id;
    pass(store, id, "afterwards");
    assert!(solved(&open_without_warning(dir), id).contains(&"afterwards".into()));
}

#[test]
fn each_damaged_file_is_kept_under_a_name_of_its_own() {
    let dir = tempfile::tempdir().unwrap();
    let texts = ["not a database", "nor is this"];
    let names = texts.map(|text| {
        fs::write(dir.path().join(FILE_NAME), text).unwrap();
        let (store, warning) = Store::open(dir.path());
        assert_saves(&store, dir.path());
        assert_eq!(store.take_warning(), None);
        kept_path(warning)
    });
    assert_eq!(names.map(|name| fs::read_to_string(name).unwrap()), texts);
}

#[test]
fn another_programs_database_is_kept_aside() {
    let dir = tempfile::tempdir().unwrap();
    let path = dir.path().join(FILE_NAME);
    let foreign = rusqlite::Connection::open(&path).unwrap();
    foreign
        .execute_batch("CREATE TABLE recipes (name)")
        .unwrap();
    drop(foreign);
    let before = fs::read(&path).unwrap();
    assert!(fs::read(kept_path(Store::open(dir.path()).1)).unwrap() == before);
}

#[test]
fn whichever_page_is_lost_the_rest_is_saved() {
    let (sound, progress) = long_history();
    let mut unharmed = 0;
    let mut emptied = 0;
    for page in 0..sound.len() / PAGE {
        let mut bytes = sound.clone();
        bytes[page * PAGE..][..PAGE].fill(0xAA);
        let dir = folder_with(&bytes);
        let (store, warning) = Store::open(dir.path());
        let id = store.current_profile().id;
        store.setting(id, "language");
        let seen = all_progress(&store, id);
        let count = attempts_in(&store);
        assert!(fs::read(kept_path(warning.or(store.take_warning()))).unwrap() == bytes);
        unharmed += usize::from(seen == progress);
        emptied += usize::from(count < 300);
        assert_saves(&store, dir.path());
    }
    assert!(unharmed >= 3, "settings, steps and cards hold no attempts");
    assert_eq!(emptied, 2, "the header and the root of the attempts");
}

#[test]
fn a_file_cut_short_keeps_what_is_left() {
    let (sound, _) = long_history();
    let dir = folder_with(&sound[..sound.len() - PAGE - 100]);
    let (store, warning) = Store::open(dir.path());
    assert!((250..400).contains(&attempts_in(&store)));
    assert!(kept_path(warning.or(store.take_warning())).exists());
    assert_saves(&store, dir.path());
}

static LONG_HISTORY: LazyLock<Vec<u8>> = LazyLock::new(|| long_history().0);

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn changed_bytes_never_stop_the_saving(changes in vec(any::<(Index, u8)>(), 1..40)) {
        let mut bytes = LONG_HISTORY.clone();
        for (place, byte) in changes {
            *place.get_mut(&mut bytes[HEADER..]) = byte;
        }
        let dir = folder_with(&bytes);
        let store = Store::open(dir.path()).0;
        all_progress(&store, store.current_profile().id);
        for profile in store.profiles() {
            let export = store.export_profile(profile.id).unwrap();
            prop_assert_eq!(Store::in_memory().merge_profile(&export).err(), None);
        }
        assert_saves(&store, dir.path());
    }
}

#[test]
fn a_wrong_byte_in_the_header_loses_nothing() {
    let sound = fs::read(used_folder().path().join(FILE_NAME)).unwrap();
    // A larger `user_version` cannot be told from a later release's.
    let user_version = 60..64;
    for at in (0..HEADER).filter(|at| !user_version.contains(at)) {
        for flipped_bits in [0x03, 0x30, 0xff] {
            let mut bytes = sound.clone();
            bytes[at] ^= flipped_bits;
            let dir = folder_with(&bytes);
            let (store, warning) = Store::open(dir.path());
            let id = store.current_profile().id;
            pass(&store, id, "second");
            let warning = warning.or(store.take_warning());
            let place = format!("byte {at} is {}: {warning:?}", bytes[at]);
            assert!(
                matches!(warning, None | Some(StoreWarning::Damaged { .. })),
                "{place}"
            );
            drop(store);
            assert_eq!(
                solved(&open_without_warning(dir.path()), id),
                ["first", "second"],
                "{place}"
            );
        }
    }
}

/// Windows refuses to lock a file that is opened only for appending.
#[test]
fn the_repair_lock_is_opened_for_plain_writing() {
    use std::io::{Seek, Write};
    let dir = tempfile::tempdir().unwrap();
    let mut lock = crate::progress::file::lock_for_repair(dir.path()).unwrap();
    lock.write_all(b"ab").unwrap();
    lock.rewind().unwrap();
    lock.write_all(b"c").unwrap();
    drop(lock);
    assert_eq!(fs::read(dir.path().join("progress.lock")).unwrap(), b"cb");
}

#[cfg(unix)]
#[test]
fn running_tutors_keep_their_learners_when_the_file_is_wrecked() {
    let dir = used_folder();
    let tutors = ["Aino", "Eero"].map(|name| {
        let store = open_without_warning(dir.path());
        let profile = store.create_profile(name).unwrap();
        (store, profile)
    });
    fs::write(dir.path().join(FILE_NAME), [7; 5000]).unwrap();
    for (store, profile) in &tutors {
        pass(store, profile.id, "second");
        let later = open_without_warning(dir.path());
        assert_eq!(later.find_profile(&profile.name).as_ref(), Some(profile));
        assert_eq!(solved(&later, profile.id), ["second"]);
    }
    assert!(kept_path(tutors[0].0.take_warning()).exists());
    assert_eq!(tutors[1].0.take_warning(), None);
}

#[cfg(unix)]
#[test]
fn a_file_deleted_under_a_running_tutor_is_written_anew() {
    let dir = used_folder();
    let store = open_without_warning(dir.path());
    let id = store.current_profile().id;
    fs::remove_dir_all(dir.path()).unwrap();
    pass(&store, id, "second");
    assert_eq!(
        solved(&open_without_warning(dir.path()), id),
        ["first", "second"]
    );
}

#[test]
fn a_row_out_of_order_does_not_cut_an_export_short() {
    let (mut bytes, _) = long_history();
    let dir = folder_with(&bytes);
    let id = open_without_warning(dir.path()).current_profile().id;
    let sound = rusqlite::Connection::open(dir.path().join(FILE_NAME)).unwrap();
    let key = "SELECT profile, sequence FROM attempts LIMIT 1 OFFSET 200";
    let (profile, sequence): (i64, i64) = sound
        .query_row(key, [], |row| Ok((row.get(0)?, row.get(1)?)))
        .unwrap();
    // The sequence is stored in six bytes, just after the last byte of the profile's id.
    let pattern = [&[profile as u8], &sequence.to_be_bytes()[2..]].concat();
    for at in 0..bytes.len() {
        if bytes[at..].starts_with(&pattern) {
            bytes[at] ^= 0x80;
        }
    }
    let dir = folder_with(&bytes);
    let store = open_without_warning(dir.path());
    assert_eq!(
        store
            .export_profile(id)
            .unwrap()
            .matches("sequence")
            .count(),
        399
    );
    assert!(kept_path(store.take_warning()).exists());
}
