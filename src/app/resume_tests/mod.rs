//! Learners whose app is dropped and opened again at its bookmark.

mod damage;
mod limits;
mod screens;
mod uploads;
mod walk;

use std::time::Duration;

use super::view::{Action, View};
use super::{App, Command, Context, Now, Screen, home};
use crate::progress::{BOOKMARK, Time};
use crate::ui::plain::blocks;

const START: Time = Time(1_800_000_000);

struct Learner {
    app: App,
    now: Now,
}

fn browser_context() -> Context {
    let mut cx = Context::for_test("en");
    cx.now.time = START;
    // The language is stored, as a pupil's is, and not forced.
    cx.set_language("en");
    cx.front_end.files = None;
    cx.front_end.can_quit = false;
    cx.front_end.manages_profiles = false;
    cx
}

/// Without the numbers that only tell scenes and animations apart.
fn comparable(mut view: View) -> View {
    view.scene = 0;
    if let Some(board) = &mut view.board {
        board.animation = None;
    }
    view.buttons.retain(|&command| command != Command::Again);
    view.commands.retain(|&command| command != Command::Again);
    view
}

#[track_caller]
fn assert_same(one: &View, other: &View) {
    let parts = |view: &View| {
        let board = view.board.as_ref();
        [
            format!("{:?}", (&view.title, &view.place, view.solved, view.misses)),
            format!("{:?}", view.feedback),
            format!("{:?}", (&view.body, &view.status)),
            format!("{:?}", board.map(|board| &board.marks)),
            format!("{:?}", (&view.items, &view.buttons, &view.commands)),
            format!("{view:?}"),
        ]
    };
    let (one, other) = (comparable(one.clone()), comparable(other.clone()));
    for (one, other) in parts(&one).into_iter().zip(parts(&other)) {
        assert_eq!(one, other);
    }
}

fn without_feedback(mut view: View) -> View {
    view.feedback.clear();
    if let Some(board) = &mut view.board {
        board.marks = Default::default();
    }
    view
}

impl Learner {
    fn at_home() -> Learner {
        // A new game takes its seed from this thread's generator.
        fastrand::seed(1);
        let cx = browser_context();
        Learner {
            now: cx.now,
            app: App::new(cx, home::open()),
        }
    }

    fn on(open: impl FnOnce(&mut Context) -> Box<dyn Screen>) -> Learner {
        let mut learner = Learner::at_home();
        learner.app.reopen(|cx| Ok(open(cx))).unwrap();
        learner.settle();
        learner
    }

    fn view(&self) -> View {
        self.app.view()
    }

    fn settle(&mut self) {
        while self.view().busy {
            self.now.instant += Duration::from_millis(400);
            std::thread::sleep(Duration::from_millis(1));
            self.app.act(Action::Tick, self.now);
        }
    }

    fn act(&mut self, action: Action) {
        self.app.act(action, self.now);
        self.settle();
    }

    fn type_in(&mut self, line: &str) {
        self.act(Action::Line(line.into()));
    }

    fn upload(&mut self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.app.open_upload(name, bytes.into(), self.now);
        self.settle();
    }

    fn feedback(&self) -> String {
        blocks(&self.view().feedback, self.app.text()).join("\n")
    }

    fn title(&self) -> String {
        self.app.text().say(&self.view().title.unwrap())
    }

    /// All that an export holds: attempts, games and settings.
    fn progress(&self) -> String {
        let cx = &self.app.cx;
        cx.store.export_profile(cx.profile.id).unwrap()
    }

    fn attempts(&self) -> usize {
        let cx = &self.app.cx;
        cx.store.whole_log(cx.profile.id).len()
    }

    fn bookmark(&mut self) -> String {
        self.app.save_bookmark();
        self.app.cx.setting(BOOKMARK).unwrap()
    }

    /// A new app on the same store. Background work is not waited for.
    fn at_stored_bookmark(&self) -> Learner {
        let mut cx = browser_context();
        cx.store = self.app.cx.store.clone();
        cx.profile = self.app.cx.profile.clone();
        cx.catalog = self.app.cx.catalog.clone();
        cx.now = self.now;
        cx.reload();
        Learner {
            app: App::at_bookmark(cx),
            now: self.now,
        }
    }

    /// Goes on in a new app, which must have stored nothing. Gives the view that was left.
    #[track_caller]
    fn restart(&mut self) -> View {
        let (view, progress) = (self.view(), self.progress());
        let screens = self.app.layers.len();
        let bookmark = self.bookmark();
        *self = self.at_stored_bookmark();
        self.settle();
        assert_eq!(self.app.layers.len(), screens, "{bookmark}");
        assert_eq!(self.progress(), progress);
        view
    }

    #[track_caller]
    fn comes_back_the_same(&mut self) {
        let left = self.restart();
        assert_same(&left, &self.view());
    }

    /// Types each line, and restarts after each.
    #[track_caller]
    fn types_and_restarts(&mut self, lines: &[&str]) {
        for line in lines {
            self.type_in(line);
            self.comes_back_the_same();
        }
    }

    /// As `types_and_restarts`, for a game, in which the last words are not kept.
    #[track_caller]
    fn plays_and_restarts(&mut self, lines: &[&str]) {
        for line in lines {
            self.type_in(line);
            let left = without_feedback(self.restart());
            assert_same(&left, &without_feedback(self.view()));
        }
    }
}
