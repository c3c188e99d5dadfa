//! A profile as a JSON file, for carrying to another machine.

use std::collections::{BTreeMap, HashSet};

use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::attempts::{self, MAX_SEQUENCE, StoredAttempt};
use super::editions::EDITION_PREFIX;
use super::games::{self, ListedGame};
use super::names::{self, NameError};
use super::profiles::{self, Profile, ProfileId};
use super::time::Time;
use super::{history, settings};

const KIND: &str = "chess-tutor-profile";
const FORMAT: u64 = 1;
/// Settings that describe a lesson, not the learner. They always travel with the attempts.
pub(crate) const OUTLINE_PREFIX: &str = "outline:";
/// The first bytes of every file that we export.
pub(crate) const EXPORT_START: &str = r#"{"kind":"chess-tutor-profile","#;

/// The profile that a file went into, and how many attempts and games were new to it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct MergeSummary {
    pub profile: Profile,
    pub added: usize,
    pub added_games: usize,
}

/// Why a file was refused. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MergeError {
    /// Some other kind of file.
    NotAProfile,
    /// Exported by a later version.
    Newer {
        format: u64,
    },
    /// Cut short or altered at this place, counted from 1.
    Malformed {
        line: usize,
        column: usize,
    },
    /// This attempt, counted from 1, has a time that no clock gives.
    BadTime {
        attempt: usize,
    },
    BadName(NameError),
    /// The store failed, and has a warning that says why.
    NotStored,
}

/// The keys that every version of the format has.
#[derive(Deserialize)]
struct Header {
    kind: Option<String>,
    format: Option<u64>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct ExportedProfile {
    pub(super) name: String,
    settings: BTreeMap<String, String>,
    attempts: Vec<StoredAttempt>,
    /// The first release wrote none.
    #[serde(default)]
    games: Vec<ListedGame>,
}

impl ExportedProfile {
    pub(super) fn load(db: &Connection, id: ProfileId) -> rusqlite::Result<ExportedProfile> {
        Ok(ExportedProfile {
            name: profiles::get(db, id)?.unwrap_or_default().name,
            settings: settings::all(db, id)?,
            attempts: attempts::all(db, id)?,
            games: games::newest_first(db, id)?,
        })
    }

    /// One attempt or game a line, so that the file can be read and compared.
    pub(super) fn to_json(&self) -> String {
        let mut text = format!("{EXPORT_START}\"format\":{FORMAT},\n");
        text += &format!("\"name\":{},\n", json(&self.name));
        text += &format!("\"settings\":{},\n", json(&self.settings));
        text += &format!("\"attempts\":{}", json_lines(&self.attempts));
        if !self.games.is_empty() {
            text += &format!(",\n\"games\":{}", json_lines(&self.games));
        }
        text + "}\n"
    }

    pub(super) fn parse(text: &str) -> Result<ExportedProfile, MergeError> {
        let text = text.trim_start_matches('\u{feff}');
        if !text.contains(KIND) {
            return Err(MergeError::NotAProfile);
        }
        let header: Header = serde_json::from_str(text).map_err(malformed)?;
        match (header.kind.as_deref(), header.format) {
            (Some(KIND), Some(FORMAT)) => {}
            (Some(KIND), Some(format)) if format > FORMAT => {
                return Err(MergeError::Newer { format });
            }
            _ => return Err(MergeError::NotAProfile),
        }
        let mut export: ExportedProfile = serde_json::from_str(text).map_err(malformed)?;
        // The first release exports every setting.
        export.settings.remove(settings::BOOKMARK);
        export.settings.remove(settings::UPLOAD);
        if !export.name.is_empty() {
            export.name = names::normalize(&export.name).map_err(MergeError::BadName)?;
        }
        match export.attempts.iter().position(has_impossible_time) {
            Some(index) => Err(MergeError::BadTime { attempt: index + 1 }),
            None => Ok(export),
        }
    }

    pub(super) fn drop_settings(&mut self, prefixes: &[&str]) {
        self.settings
            .retain(|key, _| !prefixes.iter().any(|prefix| key.starts_with(prefix)));
    }

    pub(super) fn merge_into(
        &self,
        db: &Connection,
        profile: Profile,
    ) -> rusqlite::Result<MergeSummary> {
        // A learner who has already worked here keeps this machine's language, place and game.
        let is_new = !attempts::exist_for(db, profile.id)? && !games::exist_for(db, profile.id)?;
        let mut has_new_edition = false;
        for (key, value) in &self.settings {
            let is_edition = key.starts_with(EDITION_PREFIX);
            let is_wanted = is_new || is_edition || key.starts_with(OUTLINE_PREFIX);
            if is_wanted && settings::get(db, profile.id, key)?.is_none() {
                settings::set(db, profile.id, key, value)?;
                has_new_edition |= is_edition;
            }
        }
        let mut added = 0;
        for entry in &self.attempts {
            if attempts::insert(db, profile.id, entry)? {
                added += 1;
            }
        }
        if added > 0 || has_new_edition {
            history::rebuild(db, profile.id)?;
        }
        let mut added_games = 0;
        for game in &self.games {
            if games::insert(db, profile.id, game)? {
                added_games += 1;
            }
        }
        Ok(MergeSummary {
            profile,
            added,
            added_games,
        })
    }
}

/// Whether the export `new` has every attempt and game of `old`, so that it may replace it.
pub(crate) fn export_includes(new: &str, old: &str) -> bool {
    let ids = |export: ExportedProfile| -> HashSet<i64> {
        let attempts = export.attempts.iter().map(|attempt| attempt.id);
        let games = export.games.iter().map(|listed| listed.game.id);
        attempts.chain(games).collect()
    };
    match (ExportedProfile::parse(new), ExportedProfile::parse(old)) {
        (Ok(new), Ok(old)) => ids(new).is_superset(&ids(old)),
        _ => false,
    }
}

fn has_impossible_time(entry: &StoredAttempt) -> bool {
    Time(entry.at).bounded().0 != entry.at || !(0..=MAX_SEQUENCE).contains(&entry.sequence)
}

fn malformed(error: serde_json::Error) -> MergeError {
    MergeError::Malformed {
        line: error.line().max(1),
        column: error.column().max(1),
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("strings and integers always serialise")
}

fn json_lines(values: &[impl Serialize]) -> String {
    let lines: Vec<String> = values.iter().map(json).collect();
    format!("[\n{}\n]", lines.join(",\n"))
}
