//! Finished and unfinished games.

use super::*;
use crate::progress::{MergeError, NameError, StoreWarning};

fn ids(store: &Store, profile: ProfileId) -> Vec<i64> {
    store
        .finished_games(profile)
        .iter()
        .map(|game| game.id)
        .collect()
}

fn unfinished(text: &str) -> StoredGame {
    StoredGame::Unfinished(text.into())
}

#[test]
fn the_game_finished_last_comes_first_whatever_the_clock_said() {
    let store = Store::in_memory();
    let id = store.current_profile().id;
    assert!(!store.has_finished_games(id));
    finish(&store, id, 30, day(5));
    finish(&store, id, 10, day(5));
    finish(&store, id, 20, day(1));
    assert_eq!(ids(&store, id), [20, 10, 30]);
    assert_eq!(store.finished_games(id)[0], finished_game(20, day(1)));
    assert_eq!(
        ids(&store, store.create_profile("Other").unwrap().id),
        [0; 0]
    );
    store.delete_profile(id);
    assert!(!store.has_finished_games(id));
}

#[test]
fn two_tutors_that_go_on_with_one_game_end_up_with_one_each() {
    let dir = used_folder();
    let first = open_without_warning(dir.path());
    let second = open_without_warning(dir.path());
    let id = first.current_profile().id;
    first.save_game(id, &unfinished("e4"), None);
    assert_eq!(first.setting(id, "game").as_deref(), Some("e4"));
    first.save_game(id, &unfinished("e4 e5"), Some(&unfinished("e4")));
    second.save_game(id, &unfinished("e4 c5"), Some(&unfinished("e4")));
    assert_eq!(first.unfinished_games(id), ["e4 c5", "e4 e5"]);
    first.save_game(id, &unfinished("e4 e5 d4"), Some(&unfinished("e4 e5")));
    assert_eq!(second.unfinished_games(id), ["e4 e5 d4", "e4 c5"]);

    let ended = StoredGame::Finished(finished_game(1, day(0)));
    second.save_game(id, &ended, Some(&unfinished("e4 c5")));
    assert_eq!(first.unfinished_games(id), ["e4 e5 d4"]);
    assert_eq!(ids(&first, id), [1]);
}

#[test]
fn games_travel_in_an_export_and_merge_by_date_once() {
    let home = Store::in_memory();
    let club = Store::in_memory();
    let at_home = home.create_profile("Aino").unwrap().id;
    let at_club = club.create_profile("Aino").unwrap().id;
    finish(&home, at_home, 1, day(1));
    finish(&club, at_club, 2, day(2));
    finish(&home, at_home, 3, day(3));
    let file = home.export_profile(at_home).unwrap();
    assert_eq!(club.merge_profile(&file).unwrap().added_games, 2);
    assert_eq!(club.merge_profile(&file).unwrap().added_games, 0);
    home.merge_profile(&club.export_profile(at_club).unwrap())
        .unwrap();
    assert_eq!(ids(&club, at_club), [3, 2, 1]);
    assert_eq!(home.finished_games(at_home), club.finished_games(at_club));

    let refusal = Store::in_memory().merge_profile(&file.replace("\"moves\"", "\"m\""));
    assert!(
        matches!(refusal, Err(MergeError::Malformed { line: 8, .. })),
        "{refusal:?}"
    );
}

#[test]
fn a_damaged_game_is_reported_and_the_others_are_kept() {
    let dir = used_folder();
    let store = open_without_warning(dir.path());
    let id = store.current_profile().id;
    finish(&store, id, 1, day(1));
    finish(&store, id, 2, day(2));
    sql(&store, "UPDATE games SET game = '{' WHERE id = 2");
    assert_eq!(ids(&store, id), [1]);
    assert!(matches!(
        store.take_warning(),
        Some(StoreWarning::Damaged { .. })
    ));
    assert!(store.is_saving());
}

#[test]
fn a_call_that_fails_even_in_memory_is_never_taken_for_a_result() {
    let store = Store::in_memory();
    let id = store.create_profile("Aino").unwrap().id;
    let file = store.export_profile(id).unwrap();
    sql(&store, "DROP TABLE profiles; DROP TABLE games");
    let has_warned = || matches!(store.take_warning(), Some(StoreWarning::Failed { .. }));
    assert!(store.finished_games(id).is_empty() && has_warned());
    pass(&store, id, "first");
    assert!(has_warned());
    assert_eq!(store.export_profile(id), None);
    assert_eq!(store.merge_profile(&file), Err(MergeError::NotStored));
    assert_eq!(store.create_profile("Eino"), Err(NameError::NotStored));
    assert_eq!(store.rename_profile(id, "Eino"), Err(NameError::NotStored));
    assert!(has_warned());
}
