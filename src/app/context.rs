//! What all screens share: the learner, their settings, the lessons and the time.

use std::path::PathBuf;
use std::time::Instant;

use super::look::{Look, Setting};
use crate::lesson::Catalog;
use crate::notation::Alphabet;
use crate::phrase::Phrase;
use crate::progress::{Profile, Store, Time};
use crate::text::{Locales, Text};

/// The calendar's time for the schedule, and a steady one for chess clocks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Now {
    pub(crate) time: Time,
    pub(crate) instant: Instant,
}

impl Now {
    pub(crate) fn read() -> Now {
        Now { time: Time::now(), instant: Instant::now() }
    }
}

/// Choices made on the command line. They hold for this run and are not saved.
#[derive(Clone, Debug, Default)]
pub(crate) struct Overrides {
    pub(crate) language: Option<String>,
    pub(crate) letters: Option<Alphabet>,
}

pub(crate) struct Context {
    pub(crate) store: Store,
    pub(crate) profile: Profile,
    pub(crate) catalog: Catalog,
    pub(crate) locales: Locales,
    pub(crate) text: Text,
    pub(crate) look: Look,
    pub(crate) now: Now,
    /// Whether the face is plain mode.
    pub(crate) plain: bool,
    /// Shown above the feedback until the next action.
    pub(crate) warnings: Vec<Phrase>,
    overrides: Overrides,
    serial: u64,
}

const LANGUAGE: &str = "language";
const LETTERS: &str = "letters";

/// The language is the command line's, else the profile's, else the system's.
pub(crate) fn stored_text(locales: &Locales, overrides: &Overrides, stored: impl Fn(&str) -> Option<String>) -> Text {
    let language = overrides.language.clone().or_else(|| locales.find(&stored(LANGUAGE)?));
    let letters = overrides.letters.or_else(|| Alphabet::from_id(&stored(LETTERS)?));
    locales.text(&language.unwrap_or_else(|| locales.system_language()), letters)
}

impl Context {
    pub(crate) fn new(
        store: Store,
        profile: Profile,
        locales: Locales,
        overrides: Overrides,
        data_dir: Option<PathBuf>,
        now: Now,
    ) -> Context {
        let text = stored_text(&locales, &overrides, |key| store.setting(profile.id, key));
        let look = Look::stored(|key| store.setting(profile.id, key));
        let catalog = Catalog::new(data_dir.map(|dir| dir.join("lessons")));
        let warnings = text.problems();
        Context { store, profile, catalog, locales, text, look, now, plain: false, warnings, overrides, serial: 0 }
    }

    /// A number that no film or scene has had.
    pub(crate) fn fresh_number(&mut self) -> u64 {
        self.serial += 1;
        self.serial
    }

    pub(crate) fn setting(&self, key: &str) -> Option<String> {
        self.store.setting(self.profile.id, key)
    }

    /// With no value, forgets the setting.
    pub(crate) fn remember(&self, key: &str, value: Option<&str>) {
        match value {
            Some(value) => self.store.set_setting(self.profile.id, key, value),
            None => self.store.clear_setting(self.profile.id, key),
        }
    }

    pub(crate) fn switch_profile(&mut self, profile: Profile) {
        self.store.choose_profile(profile.id);
        self.profile = profile;
        self.reload();
    }

    pub(super) fn has_chosen_language(&self) -> bool {
        self.overrides.language.is_some() || self.setting(LANGUAGE).is_some()
    }

    pub(super) fn set_language(&mut self, tag: &str) {
        self.overrides.language = None;
        self.remember(LANGUAGE, Some(tag));
        self.reload();
        self.warnings.extend(self.text.problems());
    }

    /// None while the letters follow the language.
    pub(super) fn chosen_letters(&self) -> Option<Alphabet> {
        self.overrides.letters.or_else(|| Alphabet::from_id(&self.setting(LETTERS)?))
    }

    pub(super) fn set_letters(&mut self, letters: Option<Alphabet>) {
        self.overrides.letters = None;
        self.remember(LETTERS, letters.map(Alphabet::id));
        self.reload();
    }

    pub(super) fn set_look<S: Setting>(&mut self, value: S) {
        self.remember(S::KEY, Some(value.id()));
        self.look = Look::stored(|key| self.setting(key));
    }

    fn reload(&mut self) {
        self.text = stored_text(&self.locales, &self.overrides, |key| self.setting(key));
        self.look = Look::stored(|key| self.setting(key));
    }
}
