//! What only the terminal can do: clicks, and time passing between them.

use std::time::Duration;

use super::*;
use crate::analysis::opponent;
use crate::app::view::{Action, View};
use crate::app::{App, Command, Now};
use crate::marks::Mark;
use crate::notation::read_fen;
use crate::rules::{Color, Square};
use crate::tutor::coach::Ending;
use crate::ui::plain::blocks;

struct TestGame {
    app: App,
    now: Now,
}

impl TestGame {
    fn new(options: GameOptions, fen: Option<&str>) -> TestGame {
        let mut cx = Context::for_test("en");
        // As on a machine so fast that the coach always answers within the frame.
        cx.front_end.wait_for_result = Duration::MAX;
        let screen = start(options, fen.map(|fen| read_fen(fen).unwrap()), &mut cx);
        let now = cx.now;
        TestGame {
            app: App::new(cx, screen),
            now,
        }
    }

    fn click(&mut self, squares: &str) {
        for name in squares.split(' ') {
            self.app
                .act(Action::Square(Square::from_name(name).unwrap()), self.now);
        }
    }

    fn type_in(&mut self, line: &str) {
        self.app.act(Action::Line(line.into()), self.now);
    }

    /// Ticks as a terminal does, whenever the view asks for it.
    fn wait(&mut self, seconds: u64) {
        let until = self.now.instant + Duration::from_secs(seconds);
        while self.now.instant < until {
            self.now.instant = self
                .app
                .view()
                .wake
                .map_or(until, |wake| until.min(self.now.instant + wake));
            self.app.act(Action::Tick, self.now);
        }
    }

    fn let_think(&mut self) {
        while self.app.view().busy {
            self.now.instant += Duration::from_secs(1);
            std::thread::yield_now();
            self.app.act(Action::Tick, self.now);
        }
    }

    #[track_caller]
    fn shows(&self, words: &str) {
        let View {
            status, feedback, ..
        } = self.app.view();
        let panel = blocks(&[status, feedback].concat(), self.app.text()).join("\n");
        assert!(panel.contains(words), "no {words:?} in:\n{panel}");
    }
}

fn two_players(club: bool, clock: &str) -> GameOptions {
    GameOptions {
        level: None,
        club,
        clock: TimeControl::read(clock),
        ..GameOptions::default()
    }
}

#[test]
fn a_clicked_piece_must_move_under_club_rules_only() {
    let mut club = TestGame::new(two_players(true, ""), None);
    club.click("a1 g1 e2 e4");
    club.shows("You touched your knight on g1");
    club.shows("4.3.1");
    club.type_in("claim");
    club.shows("9.4");
    club.click("g1 f3");
    club.shows("1.  Nf3");

    let mut casual = TestGame::new(two_players(false, ""), None);
    casual.click("g1 e2 e4");
    casual.shows("1.  e4");
}

#[test]
fn a_click_on_a_piece_declines_an_offer() {
    let mut test = TestGame::new(two_players(false, ""), None);
    test.click("e2 e4 e7 e5");
    test.type_in("offer");
    test.click("g1 f3 d5");
    assert!(test.app.view().offers(Command::Accept));
    test.click("g8");
    test.shows("Black has touched a piece");
    assert!(!test.app.view().offers(Command::Accept));
}

#[test]
fn the_rook_touched_first_may_not_castle() {
    let mut club = TestGame::new(two_players(true, ""), Some("4k3/8/8/8/8/8/8/4K2R w K"));
    club.click("h1 e1 g1");
    club.shows("Not allowed");
    club.shows("4.4.2");
}

#[test]
fn the_clock_runs_for_the_side_to_move_and_adds_the_increment() {
    let mut test = TestGame::new(two_players(false, "1+5"), None);
    test.wait(20);
    test.click("e2 e4");
    test.wait(59);
    test.shows("0:01 Black to move\n0:45 White");
    test.wait(1);
    test.shows("White wins, 1-0\nBlack has run out of time.\nLaws of Chess, 6.9");
    assert_eq!(test.app.view().wake, None);
}

#[test]
fn the_clock_stands_while_the_help_is_read() {
    let mut test = TestGame::new(two_players(false, "1"), None);
    test.app.act(Action::Command(Command::Help), test.now);
    test.wait(300);
    test.app.act(Action::Command(Command::Close), test.now);
    test.wait(3);
    test.shows("0:58 White to move");
}

#[test]
fn running_out_of_time_against_a_lone_king_is_a_draw() {
    let mut test = TestGame::new(two_players(true, "0:05"), Some("4k3/8/8/8/8/8/8/Q3K3 w"));
    test.wait(5);
    test.shows("A draw, ½-½\nWhite has run out of time. But Black could never give checkmate");
}

#[test]
fn a_move_typed_while_the_opponent_thinks_is_not_lost() {
    let mut test = TestGame::new(
        GameOptions {
            seed: 1,
            quiet: true,
            ..GameOptions::default()
        },
        None,
    );
    test.type_in("Nf3");
    assert!(test.app.view().busy);
    test.type_in("Nc3");
    test.let_think();
    test.shows("2.  Nc3");
}

#[test]
fn taking_back_while_the_opponent_thinks_drops_its_move() {
    let mut test = TestGame::new(GameOptions::default(), None);
    test.type_in("e4");
    test.type_in("undo");
    test.let_think();
    assert_eq!(
        test.app.view().board.unwrap().board,
        *Position::initial().board()
    );
}

#[test]
fn a_pawn_is_promoted_from_the_picker() {
    let mut test = TestGame::new(two_players(false, ""), Some("8/P6p/7k/8/8/8/8/K7 w"));
    test.click("a7 a8");
    test.app.act(Action::Choose(1), test.now);
    test.shows("a8=R");
}

#[test]
fn a_command_is_answered_while_the_picker_is_open() {
    let mut test = TestGame::new(two_players(false, ""), Some("8/P6p/7k/8/8/8/8/K7 w"));
    test.click("a7 a8");
    test.type_in("hint");
    test.let_think();
    test.shows("Hint:");
}

#[test]
fn the_next_game_is_offered_with_the_same_clock() {
    let mut test = TestGame::new(two_players(false, "0:30+2"), None);
    test.type_in("new");
    let clock = test.app.view().items.pop().unwrap().detail.unwrap();
    assert_eq!(test.app.text().say(&clock), "0:30+2");
}

#[test]
fn only_the_opponents_mating_piece_is_marked_as_a_culprit() {
    let queen = Square::from_name("g7").unwrap();
    let marked = |test: &TestGame, mark| test.app.view().board.unwrap().marks.squares_with(mark);
    let fen = Some("7k/8/5K2/8/8/8/8/6Q1 w");

    let mut won = TestGame::new(GameOptions::default(), fen);
    won.click("g1 g7");
    assert!(marked(&won, Mark::Found).contains(queen));
    assert!(marked(&won, Mark::Culprit).is_empty());

    let as_black = GameOptions {
        side: Color::Black,
        level: Some(opponent::LEVELS),
        seed: 1,
        ..GameOptions::default()
    };
    let mut lost = TestGame::new(as_black, fen);
    lost.let_think();
    assert!(marked(&lost, Mark::Culprit).contains(queen));
}

#[test]
fn the_piece_can_win_each_mini_game() {
    for mini in [MiniGame::Bishop, MiniGame::Rook, MiniGame::Queen] {
        let mut game = Game::new(
            GameOptions {
                mini: Some(mini),
                ..GameOptions::default()
            }
            .start(),
        );
        let ending = loop {
            let level = if game.position().turn() == Color::White {
                4
            } else {
                2
            };
            match Ending::of(&game) {
                Some(ending) => break ending,
                None => game.push(opponent::choose(&game, level, 1).unwrap()),
            }
        };
        assert_eq!(
            ending.winner(game.position()),
            Some(Color::White),
            "{mini:?}"
        );
    }
}

#[test]
fn a_front_end_without_files_is_offered_no_saving() {
    let game = |cx: &mut Context| start(GameOptions::default(), None, cx);
    for open in [game, crate::app::free_board::open] {
        for has_files in [true, false] {
            let mut cx = Context::for_test("en");
            if !has_files {
                cx.front_end.files = None;
            }
            let screen = open(&mut cx);
            let view = App::new(cx, screen).view();
            assert_eq!(view.offered().any(Command::saves_a_file), has_files);
        }
    }
}

/// The coach never answers within the frame.
fn with_slow_coach(fen: &str) -> TestGame {
    let mut cx = Context::for_test("en");
    cx.front_end.wait_for_result = Duration::ZERO;
    let screen = start(two_players(false, ""), read_fen(fen).ok(), &mut cx);
    let now = cx.now;
    TestGame {
        app: App::new(cx, screen),
        now,
    }
}

const QUEENS: &str = "qqqqkqqq/qq4qq/8/8/8/8/QQ4QQ/QQQQKQQQ w";

#[test]
fn a_command_does_not_wait_for_the_coach_on_a_board_full_of_queens() {
    let after_move = |_| {
        let mut test = with_slow_coach(QUEENS);
        test.type_in("a2a3");
        test
    };
    // On a crowded machine the coach may finish before this thread runs again.
    let mut tries = (0..10).map(after_move);
    let mut test = tries.find(|test| test.app.view().busy).unwrap();
    test.type_in("resign");
    test.shows("Black resigns");
    test.shows("Qaa3");
}

#[test]
fn moves_made_while_the_coach_thinks_are_kept_unless_it_warns() {
    let mut test = with_slow_coach("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq");
    test.click("f2 f3 e7 e5 g2 g4 a7 a6");
    test.let_think();
    test.shows("1.  f3  e5");
    test.shows("Are you sure?");
}
