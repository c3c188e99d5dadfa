//! Files that come as bytes.

use fastrand::Rng;

use super::screens::in_lesson;
use super::walk::random_action;
use super::*;
use crate::app::MAX_UPLOAD_BYTES;
use crate::progress::UPLOAD;

pub(super) const GAMES: &str = "[White \"Väinö\"]\n\n1. e4 (1. d4 d5) (1. c4 e5 (1... c5)) e5 *\n\n\
    [White \"Aino\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n";
pub(super) const LESSON: &str = "format = 1\ntitle = \"Väinö's rook\"\n\n[[step]]\nid = \"up\"\n\
    say = \"Go up\"\nwhite = \"Rb2\"\nopponent = \"still\"\ngoal = { visit = [\"b7\"] }\n";
const POSITION: &str = "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1\n";

fn ways_of_saving(text: &str) -> [Vec<u8>; 4] {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [
        text.into(),
        encoding_rs::WINDOWS_1252.encode(text).0.into_owned(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.into(),
    ]
}

fn export_of_a_solved_step() -> String {
    let mut other = in_lesson("rook");
    other.type_in("b2b7");
    let cx = &other.app.cx;
    cx.store.rename_profile(cx.profile.id, "Aino").unwrap();
    other.progress()
}

#[test]
fn each_kind_of_file_opens_however_it_was_saved_and_comes_back() {
    for (name, text, lines) in [
        (
            "games.PGN",
            GAMES,
            &["1", "next", "variation", "2", "last", "variation"][..],
        ),
        ("C:\\club\\rook.toml", LESSON, &["b2c3", "b2b7", "next"]),
        ("../mate.fen", POSITION, &["O-O-O"]),
    ] {
        let mut views = Vec::new();
        for bytes in ways_of_saving(text) {
            let mut learner = Learner::at_home();
            learner.upload(name, bytes);
            assert_eq!(learner.app.layers.len(), 2, "{}", learner.feedback());
            views.push(learner.view());
            learner.comes_back_the_same();
            learner.types_and_restarts(lines);
            assert_same(&views[0], &views[views.len() - 1]);
        }
    }
}

#[test]
fn an_uploaded_game_can_be_reviewed() {
    let mut learner = Learner::at_home();
    learner.upload("games.pgn", GAMES);
    learner.types_and_restarts(&["2", "last", "review", "1", "show"]);
    assert_eq!(learner.view().title.unwrap().id, "review-moment-title");
    learner.upload("one.pgn", "1. e4 e5 *");
    assert_eq!(learner.app.layers.len(), 2);
    learner.types_and_restarts(&["next", "review"]);
}

#[test]
fn the_last_game_of_the_largest_upload_comes_back() {
    let game = "[White \"A\"]\n\n1. e4 e5 *\n\n";
    let count = MAX_UPLOAD_BYTES / game.len();
    let mut learner = Learner::at_home();
    learner.upload("many.pgn", game.repeat(count));
    learner.types_and_restarts(&[&count.to_string(), "games"]);
    assert!(!learner.view().offers(Command::Later));
}

#[test]
fn a_faulty_file_is_named_with_its_fault_and_changes_nothing() {
    let png = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".to_vec();
    for (name, bytes, told) in [
        ("photo.png", png.clone(), "must end in .pgn, .toml"),
        ("photo.toml", png.clone(), "text"),
        ("photo.pgn", png, "text"),
        ("big.pgn", vec![b' '; MAX_UPLOAD_BYTES + 1], "1024 kB"),
        ("big.toml", vec![b' '; MAX_UPLOAD_BYTES], "512 kB"),
        ("empty.pgn", Vec::new(), "no games"),
        ("empty.fen", Vec::new(), "no position"),
        ("short.epd", "8/8/8 w".into(), "3"),
        ("typo.toml", LESSON.replace("goal", "gaol").into(), "gaol"),
        ("other.json", "{}".into(), "profile"),
    ] {
        let mut learner = Learner::at_home();
        learner.upload("games.pgn", GAMES);
        let before = (
            learner.bookmark(),
            learner.progress(),
            learner.app.cx.setting(UPLOAD),
        );
        learner.upload(name, bytes);
        let said = learner.feedback().replace("1,024", "1024");
        assert!(said.contains(name) && said.contains(told), "{said}");
        let after = (
            learner.bookmark(),
            learner.progress(),
            learner.app.cx.setting(UPLOAD),
        );
        assert_eq!(before, after);
    }
}

#[test]
fn of_several_positions_the_first_opens_with_a_warning() {
    let mut learner = Learner::at_home();
    learner.upload("two.epd", format!("# Mates\n\n{POSITION}{POSITION}"));
    assert!(learner.view().board.is_some());
    assert!(learner.feedback().contains("more than one line"));
}

#[test]
fn a_name_is_never_read_as_a_path() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("club.toml");
    std::fs::write(&path, LESSON.replace("Väinö's rook", "On the disk")).unwrap();
    let mut learner = Learner::at_home();
    learner.upload(path.to_str().unwrap(), LESSON);
    learner.comes_back_the_same();
    assert_eq!(learner.title(), "Väinö's rook");
    assert!(!learner.progress().contains(folder.path().to_str().unwrap()));
}

#[test]
fn an_export_is_merged_into_the_learner_who_uploads_it() {
    let export = export_of_a_solved_step().replace(
        r#""settings":{"#,
        r#""settings":{"alias:eero":"Eero","lesson-file":"x","bookmark":"x","upload":"x","#,
    );
    let mut learner = Learner::at_home();
    let store = learner.app.cx.store.clone();
    let namesake = store.create_profile("Aino").unwrap();
    for _ in 0..2 {
        learner.upload("aino.json", export.clone());
        assert_eq!(learner.attempts(), 1, "{}", learner.feedback());
    }
    assert!(learner.feedback().contains("aino.json"));
    assert_eq!(store.profiles().len(), 2);
    assert!(store.whole_log(namesake.id).is_empty());
    for key in ["alias:eero", "lesson-file", BOOKMARK, UPLOAD] {
        assert_eq!(learner.app.cx.setting(key), None);
    }
}

#[test]
fn the_bookmark_and_the_upload_are_neither_exported_nor_joined() {
    let mut learner = Learner::at_home();
    learner.upload("games.pgn", GAMES);
    learner.app.save_bookmark();
    let export = learner.progress();
    assert!(
        !export.contains(BOOKMARK) && !export.contains(UPLOAD),
        "{export}"
    );
    let cx = &learner.app.cx;
    let other = cx.store.create_profile("Eero").unwrap();
    cx.store.join_profile(&cx.profile, &other).unwrap();
    assert_eq!(
        cx.store.settings(other.id, [BOOKMARK, UPLOAD]),
        [None, None]
    );
}

#[test]
fn an_altered_upload_opens_or_is_refused_in_words() {
    let mut rng = Rng::with_seed(1);
    let export = export_of_a_solved_step();
    for (name, text) in [
        ("a.pgn", GAMES),
        ("a.toml", LESSON),
        ("a.fen", POSITION),
        ("a.json", &export),
    ] {
        for _ in 0..80 {
            let mut bytes = rng.choice(ways_of_saving(text)).unwrap();
            for _ in 0..rng.u8(1..4) {
                let index = rng.usize(..bytes.len());
                match rng.u8(..4) {
                    0 => bytes[index] = rng.u8(..),
                    1 => bytes[index] = bytes[rng.usize(..bytes.len())],
                    2 => bytes.insert(index, bytes[index]),
                    _ => bytes.truncate(index + 1),
                }
            }
            println!("{bytes:?}");
            let mut learner = Learner::at_home();
            learner.upload(name, bytes);
            let said = learner.feedback().replace('\n', " ");
            assert!(
                learner.app.layers.len() == 2 || said.contains(name),
                "{said}"
            );
            assert!(!said.contains(char::is_control), "{said:?}");
            learner.act(random_action(&learner.view(), &mut rng));
            learner.restart();
        }
    }
}
