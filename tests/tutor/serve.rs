//! One learner's tutor over HTTP, without a browser.

use std::collections::BTreeSet;

use regex::Regex;

use crate::course::PROVED;
use crate::http::{Browser, Server};
use crate::support::{LANGUAGES, Tutor, mates, strings};

fn start(tutor: &Tutor) -> (Server, Browser) {
    let server = Server::for_one(tutor.command(&["--lang", "en"]));
    let browser = server.owner();
    (server, browser)
}

fn solved_tasks(tutor: &Tutor) -> u64 {
    let lessons = tutor.run(&["lessons", "--json"]).json();
    lessons
        .iter()
        .map(|lesson| lesson["solved"].as_u64().unwrap())
        .sum()
}

#[test]
fn the_whole_course_is_finished_over_http() {
    let tutor = Tutor::new();
    let (_server, mut browser) = start(&tutor);
    for (index, lesson) in PROVED.iter().enumerate() {
        browser.choose("All lessons");
        browser.act("choose", &index.to_string());
        for step in lesson["steps"].as_array().unwrap() {
            for line in strings(&step["answer"]) {
                if browser.type_in(line).is("solved") {
                    browser.act("command", "next");
                }
            }
        }
        browser.page.says(200, "You have solved");
        browser.act("command", "home");
    }
    for lesson in tutor.run(&["lessons", "--json"]).json() {
        assert_eq!(lesson["solved"], lesson["tasks"], "{lesson}");
    }
}

#[test]
fn the_first_page_with_all_that_it_loads_is_under_150_kb() {
    let tutor = Tutor::new();
    let (_server, mut browser) = start(&tutor);
    let page = browser.page.body.clone();
    let linked = Regex::new(r#"(?:href|src)="(/assets/\w+/)([^"]+)""#).unwrap();
    let imported = Regex::new(r#"from "\./([^"]+)""#).unwrap();
    let folder = &linked.captures(&page).unwrap()[1];
    let mut waiting: Vec<String> = linked.captures_iter(&page).map(|it| it[2].into()).collect();
    let mut loaded = BTreeSet::new();
    let mut bytes = page.len();
    while let Some(name) = waiting.pop() {
        if loaded.insert(name.clone()) {
            let file = browser.get(&format!("{folder}{name}"));
            assert_eq!(file.status, 200, "{name}");
            bytes += file.body.len();
            waiting.extend(
                imported
                    .captures_iter(&file.body)
                    .map(|it| it[1].to_owned()),
            );
        }
    }
    assert!(loaded.contains("board.js"), "{loaded:?}");
    println!("{bytes} bytes");
    assert!(bytes < 150_000, "{bytes}");
}

#[test]
fn the_page_is_in_the_learners_language_and_says_so() {
    let starts = ["Start learning", "Aloita", "Eklerni", "เริ่มเรียน"];
    for (tag, start) in LANGUAGES.into_iter().zip(starts) {
        let tutor = Tutor::new();
        let server = Server::for_one(tutor.command(&["--lang", tag]));
        let browser = server.owner();
        assert_eq!(
            browser.page.says(200, start).between("<html lang=\"", "\""),
            tag
        );
    }
}

#[test]
fn a_repeated_request_plays_its_move_once() {
    let tutor = Tutor::new();
    let (_server, mut browser) = start(&tutor);
    browser.choose("Start learning");
    for _ in 0..3 {
        browser.send("drag", "b2d4").says(200, "Not allowed");
    }
    assert!(
        browser
            .open("/")
            .between("verdict bad", ">")
            .ends_with("-1\"")
    );
    browser.act("drag", "b2b7").says(200, "Right!");
    for _ in 0..3 {
        assert!(browser.send("line", "").body.contains("aria-label=\"2 of "));
    }
    assert_eq!(solved_tasks(&tutor), 1);
}

#[test]
fn a_restarted_server_goes_on_from_the_same_step() {
    let tutor = Tutor::new();
    let (server, mut browser) = start(&tutor);
    browser.choose("Start learning");
    browser.type_in("b2b7");
    // This answer is lost on its way back, so the page sends it again.
    browser.send("line", "");
    drop(server);

    let (server, _) = start(&tutor);
    browser.move_to(&server);
    assert!(browser.type_in("").body.contains("aria-label=\"2 of "));
    drop(server);

    // This one is new, though it was made on a page from before the restart.
    let (server, _) = start(&tutor);
    browser.move_to(&server);
    assert!(browser.type_in("").body.contains("aria-label=\"3 of "));
    assert_eq!(solved_tasks(&tutor), 1);
}

#[test]
fn a_move_that_was_made_before_a_restart_is_not_made_again() {
    let tutor = Tutor::new();
    let (server, mut browser) = start(&tutor);
    browser.choose("Free board");
    browser.type_in("e4");
    // Black can make this move too.
    browser.send("line", "pawn to d5");
    drop(server);
    let (server, _) = start(&tutor);
    browser.move_to(&server);
    let page = browser.type_in("pawn to d5").says(200, "White to move");
    assert!(page.body.contains("d5: black pawn") && !page.body.contains("verdict bad"));
}

#[test]
fn progress_is_shared_with_the_terminal() {
    let tutor = Tutor::new();
    tutor.type_in(&["learn", "rook"], "b2b7\n");
    let (_server, mut browser) = start(&tutor);
    assert!(
        browser
            .choose("Continue")
            .body
            .contains("aria-label=\"2 of ")
    );
}

#[test]
fn a_shared_computer_asks_who_is_learning_and_keeps_each_ones_place() {
    let tutor = Tutor::new();
    for name in ["Aino", "Bo"] {
        tutor.type_in(&["learn", "--profile", name], "");
    }
    let (server, mut browser) = start(&tutor);
    browser.choose("Aino");
    browser.choose("Chess words");
    drop(server);
    let (_server, mut browser) = start(&tutor);
    browser.act("tick", "").says(200, "Who is learning?");
    assert_eq!(
        browser.choose("Aino").between("<h1 tabindex=\"-1\">", "<"),
        "Chess words"
    );
}

#[test]
fn a_saved_game_is_a_download_and_no_name_reaches_the_disk() {
    let tutor = Tutor::new();
    let secret = tutor.write("secret.pgn", "1. h4 *");
    let (_server, mut browser) = start(&tutor);
    browser.choose("Play a game");
    browser.choose("Start a new game");
    browser.type_in("e4");
    browser.act("command", "save");
    let typed = secret.to_str().unwrap();
    let link = browser
        .type_in(typed)
        .between("download href=\"", "\"")
        .to_owned();
    assert_eq!(link, "/download?name=secret.pgn");
    let file = browser.get(&link);
    assert!(file.body.contains("1. e4"), "{}", file.body);
    assert_eq!(
        file.header("content-disposition"),
        "attachment; filename*=UTF-8''secret.pgn"
    );
    assert_eq!(std::fs::read_to_string(&secret).unwrap(), "1. h4 *");
    for name in [typed, "data/serve-keys", "../secret.pgn"] {
        browser
            .get(&format!("/download?name={name}"))
            .says(404, "no such page or file");
    }
}

#[test]
fn lessons_and_games_are_uploaded_and_their_words_stay_text() {
    const MARKUP: &str = "<img src=x onerror=alert(1)>";
    const ESCAPED: &str = "&lt;img src=x onerror=alert(1)&gt;";
    let tutor = Tutor::new();
    let (_server, mut browser) = start(&tutor);
    let lesson = mates(MARKUP, "b1").replace("Welcome.", MARKUP);
    let mut pages = vec![browser.upload("/upload", "a.toml", lesson)];
    pages.push(browser.get("/"));
    browser.upload(
        "/upload",
        "a.pgn",
        format!("[White \"{MARKUP}\"]\n\n1. e4 {{{MARKUP}}} e5 *"),
    );
    pages.push(browser.act("command", "next").clone());
    for page in pages {
        assert!(
            page.body.contains(ESCAPED) && !page.body.contains("<img"),
            "{}",
            page.words()
        );
    }
}

#[test]
fn progress_is_downloaded_and_brought_to_another_computer() {
    let home = Tutor::new();
    home.type_in(&["learn", "rook", "--profile", "Väinö"], "b2b7\n");
    let server = Server::for_one(home.command(&["--profile", "Väinö"]));
    let file = server.owner().get("/progress");
    assert!(
        file.header("content-disposition")
            .ends_with("V%C3%A4in%C3%B6.json")
    );
    let school = Tutor::new();
    let (_server, mut browser) = start(&school);
    browser.upload("/upload", "Väinö.json", file.body);
    assert_eq!(solved_tasks(&school), 1);
}

#[test]
fn a_port_or_an_address_that_will_not_do_is_explained() {
    let tutor = Tutor::new();
    let (server, _) = start(&tutor);
    let port = server.host.rsplit(':').next().unwrap();
    for (args, words) in [
        (&["--port", port][..], "is in use"),
        (
            &["--class", "--listen", "school"],
            "“school” is not an IP address",
        ),
        (&["--listen", "127.0.0.1"], "--class"),
    ] {
        let output = tutor.run(&[&["serve", "--no-open"], args].concat());
        assert!(output.code == 2 && output.err.contains(words), "{output:?}");
    }
}
