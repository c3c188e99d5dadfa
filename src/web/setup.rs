//! What the command line has settled. Each thread makes its own `Context` from it.

use std::path::PathBuf;
use std::rc::Rc;

use crate::app::{Context, FileAccess, FrontEnd, Now, Overrides};
use crate::lesson::Catalog;
use crate::progress::{Profile, Store};
use crate::text::{Locales, Translator};

/// A setting of the data folder.
const TAKES_NEW_NAMES: &str = "class-takes-new-names";

pub(crate) struct Setup {
    pub(crate) store: Store,
    pub(crate) data_dir: Option<PathBuf>,
    pub(crate) locales_folder: Option<PathBuf>,
    /// The language of whoever started the server. A pupil begins in it too.
    pub(crate) language: String,
    pub(crate) overrides: Overrides,
    /// The one that `--profile` names.
    pub(crate) profile: Option<Profile>,
    pub(crate) is_class: bool,
}

impl Setup {
    pub(super) fn locales(&self) -> Locales {
        match &self.locales_folder {
            Some(folder) => Locales::with_folder(folder),
            None => Locales::builtin(),
        }
    }

    pub(super) fn lessons_folder(&self) -> Option<PathBuf> {
        Some(self.data_dir.as_ref()?.join("lessons"))
    }

    /// In the language that a page asks for, if there is such a one.
    pub(super) fn text(&self, asked: Option<&str>) -> Translator {
        let locales = self.locales();
        let tag = asked.and_then(|tag| locales.find(tag));
        locales.text(
            tag.as_ref().unwrap_or(&self.language),
            self.overrides.letters,
        )
    }

    /// For the one learner, or for the teacher's own tutor.
    pub(super) fn owner_context(&self, files: Rc<dyn FileAccess>) -> Context {
        let mut front_end = FrontEnd::browser(Some(files));
        let profile = match &self.profile {
            Some(named) => named.clone(),
            // The current profile is some pupil's, so the unnamed one stands for the teacher.
            None if self.is_class => self.store.unnamed_profile(),
            None => {
                front_end.manages_profiles = true;
                self.store.current_profile()
            }
        };
        let overrides = self.overrides.clone();
        self.context(self.store.clone(), profile, overrides, front_end)
    }

    /// `--lang` is the teacher's, and does not override a pupil's choice.
    pub(super) fn pupil_context(
        &self,
        profile: Profile,
        files: Option<Rc<dyn FileAccess>>,
    ) -> Context {
        let overrides = Overrides {
            language: None,
            ..self.overrides.clone()
        };
        let store = self.store.without_warnings();
        let mut cx = self.context(store, profile, overrides, FrontEnd::browser(files));
        if !cx.has_chosen_language() {
            cx.set_language(&self.language);
        }
        cx
    }

    /// For the teacher's page, which is about nobody's own progress.
    pub(super) fn teacher_context(&self, language: Option<&str>) -> Context {
        let overrides = self.overrides.clone();
        let nobody = Profile::default();
        let mut cx = self.context(
            self.store.clone(),
            nobody,
            overrides,
            FrontEnd::browser(None),
        );
        cx.text = self.text(language);
        cx
    }

    fn context(
        &self,
        store: Store,
        profile: Profile,
        overrides: Overrides,
        front_end: FrontEnd,
    ) -> Context {
        let catalog = Catalog::new(self.lessons_folder());
        let locales = self.locales();
        Context::new(
            store,
            profile,
            catalog,
            locales,
            overrides,
            front_end,
            Now::read(),
        )
    }

    /// Whether pupils may add their own names.
    pub(super) fn takes_new_names(&self) -> bool {
        self.store.folder_setting(TAKES_NEW_NAMES).as_deref() != Some("no")
    }

    pub(super) fn set_takes_new_names(&self, takes: bool) {
        let value = if takes { "yes" } else { "no" };
        self.store.set_folder_setting(TAKES_NEW_NAMES, value);
    }

    /// Everyone with a name, in the order of the names.
    pub(super) fn pupils(&self) -> Vec<Profile> {
        let mut profiles = self.store.profiles();
        profiles.retain(|profile| !profile.name.is_empty());
        profiles
    }

    pub(super) fn find_pupil(&self, id: &str) -> Option<Profile> {
        let mut pupils = self.pupils().into_iter();
        pupils.find(|pupil| pupil.id.to_string() == id)
    }
}
