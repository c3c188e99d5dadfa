//! Many tutors on one file, and one that is killed.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::Barrier;

use super::*;
use crate::progress::StoreWarning;
use crate::progress::file::FILE_NAME;

/// Eight tutors start together and solve five steps each. Returns what they had to report.
fn run_eight_tutors(dir: &Path) -> Vec<StoreWarning> {
    let start = Barrier::new(8);
    let tutor = |number: usize| {
        start.wait();
        let (store, warning) = Store::open(dir);
        let shared = store.current_profile().id;
        let own = store.create_profile(&number.to_string()).unwrap().id;
        for step in 0..5 {
            pass(&store, shared, &format!("{number}-{step}"));
        }
        pass(&store, own, "own");
        warning.or(store.take_warning())
    };
    let warnings = std::thread::scope(|scope| {
        let tutors: Vec<_> = (0..8).map(|n| scope.spawn(move || tutor(n))).collect();
        Vec::from_iter(tutors.into_iter().filter_map(|t| t.join().unwrap()))
    });
    let store = open_without_warning(dir);
    let counts = store
        .profiles()
        .into_iter()
        .map(|p| solved(&store, p.id).len());
    assert_eq!(
        Vec::from_iter(counts),
        [40, 1, 1, 1, 1, 1, 1, 1, 1],
        "{warnings:?}"
    );
    warnings
}

#[test]
fn eight_tutors_share_a_new_folder() {
    let dir = tempfile::tempdir().unwrap();
    assert_eq!(run_eight_tutors(&dir.path().join("new")), []);
}

#[test]
fn eight_tutors_repair_a_damaged_file_once() {
    let dir = tempfile::tempdir().unwrap();
    std::fs::write(dir.path().join(FILE_NAME), [7; 5000]).unwrap();
    let kept_as = dir.path().join("progress-damaged-1.db");
    let warnings = run_eight_tutors(dir.path());
    assert_eq!(std::fs::read(&kept_as).unwrap(), [7; 5000]);
    assert_eq!(warnings, [StoreWarning::Damaged { kept_as }]);
}

#[test]
fn a_profile_deleted_by_another_tutor_is_made_again_for_the_new_work() {
    for (is_name_reused, expected_name) in [(false, "Aino"), (true, "Aino #2")] {
        let dir = tempfile::tempdir().unwrap();
        let pupil = open_without_warning(dir.path());
        let teacher = open_without_warning(dir.path());
        let id = pupil.create_profile("Aino").unwrap().id;
        pass(&pupil, id, "before");
        teacher.delete_profile(id);
        if is_name_reused {
            teacher.create_profile("Aino").unwrap();
        }
        pass(&pupil, id, "after");
        pass(&pupil, id, "later");

        let restored = teacher.find_profile(expected_name).unwrap();
        assert_eq!(solved(&teacher, restored.id), ["after", "later"]);
        assert_eq!(
            pupil.take_warning(),
            Some(StoreWarning::ProfileDeleted { restored })
        );
        assert_eq!(pupil.take_warning(), None);
    }
}

#[test]
fn a_game_saved_in_a_deleted_profile_is_kept() {
    let dir = used_folder();
    let pupil = open_without_warning(dir.path());
    let teacher = open_without_warning(dir.path());
    let id = pupil.current_profile().id;
    teacher.delete_profile(id);
    pupil.set_setting(id, "game", "e4");
    assert_eq!(teacher.setting(id, "game").as_deref(), Some("e4"));
    assert!(pupil.take_warning().is_some());
}

#[test]
fn commits_are_flushed_through_the_drives_cache() {
    let dir = used_folder();
    let store = open_without_warning(dir.path());
    let database = store.database();
    let pragma = |name| {
        database
            .connection()
            .pragma_query_value(None, name, |row| row.get::<_, i64>(0))
    };
    // 3 is EXTRA.
    assert_eq!((pragma("synchronous"), pragma("fullfsync")), (Ok(3), Ok(1)));
}

const CHILD_FOLDER: &str = "CHESS_TUTOR_TEST_CHILD_FOLDER";

/// Runs itself as the process to be killed, which acknowledges each step after recording it.
#[test]
fn a_killed_process_loses_nothing_that_it_acknowledged() {
    if let Some(dir) = std::env::var_os(CHILD_FOLDER) {
        let store = open_without_warning(Path::new(&dir));
        let id = store.current_profile().id;
        for step in solved(&store, id).len()..10_000 {
            pass(&store, id, &step.to_string());
            println!("\nsaved {step}");
        }
        return;
    }
    let dir = tempfile::tempdir().unwrap();
    let mut random = fastrand::Rng::with_seed(8);
    for _ in 0..12 {
        let mut child = Command::new(std::env::current_exe().unwrap())
            .args(["a_killed_process_loses_nothing_that_it", "--nocapture"])
            .env(CHILD_FOLDER, dir.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut acknowledged = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .filter_map(|line| Some(line.ok()?.strip_prefix("saved ")?.to_owned()));
        let first = acknowledged.next().unwrap();
        std::thread::sleep(std::time::Duration::from_micros(random.u64(..20_000)));
        child.kill().unwrap();
        child.wait().unwrap();
        let store = open_without_warning(dir.path());
        let saved = solved(&store, store.current_profile().id);
        assert!(
            acknowledged
                .chain([first])
                .all(|step| saved.contains(&step))
        );
    }
}
