//! When a learner is ready for the next level of the opponent.

use crate::analysis::opponent::LEVELS;
use crate::app::context::Context;
use crate::notation::read_fen;
use crate::progress::FinishedGame;
use crate::rules::Color;

/// After this many wins against one level, the next is suggested.
pub(super) const WINS_TO_MOVE_UP: usize = 3;

/// The learner's wins against each level.
pub(super) struct Wins([usize; LEVELS as usize]);

impl Wins {
    pub(super) fn of_profile(cx: &Context) -> Wins {
        let games = cx.store.finished_games(cx.profile.id);
        Wins(std::array::from_fn(|index| {
            let level = Some(index as u8 + 1);
            games
                .iter()
                .filter(|game| game.level == level && is_fair_win(game))
                .count()
        }))
    }

    pub(super) fn against(&self, level: u8) -> usize {
        self.0[usize::from(level) - 1]
    }

    /// The level above the highest that has been beaten often enough, or else the first.
    pub(super) fn suggested_level(&self) -> u8 {
        let beaten = (1..=LEVELS).rfind(|&level| self.against(level) >= WINS_TO_MOVE_UP);
        beaten.map_or(1, |level| LEVELS.min(level + 1))
    }
}

/// A mini-game, or a game begun with more material, says little about the learner's strength.
pub(super) fn is_fair_win(game: &FinishedGame) -> bool {
    let learner = match (game.side.as_str(), game.result.as_str()) {
        ("white", "1-0") => Color::White,
        ("black", "0-1") => Color::Black,
        _ => return false,
    };
    read_fen(&game.fen)
        .is_ok_and(|start| start.board().has_both_kings() && start.board().balance(learner) <= 0)
}
