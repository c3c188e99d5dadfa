//! A profile's unfinished games, which are settings: `game`, and `game:1`, `game:2` and so on when
//! there are several. The one saved last has the highest number.
//!
//! A tutor replaces only the very text that it loaded or saved. If another tutor has played on in
//! that game meanwhile, the text is not found, and both games are kept.

use rusqlite::{Connection, Result};

use super::profiles::ProfileId;
use super::settings;

const KEY: &str = "game";
/// Put in place of `KEY` for a game that cannot be read.
const UNREADABLE_KEY: &str = "game-unreadable";

struct GameSetting {
    key: String,
    number: u32,
    text: String,
}

fn number_in(key: &str) -> Option<u32> {
    match key.strip_prefix(KEY)? {
        "" => Some(0),
        suffix => suffix.strip_prefix(':')?.parse().ok(),
    }
}

fn settings_newest_first(db: &Connection, profile: ProfileId) -> Result<Vec<GameSetting>> {
    let mut games = Vec::new();
    for (key, text) in settings::all(db, profile)? {
        if let Some(number) = number_in(&key) {
            games.push(GameSetting { key, number, text });
        }
    }
    games.sort_by_key(|game| std::cmp::Reverse(game.number));
    Ok(games)
}

pub(super) fn newest_first(db: &Connection, profile: ProfileId) -> Result<Vec<String>> {
    let games = settings_newest_first(db, profile)?;
    Ok(games.into_iter().map(|game| game.text).collect())
}

pub(super) fn append(db: &Connection, profile: ProfileId, text: &str) -> Result<()> {
    let key = match settings_newest_first(db, profile)?.first() {
        Some(newest) => format!("{KEY}:{}", newest.number.saturating_add(1)),
        None => KEY.into(),
    };
    settings::set(db, profile, &key, text)
}

/// Removes a game with exactly this text, if there is one, and returns the key that it had.
pub(super) fn remove(db: &Connection, profile: ProfileId, text: &str) -> Result<Option<String>> {
    for game in settings_newest_first(db, profile)? {
        if game.text == text {
            settings::clear(db, profile, &game.key)?;
            return Ok(Some(game.key));
        }
    }
    Ok(None)
}

pub(super) fn set_aside(db: &Connection, profile: ProfileId, text: &str) -> Result<()> {
    if let Some(key) = remove(db, profile, text)? {
        settings::set(db, profile, &key.replace(KEY, UNREADABLE_KEY), text)?;
    }
    Ok(())
}
