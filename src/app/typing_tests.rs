//! Types back, in each language, the moves, options and buttons that the tutor prints.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::typed_choice::choice_named;
use super::{Action, App, Command, Now, Route, View};
use crate::lesson::Catalog;
use crate::notation::{Alphabet, read_fen, read_move};
use crate::phrase::Phrase;
use crate::rules::{Attempt, Game, Move, Square};
use crate::text::{Locales, Translator};
use crate::tutor::coach::{self, Viewpoint, WinningLine};
use crate::tutor::{explain, read_attempt, read_typed_move};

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

/// Winning lines which, between them, need every sentence that the coach has for a move.
const TACTICS: [(&str, &str); 13] = [
    ("r3k3/7p/8/3N4/8/8/7P/6K1 w", "Nc7 Kd7 Nxa8"),
    ("3r3k/5ppp/8/4N3/8/7P/5PP1/4R1K1 w", "Nxf7 Kg8 Nxd8"),
    ("4k3/7p/8/4q3/8/8/5K1P/R7 w", "Re1 Kd7 Rxe5"),
    ("4k3/pp4pp/3p4/4n3/8/8/PP3PPP/4R1K1 w", "f4 Kd7 fxe5"),
    ("4q3/8/8/4k3/8/8/5K2/R7 w", "Re1 Kd4 Rxe8"),
    ("4k3/1q6/8/8/4N3/8/8/4R1K1 w", "Nc5 Kf7 Nxb7"),
    ("k7/8/8/8/8/1P6/b1P5/2K5 w", "Kb2 Kb7 Kxa2"),
    ("6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8"),
    ("7k/8/8/8/8/8/R7/1R2K3 w", "Ra7 Kg8 Rb8"),
    ("4k3/8/8/3r4/8/2N5/8/4K3 w", "Nxd5"),
    ("7k/8/1P6/8/8/8/8/K7 w", "b7 Kg7 b8=Q"),
    ("3k4/8/8/8/8/8/1r6/R3K3 w Q", "O-O-O Ke7 Kxb2"),
    ("5rk1/4qppp/8/6N1/8/8/5PPP/3Q2K1 w", "Qh5 Qxg5 Qxg5"),
];

/// The ids of the sentences that were typed back.
fn assert_tactics_are_read(text: &Translator) -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    for (fen, movetext) in TACTICS {
        let mut game = Game::new(read_fen(fen).unwrap());
        let mut plies = Vec::new();
        for word in movetext.split(' ') {
            let attempt = read_move(&game, word, Alphabet::English).unwrap();
            let mv = game.referee(attempt).expect(movetext);
            plies.push((game.clone(), mv));
            game.push(mv);
        }
        let start = game.start();
        let moves: Vec<Move> = plies.iter().map(|&(_, mv)| mv).collect();
        for viewpoint in [Viewpoint::Loser, Viewpoint::Winner] {
            let told = WinningLine::new(start, &moves, start.board(), viewpoint).explain();
            for phrase in told.lines.iter().filter(|phrase| tells_a_move(phrase)) {
                let sentence = text.say(phrase);
                let is_read =
                    |(before, mv): &(Game, Move)| is_read_as(before, &sentence, text, *mv);
                assert!(plies.iter().any(is_read), "{sentence}");
                ids.insert(phrase.id.to_string());
            }
        }
    }
    ids
}

fn tells_a_move(phrase: &Phrase) -> bool {
    let names_mover = |name: &str| matches!(name, "action" | "mover" | "from");
    phrase.args.iter().any(|(name, _)| names_mover(name))
}

fn is_read_as(game: &Game, sentence: &str, text: &Translator, mv: Move) -> bool {
    match read_attempt(game, sentence, text) {
        Ok(attempt) => game.referee(attempt) == Ok(mv),
        Err(_) => false,
    }
}

#[test]
fn every_sentence_of_the_coach_about_a_move_can_be_typed_back() {
    let mut expected = vec![
        "coach-hanging",
        "coach-allows-mate",
        "tactic-reply",
        "tactic-mating-move",
    ];
    let messages = include_str!("../../locales/en/tactics.ftl").lines();
    for (id, words) in messages.filter_map(|line| line.split_once(" = ")) {
        if words.contains("$action") {
            expected.push(id);
        }
    }
    for language in LANGUAGES {
        let text = Translator::builtin(language);
        let ids = assert_tactics_are_read(&text);
        for id in &expected {
            assert!(ids.contains(*id), "no line needs {id}: {ids:?}");
        }
        for game in games() {
            for mv in game.position().legal_moves() {
                if let Some(chance) = coach::chance_to_play(game.position(), mv) {
                    let sentence = text.paragraph(&chance.lines);
                    assert!(is_read_as(&game, &sentence, &text, mv), "{sentence}");
                }
            }
        }
    }
}

/// Drops, repeats or replaces a few words and characters.
fn mangled(sentence: &str, other: &str, random: &mut fastrand::Rng) -> String {
    let mut words: Vec<String> = sentence.split(' ').map(String::from).collect();
    for _ in 0..random.usize(1..4) {
        let at = random.usize(..words.len());
        let stranger = random.choice(Vec::from_iter(other.split(' '))).unwrap();
        let mut letters: Vec<char> = words[at].chars().collect();
        let place = random.usize(..=letters.len());
        match random.u8(..5) {
            0 => letters.truncate(place),
            1 => letters.clear(),
            2 => letters = stranger.chars().collect(),
            3 => letters.extend(format!(" {stranger}").chars()),
            _ => {
                let odd = Vec::from_iter("ax8B=§ĉำ\u{e4d}\u{302}\u{1b}\u{fde0}ß→".chars());
                letters.insert(place, random.choice(odd).unwrap());
            }
        }
        words[at] = String::from_iter(letters);
    }
    words.join(" ")
}

#[test]
fn a_mangled_sentence_is_refused_in_words_or_read_as_a_move_that_it_names() {
    let mut random = fastrand::Rng::with_seed(4);
    let (mut read, mut refused) = (0, 0);
    for text in LANGUAGES.map(Translator::builtin) {
        for game in games() {
            let mut sentences = Vec::new();
            for mv in game.position().legal_moves() {
                let ways = explain::ways_to_tell(game.position(), mv);
                sentences.push(text.paragraph(&random.choice(ways).unwrap()));
            }
            for sentence in &sentences {
                let other = random.choice(&sentences).unwrap();
                let line = mangled(sentence, other, &mut random);
                match read_typed_move(&game, &line, &text) {
                    Ok(attempt) => {
                        read += 1;
                        if let Ok(mv) = game.referee(attempt) {
                            assert_no_square_is_ignored(&line, mv);
                        }
                    }
                    Err(why) => {
                        refused += 1;
                        let said = text.paragraph(&why.lines);
                        assert!(
                            !said.is_empty() && !said.contains(char::is_control),
                            "{line:?}"
                        );
                    }
                }
            }
        }
    }
    assert!(
        read > 100 && refused > 100,
        "{read} read, {refused} refused"
    );
}

fn assert_no_square_is_ignored(line: &str, mv: Move) {
    let touched = [Some(mv.from()), Some(mv.to()), mv.capture_square()];
    for square in line.split([' ', '.', ',']).filter_map(Square::from_name) {
        // Castling may name its rook's squares too.
        let is_castling_rank = mv.castle().is_some() && square.rank() == mv.to().rank();
        assert!(
            touched.contains(&Some(square)) || is_castling_rank,
            "{line:?} is read as {mv}"
        );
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
    assert_tactics_are_read(&text);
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
