//! A search in the background: for the opponent's move or, on a person's turn, for a hint.

use std::task::Poll;
use std::time::Instant;

use super::session::GameSession;
use crate::analysis::opponent;
use crate::app::background::Background;
use crate::rules::Move;

pub(super) struct MoveSearch {
    result: Background<Move>,
    /// The result is not used before this moment, even if it is ready.
    not_before: Instant,
}

impl MoveSearch {
    pub(super) fn start(session: &GameSession, level: u8, not_before: Instant) -> MoveSearch {
        let game = session.game.clone();
        let seed = session.options.seed;
        let search = std::iter::once_with(move || opponent::choose(&game, level, seed));
        MoveSearch {
            result: Background::start(search.flatten()),
            not_before,
        }
    }

    /// `Ready(None)` if the position has no move.
    pub(super) fn poll(&self, now: Instant) -> Poll<Option<Move>> {
        if now < self.not_before {
            return Poll::Pending;
        }
        self.result.poll()
    }
}
