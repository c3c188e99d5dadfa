//! The unfinished game, as it is kept in the profile's settings.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::clock::{Clock, TimeControl};
use super::options::{GameOptions, MiniGame};
use super::session::GameSession;
use crate::analysis::opponent::LEVELS;
use crate::app::context::Context;
use crate::notation::{read_fen, write_fen};
use crate::rules::{Color, Game, Square};

const KEY: &str = "game";
/// Where a game that cannot be read is put, so that the next one does not destroy it.
const UNREADABLE_KEY: &str = "game-unreadable";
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
}

fn is_unpenalised(plies: &[Option<usize>; 2]) -> bool {
    *plies == [None; 2]
}

#[derive(Serialize, Deserialize)]
struct SavedClock {
    control: String,
    milliseconds: [u32; 2],
}

/// A game that has ended is forgotten.
pub(super) fn keep(session: &GameSession, cx: &Context) {
    let written = if session.ending.is_none() {
        write(session)
    } else {
        None
    };
    cx.remember(KEY, written.as_deref());
}

pub(super) fn load(cx: &mut Context) -> Option<GameSession> {
    let written = cx.setting(KEY)?;
    let session = read(&written);
    if session.is_none() {
        cx.remember(UNREADABLE_KEY, Some(&written));
        cx.remember(KEY, None);
        cx.warnings.push(phrase!("play-saved-unreadable"));
    }
    session
}

fn write(session: &GameSession) -> Option<String> {
    let GameOptions {
        level,
        side,
        seed,
        mini,
        club,
        quiet,
        ..
    } = session.options;
    let moves: Vec<String> = session
        .game
        .plies()
        .iter()
        .map(|(_, mv)| mv.to_string())
        .collect();
    let clock = session.clock.map(|clock| SavedClock {
        control: clock.control.to_string(),
        milliseconds: clock
            .left
            .map(|left| left.as_millis().try_into().unwrap_or(u32::MAX)),
    });
    let saved = SavedGame {
        version: VERSION,
        fen: write_fen(session.game.start()),
        moves: moves.join(" "),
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
    };
    serde_json::to_string(&saved).ok()
}

fn read(written: &str) -> Option<GameSession> {
    let saved: SavedGame = serde_json::from_str(written).ok()?;
    let SavedGame {
        level,
        seed,
        club,
        quiet,
        ..
    } = saved;
    if saved.version != VERSION || level.is_some_and(|level| !(1..=LEVELS).contains(&level)) {
        return None;
    }
    let mut game = Game::new(read_fen(&saved.fen).ok()?);
    for word in saved.moves.split_whitespace() {
        game.push(
            game.position()
                .legal_moves()
                .into_iter()
                .find(|mv| mv.to_string() == word)?,
        );
    }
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
        penalties: saved.penalties || !club,
        clock: clock.map(|clock| clock.control),
    };
    let mut session = GameSession::new(options, game);
    session.clock = clock;
    session.is_claiming = saved.claiming;
    session.penalised_at = saved.penalised_at;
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
        assert_eq!(write(&session).as_deref(), Some(FIRST_VERSION));
    }

    #[test]
    fn a_touch_an_offer_a_claim_and_a_penalty_are_read_and_written_unchanged() {
        let written = FIRST_VERSION.replace(
            "}}",
            r#"},"touched":["d7"],"offer":"white","claiming":true,"penalties":true,"penalised_at":[null,1]}"#,
        );
        assert_eq!(write(&read(&written).unwrap()), Some(written));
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
            cx.remember(KEY, Some(&written));
            assert!(load(&mut cx).is_none(), "{written}");
            assert_eq!(cx.setting(UNREADABLE_KEY), Some(written));
            assert!(cx.warnings.contains(&phrase!("play-saved-unreadable")));
        }
    }
}
