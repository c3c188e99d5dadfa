//! `Store`, through which the rest of the program reads and writes progress.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::Path;

use rusqlite::{Connection, TransactionBehavior};

use super::attempts::{self, Mistake, StepAttempt};
use super::cards::{self, CardState};
use super::database::Database;
use super::error::StoreWarning;
use super::export::{ExportedProfile, MergeError, MergeSummary};
use super::names::{self, NameError};
use super::profiles::{self, Profile, ProfileId};
use super::steps::{self, LessonRecord};
use super::time::Time;
use super::{history, settings};

/// Everyone's progress. Teaching never stops for a disk, so no method fails because of one:
/// the store repairs its file or goes on in memory, and [`Store::take_warning`] says so.
pub(crate) struct Store {
    pub(super) database: RefCell<Database>,
}

impl Store {
    /// Opens or creates the store in `dir`. An existing, sound one is only read.
    pub(crate) fn open(dir: &Path) -> (Store, Option<StoreWarning>) {
        let store = Store {
            database: RefCell::new(Database::open(dir)),
        };
        let warning = store.take_warning();
        (store, warning)
    }

    /// A store that saves nothing.
    pub(crate) fn in_memory() -> Store {
        Store {
            database: RefCell::new(Database::in_memory()),
        }
    }

    /// False once the store has had to go on in memory.
    pub(crate) fn is_saving(&self) -> bool {
        self.database.borrow().is_on_disk()
    }

    /// The oldest warning that has not been taken yet.
    pub(crate) fn take_warning(&self) -> Option<StoreWarning> {
        self.database.borrow_mut().warnings.pop_front()
    }

    /// By name, the unnamed one first.
    pub(crate) fn profiles(&self) -> Vec<Profile> {
        let all = self.read(profiles::all);
        all.into_iter()
            .map(|found| self.mark_in_use(found))
            .collect()
    }

    /// The profile last chosen, else the unnamed one, which is created if need be.
    pub(crate) fn current_profile(&self) -> Profile {
        match self.read(profiles::current) {
            Some(current) => self.mark_in_use(current),
            None => self.profile_named(""),
        }
    }

    pub(crate) fn choose_profile(&self, id: ProfileId) {
        if self.read(profiles::chosen).map(|chosen| chosen.id) != Some(id) {
            self.write(|db| profiles::choose(db, id));
        }
    }

    /// Ignores case, spacing and how accents are composed.
    pub(crate) fn find_profile(&self, name: &str) -> Option<Profile> {
        let found = self.read(|db| profiles::find(db, name))?;
        Some(self.mark_in_use(found))
    }

    pub(crate) fn create_profile(&self, name: &str) -> Result<Profile, NameError> {
        let name = names::normalize(name)?;
        let created = self.write(|db| match profiles::find(db, &name)? {
            Some(_) => Ok(None),
            None => profiles::find_or_create(db, &name).map(Some),
        });
        Ok(self.mark_in_use(created.ok_or(NameError::Taken)?))
    }

    pub(crate) fn find_or_create_profile(&self, name: &str) -> Result<Profile, NameError> {
        Ok(self.profile_named(&names::normalize(name)?))
    }

    pub(crate) fn rename_profile(&self, id: ProfileId, name: &str) -> Result<(), NameError> {
        let name = names::normalize(name)?;
        if let Some(refusal) = self.write_to_profile(id, |db| profiles::rename(db, id, &name)) {
            return Err(refusal);
        }
        self.database.borrow_mut().profiles_in_use.insert(id, name);
        Ok(())
    }

    /// Removes the profile and all its progress, for good.
    pub(crate) fn delete_profile(&self, id: ProfileId) {
        self.database.borrow_mut().profiles_in_use.remove(&id);
        self.write(|db| profiles::delete(db, id));
    }

    pub(crate) fn setting(&self, profile: ProfileId, key: &str) -> Option<String> {
        self.read(|db| settings::get(db, profile, key))
    }

    /// As [`Store::setting`] for each key, but locks the file only once.
    pub(crate) fn settings<const N: usize>(
        &self,
        profile: ProfileId,
        keys: [&str; N],
    ) -> [Option<String>; N] {
        let values: Vec<_> = self.read(|db| {
            keys.iter()
                .map(|key| settings::get(db, profile, key))
                .collect()
        });
        std::array::from_fn(|index| values.get(index).cloned().flatten())
    }

    /// Touches the disk only if the value changes.
    pub(crate) fn set_setting(&self, profile: ProfileId, key: &str, value: &str) {
        if self.setting(profile, key).as_deref() != Some(value) {
            self.write_to_profile(profile, |db| settings::set(db, profile, key, value));
        }
    }

    pub(crate) fn clear_setting(&self, profile: ProfileId, key: &str) {
        if self.setting(profile, key).is_some() {
            self.write(|db| settings::clear(db, profile, key));
        }
    }

    /// Logs the attempt and reschedules its cards. It is on the disk when this returns.
    pub(crate) fn record(&self, profile: ProfileId, attempt: &StepAttempt) {
        self.write_to_profile(profile, |db| history::record(db, profile, attempt));
    }

    /// By lesson id, for the lessons that the learner has touched.
    pub(crate) fn lesson_records(&self, profile: ProfileId) -> HashMap<String, LessonRecord> {
        self.read(|db| steps::by_lesson(db, profile))
    }

    /// Every rule that the learner has met, by id.
    pub(crate) fn cards(&self, profile: ProfileId, now: Time) -> Vec<CardState> {
        self.read(|db| cards::all(db, profile, now))
    }

    /// Most frequent first. Like an export or a merge, the first call checks the whole file.
    pub(crate) fn mistakes(&self, profile: ProfileId) -> Vec<Mistake> {
        self.database.borrow_mut().check_integrity();
        self.read(|db| attempts::mistakes(db, profile))
    }

    /// The text of a file for [`Store::merge_profile`].
    pub(crate) fn export_profile(&self, id: ProfileId) -> String {
        self.database.borrow_mut().check_integrity();
        self.read(|db| ExportedProfile::load(db, id)).to_json()
    }

    /// Adds the file's attempts to the profile of the same name, which is created if need be.
    pub(crate) fn merge_profile(&self, text: &str) -> Result<MergeSummary, MergeError> {
        let export = ExportedProfile::parse(text)?;
        self.database.borrow_mut().check_integrity();
        let merged = self.write(|db| export.merge_into(db));
        self.mark_in_use(merged.profile.clone());
        Ok(merged)
    }

    fn profile_named(&self, name: &str) -> Profile {
        if let Some(profile) = self.find_profile(name) {
            return profile;
        }
        let created = self.write(|db| profiles::find_or_create(db, name));
        self.mark_in_use(created)
    }

    /// Remembers a profile that a caller gets, so that its id still works if the file is lost.
    fn mark_in_use(&self, profile: Profile) -> Profile {
        let profiles_in_use = &mut self.database.borrow_mut().profiles_in_use;
        profiles_in_use.insert(profile.id, profile.name.clone());
        profile
    }

    /// Use this for all that a learner saves. If another program has deleted the profile, it is
    /// made again first, with a warning, so that the learner's new work is not lost.
    fn write_to_profile<T: Default>(
        &self,
        id: ProfileId,
        work: impl Fn(&Connection) -> rusqlite::Result<T>,
    ) -> T {
        let Some(name) = self.database.borrow().profiles_in_use.get(&id).cloned() else {
            return self.write(work);
        };
        let (restored, value) = self.write(|db| {
            let restored = profiles::restore_if_deleted(db, id, &name)?;
            Ok((restored, work(db)?))
        });
        if let Some(restored) = restored {
            let restored = self.mark_in_use(restored);
            let warning = StoreWarning::ProfileDeleted { restored };
            self.database.borrow_mut().warnings.push_back(warning);
        }
        value
    }

    fn read<T: Default>(&self, work: impl Fn(&Connection) -> rusqlite::Result<T>) -> T {
        let mut database = self.database.borrow_mut();
        database
            .run(TransactionBehavior::Deferred, work)
            .unwrap_or_default()
    }

    fn write<T: Default>(&self, work: impl Fn(&Connection) -> rusqlite::Result<T>) -> T {
        let mut database = self.database.borrow_mut();
        database
            .run(TransactionBehavior::Immediate, work)
            .unwrap_or_default()
    }
}
