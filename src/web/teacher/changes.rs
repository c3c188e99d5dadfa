//! What a teacher can change. Each change answers with a sentence that says what was done.

use std::io::Cursor;
use std::path::Path;

use serde::Deserialize;

use crate::app::Context;
use crate::app::homework::Assignee;
use crate::app::practice::DRILLS_PER_ROUND;
use crate::app::store_messages::{merge_error, merge_summary, name_error};
use crate::authoring::import::{ImportOptions, import};
use crate::files;
use crate::lesson::CatalogEntry;
use crate::phrase::Phrase;
use crate::progress::Profile;
use crate::teaching::{handout, lesson_file};
use crate::web::join::add_pupil;
use crate::web::learner::sessions::Learner;
use crate::web::state::ServerState;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Change {
    Add,
    Rename,
    Delete,
    Assign,
    Unassign,
    CloseList,
    OpenList,
    NewCode,
}

#[derive(Deserialize)]
pub(in crate::web) struct ChangeForm {
    action: Change,
    /// A profile's id. For homework, an empty one means everyone.
    #[serde(default)]
    pupil: String,
    #[serde(default)]
    name: String,
    #[serde(default)]
    work: String,
}

impl ChangeForm {
    pub(super) fn apply(&self, state: &ServerState, cx: &Context) -> Result<Phrase, Phrase> {
        match self.action {
            Change::Add => {
                let profile = add_pupil(&self.name, &state.setup)?;
                Ok(phrase!("teacher-added", name = profile.name))
            }
            Change::Rename => {
                let renamed = cx.store.rename_profile(self.pupil(state)?.id, &self.name);
                renamed.map_err(|error| name_error(&error))?;
                state.sessions().close(&Learner::Pupil(self.pupil.clone()));
                Ok(phrase!("profile-renamed", name = self.pupil(state)?.name))
            }
            Change::Delete => {
                let profile = self.pupil(state)?;
                cx.store.delete_profile(profile.id);
                state.sessions().close(&Learner::Pupil(self.pupil.clone()));
                Ok(phrase!("profile-deleted", name = profile.name))
            }
            Change::Assign => {
                let work = handout::work_named(&self.work, DRILLS_PER_ROUND, cx)?;
                self.assignee(state)?.assign(&[work], cx);
                Ok(phrase!("teacher-assigned"))
            }
            Change::Unassign => {
                self.assignee(state)?.remove(&self.work, &cx.store);
                Ok(phrase!("teacher-cleared"))
            }
            Change::CloseList => {
                state.setup.set_takes_new_names(false);
                Ok(phrase!("teacher-list-closed"))
            }
            Change::OpenList => {
                state.setup.set_takes_new_names(true);
                Ok(phrase!("teacher-list-opened"))
            }
            Change::NewCode => {
                let renewed = state.keys().with_new_class();
                *state.keys() = renewed.clone();
                renewed.save(state.setup.data_dir.as_deref())?;
                Ok(phrase!("teacher-code-renewed"))
            }
        }
    }

    fn pupil(&self, state: &ServerState) -> Result<Profile, Phrase> {
        let found = state.setup.find_pupil(&self.pupil);
        found.ok_or(phrase!("teacher-no-such-pupil"))
    }

    fn assignee(&self, state: &ServerState) -> Result<Assignee, Phrase> {
        if self.pupil.is_empty() {
            return Ok(Assignee::Everyone);
        }
        Ok(Assignee::One(self.pupil(state)?.id))
    }
}

/// Merges a profile that a pupil has brought from home, into the one of the same name.
pub(super) fn merge_progress(name: &str, contents: &[u8], cx: &Context) -> Result<Phrase, Phrase> {
    let path = Path::new(name);
    let json = files::decode(contents).map_err(|cause| files::about(path, cause))?;
    let merged = cx
        .store
        .merge_profile(&json)
        .map_err(|error| merge_error(&error, path))?;
    Ok(merge_summary(&merged, path))
}

/// Puts an uploaded lesson, or one made from games or positions, among the teacher's own.
pub(super) fn add_lesson(
    name: &str,
    contents: Vec<u8>,
    cx: &mut Context,
) -> Result<Vec<Phrase>, Phrase> {
    let path = Path::new(name);
    let is_lesson = path
        .extension()
        .is_some_and(|own| own.eq_ignore_ascii_case("toml"));
    let (toml, mut news) = if is_lesson {
        let toml = files::decode(&contents).map_err(|cause| files::about(path, cause))?;
        (toml, Vec::new())
    } else if lesson_file::is_imported(path) {
        let imported = import(
            Cursor::new(contents),
            path,
            &ImportOptions::default(),
            &cx.text,
        )?;
        (imported.toml, imported.warnings)
    } else {
        return Err(phrase!("teacher-not-a-lesson", name = name));
    };
    let entry = CatalogEntry::imported(path, toml);
    let lesson = entry.load().map_err(|problems| problems[0].phrase())?;
    news.insert(0, phrase!("teacher-lesson-added", title = lesson.title));
    news.extend(handout::install(&entry, cx)?);
    handout::accept(&entry, cx);
    news.append(&mut cx.warnings);
    Ok(news)
}
