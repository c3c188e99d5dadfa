//! Profiles, attempts, games and the review schedule, in SQLite.
//!
//! This module knows no chess and no language: ids are plain strings and errors name their cause.
//! The attempts are the record. Step summaries and cards are derived from them and can be rebuilt.

mod attempts;
mod cards;
mod database;
mod editions;
mod error;
mod export;
mod file;
mod games;
mod group_commit;
mod header;
mod history;
mod join;
mod names;
mod profiles;
mod salvage;
mod schedule;
mod schema;
mod settings;
mod steps;
mod store;
#[cfg(test)]
mod tests;
mod time;
mod today;
mod unfinished_games;

#[cfg(test)]
use attempts::WrongAnswerCount;
pub(crate) use attempts::{AttemptOutcome, LoggedAttempt, StepAttempt};
pub(crate) use cards::CardState;
pub(crate) use editions::{Edition, EditionTask};
pub(crate) use error::{StoreWarning, WriteFailure};
pub(crate) use export::{EXPORT_START, MergeError, MergeSummary, OUTLINE_PREFIX, export_includes};
pub(crate) use file::{create_data_dir, default_dir};
pub(crate) use games::{BrokenRule, FinishedGame};
pub(crate) use join::ALIAS_PREFIX;
pub(crate) use names::NameError;
pub(crate) use profiles::{Profile, ProfileId};
pub(crate) use settings::{BOOKMARK, UPLOAD};
pub(crate) use steps::LessonRecord;
pub(crate) use store::{Store, StoredGame};
pub(crate) use time::Time;
pub(crate) use today::DayScore;
