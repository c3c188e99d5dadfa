//! A class and its teacher over HTTP, without a browser.

use crate::http::{Browser, Reply, Server};
use crate::support::{Tutor, mates};

fn start(tutor: &Tutor) -> (Server, Browser) {
    let server = Server::for_class(tutor.command(&[]));
    let teacher = server.owner();
    (server, teacher)
}

fn id_of(pupil: &Browser) -> String {
    let found = pupil
        .cookies
        .iter()
        .find(|(name, _)| name.ends_with("pupil"));
    found.unwrap().1.clone()
}

fn section(teacher: &mut Browser, id: &str) -> Reply {
    let page = teacher.get("/teacher");
    Reply {
        body: page.between(&format!("id=\"{id}\""), "</section>").into(),
        ..page
    }
}

#[test]
fn a_pupil_taps_a_name_from_the_list_and_has_their_own_language() {
    let tutor = Tutor::new();
    tutor.type_in(&["learn", "--profile", "Aino"], "b2b7\n");
    let (server, _) = start(&tutor);
    let mut pupil = server.stranger();
    let entered = pupil.post("/code?lang=fi", &[("code", &server.code)]);
    let names = pupil.get(entered.header("location"));
    let id = names
        .says(200, "Kuka opiskelee?")
        .between("name=\"pupil\" value=\"", "\"");
    pupil.post(names.between("action=\"", "\""), &[("pupil", id)]);
    pupil.open("/").says(200, "Jatka");
    server.pupil("Bo").page.says(200, "Start learning");

    // On the next day she does not choose it again.
    pupil.post("/leave", &[]);
    pupil.post("/join", &[("pupil", id)]);
    pupil.open("/").says(200, "Jatka");
}

#[test]
fn a_name_that_will_not_do_is_explained_and_kept_for_correcting() {
    let tutor = Tutor::new();
    let (server, _) = start(&tutor);
    let mut pupil = server.pupil("Aino");
    for (name, words) in [
        ("aino", "already on the list"),
        (" ", "cannot be empty"),
        (&"a".repeat(61), "at most 60"),
    ] {
        let page = pupil.post("/join", &[("name", name)]);
        assert!(
            page.says(422, words)
                .body
                .contains(&format!("value=\"{name}\""))
        );
    }
    pupil
        .post("/join", &[("pupil", "")])
        .says(422, "Choose your name");
}

#[test]
fn names_stay_text_on_every_page_and_in_the_spreadsheet() {
    let tutor = Tutor::new();
    let (server, mut teacher) = start(&tutor);
    let mut pupil = server.pupil("=1+1\"><img src=x>");
    pupil.choose("Start learning");
    pupil.type_in("b2c3");
    pupil.type_in("b2d4");
    let paths = [
        "/teacher",
        "/teacher/invitation",
        "/teacher/report?format=html",
    ];
    let mut pages = Vec::from(paths.map(|path| teacher.get(path)));
    pages.push(pupil.get("/"));
    pupil.post("/leave", &[]);
    pages.push(pupil.get("/"));
    for page in pages {
        assert!(page.body.contains("=1+1&quot;&gt;&lt;img") && !page.body.contains("<img"));
    }
    let spreadsheet = teacher.get("/teacher/report?format=csv").body;
    assert!(spreadsheet.contains("'=1+1"), "{spreadsheet}");
}

#[test]
fn the_teacher_sees_who_is_stuck_and_on_which_board_until_it_is_solved() {
    let tutor = Tutor::new();
    let (server, mut teacher) = start(&tutor);
    let mut aino = server.pupil("Aino");
    aino.choose("Start learning");
    aino.type_in("b2c3");
    aino.act("tick", "");
    section(&mut teacher, "stuck").says(200, "Nobody.");
    aino.type_in("b2d4");
    aino.act("tick", "");
    let stuck = section(&mut teacher, "stuck");
    stuck.says(200, "Aino Wrong answers: 2 The rook, 1 of");
    assert!(stuck.body.contains("aria-label=\"White: rook on b2.\""));
    aino.type_in("b2b7");
    aino.act("tick", "");
    section(&mut teacher, "stuck").says(200, "Nobody.");
    let grid = section(&mut teacher, "grid");
    assert!(
        grid.says(200, "Results: The rook")
            .body
            .contains("title=\"solved after a mistake\"")
    );
}

#[test]
fn homework_reaches_open_pages_and_the_command_line() {
    let tutor = Tutor::new();
    let (server, mut teacher) = start(&tutor);
    let mut aino = server.pupil("Aino");
    let mut bo = server.pupil("Bo");
    teacher
        .upload("/teacher/upload", "../club.toml", mates("Two mates", "b1"))
        .says(200, "“Two mates” is now");
    assert!(tutor.data_dir().join("lessons/club.toml").is_file());
    teacher
        .post(
            "/teacher/act",
            &[("action", "assign"), ("work", "own/club")],
        )
        .says(200, "is set");
    let for_bo = [
        ("action", "assign"),
        ("work", "practice/fork"),
        ("pupil", &id_of(&bo)),
    ];
    teacher.post("/teacher/act", &for_bo);
    assert!(
        !aino
            .act("tick", "")
            .says(200, "Homework Two mates")
            .body
            .contains("Forks")
    );
    bo.act("tick", "").says(200, "Homework Forks");
    aino.choose("Homework").says(200, "Welcome.");
    tutor.run(&["assign"]).says(&["Two mates"]);
    section(&mut teacher, "homework").says(200, "everyone: Two mates Homework for Bo: Forks");
    teacher.post(
        "/teacher/act",
        &[("action", "unassign"), ("work", "own/club")],
    );
    assert!(
        !bo.act("tick", "")
            .says(200, "Forks")
            .body
            .contains("Two mates")
    );
}

#[test]
fn a_faulty_file_or_name_from_the_teacher_is_explained_and_changes_nothing() {
    let tutor = Tutor::new();
    let (_server, mut teacher) = start(&tutor);
    teacher
        .upload(
            "/teacher/upload",
            "a.toml",
            "format = 1\n[[step]]\nwhit = 'Ke1'",
        )
        .says(422, "whit");
    teacher
        .upload("/teacher/upload", "a.docx", "PK")
        .says(422, "No lesson can be made from a.docx");
    assert!(!tutor.data_dir().join("lessons").exists());
    // A name is never taken for a path.
    let path = tutor.write("private.toml", mates("Private", "b1"));
    let work = path.to_str().unwrap();
    teacher
        .post("/teacher/act", &[("action", "assign"), ("work", work)])
        .says(422, "no lesson or skill");
    teacher
        .get(&format!("/teacher/sheet?work={work}"))
        .says(422, "no lesson or skill");
    teacher
        .post("/teacher/act", &[("action", "delete")])
        .says(422, "no longer on the list");
}

#[test]
fn worksheets_and_reports_are_those_of_the_command_line() {
    let tutor = Tutor::new();
    let (server, mut teacher) = start(&tutor);
    let mut aino = server.pupil("Aino");
    aino.choose("Start learning");
    aino.type_in("b2b7");
    for (path, args) in [
        (
            "sheet?work=practice/castling&seed=7&answers=true",
            "print castling --seed 7 --answers",
        ),
        ("sheet?work=rook&lang=th", "print rook --lang th"),
        (
            "report?format=semicolons",
            "report --csv --semicolons --details",
        ),
        ("report?format=html&lesson=rook", "report rook --html"),
    ] {
        let mut reply = teacher.get(&format!("/teacher/{path}"));
        if reply.body.contains("<style") {
            let nonce = reply.between("<style nonce=\"", "\"").to_owned();
            assert!(
                reply
                    .header("content-security-policy")
                    .contains(&format!("'nonce-{nonce}'"))
            );
            reply.body = reply.body.replace(&format!(" nonce=\"{nonce}\""), "");
        }
        assert_eq!(
            reply.body,
            tutor.run(&Vec::from_iter(args.split(' '))).out,
            "{path}"
        );
    }
}

#[test]
fn the_teacher_renames_and_deletes_pupils_who_are_at_work() {
    let tutor = Tutor::new();
    let (server, mut teacher) = start(&tutor);
    let mut pupil = server.pupil("Ano");
    pupil.choose("Start learning");
    let id = id_of(&pupil);
    teacher.post(
        "/teacher/act",
        &[("action", "rename"), ("pupil", &id), ("name", "Aino")],
    );
    pupil.type_in("b2b7").says(200, "Aino").says(200, "Right!");
    teacher
        .post("/teacher/act", &[("action", "delete"), ("pupil", &id)])
        .says(200, "Deleted: Aino");
    pupil.send("line", "").says(403, "Choose your name");
    assert!(!tutor.run(&["profile", "list"]).out.contains("Aino"));
}

#[test]
fn pupils_stay_in_after_a_restart_and_are_out_after_a_new_code() {
    let tutor = Tutor::new();
    let (server, _) = start(&tutor);
    let mut pupil = server.pupil("Aino");
    pupil.choose("Start learning");
    drop(server);
    let (server, mut teacher) = start(&tutor);
    pupil.move_to(&server);
    pupil.type_in("b2b7").says(200, "Right!");

    teacher.post("/teacher/act", &[("action", "new-code")]);
    assert_eq!(pupil.send("line", "").status, 403);
    let code = teacher
        .get("/teacher")
        .between("class=\"code\">", "<")
        .to_owned();
    pupil.post("/code", &[("code", &code)]);
    assert!(pupil.open("/").is("solved"));
}

#[test]
fn the_teacher_can_stop_new_names() {
    let tutor = Tutor::new();
    let (server, mut teacher) = start(&tutor);
    let mut pupil = server.pupil("Aino");
    pupil.post("/leave", &[]);
    section(&mut teacher, "class-list").says(200, "Not here");
    teacher.post("/teacher/act", &[("action", "close-list")]);
    pupil
        .post("/join", &[("name", "Bo")])
        .says(422, "ask your teacher");
    teacher.post("/teacher/act", &[("action", "open-list")]);
    assert_eq!(pupil.post("/join", &[("name", "Bo")]).status, 303);
}

#[test]
fn only_the_teacher_merges_progress_from_home() {
    let home = Tutor::new();
    home.type_in(&["learn", "rook", "--profile", "Aino"], "b2b7\n");
    home.run(&["profile", "export", "a.json", "--profile", "Aino"]);
    let file = std::fs::read(home.path("a.json")).unwrap();
    let tutor = Tutor::new();
    let (server, mut teacher) = start(&tutor);
    let mut pupil = server.pupil("Aino");
    for name in ["a.json", "A.JSON ", "a.json."] {
        pupil
            .upload("/upload", name, &file)
            .says(422, "Give this file to your teacher");
    }
    teacher
        .upload("/teacher/upload", "a.json", &file)
        .says(200, "Aino: 1 new attempt");
}
