//! Profiles, attempts and the review schedule, in SQLite.
