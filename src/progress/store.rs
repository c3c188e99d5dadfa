//! `Store`, through which the rest of the program reads and writes progress.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rusqlite::{Connection, TransactionBehavior};

use super::attempts::{self, LoggedAttempt, StepAttempt, WrongAnswerCount};
use super::cards::{self, CardState};
use super::database::Database;
use super::editions::{self, Edition, Editions};
use super::error::StoreWarning;
use super::export::{ExportedProfile, MergeError, MergeSummary};
use super::games::{self, FinishedGame};
use super::group_commit::GroupCommit;
use super::names::{self, NameError};
use super::profiles::{self, Profile, ProfileId};
use super::steps::{self, LessonRecord};
use super::time::Time;
use super::today::{self, DayScore};
use super::{history, join, settings, unfinished_games};

/// A game as the store has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StoredGame {
    /// Text that only the game screen reads.
    Unfinished(String),
    Finished(FinishedGame),
}

/// Everyone's progress. Teaching never stops for a disk, so no method fails because of one:
/// the store repairs its file or goes on in memory, and [`Store::take_warning`] says so. Should a
/// call fail in memory too, there is a warning of that, and whatever was to be read comes back
/// empty.
///
/// A clone uses the same connection, and may go to another thread. One process must not open the
/// file twice, because that drops the first connection's locks.
#[derive(Clone)]
pub(crate) struct Store {
    database: Arc<Mutex<Database>>,
    writes: Arc<GroupCommit<ProfileWrite>>,
    takes_warnings: bool,
}

/// Something that a learner saves. It may be run again after the file has been repaired.
struct ProfileWrite {
    profile: ProfileId,
    work: Box<Work>,
}

type Work = dyn Fn(&Connection) -> rusqlite::Result<()> + Send;

impl Store {
    /// Opens or creates the store in `dir`. An existing, sound one is only read.
    pub(crate) fn open(dir: &Path) -> (Store, Option<StoreWarning>) {
        let store = Store::new(Database::open(dir));
        let warning = store.take_warning();
        (store, warning)
    }

    /// A store that saves nothing.
    pub(crate) fn in_memory() -> Store {
        Store::new(Database::in_memory())
    }

    fn new(database: Database) -> Store {
        Store {
            database: Arc::new(Mutex::new(database)),
            writes: Arc::new(GroupCommit::new()),
            takes_warnings: true,
        }
    }

    /// A clone that leaves the warnings to the others. A pupil can do nothing about the teacher's disk.
    pub(crate) fn without_warnings(&self) -> Store {
        Store {
            takes_warnings: false,
            ..self.clone()
        }
    }

    pub(super) fn database(&self) -> MutexGuard<'_, Database> {
        // A panic on another thread has rolled its transaction back, so the data is sound.
        self.database.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// False once the store has had to go on in memory.
    pub(crate) fn is_saving(&self) -> bool {
        self.database().is_on_disk()
    }

    /// The oldest warning that has not been taken yet.
    pub(crate) fn take_warning(&self) -> Option<StoreWarning> {
        if !self.takes_warnings {
            return None;
        }
        self.database().warnings.pop_front()
    }

    /// By name, the unnamed one first.
    pub(crate) fn profiles(&self) -> Vec<Profile> {
        let all = self.read_or_empty(profiles::all);
        all.into_iter()
            .map(|found| self.mark_in_use(found))
            .collect()
    }

    /// The profile last chosen, else the unnamed one, which is created if need be.
    pub(crate) fn current_profile(&self) -> Profile {
        match self.read_or_empty(profiles::current) {
            Some(current) => self.mark_in_use(current),
            None => self.unnamed_profile(),
        }
    }

    /// It is created if need be. If the store has failed, it is a profile that keeps nothing.
    pub(crate) fn unnamed_profile(&self) -> Profile {
        self.profile_named("").unwrap_or_default()
    }

    pub(crate) fn choose_profile(&self, id: ProfileId) {
        if self.read_or_empty(profiles::chosen).map(|chosen| chosen.id) != Some(id) {
            self.write(|db| profiles::choose(db, id));
        }
    }

    /// Ignores case, spacing and how accents are composed.
    pub(crate) fn find_profile(&self, name: &str) -> Option<Profile> {
        let found = self.read_or_empty(|db| profiles::find(db, name))?;
        Some(self.mark_in_use(found))
    }

    pub(crate) fn create_profile(&self, name: &str) -> Result<Profile, NameError> {
        let name = names::normalize(name)?;
        let created = self.write(|db| match profiles::find(db, &name)? {
            Some(_) => Ok(None),
            None => profiles::find_or_create(db, &name).map(Some),
        });
        match created {
            Some(Some(profile)) => Ok(self.mark_in_use(profile)),
            Some(None) => Err(NameError::Taken),
            None => Err(NameError::NotStored),
        }
    }

    pub(crate) fn find_or_create_profile(&self, name: &str) -> Result<Profile, NameError> {
        self.profile_named(&names::normalize(name)?)
            .ok_or(NameError::NotStored)
    }

    /// A new name gives a profile that has nothing and keeps nothing.
    pub(crate) fn find_or_blank_profile(&self, name: &str) -> Result<Profile, NameError> {
        let name = names::normalize(name)?;
        Ok(self.find_profile(&name).unwrap_or(Profile {
            id: ProfileId::default(),
            name,
        }))
    }

    pub(crate) fn rename_profile(&self, id: ProfileId, name: &str) -> Result<(), NameError> {
        let name = names::normalize(name)?;
        let renamed = self.write_to_profile(id, |db| profiles::rename(db, id, &name));
        if let Some(refusal) = renamed.ok_or(NameError::NotStored)? {
            return Err(refusal);
        }
        self.database().profiles_in_use.insert(id, name);
        Ok(())
    }

    /// Removes the profile and all its progress, for good.
    pub(crate) fn delete_profile(&self, id: ProfileId) {
        let mut database = self.database();
        database.profiles_in_use.remove(&id);
        database.run(TransactionBehavior::Immediate, |db| {
            profiles::delete(db, id)
        });
    }

    pub(crate) fn setting(&self, profile: ProfileId, key: &str) -> Option<String> {
        self.read_or_empty(|db| settings::get(db, profile, key))
    }

    /// As [`Store::setting`] for each key, but locks the file only once.
    pub(crate) fn settings<const N: usize>(
        &self,
        profile: ProfileId,
        keys: [&str; N],
    ) -> [Option<String>; N] {
        let values: Vec<_> = self.read_or_empty(|db| {
            keys.iter()
                .map(|key| settings::get(db, profile, key))
                .collect()
        });
        std::array::from_fn(|index| values.get(index).cloned().flatten())
    }

    /// Touches the disk only if the value changes.
    pub(crate) fn set_setting(&self, profile: ProfileId, key: &str, value: &str) {
        if self.setting(profile, key).as_deref() != Some(value) {
            let key = key.to_owned();
            let value = value.to_owned();
            self.write_in_group(profile, move |db| settings::set(db, profile, &key, &value));
        }
    }

    pub(crate) fn clear_setting(&self, profile: ProfileId, key: &str) {
        if self.setting(profile, key).is_some() {
            let key = key.to_owned();
            self.write_in_group(profile, move |db| settings::clear(db, profile, &key));
        }
    }

    /// A setting that holds for every profile, also those that are made later.
    pub(crate) fn folder_setting(&self, key: &str) -> Option<String> {
        self.setting(ProfileId::FOLDER, key)
    }

    pub(crate) fn set_folder_setting(&self, key: &str, value: &str) {
        self.write(|db| settings::set_for_folder(db, key, value));
    }

    /// Says that the learner has opened this edition of a lesson. Tasks that have changed in it
    /// are open again.
    pub(crate) fn note_edition(
        &self,
        profile: ProfileId,
        lesson: &str,
        edition: &Edition,
        now: Time,
    ) {
        self.write_to_profile(profile, |db| {
            if editions::note(db, profile, lesson, edition, now)? {
                history::rebuild(db, profile)?;
            }
            Ok(())
        });
    }

    /// The edition that any of these learners opened last.
    pub(crate) fn latest_edition(&self, profiles: &[ProfileId], lesson: &str) -> Option<Edition> {
        let mut opened = Vec::new();
        for &profile in profiles {
            let editions = self.read_or_empty(|db| Editions::load_latest(db, profile));
            if let Some((sequence, edition)) = editions.latest(lesson) {
                opened.push((sequence, edition.clone()));
            }
        }
        let (_, edition) = opened.into_iter().max_by_key(|&(sequence, _)| sequence)?;
        Some(edition)
    }

    /// Logs the attempt and reschedules its cards. It is on the disk when this returns.
    pub(crate) fn record(&self, profile: ProfileId, attempt: &StepAttempt) {
        let attempt = attempt.clone();
        self.write_in_group(profile, move |db| history::record(db, profile, &attempt));
    }

    /// By lesson id, for the lessons that the learner has touched.
    pub(crate) fn lesson_records(&self, profile: ProfileId) -> HashMap<String, LessonRecord> {
        self.read_or_empty(|db| steps::by_lesson(db, profile))
    }

    /// Every rule that the learner has met, by id.
    pub(crate) fn cards(&self, profile: ProfileId, now: Time) -> Vec<CardState> {
        self.read_or_empty(|db| cards::all(db, profile, now))
    }

    /// The log of one lesson or activity, oldest first.
    pub(crate) fn attempts_in(&self, profile: ProfileId, lesson: &str) -> Vec<StepAttempt> {
        let log = self.read_or_empty(|db| attempts::all(db, profile));
        let entries = log.into_iter().filter(|entry| entry.lesson == lesson);
        entries.map(StepAttempt::from).collect()
    }

    /// How each card has gone today, by its id. The lessons in `one_try` allow no second answer.
    pub(crate) fn day_scores(
        &self,
        profile: ProfileId,
        now: Time,
        one_try: &[&str],
    ) -> HashMap<String, DayScore> {
        self.read_or_empty(|db| today::scores(db, profile, now, one_try))
    }

    pub(crate) fn count_passes(
        &self,
        profile: ProfileId,
        lesson: &str,
        step: &str,
        since: Time,
    ) -> usize {
        self.read_or_empty(|db| attempts::count_passes(db, profile, lesson, step, since)) as usize
    }

    /// Every attempt, oldest first. Like an export or a merge, the first call checks the whole file.
    pub(crate) fn whole_log(&self, profile: ProfileId) -> Vec<LoggedAttempt> {
        self.database().check_integrity();
        self.read_or_empty(|db| {
            let editions = Editions::load(db, profile)?;
            let log = attempts::all(db, profile)?.into_iter();
            Ok(log
                .map(|entry| LoggedAttempt {
                    fingerprint: editions.fingerprint_at(&entry),
                    attempt: entry.into(),
                })
                .collect())
        })
    }

    /// Most frequent first. Like an export or a merge, the first call checks the whole file.
    pub(crate) fn mistakes(&self, profile: ProfileId) -> Vec<WrongAnswerCount> {
        self.database().check_integrity();
        self.read_or_empty(|db| attempts::mistakes(db, profile))
    }

    /// Saves the game as the profile's newest. `replaces` is what this tutor last loaded or saved
    /// of it. That is removed in the same transaction, unless another tutor has changed it.
    pub(crate) fn save_game(
        &self,
        profile: ProfileId,
        game: &StoredGame,
        replaces: Option<&StoredGame>,
    ) {
        self.write_to_profile(profile, |db| {
            match replaces {
                Some(StoredGame::Unfinished(text)) => {
                    unfinished_games::remove(db, profile, text)?;
                }
                Some(StoredGame::Finished(old)) => games::delete(db, profile, old.id)?,
                None => {}
            }
            match game {
                StoredGame::Unfinished(text) => unfinished_games::append(db, profile, text),
                StoredGame::Finished(game) => games::append(db, profile, game),
            }
        });
    }

    /// Newest first.
    pub(crate) fn finished_games(&self, profile: ProfileId) -> Vec<FinishedGame> {
        let listed = self.read_or_empty(|db| games::newest_first(db, profile));
        listed.into_iter().map(|listed| listed.game).collect()
    }

    pub(crate) fn has_finished_games(&self, profile: ProfileId) -> bool {
        self.read_or_empty(|db| games::exist_for(db, profile))
    }

    /// The one saved last comes first.
    pub(crate) fn unfinished_games(&self, profile: ProfileId) -> Vec<String> {
        self.read_or_empty(|db| unfinished_games::newest_first(db, profile))
    }

    /// Takes an unfinished game that cannot be read off the list, but keeps its text.
    pub(crate) fn set_aside_game(&self, profile: ProfileId, text: &str) {
        self.write(|db| unfinished_games::set_aside(db, profile, text));
    }

    /// The text of a file for [`Store::merge_profile`]. None if the store has failed.
    pub(crate) fn export_profile(&self, id: ProfileId) -> Option<String> {
        self.database().check_integrity();
        Some(self.read(|db| ExportedProfile::load(db, id))?.to_json())
    }

    /// Adds the file's attempts and games to the profile of the same name, which is created if need
    /// be.
    pub(crate) fn merge_profile(&self, text: &str) -> Result<MergeSummary, MergeError> {
        let export = ExportedProfile::parse(text)?;
        self.merge(|db| export.merge_into(db, join::profile_for_merge(db, &export.name)?))
    }

    /// As [`Store::merge_profile`], whatever name the file has.
    pub(crate) fn merge_into_profile(
        &self,
        text: &str,
        into: &Profile,
    ) -> Result<MergeSummary, MergeError> {
        self.merge_into_profile_except(text, into, &[])
    }

    /// As [`Store::merge_into_profile`], without the settings whose keys start with one of these.
    pub(crate) fn merge_into_profile_except(
        &self,
        text: &str,
        into: &Profile,
        left_out: &[&str],
    ) -> Result<MergeSummary, MergeError> {
        let mut export = ExportedProfile::parse(text)?;
        export.drop_settings(left_out);
        self.merge(|db| export.merge_into(db, into.clone()))
    }

    /// Moves all of `from` into another profile, and deletes it. None if the store has failed.
    pub(crate) fn join_profile(&self, from: &Profile, into: &Profile) -> Option<MergeSummary> {
        let joined = self.merge(|db| join::join(db, from, into)).ok()?;
        self.database().profiles_in_use.remove(&from.id);
        Some(joined)
    }

    fn merge(
        &self,
        work: impl Fn(&Connection) -> rusqlite::Result<MergeSummary>,
    ) -> Result<MergeSummary, MergeError> {
        self.database().check_integrity();
        let merged = self.write(work).ok_or(MergeError::NotStored)?;
        self.mark_in_use(merged.profile.clone());
        Ok(merged)
    }

    fn profile_named(&self, name: &str) -> Option<Profile> {
        if let Some(profile) = self.find_profile(name) {
            return Some(profile);
        }
        let created = self.write(|db| profiles::find_or_create(db, name))?;
        Some(self.mark_in_use(created))
    }

    /// Remembers a profile that a caller gets, so that its id still works if the file is lost.
    fn mark_in_use(&self, profile: Profile) -> Profile {
        let name = profile.name.clone();
        self.database().profiles_in_use.insert(profile.id, name);
        profile
    }

    /// Use this for all that a learner saves. If another program has deleted the profile, it is
    /// made again first, with a warning, so that the learner's new work is not lost.
    fn write_to_profile<T>(
        &self,
        id: ProfileId,
        work: impl Fn(&Connection) -> rusqlite::Result<T>,
    ) -> Option<T> {
        self.write_to_profiles(&[id], work)
    }

    /// As [`Store::write_to_profile`], for what a whole class saves all the time.
    fn write_in_group(
        &self,
        profile: ProfileId,
        work: impl Fn(&Connection) -> rusqlite::Result<()> + Send + 'static,
    ) {
        let work = Box::new(work);
        self.writes.save(ProfileWrite { profile, work }, |writes| {
            let ids: Vec<ProfileId> = writes.iter().map(|write| write.profile).collect();
            self.write_to_profiles(&ids, |db| {
                writes.iter().try_for_each(|write| (write.work)(db))
            });
        });
    }

    fn write_to_profiles<T>(
        &self,
        ids: &[ProfileId],
        work: impl Fn(&Connection) -> rusqlite::Result<T>,
    ) -> Option<T> {
        // Held throughout, or a profile that the teacher deletes just now would be made again.
        let mut database = self.database();
        let in_use = |id: &ProfileId| Some((*id, database.profiles_in_use.get(id)?.clone()));
        let named: Vec<(ProfileId, String)> = ids.iter().filter_map(in_use).collect();
        let (restored, value) = database.run(TransactionBehavior::Immediate, |db| {
            let mut restored = Vec::new();
            for (id, name) in &named {
                restored.extend(profiles::restore_if_deleted(db, *id, name)?);
            }
            Ok((restored, work(db)?))
        })?;
        for restored in restored {
            database
                .profiles_in_use
                .insert(restored.id, restored.name.clone());
            database
                .warnings
                .push_back(StoreWarning::ProfileDeleted { restored });
        }
        Some(value)
    }

    fn read_or_empty<T: Default>(&self, work: impl Fn(&Connection) -> rusqlite::Result<T>) -> T {
        self.read(work).unwrap_or_default()
    }

    /// None if the store has failed, which leaves a warning.
    fn read<T>(&self, work: impl Fn(&Connection) -> rusqlite::Result<T>) -> Option<T> {
        self.database().run(TransactionBehavior::Deferred, work)
    }

    /// None if the store has failed, which leaves a warning.
    fn write<T>(&self, work: impl Fn(&Connection) -> rusqlite::Result<T>) -> Option<T> {
        self.database().run(TransactionBehavior::Immediate, work)
    }
}
