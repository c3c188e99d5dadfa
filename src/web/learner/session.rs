//! One learner's open screens, and what has been sent of them.

use std::cell::Cell;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Instant, SystemTime};

use super::action_form::ActionForm;
use super::downloads::Downloads;
use super::version::Version;
use crate::app::{Action, App, Block, Context, Motion, Now, Tone, View, profiles};
use crate::lesson::Catalog;
use crate::marks::Mark;
use crate::progress::Profile;
use crate::teaching::handout;
use crate::ui::keyframes::{self, Keyframe};
use crate::ui::plain;
use crate::web::attachment::is_exported_profile;
use crate::web::keys::random_number;
use crate::web::refusal::Refusal;
use crate::web::render::screen::{Audience, ScreenPage};
use crate::web::setup::Setup;

/// What a learner is doing, for the teacher's page.
#[derive(Clone)]
pub(in crate::web) struct Activity {
    pub(in crate::web) view: View,
    pub(in crate::web) last_action: Instant,
}

pub(in crate::web) struct Session {
    setup: Arc<Setup>,
    /// None for whoever started the server.
    pupil: Option<Profile>,
    app: App,
    downloads: Rc<Downloads>,
    id: u64,
    actions: u64,
    answers: u64,
    last_action: Instant,
    /// While this is true the profile is only a guess, and its bookmark must be left alone.
    is_asking_who: bool,
    lessons_modified: Option<SystemTime>,
    /// The view as it was last sent.
    sent: View,
    /// The last animation in words, for a screen reader.
    told_moves: Vec<String>,
    /// The name of the file that the last action saved.
    saved_file: Option<String>,
}

impl Session {
    pub(super) fn open(setup: Arc<Setup>, pupil: Option<Profile>) -> Session {
        let downloads = Rc::new(Downloads::default());
        let app = App::at_bookmark(context(&setup, pupil.as_ref(), &downloads));
        Session {
            lessons_modified: lessons_modified(&setup),
            sent: app.view(),
            setup,
            pupil,
            app,
            downloads,
            id: random_number(),
            actions: 0,
            answers: 0,
            last_action: Instant::now(),
            is_asking_who: false,
            told_moves: Vec::new(),
            saved_file: None,
        }
    }

    /// On a computer that several learners share, as the terminal does when it starts.
    pub(super) fn ask_who(&mut self) {
        if self.actions > 0 || !self.app.context().front_end.manages_profiles {
            return;
        }
        let cx = context(&self.setup, None, &self.downloads);
        if let Some(question) = profiles::ask_who(Rc::new(Cell::new(false)), &cx) {
            self.app = App::new(cx, question);
            self.is_asking_who = true;
        }
    }

    /// An action that is repeated or out of date is left out, and the page gets the view as it is.
    pub(super) fn act(&mut self, form: &ActionForm) -> Result<(), Refusal> {
        self.notice_new_lessons();
        let view = self.app.view();
        let action = form.action(&view)?;
        let current = Version::new(self.id, self.actions, &view);
        if view.wake.is_some() {
            self.app.act(Action::Tick, Now::read());
        }
        if let Some(action) = action
            && action != Action::Tick
            && Version::parse(&form.version).is_some_and(|seen| current.accepts(&action, seen))
        {
            self.answers += u64::from(is_answer(&action, &view));
            self.app.act(action, Now::read());
            self.count_action();
        }
        self.keep_place();
        Ok(())
    }

    pub(super) fn upload(&mut self, name: &str, contents: Vec<u8>) -> Result<(), Refusal> {
        if self.is_asking_who {
            return Err(phrase!("refused-no-pupil").into());
        }
        // A merge cannot be undone, and any pupil can pick any name.
        if self.pupil.is_some() && is_exported_profile(name) {
            return Err(phrase!("refused-pupils-merge").into());
        }
        self.app.open_upload(name, contents, Now::read());
        self.count_action();
        self.keep_place();
        Ok(())
    }

    fn count_action(&mut self) {
        self.actions += 1;
        self.last_action = Instant::now();
        self.told_moves.clear();
        self.saved_file = self.downloads.take_just_saved();
    }

    fn keep_place(&mut self) {
        if self.app.is_over() {
            self.app = App::at_bookmark(context(&self.setup, self.pupil.as_ref(), &self.downloads));
            self.is_asking_who = false;
        }
        // The question can also be left for the home screen.
        if self.is_asking_who && self.app.view().banner {
            self.is_asking_who = false;
        }
        if !self.is_asking_who {
            self.app.save_bookmark();
        }
    }

    fn notice_new_lessons(&mut self) {
        let modified = lessons_modified(&self.setup);
        if modified != self.lessons_modified {
            self.lessons_modified = modified;
            self.app
                .set_catalog(Catalog::new(self.setup.lessons_folder()));
        }
    }

    pub(super) fn whole_page(&mut self) -> String {
        self.notice_new_lessons();
        self.sent = self.app.view();
        self.page(Vec::new()).whole()
    }

    /// The part of the page that changes, with the animation that has not been sent yet.
    pub(super) fn update(&mut self, reduces_motion: bool) -> String {
        let view = self.app.view();
        let mut frames = Vec::new();
        if let Some(board) = &view.board
            && let Some(animation) = plain::new_animation(Some(&self.sent), &view)
        {
            if reduces_motion || self.app.look().motion == Motion::Off {
                frames.extend(keyframes::without_motion(
                    animation,
                    board.board,
                    &board.marks,
                ));
            } else {
                frames = keyframes::with_motion(animation);
            }
            self.told_moves.clear();
            plain::add_animation(&mut self.told_moves, animation, &view, self.app.text());
        }
        self.sent = view;
        self.page(frames).changing_part().into_string()
    }

    fn page(&self, keyframes: Vec<Keyframe>) -> ScreenPage<'_> {
        let cx = self.app.context();
        let audience = match (&self.pupil, self.setup.is_class) {
            (Some(_), _) => Audience::Pupil,
            (None, true) => Audience::Teacher,
            (None, false) => Audience::OneLearner,
        };
        let mut notices = Vec::new();
        if !cx.store.is_saving() && self.pupil.is_some() {
            notices.push(Block::new(Tone::Warning, phrase!("web-not-saving")));
        }
        ScreenPage {
            view: &self.sent,
            text: &cx.text,
            look: self.app.look(),
            audience,
            version: Version::new(self.id, self.actions, &self.sent).to_string(),
            answers: self.answers,
            keyframes,
            told_moves: &self.told_moves,
            saved_file: self.saved_file.as_deref(),
            notices,
        }
    }

    pub(super) fn activity(&self) -> Activity {
        Activity {
            view: self.sent.clone(),
            last_action: self.last_action,
        }
    }

    pub(super) fn saved_file(&self, name: &str) -> Option<Vec<u8>> {
        self.downloads.contents(Path::new(name))
    }

    /// The file's name and its text. A profile with no name would mix with others when merged.
    pub(super) fn exported_progress(&self) -> Result<(String, String), Refusal> {
        let cx = self.app.context();
        if cx.profile.name.is_empty() {
            return Err(phrase!("profile-needs-name").into());
        }
        let json = cx.store.export_profile(cx.profile.id);
        let name = format!("{}.json", cx.profile.name.replace(['/', '\\'], "_"));
        Ok((name, json.ok_or(phrase!("store-not-done"))?))
    }
}

/// Picking a piece up is not one, and leaves the last verdict as it was.
fn is_answer(action: &Action, view: &View) -> bool {
    match (action, &view.board) {
        (Action::Square(square), Some(board)) => {
            let selected = board.marks.squares_with(Mark::Selected);
            !selected.is_empty() && !selected.contains(*square)
        }
        (action, _) => matches!(action, Action::Line(_) | Action::Drag { .. }),
    }
}

fn context(setup: &Setup, pupil: Option<&Profile>, downloads: &Rc<Downloads>) -> Context {
    let Some(pupil) = pupil else {
        let mut cx = setup.owner_context(downloads.clone());
        handout::accept_from_data_folder(&mut cx);
        return cx;
    };
    setup.pupil_context(pupil.clone(), Some(downloads.clone()))
}

fn lessons_modified(setup: &Setup) -> Option<SystemTime> {
    setup.lessons_folder()?.metadata().ok()?.modified().ok()
}
