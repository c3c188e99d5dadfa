//! What all screens share: the learner, their settings, the lessons and the time.

use std::path::PathBuf;
use std::time::Instant;

use super::look::Setting;
use super::preferences::{LANGUAGE, LETTERS, Overrides, Preferences};
use crate::lesson::Catalog;
use crate::notation::Alphabet;
use crate::phrase::Phrase;
use crate::progress::{Profile, Store, Time};
use crate::text::{Locales, Translator};

/// The calendar's time for the schedule, and a steady one for chess clocks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Now {
    pub(crate) time: Time,
    pub(crate) instant: Instant,
}

impl Now {
    pub(crate) fn read() -> Now {
        Now {
            time: Time::now(),
            instant: Instant::now(),
        }
    }
}

pub(crate) struct Context {
    pub(crate) store: Store,
    pub(crate) profile: Profile,
    pub(crate) catalog: Catalog,
    pub(crate) locales: Locales,
    pub(crate) text: Translator,
    pub(super) preferences: Preferences,
    pub(crate) now: Now,
    /// Whether the face is plain mode.
    pub(crate) plain: bool,
    /// Shown above the feedback until the next action.
    pub(crate) warnings: Vec<Phrase>,
    overrides: Overrides,
    serial: u64,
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
        let preferences = Preferences::of(Some((&store, profile.id)), &overrides);
        let text = preferences.text(&locales);
        let catalog = Catalog::new(data_dir.map(|dir| dir.join("lessons")));
        let warnings = text.problems();
        Context {
            store,
            profile,
            catalog,
            locales,
            text,
            preferences,
            now,
            plain: false,
            warnings,
            overrides,
            serial: 0,
        }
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
        self.preferences.language.is_some()
    }

    pub(super) fn set_language(&mut self, tag: &str) {
        self.overrides.language = None;
        self.remember(LANGUAGE, Some(tag));
        self.reload();
    }

    pub(super) fn set_letters(&mut self, letters: Option<Alphabet>) {
        self.overrides.letters = None;
        self.remember(LETTERS, letters.map(Alphabet::id));
        self.reload();
    }

    pub(super) fn set_look<S: Setting>(&mut self, value: S) {
        self.remember(S::KEY, Some(value.id()));
        self.reload();
    }

    fn reload(&mut self) {
        self.preferences = Preferences::of(Some((&self.store, self.profile.id)), &self.overrides);
        let before = std::mem::replace(&mut self.text, self.preferences.text(&self.locales));
        if before.tag() != self.text.tag() {
            self.warnings.extend(self.text.problems());
        }
    }
}
