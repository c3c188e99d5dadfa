//! Profiles, carrying them between machines, and the teacher's report.

use crate::support::{Tutor, project_file};

/// Castles through check twice on the way, and stops after the third step.
fn attend(tutor: &Tutor, name: &str) {
    let lesson = project_file("tests/fixtures/club-night.toml");
    let output = tutor.type_in(
        &["learn", lesson.to_str().unwrap(), "--profile", name],
        "\na1a5\na5f5\nO-O\nO-O\nO-O-O\n",
    );
    output.says(&["4 of 6"]);
}

fn rows(csv: &str, separator: u8) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(separator)
        .from_reader(csv.as_bytes());
    reader
        .records()
        .map(|row| row.unwrap().iter().map(String::from).collect())
        .collect()
}

#[test]
fn profiles_are_created_renamed_chosen_and_deleted_from_the_home_screen() {
    let tutor = Tutor::new();
    let home = |input: &str| tutor.type_in(&["--lang", "en"], input);
    home("8\n2\n\nสมชาย\n").says(&["cannot be empty", "Who is learning?: สมชาย"]);
    home("8\n4\nÄijä\n").says(&["Change the name: สมชาย", "Who is learning?: Äijä"]);
    home("8\n3\näijä\nclose\n8\n5\n1\n").says(&["already has that name", "cannot be undone"]);
    tutor.run(&["profile", "list"]).says(&["Äijä"]);
    home("8\n5\n2\n");
    assert!(!tutor.run(&["profile"]).out.contains("Äijä"));
}

#[test]
fn each_profile_keeps_its_own_progress_and_settings() {
    let tutor = Tutor::new();
    tutor.type_in(
        &["learn", "rook", "--profile", "Aino"],
        "language\n2\nskip\n",
    );
    assert!(
        tutor
            .run(&["learn", "rook", "--profile", "aino"])
            .out
            .starts_with(
                &tutor.run(&["lessons", "--json", "--lang", "fi"]).json()[0]["title"]
                    .as_str()
                    .unwrap()
                    .to_owned()
            )
    );
    tutor
        .run(&["learn", "rook", "--profile", "Ben"])
        .says(&[", 1 of "]);
}

#[test]
fn the_report_shows_lessons_rules_and_wrong_moves() {
    let tutor = Tutor::new();
    tutor.run(&["report"]).says(&["Nobody"]);
    attend(&tutor, "Aino");
    let told = [
        "Aino: 0 of 56",
        "Club night (2 of 5)",
        "The king would cross an attacked square (2×)",
        "O-O in Club night",
        "Step 3 “",
    ];
    tutor.run(&["report"]).says(&told);
}

#[test]
fn the_spreadsheet_keeps_names_as_text() {
    let tutor = Tutor::new();
    let names = [
        "=1+1",
        "@cmd",
        "3-4",
        "a;=b",
        "Väinö \"V\", 5B",
        "สมชาย",
        "May 1",
    ];
    names.iter().for_each(|name| attend(&tutor, name));
    for (args, separator) in [
        (&["report", "--csv"][..], b','),
        (&["report", "--csv", "--semicolons"], b';'),
    ] {
        let output = tutor.run(args);
        let table = rows(output.out.strip_prefix('\u{feff}').unwrap(), separator);
        let mut cells: Vec<&str> = table[1..].iter().map(|row| row[0].as_str()).collect();
        cells.sort_unstable();
        assert_eq!(
            cells,
            [
                "'3-4",
                "'=1+1",
                "'@cmd",
                "'May 1",
                "Väinö \"V\", 5B",
                "a;'=b",
                "สมชาย"
            ]
        );
        assert!(table[1..].iter().all(|row| row.last().unwrap() == "2"));
    }
}

#[test]
fn an_export_of_any_size_can_be_merged() {
    let long_reason = "x".repeat(1 << 20);
    let attempts: Vec<_> = (0..65)
        .map(|id| {
            serde_json::json!({
                "sequence": id, "id": id, "at": 0, "lesson": "rook", "step": "first",
                "outcome": "wrong", "answer": "", "reason": long_reason, "cards": [],
            })
        })
        .collect();
    let tutor = Tutor::new();
    for half in attempts.chunks(40) {
        let file = serde_json::json!({
            "kind": "chess-tutor-profile", "format": 1, "name": "Aino",
            "settings": {}, "attempts": half,
        });
        tutor.write("half.json", file.to_string());
        assert_eq!(tutor.run(&["profile", "merge", "half.json"]).code, 0);
    }
    tutor.run(&["profile", "export", "all.json", "--profile", "Aino"]);
    assert!(tutor.path("all.json").metadata().unwrap().len() > 64 << 20);
    tutor
        .run(&["profile", "merge", "all.json", "--data-dir", "club"])
        .says(&["65 new attempts"]);

    let film = std::fs::File::create(tutor.path("film.mp4")).unwrap();
    film.set_len(65 << 20).unwrap();
    let refused = tutor.run(&["profile", "merge", "film.mp4"]);
    assert!(
        refused.code == 2 && refused.err.contains("64 MB"),
        "{refused:?}"
    );
}

#[test]
fn a_profile_travels_to_another_machine_and_merges_once() {
    let (home, club) = (Tutor::new(), Tutor::new());
    attend(&home, "Aino");
    let file = home.path("aino.json");
    let file = file.to_str().unwrap();
    assert_eq!(
        home.run(&["profile", "export", file, "--profile", "Aino"])
            .code,
        0
    );
    assert_eq!(
        home.run(&["profile", "export", file, "--profile", "Aino"])
            .code,
        2
    );
    assert_eq!(
        home.run(&["profile", "export", "other.json", "--profile", "Ainu"])
            .code,
        2
    );

    club.run(&["profile", "merge", file])
        .says(&["Aino: 5 new attempts"]);
    club.run(&["profile", "merge", file])
        .says(&["Aino: 0 new attempts"]);
    assert_eq!(club.run(&["report"]).out, home.run(&["report"]).out);
}

#[test]
fn a_file_that_is_no_profile_is_named_and_the_others_still_merge() {
    let tutor = Tutor::new();
    attend(&tutor, "Aino");
    tutor.run(&["profile", "export", "aino.json", "--profile", "Aino"]);
    tutor.write("notes.json", "[1, 2]");
    let output = tutor.run(&["profile", "merge", "notes.json", "aino.json"]);
    assert!(
        output.says(&["Aino"]).code == 2 && output.err.contains("notes.json"),
        "{output:?}"
    );
}

#[test]
fn a_merge_that_cannot_be_saved_is_not_reported_as_done() {
    let (home, club) = (Tutor::new(), Tutor::new());
    attend(&home, "Aino");
    home.run(&["profile", "export", "aino.json", "--profile", "Aino"]);
    club.write("data", "not a folder");
    let output = club.run(&["profile", "merge", home.path("aino.json").to_str().unwrap()]);
    assert_eq!((output.code, output.out.as_str()), (2, ""));
}

#[test]
fn deleting_asks_first() {
    let tutor = Tutor::new();
    attend(&tutor, "Aino");
    assert_eq!(
        tutor
            .type_in(&["profile", "delete", "Aino"], "\n")
            .says(&["Nothing was deleted"])
            .code,
        1
    );
    tutor
        .type_in(&["profile", "delete", "Aino"], "aino\n")
        .says(&["Deleted: Aino"]);
    tutor.run(&["report"]).says(&["Nobody"]);
}
