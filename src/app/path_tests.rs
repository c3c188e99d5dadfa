//! The path through the course, taken from the home screen as a learner takes it.

use super::{Action, App, Command, Now, Route, View};
use crate::analysis::Budget;
use crate::lesson::Catalog;
use crate::rules::Square;
use crate::tutor;

/// A learner with a mouse, whose every click is counted.
struct MouseUser {
    app: App,
    clicks: usize,
}

impl MouseUser {
    fn at_home() -> MouseUser {
        MouseUser {
            app: App::for_test("en", Route::Home),
            // The language has been chosen.
            clicks: 1,
        }
    }

    fn click(&mut self, action: Action) {
        self.clicks += 1;
        self.app.act(action, Now::read());
    }

    fn view(&self) -> View {
        self.app.view()
    }

    fn title(&self) -> String {
        self.app.text().say(&self.view().title.unwrap())
    }

    /// What the item under the cursor leads to.
    fn suggestion(&self) -> String {
        let view = self.view();
        let detail = view.items[view.focus].detail.as_ref();
        self.app.text().say(detail.unwrap())
    }

    fn follow_suggestion(&mut self) {
        self.click(Action::Choose(self.view().focus));
    }

    /// An answer is an option's number, or the names of squares.
    fn click_answer(&mut self, line: &str) {
        if let Ok(number) = line.parse::<usize>() {
            return self.click(Action::Choose(number - 1));
        }
        let names = line.replace(' ', "");
        for start in (0..names.len()).step_by(2) {
            let square = Square::from_name(&names[start..start + 2]).unwrap();
            self.click(Action::Square(square));
        }
    }

    fn solve_lesson(&mut self, id: &str) {
        let lesson = Catalog::new(None).find(id).unwrap().load().unwrap();
        assert_eq!(self.view().title, Some(lesson.title));
        for step in &lesson.steps {
            for line in tutor::answer(step, &Budget::unlimited()).unwrap() {
                self.click_answer(&line);
            }
            assert_eq!(self.view().solved, step.is_task(), "{id} {}", step.id);
            self.click(Action::Command(Command::Continue));
        }
    }

    fn go_to_first_game(&mut self) {
        self.follow_suggestion();
        for id in ["rook", "bishop"] {
            self.solve_lesson(id);
            self.follow_suggestion();
        }
    }

    fn type_in(&mut self, line: &str) {
        self.app.act(Action::Line(line.into()), Now::read());
    }
}

#[test]
fn the_first_game_is_at_most_120_clicks_from_the_first_run() {
    let mut user = MouseUser::at_home();
    user.go_to_first_game();
    assert_eq!(user.title(), "Capture race");
    assert!(user.view().offers(Command::Resign));
    println!("{} clicks", user.clicks);
    assert!(user.clicks <= 120, "{}", user.clicks);
}

#[test]
fn a_game_that_was_left_is_resumed_and_its_end_leads_to_the_next_lesson() {
    let mut user = MouseUser::at_home();
    user.go_to_first_game();
    user.type_in("a1a3");
    user.type_in("home");
    user.follow_suggestion();
    assert_eq!(user.title(), "Capture race");
    user.type_in("resign");
    user.type_in("");
    assert_eq!(user.title(), "The queen");
}

#[test]
fn a_slip_in_the_first_lesson_brings_no_article_and_no_drill_with_unknown_pieces() {
    let mut user = MouseUser::at_home();
    user.follow_suggestion();
    user.type_in("b2c5");
    let feedback = user.view().feedback;
    assert!(!feedback.is_empty() && !feedback.iter().any(super::feedback::is_article));
    while user.view().board.is_some() {
        user.type_in("skip");
    }
    assert_eq!(user.suggestion(), "The bishop");
}

#[test]
fn a_game_that_is_passed_over_is_not_suggested_again() {
    let mut user = MouseUser::at_home();
    user.go_to_first_game();
    user.type_in("home");
    assert_eq!(user.suggestion(), "The queen");
}

#[test]
fn a_lesson_leads_to_its_drill_and_the_drill_to_the_next_lesson() {
    let mut user = MouseUser::at_home();
    user.app = App::for_test("en", Route::Course);
    let catalog = Catalog::new(None);
    let mut keys = catalog.course().iter().map(|entry| &entry.key);
    user.click(Action::Choose(
        keys.position(|key| key == "coordinates").unwrap(),
    ));
    user.solve_lesson("coordinates");
    assert!(user.suggestion().starts_with("Practice on"));
    user.follow_suggestion();
    while user.view().board.is_some() {
        user.type_in("skip");
    }
    let mut details = user.view().items.into_iter().filter_map(|item| item.detail);
    assert!(details.any(|name| name.id == "lesson-setup"));
}

#[test]
fn a_finished_game_leads_to_its_review_once() {
    let mut user = MouseUser::at_home();
    let items = user.view().items;
    let play = items.iter().position(|item| item.label.id == "home-play");
    user.click(Action::Choose(play.unwrap()));
    for line in ["", "e4", "resign", "home"] {
        user.type_in(line);
    }
    assert_eq!(user.suggestion(), "Look back at your game");
    user.follow_suggestion();
    assert_eq!(user.view().title.unwrap().id, "review-title");
    user.type_in("home");
    assert_eq!(user.suggestion(), "The rook");
}
