//! Bookmarks that no longer fit, or that have been altered.

use fastrand::Rng;
use serde_json::{Value, json};

use super::screens::{FOOLS_MATE, in_game, in_lesson, in_round, two_players};
use super::uploads::{GAMES, LESSON};
use super::walk::random_action;
use super::*;
use crate::app::practice::Topic;
use crate::app::{finished_games, lesson};
use crate::lesson::Catalog;
use crate::tutor::cards::{Card, Skill};

#[test]
fn without_a_readable_bookmark_the_home_screen_opens() {
    let mut learner = in_lesson("rook");
    let newer = learner
        .bookmark()
        .replace(r#""version":1"#, r#""version":2"#);
    for stored in [None, Some(""), Some("[1"), Some(&newer)] {
        learner.app.cx.remember(BOOKMARK, stored);
        assert!(learner.at_stored_bookmark().view().banner);
    }
}

#[test]
fn an_unreadable_screen_costs_only_itself_and_those_above() {
    let mut learner = in_lesson("rook");
    learner.types_and_restarts(&["b2b7", "settings", "help"]);
    let altered = learner.bookmark().replace("Settings", "Unheard");
    learner.app.cx.remember(BOOKMARK, Some(&altered));
    assert!(learner.at_stored_bookmark().view().solved);
}

#[test]
fn an_edited_task_starts_afresh_and_a_removed_lesson_leaves_the_home_screen() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("club.toml");
    let catalog = || Catalog::new(Some(folder.path().into()));
    std::fs::write(&path, LESSON).unwrap();
    let mut learner = Learner::on(|cx| {
        cx.catalog = catalog();
        lesson::open_named("own/club", cx).unwrap()
    });
    learner.types_and_restarts(&["b2c3", "b2b7"]);
    let mut after_writing = |text: Option<String>| {
        match text {
            Some(text) => std::fs::write(&path, text).unwrap(),
            None => std::fs::remove_file(&path).unwrap(),
        }
        learner.app.set_catalog(catalog());
        learner.at_stored_bookmark().view()
    };
    assert!(after_writing(Some(LESSON.replace("Go up", "Upwards"))).solved);
    let edited = after_writing(Some(LESSON.replace("b7", "b8")));
    assert!(edited.board.is_some() && !edited.solved && edited.misses == 0);
    assert!(
        after_writing(Some(LESSON.replace("\"up\"", "\"new\"")))
            .board
            .is_some()
    );
    let faulty = after_writing(Some("format = [".into()));
    assert_eq!(faulty.title.unwrap().id, "faulty-lesson-title");
    assert!(after_writing(None).banner);
}

fn learners_everywhere() -> Vec<Learner> {
    let after = |mut learner: Learner, lines: &[&str]| {
        for line in lines {
            learner.type_in(line);
        }
        learner
    };
    let mated = || after(in_game(two_players()), &FOOLS_MATE);
    let mut listing = mated();
    listing
        .app
        .reopen(|cx| Ok(finished_games::open(cx)))
        .unwrap();
    let mut practising = after(mated(), &["review", "home"]);
    let request =
        crate::app::practice::PracticeRequest::new(Topic::OwnMistakes, &mut practising.app.cx);
    practising
        .app
        .reopen(|cx| Ok(request.open(cx).unwrap()))
        .unwrap();
    let mut replaying = Learner::at_home();
    replaying.upload("games.pgn", GAMES);
    vec![
        after(in_lesson("rook"), &["b2c3", "hint", "b2b7", "menu"]),
        after(
            in_round(Topic::Card(Card::Skill(Skill::Coordinates)), 3),
            &["skip", "a1"],
        ),
        after(in_round(Topic::Placement, 0), &["skip", "a1"]),
        after(in_game(two_players()), &["e4", "new"]),
        after(in_game(two_players()), &["e4", "resign", "sheet"]),
        after(mated(), &["review", "1", "hint"]),
        after(listing, &["1", "2", "next"]),
        after(practising, &["hint"]),
        after(
            replaying,
            &["1", "next", "variation", "2", "explore", "d5", "edit"],
        ),
    ]
}

/// The JSON pointer of each value.
fn places(json: &Value, here: String, found: &mut Vec<String>) {
    match json {
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                places(item, format!("{here}/{index}"), found);
            }
        }
        Value::Object(fields) => {
            for (key, field) in fields {
                places(field, format!("{here}/{key}"), found);
            }
        }
        _ => {}
    }
    found.push(here);
}

fn alter(value: &mut Value, rng: &mut Rng) {
    match value {
        Value::Number(_) => {
            *value = json!(rng.choice([0, 1, 2, 9, 255, u32::MAX.into(), u64::MAX]))
        }
        Value::Bool(flag) => *flag = !*flag,
        Value::String(text) if !text.is_empty() => {
            let mut characters: Vec<char> = text.chars().collect();
            let index = rng.usize(..characters.len());
            characters[index] = rng
                .choice("0189abhkKQp/ ;".as_bytes())
                .copied()
                .unwrap()
                .into();
            *text = String::from_iter(characters);
        }
        Value::Array(items) if !items.is_empty() => match rng.u8(..3) {
            0 => drop(items.remove(rng.usize(..items.len()))),
            1 => items.extend(items.clone()),
            _ => rng.shuffle(items),
        },
        _ => *value = Value::Null,
    }
}

#[test]
fn an_altered_bookmark_opens_something_that_can_be_used() {
    let mut rng = Rng::with_seed(1);
    for mut learner in learners_everywhere() {
        let sound: Value = serde_json::from_str(&learner.bookmark()).unwrap();
        let mut pointers = Vec::new();
        places(&sound, String::new(), &mut pointers);
        for pointer in &pointers {
            let mut altered = sound.clone();
            alter(altered.pointer_mut(pointer).unwrap(), &mut rng);
            println!("{altered}");
            learner
                .app
                .cx
                .remember(BOOKMARK, Some(&altered.to_string()));
            let mut reopened = learner.at_stored_bookmark();
            for _ in 0..2 {
                reopened.settle();
                assert!(reopened.view().title.is_some());
                reopened.act(random_action(&reopened.view(), &mut rng));
            }
        }
    }
}
