//! What only the terminal can do: clicks, and time passing between them.

use std::time::Duration;

use super::*;
use crate::analysis::opponent;
use crate::app::view::{Action, View};
use crate::app::{App, Command, Now};
use crate::notation::read_fen;
use crate::rules::{Color, Square};
use crate::tutor::coach::Ending;
use crate::ui::plain::blocks;

struct Sitting {
    app: App,
    now: Now,
}

impl Sitting {
    fn new(terms: GameOptions, fen: Option<&str>) -> Sitting {
        let mut cx = Context::for_test("en");
        let (screen, now) = (
            start(terms, fen.map(|fen| read_fen(fen).unwrap()), &mut cx),
            cx.now,
        );
        Sitting {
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
    let mut club = Sitting::new(two_players(true, ""), None);
    club.click("a1 g1 e2 e4");
    club.shows("You touched your knight on g1");
    club.shows("4.3.1");
    club.type_in("claim");
    club.shows("9.4");
    club.click("g1 f3");
    club.shows("1.  Nf3");

    let mut casual = Sitting::new(two_players(false, ""), None);
    casual.click("g1 e2 e4");
    casual.shows("1.  e4");
}

#[test]
fn the_rook_touched_first_may_not_castle() {
    let mut club = Sitting::new(two_players(true, ""), Some("4k3/8/8/8/8/8/8/4K2R w K"));
    club.click("h1 e1 g1");
    club.shows("Not allowed");
    club.shows("4.4.2");
}

#[test]
fn the_clock_runs_for_the_side_to_move_and_adds_the_increment() {
    let mut sitting = Sitting::new(two_players(false, "1+5"), None);
    sitting.wait(20);
    sitting.click("e2 e4");
    sitting.wait(59);
    sitting.shows("0:01 Black to move\n0:45 White");
    sitting.wait(1);
    sitting.shows("White wins, 1-0\nBlack has run out of time.\nLaws of Chess, 6.9");
    assert_eq!(sitting.app.view().wake, None);
}

#[test]
fn the_clock_stands_while_the_help_is_read() {
    let mut sitting = Sitting::new(two_players(false, "1"), None);
    sitting.app.act(Action::Command(Command::Help), sitting.now);
    sitting.wait(300);
    sitting
        .app
        .act(Action::Command(Command::Close), sitting.now);
    sitting.wait(3);
    sitting.shows("0:58 White to move");
}

#[test]
fn running_out_of_time_against_a_lone_king_is_a_draw() {
    let mut sitting = Sitting::new(two_players(true, "0:05"), Some("4k3/8/8/8/8/8/8/Q3K3 w"));
    sitting.wait(5);
    sitting.shows("A draw, ½-½\nWhite has run out of time. But Black could never give checkmate");
}

#[test]
fn a_move_typed_while_the_opponent_thinks_is_not_lost() {
    let mut sitting = Sitting::new(
        GameOptions {
            seed: 1,
            quiet: true,
            ..GameOptions::default()
        },
        None,
    );
    sitting.type_in("Nf3");
    assert!(sitting.app.view().busy);
    sitting.type_in("Nc3");
    sitting.let_think();
    sitting.shows("2.  Nc3");
}

#[test]
fn taking_back_while_the_opponent_thinks_drops_its_move() {
    let mut sitting = Sitting::new(GameOptions::default(), None);
    sitting.type_in("e4");
    sitting.type_in("undo");
    sitting.let_think();
    assert_eq!(
        sitting.app.view().board.unwrap().board,
        *Position::initial().board()
    );
}

#[test]
fn a_pawn_is_promoted_from_the_picker() {
    let mut sitting = Sitting::new(two_players(false, ""), Some("8/P6p/7k/8/8/8/8/K7 w"));
    sitting.click("a7 a8");
    sitting.app.act(Action::Choose(1), sitting.now);
    sitting.shows("a8=R");
}

#[test]
fn a_command_is_answered_while_the_picker_is_open() {
    let mut sitting = Sitting::new(two_players(false, ""), Some("8/P6p/7k/8/8/8/8/K7 w"));
    sitting.click("a7 a8");
    sitting.type_in("hint");
    sitting.let_think();
    sitting.shows("A good move here");
}

#[test]
fn the_next_game_is_offered_with_the_same_clock() {
    let mut sitting = Sitting::new(two_players(false, "0:30+2"), None);
    sitting.type_in("new");
    let clock = sitting.app.view().items.pop().unwrap().detail.unwrap();
    assert_eq!(sitting.app.text().say(&clock), "0:30+2");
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
