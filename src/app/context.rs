//! What all screens share: the learner, their settings, the lessons and the time.

use std::time::Instant;

use super::front_end::FrontEnd;
use super::look::Setting;
use super::preferences::{LANGUAGE, LETTERS, Overrides, Preferences};
use crate::lesson::Catalog;
use crate::notation::Alphabet;
use crate::phrase::Phrase;
use crate::progress::{Profile, Store, Time};
use crate::text::{Locales, Translator};

/// The date and time, for the review schedule, and a monotonic instant, for chess clocks.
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
    pub(crate) front_end: FrontEnd,
    /// Shown above the feedback until the next action.
    pub(crate) warnings: Vec<Phrase>,
    overrides: Overrides,
    last_number: u64,
}

impl Context {
    pub(crate) fn new(
        store: Store,
        profile: Profile,
        catalog: Catalog,
        locales: Locales,
        overrides: Overrides,
        front_end: FrontEnd,
        now: Now,
    ) -> Context {
        let preferences = Preferences::of(Some((&store, profile.id)), &overrides);
        let text = preferences.text(&locales);

        let warnings = text.problems();
        Context {
            store,
            profile,
            catalog,
            locales,
            text,
            preferences,
            now,
            front_end,
            warnings,
            overrides,
            last_number: 0,
        }
    }

    /// A number that no animation or scene has had.
    pub(crate) fn fresh_number(&mut self) -> u64 {
        self.last_number += 1;
        self.last_number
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

    pub(crate) fn has_chosen_language(&self) -> bool {
        self.preferences.language.is_some()
    }

    pub(crate) fn set_language(&mut self, tag: &str) {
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

    /// Reads the preferences again.
    pub(super) fn reload(&mut self) {
        self.preferences = Preferences::of(Some((&self.store, self.profile.id)), &self.overrides);
        let old_language = self.text.tag().to_owned();
        self.text = self.preferences.text(&self.locales);
        if self.text.tag() != old_language {
            self.warnings.extend(self.text.problems());
        }
    }
}
