//! Types back, in each language, the moves, options and buttons that the tutor prints.

use std::rc::Rc;

use super::typed_choice::choice_named;
use super::{Action, App, Command, Now, Route, View};
use crate::lesson::Catalog;
use crate::notation::read_fen;
use crate::phrase::Phrase;
use crate::rules::{Attempt, Game, Square};
use crate::text::{Locales, Translator};
use crate::tutor::{explain, read_attempt};

const LANGUAGES: [&str; 4] = ["en", "fi", "eo", "th"];

/// Castling, en passant and promotions for either side, and pieces that share their targets.
const BOARDS: [&str; 3] = [
    "r3k2r/1P4P1/8/2PpP3/1b6/2n5/1P1B2p1/R3K2R w KQkq d6 0 1",
    "r3k2r/1p1b2P1/2N5/1B6/2pPp3/8/1p4p1/R3K2R b KQkq d3 0 1",
    "k7/8/2N1N3/1q3q2/2N1N3/1q6/7K/3R2R1 w - - 0 1",
];

/// The boards, and a position from a few random moves after each.
fn games() -> Vec<Game> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut games = Vec::new();
    for fen in BOARDS {
        let mut game = Game::new(read_fen(fen).unwrap());
        games.push(game.clone());
        for _ in 0..5 {
            if let Some(mv) = random.choice(game.position().legal_moves()) {
                game.push(mv);
            }
        }
        games.push(game);
    }
    games
}

fn assert_sentences_are_read(text: &Translator) {
    for game in games() {
        for mv in game.position().legal_moves() {
            for phrases in explain::ways_to_tell(game.position(), mv) {
                let sentence = text.paragraph(&phrases);
                match read_attempt(&game, &sentence, text) {
                    Ok(attempt) => assert_eq!(game.referee(attempt), Ok(mv), "{sentence}"),
                    // Some replies do not say which of two rooks would move.
                    Err(unread) => assert!(
                        phrases[0].id.starts_with("reply-") && unread.candidates.contains(&mv),
                        "{sentence}"
                    ),
                }
            }
        }
    }
}

/// No legal move has these sentences, so only the grammar can read them.
fn assert_illegal_moves_are_read(text: &Translator) {
    let mut random = fastrand::Rng::with_seed(2);
    for game in games() {
        for from in game.position().board().side(game.position().turn()).iter() {
            let attempt = Attempt::Step {
                from,
                to: Square::from_index(random.usize(..64)),
                promotion: None,
            };
            let words = text.say(&explain::move_label(game.position(), attempt));
            let read = read_attempt(&game, &words, text).ok();
            assert_eq!(read, Some(attempt), "{words}");
        }
    }
}

#[test]
fn every_move_sentence_can_be_typed_back() {
    for language in LANGUAGES {
        let text = Translator::builtin(language);
        assert_sentences_are_read(&text);
        assert_illegal_moves_are_read(&text);
    }
}

#[test]
fn the_grammar_reads_a_sentence_that_is_not_word_for_word_the_tutors() {
    for language in LANGUAGES {
        let text = Translator::builtin(language);
        let check = text.say(&Phrase::named("term-check".into()));
        for game in games() {
            for mv in game.position().legal_moves() {
                let told = text.paragraph(&explain::describe_move(game.position(), mv));
                let sentence = format!("{told} {check}");
                let read = read_attempt(&game, &sentence, &text).ok();
                assert_eq!(read.map(|it| game.referee(it)), Some(Ok(mv)), "{sentence}");
            }
        }
    }
}

#[test]
fn a_translation_with_no_lists_of_words_is_understood() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("es")).unwrap();
    let messages = "piece-king = rey\npiece-queen = dama\npiece-rook = torre\n\
        piece-bishop = alfil\npiece-knight = caballo\npiece-pawn = peón\n\
        move-goes = A { $to } va desde { $from } el { PIECE($piece) }.\n\
        asked-move = { PIECE($piece) } desde { $from } a { $to }\n";
    std::fs::write(folder.path().join("es/moves.ftl"), messages).unwrap();
    let text = Locales::with_folder(folder.path()).text("es", None);
    assert_sentences_are_read(&text);
    assert_illegal_moves_are_read(&text);
    let game = Game::new(crate::rules::Position::initial());
    let read = read_attempt(&game, "el caballo a f3", &text).ok().unwrap();
    assert_eq!(game.referee(read).unwrap().to_string(), "g1f3");
}

fn assert_labels_are_read(view: &View, texts: &[Translator]) {
    if view.typing.is_verbatim() {
        return;
    }
    for text in texts {
        let labels: Vec<String> = view.items.iter().map(|it| text.say(&it.label)).collect();
        for (index, label) in labels.iter().enumerate() {
            // A label that is shared, or is itself a number, needs its item's number before it.
            let is_shared = labels.iter().filter(|&other| other == label).count() > 1;
            let line = if is_shared || label.parse::<usize>().is_ok() {
                format!("{}. {label}", index + 1)
            } else {
                label.clone()
            };
            let chosen = choice_named(view, &line, text, false);
            assert_eq!(chosen, Some(Action::Choose(index)), "{line} in {labels:?}");
        }
        for command in view.offered() {
            let label = text.say(&command.label());
            match choice_named(view, &label, text, false) {
                Some(Action::Command(named)) => assert_eq!(named.id(), command.id(), "{label}"),
                // The home screen has the settings both as an item and as a command.
                Some(Action::Choose(index)) => {
                    assert_eq!(labels[index].to_lowercase(), label.to_lowercase())
                }
                other => panic!("{label} is read as {other:?}"),
            }
        }
    }
}

#[test]
fn every_option_of_the_course_can_be_typed_back() {
    let texts = LANGUAGES.map(Translator::builtin);
    let catalog = Catalog::new(None);
    let mut questions = 0;
    for entry in catalog.course() {
        let lesson = Rc::new(entry.load().ok().unwrap());
        let route = Route::Lesson {
            lesson: Rc::clone(&lesson),
            step: Some(0),
        };
        let mut app = App::for_test("en", route);
        for _ in &lesson.steps {
            let view = app.view();
            if !view.items.is_empty() {
                questions += 1;
                assert_labels_are_read(&view, &texts);
                // "No" leads on to the reasons, if the question has any.
                app.act(Action::Choose(1), Now::read());
                assert_labels_are_read(&app.view(), &texts);
            }
            let skips = app.view().offers(Command::Skip);
            let onward = if skips {
                Command::Skip
            } else {
                Command::Continue
            };
            app.act(Action::Command(onward), Now::read());
        }
    }
    assert!(questions > 50, "{questions}");
}

#[test]
fn every_button_on_a_random_walk_can_be_typed_back() {
    let texts = LANGUAGES.map(Translator::builtin);
    let mut random = fastrand::Rng::with_seed(3);
    let mut app = App::for_test("en", Route::Home);
    for start in 0..app.view().items.len() {
        app = App::for_test("en", Route::Home);
        app.act(Action::Choose(start), Now::read());
        for _ in 0..12 {
            let view = app.view();
            assert_labels_are_read(&view, &texts);
            let commands = view
                .offered()
                .filter(|&command| !command.saves_a_file() && command != Command::Quit);
            let mut actions: Vec<Action> = commands.map(Action::Command).collect();
            actions.extend((0..view.items.len()).map(Action::Choose));
            if let Some(action) = random.choice(actions) {
                app.act(action, Now::read());
            }
        }
    }
}
