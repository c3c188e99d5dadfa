//! Nothing that the tutor has acknowledged is lost, and a store that it cannot use is never harmed.

use std::collections::BTreeSet;
use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::Value;

use crate::shell::in_shell;
use crate::support::{Output, Tutor, finish, project_file};

const TASKS: usize = 40;
const ANSWER: &str = "Ra8\n";

/// With a lesson `drill.toml`, each of whose tasks is acknowledged with its id.
fn tutor() -> Tutor {
    let step = |n| {
        format!(
            "[[step]]\nid = '{n}'\nwhite = 'Ra1'\ngoal = {{ to = 'a8' }}\ndone = 'solved {n}'\n"
        )
    };
    let tutor = Tutor::new();
    tutor.write(
        "drill.toml",
        format!("format = 1\n{}", (0..TASKS).map(step).collect::<String>()),
    );
    tutor
}

fn learn(name: &str) -> [&str; 4] {
    ["learn", "drill.toml", "--profile", name]
}

fn solve(tutor: &Tutor, name: &str, tasks: usize) -> Output {
    tutor.type_in(&learn(name), ANSWER.repeat(tasks))
}

fn acknowledged(printed: &str) -> BTreeSet<usize> {
    printed
        .lines()
        .filter_map(|line| line.strip_prefix("solved ")?.parse().ok())
        .collect()
}

/// The tasks that another run finds solved, in a store that it finds sound.
#[track_caller]
fn stored(tutor: &Tutor, name: &str) -> BTreeSet<usize> {
    let exported = tutor.run(&["profile", "export", "export.json", "--profile", name]);
    assert_eq!((exported.code, exported.err.as_str()), (0, ""));
    let export: Value =
        serde_json::from_slice(&fs::read(tutor.path("export.json")).unwrap()).unwrap();
    fs::remove_file(tutor.path("export.json")).unwrap();
    let attempts = export["attempts"].as_array().unwrap().iter();
    let passes = attempts
        .filter(|attempt| attempt["lesson"] == "own/drill" && attempt["outcome"] == "passed");
    passes
        .map(|attempt| attempt["step"].as_str().unwrap().parse().unwrap())
        .collect()
}

fn first(tasks: usize) -> BTreeSet<usize> {
    (0..tasks).collect()
}

/// The data folder's files and their contents.
fn folder(tutor: &Tutor) -> BTreeSet<(String, Vec<u8>)> {
    let entries = fs::read_dir(tutor.data_dir()).unwrap().map(Result::unwrap);
    entries
        .map(|entry| {
            (
                entry.file_name().into_string().unwrap(),
                fs::read(entry.path()).unwrap(),
            )
        })
        .collect()
}

fn store(tutor: &Tutor) -> Vec<u8> {
    fs::read(tutor.path("data/progress.db")).unwrap()
}

/// Kills the tutor this long after it has printed so many lines, and gives all that it printed.
fn killed(tutor: &Tutor, name: &str, lines: usize, delay: Duration) -> String {
    let mut child = tutor
        .command(&learn(name))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdin
        .as_mut()
        .unwrap()
        .write_all(ANSWER.repeat(TASKS).as_bytes())
        .unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .map_while(Result::ok);
    let mut printed: Vec<String> = output.by_ref().take(lines).collect();
    std::thread::sleep(delay);
    child.kill().unwrap();
    child.wait().unwrap();
    printed.extend(output);
    printed.join("\n")
}

#[test]
fn a_killed_tutor_has_saved_every_task_that_it_acknowledged() {
    let (tutor, mut random, mut interrupted) = (tutor(), fastrand::Rng::with_seed(8), 0);
    for round in 0..30 {
        let name = format!("Pupil {round}");
        let printed = killed(
            &tutor,
            &name,
            random.usize(1..80),
            Duration::from_micros(random.u64(..5000)),
        );
        let (told, found) = (acknowledged(&printed), stored(&tutor, &name));
        assert!(
            found.is_superset(&told) && found.len() <= told.len() + 1,
            "{told:?} but {found:?}"
        );
        interrupted += usize::from((1..TASKS).contains(&told.len()));
    }
    assert!(interrupted > 0);
}

#[test]
fn a_tutor_killed_while_it_creates_the_store_leaves_one_that_works() {
    let mut random = fastrand::Rng::with_seed(8);
    for _ in 0..20 {
        let tutor = tutor();
        let before = killed(
            &tutor,
            "Aino",
            0,
            Duration::from_micros(random.u64(..20_000)),
        );
        let after = solve(&tutor, "Aino", 1);
        assert!(
            !after.out.contains("progress") && !acknowledged(&after.out).is_empty(),
            "{after:?}"
        );
        assert!(
            stored(&tutor, "Aino").is_superset(&acknowledged(&format!("{before}\n{}", after.out)))
        );
    }
}

#[test]
fn eight_tutors_share_a_new_folder_and_then_a_used_one() {
    let tutor = tutor();
    let names: Vec<String> = (0..8).map(|pupil| format!("Pupil {pupil}")).collect();
    for round in 1..=2 {
        std::thread::scope(|scope| {
            for name in &names {
                scope.spawn(|| assert!(!solve(&tutor, name, 5).out.contains("cannot be saved")));
            }
        });
        for name in &names {
            assert_eq!(stored(&tutor, name), first(5 * round));
        }
    }
}

#[test]
fn eight_tutors_share_one_new_profile() {
    let tutor = tutor();
    let told: BTreeSet<usize> = std::thread::scope(|scope| {
        let runs = [(); 8].map(|()| scope.spawn(|| solve(&tutor, "Aino", 4)));
        runs.into_iter()
            .flat_map(|run| acknowledged(&run.join().unwrap().out))
            .collect()
    });
    assert!(told.len() >= 4);
    assert_eq!(stored(&tutor, "Aino"), told);
    assert_eq!(
        tutor.run(&["profile", "list"]).out.matches("Aino").count(),
        1
    );
}

#[test]
fn a_profile_deleted_in_the_middle_of_a_lesson_is_reported_and_the_work_is_kept() {
    let tutor = tutor();
    let mut pupil = tutor
        .command(&learn("Aino"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut keys = pupil.stdin.take().unwrap();
    let mut lines = BufReader::new(pupil.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    keys.write_all(ANSWER.as_bytes()).unwrap();
    assert!(lines.any(|line| line.contains(&format!("2 of {TASKS}"))));
    assert_eq!(tutor.run(&["profile", "delete", "Aino", "--yes"]).code, 0);
    keys.write_all(ANSWER.repeat(2).as_bytes()).unwrap();
    drop(keys);
    assert_eq!(
        lines
            .filter(|line| line.contains("Your profile was deleted"))
            .count(),
        1
    );
    assert!(pupil.wait().unwrap().success());
    assert_eq!(stored(&tutor, "Aino"), BTreeSet::from([1, 2]));
}

#[test]
fn a_new_data_folder_is_for_its_owner_alone() {
    for args in [&learn("Aino")[..], &["translate", "sv"]] {
        let tutor = tutor();
        assert_eq!(in_shell(&tutor, "umask 022; exec", args, "").code, 0);
        let mode = tutor.data_dir().metadata().unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o700, "{args:?}");
    }
}

#[test]
fn a_long_answer_is_stored_up_to_the_documented_limit() {
    let tutor = Tutor::new();
    tutor.write(
        "drill.toml",
        "format = 1\n[[step]]\nkind = 'squares'\nwhite = 'Ra1'\npick = { reach = 'a1' }",
    );
    let answer = "b2 ".repeat(100);
    let ran = tutor.type_in(&learn("Aino"), format!("{answer}\n"));
    tutor.run(&["profile", "export", "export.json", "--profile", "Aino"]);
    let export: Value =
        serde_json::from_slice(&fs::read(tutor.path("export.json")).unwrap()).unwrap();
    assert_eq!(export["attempts"][0]["answer"], answer[..200], "{ran:?}");
}

#[test]
#[ignore = "needs faketime"]
fn a_clock_before_1970_stops_nothing() {
    let tutor = tutor();
    let run = |args: &[&str], input: &str| {
        let ran = in_shell(
            &tutor,
            "exec faketime -f '@1965-06-01 12:00:00'",
            args,
            input,
        );
        assert_eq!((ran.code, ran.err.as_str()), (0, ""), "{args:?}");
    };
    // The illegal move makes a card, which FSRS then schedules.
    run(&learn("Aino"), "a1b2\nRa8\n");
    run(&["practice", "--profile", "Aino"], "hint\nskip\n");
    run(&["play", "--club"], "e4\nsave\n\n");
    run(&["report"], "");
    assert_eq!(stored(&tutor, "Aino"), first(1));
}

/// No file may grow past this. Unlike a real disk, the limit needs no privileges.
fn with_room(tutor: &Tutor, bytes: usize, args: &[&str], input: &str) -> Output {
    in_shell(
        tutor,
        &format!("ulimit -f {}; exec", bytes / 512),
        args,
        input,
    )
}

#[test]
fn a_disk_that_fills_up_is_reported_before_the_first_task_that_it_loses() {
    let tutor = tutor();
    solve(&tutor, "Aino", 2);
    let mistakes = "Ra2\n".repeat(10);
    let ran = with_room(
        &tutor,
        store(&tutor).len(),
        &learn("Aino"),
        &format!("{mistakes}{ANSWER}").repeat(TASKS - 2),
    );
    assert_eq!(
        (ran.code, acknowledged(&ran.out).len()),
        (0, TASKS - 2),
        "{ran:?}"
    );
    let [before, _] = ran
        .out
        .split("Progress cannot be saved")
        .collect::<Vec<_>>()[..]
    else {
        panic!("{ran:?}")
    };
    let found = stored(&tutor, "Aino");
    assert!(found.len() > 2 && found.len() < TASKS, "{found:?}");
    assert_eq!(found, &first(2) | &acknowledged(before));
}

#[test]
fn a_disk_that_is_full_from_the_start_spoils_nothing() {
    let tutor = tutor();
    with_room(&tutor, 0, &learn("Aino"), ANSWER).says(&["Progress cannot be saved", "solved 0"]);
    solve(&tutor, "Aino", 2);
    assert_eq!(stored(&tutor, "Aino"), first(2));
    for args in [
        &["new", "half.toml"][..],
        &["profile", "export", "half.json", "--profile", "Aino"],
    ] {
        let ran = with_room(&tutor, 0, args, "");
        assert!(ran.code == 2 && ran.err.contains("half."), "{ran:?}");
    }
    assert!(!tutor.path("half.toml").exists() && !tutor.path("half.json").exists());
}

/// Permissions do not bind root, so root runs a copy of the program as nobody.
fn unprivileged(tutor: &Tutor, args: &[&str]) -> Command {
    if !rustix::process::geteuid().is_root() {
        return tutor.command(args);
    }
    // A copy made by this process could still be open in another test's child, and then could not be run.
    let copy = tutor.path("chess-tutor");
    assert!(
        Command::new("cp")
            .arg(env!("CARGO_BIN_EXE_chess-tutor"))
            .arg(&copy)
            .status()
            .unwrap()
            .success()
    );
    fs::set_permissions(tutor.path(""), Permissions::from_mode(0o755)).unwrap();
    let mut command = Command::new(copy);
    command
        .args(args)
        .args(["--data-dir", "data"])
        .env_clear()
        .current_dir(tutor.path(""))
        .uid(65534)
        .gid(65534);
    command
}

#[test]
fn a_read_only_folder_shows_its_progress_and_stays_as_it_was() {
    let tutor = tutor();
    solve(&tutor, "Aino", 3);
    let before = folder(&tutor);
    // The second is another user's folder: it may be written to, but not by this one.
    for mode in [0o555, 0o575] {
        fs::set_permissions(tutor.data_dir(), Permissions::from_mode(mode)).unwrap();
        let ran = finish(
            unprivileged(&tutor, &learn("Aino")),
            ANSWER.repeat(2).as_bytes(),
        );
        fs::set_permissions(tutor.data_dir(), Permissions::from_mode(0o755)).unwrap();
        ran.says(&["may not be written to", "solved 4"]);
        assert_eq!(
            (ran.code, acknowledged(&ran.out)),
            (0, BTreeSet::from([3, 4]))
        );
        assert!(folder(&tutor) == before);
    }
}

#[test]
fn each_damaged_store_is_kept_aside_and_saving_goes_on() {
    let tutor = tutor();
    solve(&tutor, "Aino", 3);
    let sound = store(&tutor);
    let wrecks = [
        b"Dear diary".repeat(500),
        sound[..sound.len() / 2].to_vec(),
        [&[0; 100], &sound[100..]].concat(),
    ];
    for (number, wreck) in (1..).zip(&wrecks) {
        tutor.write("data/progress.db", wreck);
        let ran = solve(&tutor, "Aino", 1);
        ran.says(&[
            "was damaged",
            &format!("progress-damaged-{number}.db"),
            "solved",
        ]);
        assert!(stored(&tutor, "Aino").is_superset(&acknowledged(&ran.out)));
    }
    for (number, wreck) in (1..).zip(&wrecks) {
        assert!(
            fs::read(tutor.path(&format!("data/progress-damaged-{number}.db"))).unwrap() == *wreck
        );
    }
}

#[test]
fn a_damaged_store_on_a_full_disk_is_not_replaced() {
    let (tutor, wreck) = (tutor(), b"Dear diary".repeat(500));
    tutor.write("data/progress.db", &wreck);
    with_room(&tutor, 0, &learn("Aino"), ANSWER).says(&["Progress cannot be saved", "solved 0"]);
    assert!(store(&tutor) == wreck);
}

#[test]
fn no_command_touches_a_newer_store() {
    const USER_VERSION: usize = 60;
    let tutor = tutor();
    solve(&tutor, "Aino", 1);
    let mut newer = store(&tutor);
    newer[USER_VERSION..][..4].copy_from_slice(&1000_u32.to_be_bytes());
    tutor.write("data/progress.db", newer);
    let (before, export) = (folder(&tutor), project_file("tests/fixtures/store/v1.json"));
    let merge = ["profile", "merge", export.to_str().unwrap()];
    for args in [
        &[][..],
        &learn("Aino"),
        &["lessons"],
        &["report"],
        &["profile", "rename", "Eino"],
        &merge,
    ] {
        let ran = tutor.type_in(args, ANSWER);
        assert!(
            (ran.out + &ran.err).contains("saved by a newer chess-tutor"),
            "{args:?}"
        );
        assert!(folder(&tutor) == before, "{args:?}");
    }
}

#[test]
fn the_store_and_the_lesson_of_the_first_release_open() {
    let (tutor, name) = (tutor(), "Väinö น้ำ");
    tutor.write(
        "data/progress.db",
        fs::read(project_file("tests/fixtures/store/v1.db")).unwrap(),
    );
    tutor
        .run(&["report", "--profile", name, "--lang", "en"])
        .says(&[name, "e1g1"]);
    // The profile's language is Finnish, and the lesson has its words in that language.
    let lesson = project_file("tests/authoring/fixtures/format-1.toml");
    tutor
        .run(&["learn", lesson.to_str().unwrap(), "--profile", name])
        .says(&["Katso tätä."]);
    tutor.type_in(&learn(name), "a1a8\n");
    assert_eq!(stored(&tutor, name), first(1));
}
