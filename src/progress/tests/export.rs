//! Exporting and merging profiles.

use super::*;
use crate::progress::{MergeError, NameError};

fn store_with_history(name: &str, seed: u64) -> (Store, ProfileId) {
    let store = Store::in_memory();
    let id = store.create_profile(name).unwrap().id;
    store.set_setting(id, "theme", &seed.to_string());
    record_random_attempts(&store, id, seed, 200);
    (store, id)
}

#[test]
fn a_profile_arrives_whole_and_merging_twice_changes_nothing() {
    let (home, id) = store_with_history("สมชาย", 1);
    let file = home.export_profile(id).unwrap();
    let club = Store::in_memory();
    for expected in [200, 0] {
        let merged = club.merge_profile(&file).unwrap();
        assert_eq!(merged.added, expected);
        assert_eq!(
            all_progress(&club, merged.profile.id),
            all_progress(&home, id)
        );
        assert_eq!(club.export_profile(merged.profile.id).unwrap(), file);
        assert_eq!(club.profiles(), [merged.profile]);
    }
}

#[test]
fn merging_both_ways_converges_and_each_machine_keeps_its_settings() {
    for seed in 1..6 {
        let (home, at_home) = store_with_history("Aino", seed);
        let (club, at_club) = store_with_history("AINO", 0);
        let from_home = home.export_profile(at_home).unwrap();
        let from_club = club.export_profile(at_club).unwrap();
        assert_eq!(home.merge_profile(&from_club).unwrap().added, 200);
        assert_eq!(club.merge_profile(&from_home).unwrap().added, 200);
        assert_eq!(all_progress(&home, at_home), all_progress(&club, at_club));
        assert_eq!(club.setting(at_club, "theme").as_deref(), Some("0"));
    }
}

#[test]
fn work_after_the_largest_sequence_number_can_still_be_merged() {
    let home = Store::in_memory();
    let id = home.create_profile("Aino").unwrap().id;
    pass(&home, id, "first");
    let largest = ((1_i64 << 53) - 1).to_string();
    let file = home
        .export_profile(id)
        .unwrap()
        .replace(&(START * 1000).to_string(), &largest);
    home.merge_profile(&file).unwrap();
    pass(&home, id, "second");
    let merged = Store::in_memory().merge_profile(&home.export_profile(id).unwrap());
    assert_eq!(merged.unwrap().added, 3);
}

#[test]
fn a_byte_order_mark_and_crlf_are_read() {
    let (home, id) = store_with_history("Aino", 1);
    let file = format!(
        "\u{feff}{}",
        home.export_profile(id).unwrap().replace('\n', "\r\n")
    );
    assert_eq!(Store::in_memory().merge_profile(&file).unwrap().added, 200);
}

#[test]
fn the_unnamed_profile_merges_into_the_unnamed_profile() {
    let home = Store::in_memory();
    let club = Store::in_memory();
    let id = home.current_profile().id;
    assert_eq!(
        club.merge_profile(&home.export_profile(id).unwrap())
            .unwrap()
            .added,
        0
    );
    pass(&home, id, "first");
    club.merge_profile(&home.export_profile(id).unwrap())
        .unwrap();
    assert_eq!(solved(&club, club.current_profile().id), ["first"]);
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_changes_nothing() {
    let home = Store::in_memory();
    let id = home.create_profile("Aino").unwrap().id;
    pass(&home, id, "first");
    home.record(id, &attempt(day(1), "second", AttemptOutcome::Wrong));
    let file = home.export_profile(id).unwrap();
    let club = Store::in_memory();
    let refusal = |text: &str| club.merge_profile(text).unwrap_err();

    for other in ["", "1. e4 e5", "{}", "{\"title\":\"chess-tutor-profile\"}"] {
        assert_eq!(refusal(other), MergeError::NotAProfile);
    }
    assert_eq!(
        refusal("{\"kind\":\"chess-tutor-profile\",\"format\":2,\"attempts\":7}"),
        MergeError::Newer { format: 2 }
    );
    for broken in [&file[..file.len() - 20], &file.replace("wrong", "odd")] {
        assert!(matches!(
            refusal(broken),
            MergeError::Malformed { line: 6, .. }
        ));
    }
    assert_eq!(
        refusal(&file.replace("Aino", "A\\u001b[2J")),
        MergeError::BadName(NameError::ControlCharacter)
    );
    assert_eq!(
        refusal(&file.replace(&format!("\"at\":{}", day(1).0), "\"at\":-5")),
        MergeError::BadTime { attempt: 2 }
    );

    assert_eq!(club.profiles(), []);
}
