//! What is kept of a game once it is off the board: for the list of games, a review and a PGN file.

use chrono::{DateTime, Local};

use super::clock::TimeControl;
use super::options::{GameOptions, MiniGame};
use super::session::GameSession;
use crate::analysis::opponent::LEVELS;
use crate::app::move_list::{read_moves, write_moves};
use crate::app::review::{GameToReview, OwnGame};
use crate::app::view::{Block, Tone};
use crate::notation::pgn::{GameResult, PgnHeader};
use crate::notation::{read_fen, write_fen};
use crate::phrase::Phrase;
use crate::progress::{BrokenRule, FinishedGame, Time};
use crate::rules::{Color, Game};
use crate::tutor::MistakeKind;
use crate::tutor::coach::Ending;
use crate::tutor::review::Sides;

/// More would push the choices out of a small window.
const MAX_RULES_SHOWN: usize = 3;

const OUT_OF_TIME: &str = "out-of-time";
const ILLEGAL_MOVES: &str = "illegal-moves";

#[derive(Clone, Debug)]
pub(crate) struct GameRecord {
    /// When it ended or, for an unfinished game, when the record was made.
    pub(crate) at: Time,
    pub(crate) game: Game,
    /// Only the level, the side, the mini-game and the clock are stored.
    pub(crate) options: GameOptions,
    pub(crate) result: GameResult,
    /// The id of the way it ended. Empty for an unfinished game.
    pub(crate) ending: String,
    pub(crate) broken_rules: Vec<BrokenRule>,
}

impl GameRecord {
    pub(super) fn of(session: &GameSession, now: Time) -> GameRecord {
        let winner = session
            .ending
            .map(|ending| ending.winner(session.game.position()));
        GameRecord {
            at: now,
            game: session.game.clone(),
            options: session.options,
            result: match winner {
                Some(Some(Color::White)) => GameResult::WhiteWon,
                Some(Some(Color::Black)) => GameResult::BlackWon,
                Some(None) => GameResult::Draw,
                None => GameResult::Unfinished,
            },
            ending: session.ending.map_or("", ending_id).into(),
            broken_rules: session.broken_rules.clone(),
        }
    }

    /// None if the game is damaged, or has a value that only a newer version knows.
    pub(crate) fn read(stored: &FinishedGame) -> Option<GameRecord> {
        let mut options = GameOptions {
            level: stored.level,
            side: Color::from_id(&stored.side)?,
            mini: stored.mini.as_deref().and_then(MiniGame::from_id),
            ..GameOptions::default()
        };
        if !is_known_level(stored.level) {
            return None;
        }
        if let Some(clock) = &stored.clock {
            options.clock = Some(TimeControl::read(clock)?);
        }
        let results = [GameResult::WhiteWon, GameResult::BlackWon, GameResult::Draw];
        Some(GameRecord {
            at: Time(stored.at),
            game: read_moves(&stored.fen, &stored.moves)?,
            options,
            result: results
                .into_iter()
                .find(|result| result.id() == stored.result)?,
            ending: stored.ending.clone(),
            broken_rules: stored.broken_rules.clone(),
        })
    }

    /// The form for the store, with a new id.
    pub(super) fn to_stored(&self) -> FinishedGame {
        FinishedGame {
            // Small enough for any reader of JSON to hold exactly.
            id: fastrand::i64(0..1 << 47),
            at: self.at.0,
            fen: write_fen(self.game.start()),
            moves: write_moves(&self.game),
            result: self.result.id().into(),
            ending: self.ending.clone(),
            level: self.options.level,
            side: self.options.side.id().into(),
            mini: self.options.mini.map(|mini| mini.id().into()),
            clock: self.options.clock.map(|control| control.to_string()),
            broken_rules: self.broken_rules.clone(),
        }
    }

    pub(crate) fn to_review(&self) -> GameToReview {
        let played = match self.options.level {
            Some(_) => Sides::Only(self.options.side),
            None => Sides::Both,
        };
        GameToReview {
            name: self.options.title(),
            game: self.game.clone(),
            sides: played,
            broken_rules: self.broken_rules_in_words(),
            own: Some(OwnGame {
                ended_at: self.at,
                played,
            }),
        }
    }

    /// How many there were, and the first few.
    pub(crate) fn broken_rules_in_words(&self) -> Vec<Block> {
        let mut broken: Vec<Phrase> = self
            .broken_rules
            .iter()
            .filter_map(broken_rule_in_words)
            .collect();
        if broken.is_empty() {
            return Vec::new();
        }
        let heading = phrase!("games-broken-rules", count = broken.len());
        // Several tries on one move often break the same rule.
        broken.dedup();
        let rows = broken.into_iter().take(MAX_RULES_SHOWN);
        vec![
            Block::new(Tone::Heading, heading),
            Block::Table(rows.map(|line| vec![line]).collect()),
        ]
    }

    pub(crate) fn winner(&self) -> Option<Color> {
        match self.result {
            GameResult::WhiteWon => Some(Color::White),
            GameResult::BlackWon => Some(Color::Black),
            GameResult::Draw | GameResult::Unfinished => None,
        }
    }

    pub(crate) fn local_time(&self) -> DateTime<Local> {
        DateTime::from_timestamp(self.at.0, 0)
            .unwrap_or_default()
            .with_timezone(&Local)
    }

    pub(crate) fn pgn_header(&self, learner: &str) -> PgnHeader {
        let options = &self.options;
        let players = Color::ALL.map(|side| match options.level {
            Some(_) if side == options.side => learner.into(),
            Some(level) => format!("chess-tutor level {level}"),
            None => String::new(),
        });
        let mut more = Vec::new();
        match self.ending.as_str() {
            OUT_OF_TIME => more.push(("Termination", "time forfeit".into())),
            ILLEGAL_MOVES => more.push(("Termination", "rules infraction".into())),
            _ => {}
        }
        if let Some(control) = options.clock {
            more.push(("TimeControl", control.pgn_tag()));
        }
        PgnHeader {
            event: "chess-tutor game".into(),
            date: self.local_time().format("%Y.%m.%d").to_string(),
            players,
            result: self.result.id(),
            more,
        }
    }
}

fn broken_rule_in_words(broken: &BrokenRule) -> Option<Phrase> {
    let number = read_fen(&broken.fen).ok()?.move_number();
    let rule = MistakeKind::from_id(&broken.reason)?.label();
    Some(phrase!("games-broken-rule", number = number, rule = rule))
}

/// These ids are stored, so they never change.
fn ending_id(ending: Ending) -> &'static str {
    match ending {
        Ending::OnBoard(status) => status.id(),
        Ending::Claimed(..) => "claimed",
        Ending::Agreed => "agreed",
        Ending::Resigned { .. } => "resigned",
        Ending::OutOfTime { .. } => OUT_OF_TIME,
        Ending::IllegalMoves { .. } => ILLEGAL_MOVES,
        Ending::Promoted(..) => "promoted",
        Ending::AllTaken(_) => "all-taken",
        Ending::CaptureRaceWon(_) => "capture-race",
        Ending::Stuck(_) => "stuck",
    }
}

pub(super) fn is_known_level(level: Option<u8>) -> bool {
    level.is_none_or(|level| (1..=LEVELS).contains(&level))
}
