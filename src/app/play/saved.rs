//! Saving a game in the profile, and loading the unfinished ones.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::clock::{Clock, TimeControl};
use super::options::{GameOptions, MiniGame};
use super::record::{self, GameRecord};
use super::session::GameSession;
use crate::app::context::Context;
use crate::app::move_list::{read_moves, write_moves};
use crate::notation::write_fen;
use crate::progress::{BrokenRule, StoredGame};
use crate::rules::{Color, Square};
use crate::tutor::coach::Ending;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct SavedGame {
    version: u32,
    fen: String,
    /// In UCI form, with spaces between.
    moves: String,
    level: Option<u8>,
    side: String,
    seed: u64,
    mini: Option<String>,
    club: bool,
    quiet: bool,
    clock: Option<SavedClock>,
    /// The squares of the pieces touched on this move, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    touched: Vec<String>,
    /// The side whose offer of a draw stands.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    offer: Option<String>,
    /// A claim goes with the next move.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    claiming: bool,
    /// Illegal moves are penalised. A club game that was begun without this goes on without.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    penalties: bool,
    /// For White and for Black, the ply at which they were penalised.
    #[serde(default, skip_serializing_if = "is_unpenalised")]
    penalised_at: [Option<usize>; 2],
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    broken_rules: Vec<BrokenRule>,
}

fn is_unpenalised(plies: &[Option<usize>; 2]) -> bool {
    *plies == [None; 2]
}

#[derive(Serialize, Deserialize)]
struct SavedClock {
    control: String,
    milliseconds: [u32; 2],
}

/// All that is saved of a game except its clock, in a form that is cheap to compare.
#[derive(PartialEq)]
pub(super) struct SavedState {
    plies: usize,
    ending: Option<Ending>,
    options: GameOptions,
    touched: usize,
    offer: Option<Color>,
    is_claiming: bool,
    penalised_at: [Option<usize>; 2],
    broken_rules: usize,
}

impl SavedState {
    pub(super) fn of(session: &GameSession) -> SavedState {
        SavedState {
            plies: session.game.plies().len(),
            ending: session.ending,
            options: session.options,
            touched: session.touched.len(),
            offer: session.offer,
            is_claiming: session.is_claiming,
            penalised_at: session.penalised_at,
            broken_rules: session.broken_rules.len(),
        }
    }
}

/// Saves the game, finished or not, in place of its earlier copy. Returns the new copy.
pub(super) fn save(
    session: &GameSession,
    earlier: Option<&StoredGame>,
    cx: &Context,
) -> StoredGame {
    let game = match session.ending {
        Some(_) => StoredGame::Finished(GameRecord::of(session, cx.now.time).to_stored()),
        None => StoredGame::Unfinished(write(session)),
    };
    if earlier != Some(&game) {
        cx.store.save_game(cx.profile.id, &game, earlier);
    }
    game
}

/// The text of an unfinished game, as a bookmark keeps the one that a new game will replace.
pub(super) fn text_of(game: Option<&StoredGame>) -> Option<String> {
    match game? {
        StoredGame::Unfinished(text) => Some(text.clone()),
        StoredGame::Finished(_) => None,
    }
}

pub(super) struct UnfinishedGame {
    pub(super) session: GameSession,
    /// What it was read from.
    pub(super) stored: StoredGame,
}

/// Up to `count` unfinished games, the last played first. One that cannot be read is set aside.
pub(super) fn load(count: usize, cx: &mut Context) -> Vec<UnfinishedGame> {
    let mut games = Vec::new();
    for text in cx.store.unfinished_games(cx.profile.id) {
        if games.len() == count {
            break;
        }
        if let Some(session) = read(&text) {
            games.push(UnfinishedGame {
                session,
                stored: StoredGame::Unfinished(text),
            });
        } else {
            cx.store.set_aside_game(cx.profile.id, &text);
            cx.warnings.push(phrase!("play-saved-unreadable"));
        }
    }
    games
}

pub(super) fn write(session: &GameSession) -> String {
    let GameOptions {
        level,
        side,
        seed,
        mini,
        club,
        quiet,
        ..
    } = session.options;

    let clock = session.clock.map(|clock| SavedClock {
        control: clock.control.to_string(),
        milliseconds: clock
            .left
            .map(|left| left.as_millis().try_into().unwrap_or(u32::MAX)),
    });
    let saved = SavedGame {
        version: VERSION,
        fen: write_fen(session.game.start()),
        moves: write_moves(&session.game),
        level,
        side: side.id().into(),
        seed,
        mini: mini.map(|mini| mini.id().into()),
        club,
        quiet,
        clock,
        touched: session.touched.iter().map(Square::to_string).collect(),
        offer: session.offer.map(|side| side.id().into()),
        claiming: session.is_claiming,
        penalties: session.options.penalises_illegal_moves(),
        penalised_at: session.penalised_at,
        broken_rules: session.broken_rules.clone(),
    };
    serde_json::to_string(&saved).expect("strings and integers always serialise")
}

pub(super) fn read(written: &str) -> Option<GameSession> {
    let saved: SavedGame = serde_json::from_str(written).ok()?;
    let SavedGame {
        level,
        seed,
        club,
        quiet,
        ..
    } = saved;
    if saved.version != VERSION || !record::is_known_level(level) {
        return None;
    }
    let game = read_moves(&saved.fen, &saved.moves)?;
    let clock = match saved.clock {
        Some(SavedClock {
            control,
            milliseconds,
        }) => Some(Clock {
            control: TimeControl::read(&control)?,
            left: milliseconds.map(|left| Duration::from_millis(left.into())),
        }),
        None => None,
    };
    let side = Color::from_id(&saved.side)?;
    let mini = saved.mini.as_deref().and_then(MiniGame::from_id);
    let options = GameOptions {
        level,
        side,
        seed,
        mini,
        club,
        quiet,
        // Outside club rules nothing is saved of this, and it has its default.
        penalties: saved.penalties || !club,
        clock: clock.map(|clock| clock.control),
    };
    let mut session = GameSession::new(options, game);
    session.clock = clock;
    session.is_claiming = saved.claiming;
    session.penalised_at = saved.penalised_at;
    session.broken_rules = saved.broken_rules;
    for name in &saved.touched {
        session.touch(Square::from_name(name)?);
    }
    if let Some(side) = &saved.offer {
        session.offer = Some(Color::from_id(side)?);
    }
    Some(session)
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST_VERSION: &str = concat!(
        r#"{"version":1,"fen":"4k3/P7/8/8/8/8/8/4K2R w K - 0 1","moves":"e1g1 e8d7 a7a8n","level":3,"side":"black","#,
        r#""seed":18446744073709551615,"mini":null,"club":true,"quiet":false,"#,
        r#""clock":{"control":"15+10","milliseconds":[901500,7]}}"#
    );

    #[test]
    fn the_first_version_is_read_and_written_unchanged() {
        let session = read(FIRST_VERSION).unwrap();
        assert_eq!(
            write_fen(session.game.position()),
            "N7/3k4/8/8/8/8/8/5RK1 b - - 0 2"
        );
        assert_eq!(write(&session), FIRST_VERSION);
    }

    #[test]
    fn a_touch_an_offer_a_claim_and_a_penalty_are_read_and_written_unchanged() {
        let written = FIRST_VERSION.replace(
            "}}",
            r#"},"touched":["d7"],"offer":"white","claiming":true,"penalties":true,"penalised_at":[null,1]}"#,
        );
        assert_eq!(write(&read(&written).unwrap()), written);
    }

    #[test]
    fn a_newer_or_damaged_game_is_set_aside_whole() {
        for (sound, damaged) in [
            (":1,", ":2,"),
            ("e8d7", "e8f7"),
            (":3,", ":9,"),
            ("15+10", "x"),
            ("}}", ""),
        ] {
            let mut cx = Context::for_test("en");
            let written = FIRST_VERSION.replace(sound, damaged);
            cx.remember("game", Some(&written));
            assert!(load(1, &mut cx).is_empty(), "{written}");
            assert_eq!(cx.setting("game-unreadable"), Some(written));
            assert!(cx.warnings.contains(&phrase!("play-saved-unreadable")));
        }
    }
}
